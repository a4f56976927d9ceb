turn: 8
title: The battle fleets sail
date: 2026-10-20
orders:
  NSL:
    - {rename: Leander, to: Andenken}
    - depart: Hauptflotte
      from: Maia
      ships: [Habsburg, Donau, Kaiserin]
  NAC:
    - {repair: Lark, pay: 3}          # her retreat ends at home this turn
