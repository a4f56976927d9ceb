turn: 11
title: The enemy of my enemy
date: 2026-11-12
notes: |
  Ruth and Dominic have shaken hands, without warmth. There is no written treaty this time.
alliances:
  - [NAC, ESU]

orders:
  NAC:
    - move: Western Squadron
      to: Lyonesse
    - move: Home Fleet
      to: Lyonesse
    - move: Reserve Squadron
      to: Lyonesse
    - move: Border Fleet
      to: Penrith
    - move: Wren
      to: Lantern
      note: To count the guns.
    - commission: Anwen Price
      rank: commodore
      ship: Garnet
      note: Lately captain of Garnet.
    - fund: Formidable
    - build: Rennie
      design: Majestic
      fit: [flag bridge]
      at: Tintagel
      pay: 100
    - fund: Agincourt
  ESU:
    - move: Raiding Group
      to: Ostrov
      note: Home, nine turns after leaving Amur.
    - refit: Slava
      fit: [ecm]
      at: Ostrov
    - fund: Pobeda
    - fund: Yenisei
  FSE:
    - move: Levant Squadron
      to: Lyonesse
      zone: inner
      gm_note: She thinks that the Home Fleet is still in dock.
    - move: Garonne Division
      to: Lyonesse
      zone: inner
    - repair: Achilles
      at: Saint Brendan
    - fund: Charlemagne
    - fund: Dupleix
    - fund: Austerlitz
    - fund: Oporto

outcomes:
  - intercept: Wren
    by: Force de Raid
    fighters: standard
    roll: 2
    evasion: 4
  - battle: Lyonesse
    title: The Stand at Lyonesse
    winner: NAC
    writeup: battles/lyonesse.md
    losses:
      FSE:
        destroyed: [Lepanto, Bora, Marne]
        damaged: {Jean Bart: 16, Verdun: 7}
        rescued: {Luc Ferrand: Jean Bart}
      NAC:
        destroyed: [Lyonesse Roads, Petrel, Daring]
        damaged:
          Warspite: {hull_lost: 19, armour_lost: 5, systems_out: [point defence]}
          Kent: 9
  - give: Lin Yao
    to: ESU
    note: Sent home as an earnest of good faith. The NAC is keeping the ship.

expect:
  NAC: {income: 620, systems: 9}    # 500 + Fallow 50 + Marrow 70
  FSE: {income: 740, systems: 8}    # 500 + Mirage 30 + Lantern 150 + Saint Brendan 60
