turn: 2
title: The free worlds answer
date: 2026-07-09
notes: |
  Two tables, and two lessons in what a neutral can buy with ten turns of its taxes.

orders:
  NAC:
    - move: Border Fleet
      to: Marrow
      zone: inner
    - fund: Warspite
    - build: Diana
      design: Ticonderoga
      at: Tintagel
      into: Tintagel Flotilla
  ESU:
    - move: Red Banner Fleet
      to: Ostrov
    - move: Raiding Group
      to: Cinder
      gm_note: Dominic read Magpie as mass 165 and decided not to dive.
    - fund: Borodino
    - build: Urumqi
      design: Tibet
      at: Tianshan
      pay: 110
  FSE:
    - move: Garonne Division
      to: Saint Brendan
      zone: inner
    - fund: Jean Bart
    - fund: Savona

outcomes:
  - garrison: Marrow        # 694 of 700
    ships:
      - {design: Markgraf}
      - {design: Tibet}
      - {design: Waldburg, count: 2}
      - {design: Minerva}
  - battle: Marrow
    title: The Landing at Marrow
    winner: NAC
    note: The militia broke when their heavy cruiser blew up, and the rest ran for the ice.
    losses:
      NAC:
        destroyed: [Diamond]
        damaged: {Suffolk: 8}
      Neutral:
        destroyed: [Markgraf 1, Waldburg 1]

  - garrison: Saint Brendan # 590 of 600
    ships:
      - {design: Radetzky}
      - {design: Kronprinz Wilhelm}
      - {design: Waldburg}
      - {design: Ehrenhold, count: 2}
  - battle: Saint Brendan
    title: First Saint Brendan
    winner: Neutral
    writeup: battles/first-saint-brendan.md
    losses:
      FSE:
        destroyed: [Minorca, Formentera]
        damaged:
          Marne: {hull_lost: 15, flag_bridge: false, systems_out: [salvo launcher]}
          Tourville: 4
      Neutral:
        destroyed: [Waldburg 1, Ehrenhold 2]
        damaged: {Radetzky 1: 5}
