turn: 4
title: The Treaty of the Narrows
date: 2026-08-06
notes: |
  Ruth and Priya came back from the chip shop as allies, and read out their terms: peace until the
  Union is beaten, and [[Lantern]] to go to the [[NAC]].
alliances:
  - [NAC, FSE]

orders:
  NAC:
    - move: Home Fleet
      to: Tintagel
    - merge: Tintagel Flotilla
      into: Home Fleet
    - fund: Warspite
    - fund: Ottawa
    - build: Marrow Battery
      design: Redoubt
      at: Great Marrow
      body: Little Sister
      facing: 3
      pay: 45
    - build: Lyonesse Roads
      design: Watchtower
      at: Lyonesse
      rotates: true
      pay: 90
    - build: Vancouver
      design: Huron
      at: Tintagel
      pay: 100
  ESU:
    # No order for the Raiding Group: it has to jump back to Cinder, and does.
    - rename: Maximilian 1
      to: Fonar
    - transfer: [Fonar]
      into: Red Banner Fleet
    - build: Snuffer Twelve
      design: Casemate
      at: Lantern Prime
      body: The Snuffer
      facing: 12
    - repair: Kirov
      at: Wick
    - repair: Oktyabr
      at: Taper
    - build: Sevastopol
      design: Rostov
      at: Zarya
      pay: 130
    - move: Urumqi
      to: Kolyma
    - merge: Urumqi
      into: Kolyma Squadron
    - build: Tereshkova
      design: Tsiolkovsky
      at: Tianshan
      pay: 110
  FSE:
    - move: Levant Squadron
      to: Saint Brendan
      zone: inner
    - move: Garonne Division
      to: Saint Brendan
      zone: inner
    - move: Force de Raid
      to: Liguria
    - move: Castille Flotilla
      to: Sagres
    - merge: Castille Flotilla
      into: Sagres Division
    - fund: Jean Bart
      pay: 159
      waive: planet-cap
      reason: I told Priya that four instalments would cover it. The mistake was mine, so the yard works late.

outcomes:
  # The two ships that the neutrals lost on turn 2 are back this turn.
  - battle: Saint Brendan
    title: Second Saint Brendan
    winner: FSE
    note: This time the FSE brought a battleship, and kept the range open.
    losses:
      FSE:
        damaged: {Bora: 5}
      Neutral:
        destroyed: [Radetzky 1, Kronprinz Wilhelm 1, Waldburg 2]

expect:
  NAC: {income: 600}                # 500 + Fallow 30 + Marrow 70
  ESU: {income: 680, spent: 371}    # 500 + Ostrov 30 + Lantern 150; 80 + 33 + 18 + 130 + 110
  FSE: {income: 530, systems: 7}    # Saint Brendan pays from next turn
