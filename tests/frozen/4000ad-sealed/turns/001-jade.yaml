turn: 1
faction: Jade
orders: []
