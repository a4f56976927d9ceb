turn: 15
title: Fifteen ships from nowhere
orders:
  Perseus:
    - {arrive: Aegis, at: Rigel}
    - {depart: Andromeda, from: Algol, except: 1}
  Leo:
    - {depart: Heart, from: Procyon, ships: 12}
