turn: 7
faction: Gold
orders:
- {build: Spark, design: Ember, fit: minesweeper}
- {depart: Second Wave, from: Algol, ships: [Spark, Beacon 1]}
