turn: 9
title: The sting in the tail
notes: An eliminated player can still choose where to come out, and so whom to surrender to.
orders:
  Perseus:
    - {depart: Gorgon, from: Antares, except: 1}
  Orion:
    - {depart: Sword, from: Mintaka}
  Scorpius:
    - arrive: Sting
      at: Regulus
      note: Anyone but Ruth.
expect:
  Orion: {income: 3}        # Rigel is empty, so it gives nothing, but the ships still appear there
