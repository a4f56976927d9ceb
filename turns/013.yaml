turn: 13
title: The third time of asking
date: 2026-12-10
notes: |
  Orders are in. Print your briefing, bring your ships, and be early: we start at six.
gm_note: If Priya holds, offer them an agreed end. If she does not, see how long the new alliance lasts.
open: true                  # take this out when the results are in

orders:
  NAC:
    - move: Home Fleet
      to: Lantern
      zone: inner
    - move: Border Fleet
      to: Lantern
      zone: inner
    - fund: Formidable
    - fund: Rennie
  ESU:
    - move: Red Banner Fleet
      to: Lantern
      zone: inner
    - move: Guard Squadron
      to: Lantern
      zone: inner
    - move: Kolyma Squadron
      to: Tollgate
      zone: inner
      gm_note: While everyone is looking the other way.
    - move: Yenisei
      to: Tollgate
      zone: inner
    - fund: Pobeda
  FSE:
    - move: Garonne Division
      to: Lantern
    - move: Sagres Division
      to: Lantern
    - refit: Jean Bart
      fit: [flag bridge]
      at: Wick
    - repair: Jean Bart
      at: Lantern Prime
    - fund: Charlemagne
    - fund: Austerlitz

outcomes:
  - postpone: Tollgate
    reason: Lantern will take both tables and all three players.
