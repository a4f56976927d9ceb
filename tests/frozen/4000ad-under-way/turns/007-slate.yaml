turn: 7
faction: Slate
orders:
- {repair: Flint}
