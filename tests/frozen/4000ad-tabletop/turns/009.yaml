turn: 9
title: Nobody comes out
date: 2026-10-27
notes: Both battle fleets could have arrived somewhere useful this turn. Neither did.
orders:
  NSL:
    - {build: Erzherzog, design: Szent Istvan, fit: [enhanced sensors]}
  NAC:
    - {build: Repulse, design: Majestic, fit: [ecm]}
    - depart: Force E
      from: Alcyone
      except: [Picket 2]
