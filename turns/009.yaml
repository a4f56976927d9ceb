turn: 9
title: Surveyors and other spies
date: 2026-10-15
notes: |
  The event card gave us a new lane from [[Cinder]] to [[Ostrov]], and a rich seam at [[Fallow]].
gm_note: Priya asked how much notice it takes to end an alliance. None.
changes:
  systems:
    - name: Cinder
      lanes: [Penrith, Amur, Lantern, Ostrov]
    - name: Fallow
      production: 50

orders:
  NAC:
    - move: Home Fleet
      to: Tintagel
    - merge: Tintagel Flotilla
      into: Home Fleet
    - merge: Albion Reserve
      into: Home Fleet
    - merge: Warspite
      into: Home Fleet
      gm_note: That is 453 mass of capital ships, and an admiral can manage 450.
    - repair: Sovereign
      at: Tintagel
    - repair: Essex
      at: Fallow
    - move: Western Squadron
      to: Lyonesse
    - fund: Formidable
    - build: Brendan Light
      design: Watchtower
      at: Saint Brendan
      pay: 60
    - fund: Agincourt
    - fund: Sydney
  ESU:
    - move: Raiding Group
      to: Penrith
    - move: Red Banner Fleet
      to: Baikal
    - merge: Sevastopol
      into: Red Banner Fleet
    - repair: Gagarin
      at: Baikal
    - refit: Gagarin
      fit: [flag bridge, enhanced sensors]
      at: Baikal
    - refit: Borodino
      fit: [flag bridge, ecm]
      at: Ostrov
    - move: Kolyma Squadron
      to: Kolyma
    - repair: Varyag
      at: Kolyma
    - fund: Dalian
    - fund: Pobeda
    - fund: Tereshkova
    - fund: Kazan
  FSE:
    - move: Levant Squadron
      to: Garonne
    - move: Sagres Division
      to: Sagres
    - repair: Genoa
      at: Sagres
    - repair: Littorio
      at: Wick
    - build: Snuffer Eight
      design: Casemate
      at: Lantern Prime
      body: The Snuffer
      facing: 8
    - move: Valencia
      to: Mirage
    - merge: Valencia
      into: Flying Division
    - fund: Charlemagne
    - fund: Mirage Field
    - fund: Austerlitz

outcomes:
  - intercept: Raiding Group
    by: Light Squadron
    roll: 1
    evasion: 6
    note: The last of the raiders goes by with every light out.
