turn: 6
title: Holding breath
notes: Four large fleets are in hyperspace, and every home can be reached by one of them within two turns.
orders:
  Orion:
    - {depart: Belt, from: Procyon, except: 1}
