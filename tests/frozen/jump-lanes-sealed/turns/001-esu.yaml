turn: 1
faction: ESU
orders:
- {build: Grom, design: Ticonderoga, at: Nunki, pay: 100}
