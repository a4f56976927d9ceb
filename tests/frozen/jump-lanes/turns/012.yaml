turn: 12
title: The ring closes
date: 2026-11-26
notes: |
  No battles, and a great deal of whispering. I have booked the large hall for December.

orders:
  NAC:
    - repair: Kent
      at: Lyonesse
      pay: 27
    - repair: Warspite
      at: Lyonesse
      pay: 57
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
