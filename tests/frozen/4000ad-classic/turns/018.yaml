turn: 18
title: Procyon again
orders:
  Perseus:
    - {arrive: Cetus, at: Procyon}
