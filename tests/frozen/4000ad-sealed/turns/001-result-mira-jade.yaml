turn: 1
result: Mira
faction: Jade
winner: Gold
retreat_to: Hamal
losses:
  destroyed: [Moth 1]
