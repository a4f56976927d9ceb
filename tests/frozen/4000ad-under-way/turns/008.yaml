turn: 8
orders_due: Sunday
