turn: 3
title: No interest in Lantern
date: 2026-07-23
notes: |
  The big table came out for the first time. Dominic would like it recorded that his assurance of
  turn 1 was true when he gave it.

orders:
  NAC:
    - repair: Suffolk       # 8 boxes at 3
      at: Great Marrow
    - fund: Warspite
    - build: Ottawa
      design: Huron
      at: Penrith
      pay: 70
      into: Light Squadron
  ESU:
    - move: Red Banner Fleet
      to: Lantern
      zone: inner
    - move: Guard Squadron
      to: Lantern
      zone: inner
    - move: Raiding Group
      to: Penrith
    - fund: Borodino
    - fund: Urumqi
  FSE:
    - move: Garonne Division
      to: Garonne
    - move: Levant Squadron
      to: Garonne
    - repair: Marne
      at: Garonne
    - repair: Tourville
      at: Garonne
    - fund: Jean Bart
    - fund: Savona

outcomes:
  - garrison: Lantern       # 1,478 of 1,500
    ships:
      - {design: Maria Von Burgund}
      - {design: Maximilian}
      - {design: Vandenburg}
      - {design: Huron}
      - {design: Volga, count: 2}
      - {design: Novgorod}
  - battle: Lantern
    title: First Lantern
    winner: ESU
    writeup: battles/first-lantern.md
    losses:
      ESU:
        destroyed: [Gromky, Storozh 2]
        damaged: {Kirov: 11, Oktyabr: 6}
      Neutral:
        destroyed: [Maria Von Burgund 1, Huron 1, Volga 2]
        captured: [Maximilian 1]
        damaged: {Maximilian 1: 12}

  - intercept: Raiding Group   # 3 + 1 + 4 + 2 against 4 + 6: a tie goes to the hunter
    by: Penrith Field
    fighters: fast
    endurance: 2
    roll: 3
    evasion: 4
  - battle: Penrith
    title: The Penrith Scramble
    joined: [Light Squadron]
    winner: NAC
    note: The fighters held the raiders for three turns, which was how long the destroyers needed.
    losses:
      ESU:
        destroyed: [Sokol 3]
        damaged: {Taifun: 3}
      NAC:
        damaged: {Swift: 2}
