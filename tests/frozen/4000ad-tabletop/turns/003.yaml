turn: 3
title: The yards open
date: 2026-09-15
orders:
  NSL:
    - {build: Villach, design: Radetzky}
    - {arrive: Zweite Staffel, at: Mirfak}
    - depart: Dritte Staffel
      from: Maia
      ships: [Kärnten, Jäger 2, Späher 1]
  NAC:
    - {build: York, design: Vandenburg}
    - {arrive: Force B, at: Alcyone}
    - depart: Force C
      from: Aldebaran
      ships: [Leander, Tribune, Lark]
expect:
  NSL: {income: 200, treasury: 57}    # 52 + 200 - 195
  NAC: {income: 200, treasury: 9}     # 70 + 200 - 261
