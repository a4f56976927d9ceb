turn: 7
title: Eight against eight
notes: Priya counted the ships at [[Regulus]] correctly, and then asked who wins a tie.
orders:
  Leo:
    - arrive: Mane
      at: Mintaka
      note: Production has put ten ships at Rigel, so the nine stop next door.
  Orion:
    - {arrive: Belt, at: Regulus}
