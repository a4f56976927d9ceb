turn: 4
title: Neighbours
date: 2026-09-22
notes: All four middle sectors are now taken, and each lies one step from the enemy.
orders:
  NSL:
    - {arrive: Dritte Staffel, at: Electra}
    - {move: Electra, to: Merope, ships: [Späher 1]}
  NAC:
    - {arrive: Force C, at: Bharani}
    - {move: Bharani, to: Botein, ships: [Lark]}
