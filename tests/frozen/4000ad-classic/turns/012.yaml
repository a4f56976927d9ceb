turn: 12
title: The hunter leaves home
orders:
  Orion:
    - {depart: Arrow, from: Rigel, ships: 5}
