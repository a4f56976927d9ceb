turn: 2
faction: Blue
orders: []
