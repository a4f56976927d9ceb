turn: 1
title: Advance guards
date: 2026-09-01
orders:
  NSL:
    - depart: Vorhut
      from: Maia
      ships: [Salzburg, Bregenz, Jäger 1, Eger, Enns]
  NAC:
    - depart: Force A
      from: Aldebaran
      ships: [Exeter, Regina, Tartar, Picket 1, Picket 2]
expect:
  NSL: {treasury: 52}
  NAC: {treasury: 70}
