turn: 6
faction: Jade
orders:
- {spend: 30, reason: Research}
