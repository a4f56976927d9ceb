turn: 5
title: A cruiser in the dark
date: 2026-08-20
notes: |
  We voted two to one to charge 10% on the first ship of a new class, from this turn.
changes:
  house_rules:
    prototype_surcharge: 10

orders:
  NAC:
    - move: Home Fleet
      to: Fallow
    - fund: Ottawa
    - fund: Marrow Battery
    - fund: Lyonesse Roads
    - repair: Swift
      at: Penrith
    - build: Orion
      design: Furious
      at: Albion
      pay: 130
      into: Albion Reserve
    - fund: Vancouver
  ESU:
    - move: Raiding Group
      to: Penrith
      note: Lin Yao tries the same door again.
    - move: Amur Fleet
      to: Ostrov
    - move: Borodino
      to: Baikal
    - build: Snuffer Six
      design: Casemate
      at: Lantern Prime
      body: The Snuffer
      facing: 6
    - repair: Fonar
      at: Wick
    - fund: Sevastopol
    - fund: Tereshkova
  FSE:
    - repair: Bora
      at: Saint Brendan
    - move: Levant Squadron
      to: Garonne
    - move: Garonne Division
      to: Garonne
    - move: Force de Raid
      to: Mirage
    - move: Jean Bart
      to: Liguria
    - build: Valencia
      design: Jerez
      at: Castille
      pay: 100
    - build: Mirage Field
      design: Aerodrome
      at: Mirage
      pay: 30
    - build: Duilio
      design: Roma
      at: Liguria
      pay: 110

outcomes:
  - intercept: Raiding Group   # 2 + 1 + 4 + 1 against 5 + 6: missed
    by: Penrith Field
    fighters: fast
    endurance: 1
    roll: 2
    evasion: 5
