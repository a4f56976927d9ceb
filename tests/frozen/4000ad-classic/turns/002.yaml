turn: 2
title: The near stars
orders:
  Perseus:
    - {arrive: Sandal, at: Alcyone}
    - {depart: Mirror, from: Alcyone, except: 2}
  Leo:
    - {arrive: Paw, at: Procyon}
    - {depart: Whisker, from: Procyon, ships: 3}
  Orion:
    - {arrive: Hound, at: Aldebaran}
    - {move: Aldebaran, to: Elnath, ships: 1}
  Scorpius:
    - {depart: Right Claw, from: Antares, ships: 3}
