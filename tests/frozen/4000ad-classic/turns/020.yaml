turn: 20
title: One house
notes: One fleet has come five steps and the other one, and they arrive together.
orders:
  Perseus:
    - {arrive: Andromeda, at: Regulus}
    - {arrive: Cepheus, at: Regulus}
