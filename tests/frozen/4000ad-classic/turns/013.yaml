turn: 13
title: The fall of Rigel
orders:
  Perseus:
    - {arrive: Pegasus, at: Altair}
  Leo:
    - {arrive: Roar, at: Rigel}
    - {depart: Pride, from: Regulus, ships: 12}
