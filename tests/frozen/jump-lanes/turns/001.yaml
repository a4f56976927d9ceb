turn: 1
title: Flags in empty places
date: 2026-06-25
notes: |
  No dice tonight. Everyone has assured everyone else that they have no interest in [[Lantern]].
gm_note: All three have laid down a capital ship, and each thinks that nobody else has.

orders:
  NAC:
    - move: Reserve Squadron
      to: Fallow
      zone: inner
    - move: Border Fleet
      to: Penrith
    - move: Magpie
      to: Cinder
      zone: inner
    - move: Wren
      to: Narrows
      zone: inner
    - build: Warspite       # 406, so four turns at Albion
      design: Victoria
      at: Albion
      pay: 130
    - build: Defiant
      design: Ticonderoga
      at: Tintagel
      into: Tintagel Flotilla
  ESU:
    - move: Guard Squadron
      to: Ostrov
      zone: inner
    - move: Red Banner Fleet
      to: Baikal
    - move: Amur Fleet
      to: Amur
    - move: Iskra
      to: Deadlight
      zone: inner
    - build: Borodino
      design: Petrograd
      at: Zarya
      pay: 130
    - build: Stoyky
      design: Warsaw
      at: Baikal
      into: Red Banner Fleet
  FSE:
    - move: Flying Division
      to: Mirage
      zone: inner
    - move: Alizé           # stays at the rim, to look
      to: Narrows
    - build: Jean Bart
      design: Bonaparte
      at: Aurore
      pay: 130
    - build: Savona
      design: Milan
      at: Castille
      pay: 100
      into: Castille Flotilla

expect:                     # from my own sheet
  NAC: {income: 500, upkeep: 247, spent: 230, treasury: 23, systems: 8}
  ESU: {income: 500, upkeep: 259, spent: 223, treasury: 18, systems: 7}
  FSE: {income: 500, upkeep: 246, spent: 230, treasury: 24, systems: 6}
