turn: 1
faction: Green
orders:
- {ally: Red}
- {cede: Moor, to: Red}
