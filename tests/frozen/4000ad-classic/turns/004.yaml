turn: 4
title: The sky fills up
orders:
  Perseus:
    - {arrive: Satchel, at: Diphda}
    - {move: Diphda, to: Achernar, ships: 1}
  Leo:
    - {depart: Mane, from: Regulus, ships: 9}
  Orion:
    - {depart: Hare, from: Aldebaran, ships: 2}
  Scorpius:
    - {arrive: Pincer, at: Sirius}
    - {move: Sirius, to: Canopus, ships: 1}
