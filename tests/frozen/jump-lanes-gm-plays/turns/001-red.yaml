turn: 1
faction: Red
orders:
- {guard: Hammer}
- {ally: Green}
