turn: 3
title: First production
orders:
  Perseus:
    - {arrive: Mirror, at: Polaris}
    - {depart: Satchel, from: Algol, ships: 2}
  Leo:
    - {arrive: Whisker, at: Pollux}
    - {move: Pollux, to: Castor, ships: 1}
  Orion:
    - {depart: Club, from: Rigel, ships: 9}
  Scorpius:
    - {arrive: Left Claw, at: Altair}
    - {arrive: Right Claw, at: Fomalhaut}
    - {depart: Pincer, from: Altair, except: 2}
expect:
  Perseus: {income: 2}
  Leo: {income: 2}
  Orion: {income: 2}        # Elnath's people have no materials to pair with
  Scorpius: {income: 1}
