turn: 16
title: Regulus lost and regained
notes: Dominic had twelve ships one step from home, for exactly this.
orders:
  Perseus:
    - {arrive: Helm, at: Regulus}
    - {depart: Cetus, from: Rigel, except: 1}
  Leo:
    - {arrive: Heart, at: Regulus}
