turn: 2
result: Nihal
kind: inner
faction: Neutral
sent_by: ESU
winner: NAC
garrison: [{design: Huron, count: 2}]
losses:
  destroyed: [Huron 1, Huron 2]
