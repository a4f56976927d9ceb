turn: 19
title: A consolation at Altair
orders:
  Perseus:
    - {depart: Cepheus, from: Procyon, except: 1}
  Leo:
    - {arrive: Last Leap, at: Altair}
