turn: 10
title: Back to Electra
date: 2026-11-03
notes: Ruth has checked the bus timetable. We start at six.
open: true
orders:
  NSL:
    - depart: Vorstoß
      from: Botein
      except: [Andenken]
  NAC:
    - {arrive: Force E, at: Electra}
