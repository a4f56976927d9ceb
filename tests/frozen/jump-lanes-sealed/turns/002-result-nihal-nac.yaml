turn: 2
result: Nihal
kind: inner
faction: NAC
winner: NAC
losses:
  destroyed: [Lancer 2]
  damaged:
    Steadfast: {hull_lost: 9}
title: First Nihal
