turn: 8
title: The small print
date: 2026-10-01
notes: |
  When allies take a system together, it goes to the one with more mass there. I have been asked to
  read that rule aloud three times, and it says the same each time.

orders:
  NAC:
    - move: Home Fleet
      to: Fallow
    - move: Western Squadron
      to: Narrows
    - rename: Taifun
      to: Windfall
    - move: Windfall
      zone: inner
    - repair: Windfall      # 12 boxes would be 36; the camp can manage 30
      at: Fallow
      pay: 30
    - move: Warspite
      to: Tintagel
    - move: Albion Reserve
      to: Tintagel
    - fund: Norfolk
    - build: Formidable
      design: Ark Royal
      at: Albion
      pay: 130
    - fund: Agincourt
    - fund: Sydney
  ESU:
    - move: Red Banner Fleet
      to: Ostrov
    - move: Guard Squadron
      to: Ostrov
    - move: Amur Fleet
      to: Ostrov
    - move: Borodino
      to: Ostrov
    - merge: Borodino
      into: Amur Fleet
    - move: Sevastopol
      to: Baikal
    - move: Kolyma Squadron
      to: Deadlight
      zone: rim
    - repair: Mukden
      at: Ostrov
    - promote: Oleg Baranov
      note: For covering the retreat from Lantern.
    - assign: Oleg Baranov
      ship: Borodino
    - commission: Sofia Marchenko
      rank: commodore
      ship: Slava
    - fund: Dalian
    - build: Pobeda
      design: Komarov
      fit: [flag bridge]
      at: Zarya
      pay: 130
    - fund: Tereshkova
    - fund: Kazan
  FSE:
    - move: Levant Squadron
      to: Narrows
    - move: Sagres Division
      to: Deadlight
    - rename: Frunze
      to: Revanche
    - transfer: [Revanche]
      into: Force de Raid
    - repair: Revanche
      at: Wick
    - build: Snuffer Four
      design: Casemate
      at: Lantern Prime
      body: The Snuffer
      facing: 4
    - fund: Charlemagne
    - fund: Mirage Field
    - fund: Duilio
    - build: Austerlitz
      design: Bonaparte
      at: Castille
      pay: 100

outcomes:
  - battle: Deadlight
    title: The Duel at Deadlight
    zone: rim               # both players asked for it
    winner: draw
    note: One pass at long range and one at short, after which both sides remembered appointments.
    losses:
      ESU:
        destroyed: [Burny]
        damaged: {Varyag: 7}
      FSE:
        destroyed: [Halcón]
        damaged: {Genoa: 6}
  - give: Saint Brendan
    to: NAC
    note: Offered in place of Lantern, and accepted "on account".
