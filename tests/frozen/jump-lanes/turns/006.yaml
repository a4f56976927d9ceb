turn: 6
title: Smoke over Camlann
date: 2026-09-03
notes: |
  A short evening. Please bring every painted ship that you own next time, for no particular reason.
gm_note: The allies go in on turn 7, from three lanes. Dominic has guessed the turn but not the numbers.

orders:
  NAC:
    - move: Western Squadron
      to: Fallow
    - fund: Orion
    - fund: Marrow Battery
    - build: Norfolk
      design: Vandenburg
      at: Tintagel
      pay: 100
      into: Tintagel Flotilla
  ESU:
    - move: Raiding Group
      to: Camlann
      zone: inner
    - move: Amur Fleet
      to: Lantern
    - move: Borodino
      to: Amur
    - fund: Sevastopol
    - build: Dalian
      design: Manchuria
      at: Baikal
      pay: 100
    - fund: Tereshkova
  FSE:
    - move: Levant Squadron
      to: Narrows
    - move: Jean Bart
      to: Garonne
    - merge: Jean Bart
      into: Garonne Division
      gm_note: Too big for a commodore. Priya knows, and will take the morale rolls.
    - fund: Valencia
    - fund: Mirage Field
    - build: Lobo
      design: San Miguel
      at: Aurore
    - fund: Duilio

outcomes:
  - bombard: Camlann        # 18 of ortillery and 11 of beams
    by: Raiding Group
    note: Nothing was in orbit but a weather satellite.
  - withdraw: Raiding Group
