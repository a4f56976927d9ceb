turn: 6
faction: Gold
orders:
- {arrive: Vanguard, at: Polaris}
- {repair: Flare, boxes: 6}
