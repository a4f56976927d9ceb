turn: 6
faction: Slate
orders: []
