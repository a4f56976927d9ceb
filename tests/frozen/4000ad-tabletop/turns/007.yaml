turn: 7
title: A prize at Botein
date: 2026-10-13
orders:
  NSL:
    - {build: Kaiserin, design: Maximilian}
    - {move: Bharani, to: Botein, except: [Jäger 1]}
  NAC:
    - {build: Moncton, design: Huron}
    - depart: Force H
      from: Aldebaran
      ships: [Indomitable, Ramillies, York]
      gm_note: Ruth means to go all four steps.
outcomes:
  - battle: Botein
    winner: NSL
    retreat_to: Aldebaran
    writeup: battles/botein.md
    losses:
      NAC:
        captured: [Leander]
        damaged: {Leander: 6, Lark: 1}
      NSL:
        damaged: {Bregenz: 3}
expect:
  NSL: {income: 400, treasury: 73}    # five of population, four of materials
  NAC: {income: 300, treasury: 136}   # three of population, four of materials
