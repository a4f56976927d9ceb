turn: 10
title: Dividing the estate
orders:
  Perseus:
    - {arrive: Gorgon, at: Fomalhaut}
    - {depart: Pegasus, from: Fomalhaut, except: 1}
  Leo:
    - {arrive: Tail, at: Altair}
    - {depart: Fang, from: Altair, except: 1}
