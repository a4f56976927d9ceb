turn: 7
title: Everyone comes to Lantern
date: 2026-09-17
notes: |
  Two tables pushed together, and the caretaker waiting with his keys. There was a small action on
  the side table as well.

orders:
  NAC:
    - move: Home Fleet
      to: Lantern
      zone: inner
    - move: Western Squadron
      to: Lantern
      zone: inner
    - fund: Norfolk
    - build: Agincourt
      design: Excalibur
      at: Camlann
      pay: 81
      note: Laid down among the craters, to make a point.
    - build: Sydney
      design: Huron
      at: Great Marrow
      pay: 45
      into: Border Fleet
  ESU:
    - move: Raiding Group
      to: Fallow
      note: The way home by Penrith is watched.
    - fund: Sevastopol
    - fund: Dalian
    - fund: Tereshkova
    - build: Kazan
      design: Voroshilev
      at: Amur
      pay: 90
  FSE:
    - move: Force de Raid
      to: Lantern
      zone: inner
    - move: Levant Squadron
      to: Lantern
      zone: inner
    - fund: Valencia
    - fund: Mirage Field
    - build: Charlemagne    # the first Foch, so 10% more
      design: Foch
      at: Aurore
      pay: 130
    - fund: Duilio

outcomes:
  - intercept: Raiding Group
    by: Reserve Squadron
    roll: 5
    evasion: 3
  - battle: Fallow
    title: The Taking of the Taifun
    winner: NAC
    writeup: battles/taifun.md
    losses:
      ESU:
        destroyed: [Sokol 1]
        captured: [Taifun]
        damaged:
          Taifun: {hull_lost: 9, thrust: 0, ftl: false}
      NAC:
        damaged: {Essex: 5}

  - battle: Lantern
    title: Second Lantern
    winner: FSE             # and the NAC, as allies
    writeup: battles/second-lantern.md
    gm_note: The FSE has more mass left in the inner system, so Lantern is Priya's. Ruth has not noticed yet.
    losses:
      ESU:
        destroyed: [Oktyabr, Potemkin, Harbin, Smely, Snuffer Six]
        captured: [Frunze, Snuffer Twelve]
        damaged: {Gagarin: 14, Mukden: 10, Frunze: 13}
        rescued: {Irina Volkova: Gagarin}
      NAC:
        destroyed: [Resolute, Ajax, Dauntless, Amethyst]
        damaged:
          Sovereign: {hull_lost: 31, beams: [3, 2, 2, 1], fighters: 1, systems_out: [screen]}
      FSE:
        destroyed: [Toro]
        damaged: {Littorio: 9}

expect:
  NAC: {income: 571, systems: 9}    # 600, less 29 for the raid on Camlann
  ESU: {income: 680, systems: 7}
  FSE: {income: 590, systems: 8}    # 500 + Mirage 30 + Saint Brendan 60
