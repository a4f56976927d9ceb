turn: 5
title: First blood at Procyon
orders:
  Perseus:
    - {depart: Sickle, from: Algol, ships: 9}
  Orion:
    - {arrive: Club, at: Procyon}
    - {arrive: Hare, at: Bellatrix}
  Scorpius:
    - {depart: Sting, from: Antares, ships: 6}
