turn: 8
title: The fall of Antares
notes: |
  Nine ships come out of the dark on top of seven. Martin has one go in which to retake his home, and his
  only fleet in hyperspace is three steps from it.
orders:
  Perseus:
    - {arrive: Sickle, at: Antares}
  Leo:
    - {depart: Tail, from: Regulus, ships: 6}
  Orion:
    - {move: Rigel, to: Mintaka}
