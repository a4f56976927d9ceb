turn: 1
title: Four departures
orders:
  Perseus:
    - {depart: Sandal, from: Algol, ships: 6}
  Leo:
    - {depart: Paw, from: Regulus, ships: 5}
  Orion:
    - {depart: Hound, from: Rigel, ships: 4}
  Scorpius:
    - {depart: Left Claw, from: Antares, ships: 8}
