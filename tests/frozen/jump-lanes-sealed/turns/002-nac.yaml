turn: 2
faction: NAC
orders:
- {fund: Resolute, pay: 52}
- {move: Home Fleet, to: Nihal, zone: inner}
