turn: 10
title: A sealed envelope
date: 2026-10-29
notes: |
  The FSE's orders came in a sealed envelope with "sorry" written on it. The Treaty of the Narrows
  is at an end.
alliances: []

orders:
  NAC:
    - move: Western Squadron
      to: Saint Brendan
      note: To take formal possession.
    - transfer: [Warspite]
      into: Warspite
    - move: Warspite
      to: Fallow
    - merge: Warspite
      into: Reserve Squadron
    - fund: Formidable
    - fund: Brendan Light
    - fund: Agincourt
    - fund: Sydney
  ESU:
    - move: Raiding Group
      to: Cinder
    - merge: Dalian
      into: Red Banner Fleet
    - move: Red Banner Fleet
      to: Ostrov
    - fund: Pobeda
    - build: Yenisei
      design: Volga
      at: Tianshan
      pay: 110
    - move: Tereshkova
      to: Ostrov
    - merge: Tereshkova
      into: Amur Fleet
  FSE:
    - move: Levant Squadron
      to: Saint Brendan
      zone: inner
    - move: Garonne Division
      to: Saint Brendan
      zone: inner
    - move: Alizé
      to: Lantern
    - refit: Richelieu
      fit: [ecm]
      at: Wick
    - refit: Béarn
      fit: [ecm, ecm]
      at: Wick
    - fund: Charlemagne
    - build: Dupleix
      design: Suffren
      at: Liguria
      pay: 110
    - fund: Austerlitz
    - build: Oporto
      design: Milan
      at: Sagres
      pay: 90

outcomes:
  - battle: Saint Brendan
    title: Saint Brendan's Day
    winner: FSE
    writeup: battles/saint-brendans-day.md
    losses:
      NAC:
        destroyed: [Renown]
        captured: [Achilles]
        damaged: {Achilles: 12, Garnet: 3}
      FSE:
        destroyed: [Tourville]
        damaged:
          Lepanto: {hull_lost: 17, systems_out: [fire control]}
