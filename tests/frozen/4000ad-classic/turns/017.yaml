turn: 17
title: The lion goes out
notes: Outbuilt by more than two to one, Leo cannot win by waiting.
orders:
  Leo:
    - {depart: Last Leap, from: Regulus, ships: 10}
