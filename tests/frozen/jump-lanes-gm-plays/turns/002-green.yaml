turn: 2
faction: Green
orders:
- {renounce: Red}
