turn: 6
title: Two battles and a bus
date: 2026-10-06
orders:
  NSL:
    - {arrive: Gruppe Salzburg, at: Bharani}
  NAC:
    - {arrive: Force D, at: Electra}
outcomes:
  - battle: Bharani         # the loser goes to Botein, the other star of the sector
    winner: NSL
    writeup: battles/bharani.md
    losses:
      NAC:
        destroyed: [Tribune]
        damaged: {Leander: 7}
      NSL:
        damaged: {Salzburg: 5}
  - battle: Electra
    title: First Electra
    winner: draw            # which is the attacker's loss
    retreat_to: Alcyone     # Merope is held, so through hyperspace
    writeup: battles/electra.md
    losses:
      NSL:
        destroyed: [Jäger 2]
      NAC:
        damaged:
          Exeter: 6
          Tartar: {hull_lost: 4, ftl: false}
