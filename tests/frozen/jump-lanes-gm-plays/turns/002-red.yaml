turn: 2
faction: Red
orders:
- {stand_down: Hammer}
