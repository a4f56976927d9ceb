turn: 3
title: The militia's last stand
orders:
  NAC: [{move: Reserve, to: Tinder}, {guard: Home Fleet}]
  FSE: [{move: Réserve, to: Spill}]
  ESU: [{move: Red Banner, zone: inner}, {move: Second Line, to: Slag}]
outcomes:
  - {garrison: Cinder, ships: [{design: Ticonderoga, count: 2}]}
  - battle: Cinder
    title: The Taking of Cinder
    winner: ESU
    writeup: battles/cinder.md
    losses:
      Neutral: {destroyed: all}
      ESU: {damaged: {Iskra: {hull_lost: 5, armour_lost: 3}, Ugol: 2}}
