turn: 14
title: Two houses
orders:
  Perseus:
    - {depart: Helm, from: Altair, except: 1}
  Leo:
    - {arrive: Pride, at: Procyon}
  Orion:
    - arrive: Arrow
      at: Procyon
      note: Priya also thinks that Ruth has enough ships.
