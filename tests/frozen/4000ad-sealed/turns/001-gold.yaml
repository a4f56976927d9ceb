turn: 1
faction: Gold
orders:
- {move: Algol, to: Mira, ships: [Flare 1, Flare 2]}
