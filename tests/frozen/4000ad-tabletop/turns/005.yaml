turn: 5
title: The same idea
date: 2026-09-29
orders:
  NSL:
    - {build: Donau, design: Richthofen}
    - {build: Jäger, design: Waldburg, count: 1}    # numbered for us: Jäger 4
    - depart: Gruppe Salzburg
      from: Mirfak
      except: [Enns]
  NAC:
    - {build: Ramillies, design: Victoria}
    - depart: Force D
      from: Alcyone
      except: [Picket 2]
