turn: 7
orders:
  Jade: []
expect:
  # Algol and Polaris each give a pair. The ship is 130, and its fitting 15.
  Gold: {income: 200, spent: 145, treasury: 83}
  Slate: {income: 100, spent: 6, treasury: 94}
