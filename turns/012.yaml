turn: 12
title: The ring closes
date: 2026-11-26
orders_due: Monday 7 December
notes: |
  No battles, and a great deal of whispering. I have booked the large hall for December.

orders:
  NAC:
    - repair: Kent
      at: Lyonesse
    - repair: Warspite
      at: Lyonesse
      boxes: 19
      note: The hull only. Her armour must wait for a quieter month.
    - move: Home Fleet
      to: Fallow
    - move: Wren
      to: Fallow
    - refit: Illustrious
      fit: [ecm]
      at: Fallow
    - move: Border Fleet
      to: Cinder
    - merge: Magpie
      into: Border Fleet
    - fund: Formidable
    - fund: Rennie
    - fund: Agincourt
  ESU:
    - assign: Lin Yao
      ship: Sokol 2
      note: She asked for it by name.
    - move: Yenisei
      to: Kolyma
    - fund: Pobeda
  FSE:
    - merge: Levant Squadron
      into: Garonne Division
    - move: Garonne Division
      to: Narrows
      zone: inner
    - promote: Luc Ferrand
    - commission: Matteo Sarti
      rank: commodore
    - move: Flying Division
      to: Lantern
    - move: Sagres Division
      to: Mirage
    - refit: Snuffer Twelve
      fit: [enhanced sensors]
      at: Wick
    - fund: Charlemagne
    - fund: Austerlitz
    - fund: Oporto

outcomes:
  - damage: Valiant
    armour_lost: 4
    hull_lost: 3
    systems_out: [fire control, wardroom piano]
    reason: The event card was a drifting mine, and the Border Fleet found it at Cinder.
