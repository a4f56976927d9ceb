turn: 11
title: Sirius changes hands twice
orders:
  Perseus:
    - {depart: Aegis, from: Algol, ships: 15}
  Leo:
    - {arrive: Fang, at: Sirius}
    - {depart: Roar, from: Sirius, except: 1}
  Orion:
    - {arrive: Sword, at: Sirius}
