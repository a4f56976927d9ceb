turn: 1
faction: NAC
orders:
- {build: Resolute, design: Huron, at: Altair, pay: 115}
- {move: Home Fleet, to: Algieba, zone: inner}
