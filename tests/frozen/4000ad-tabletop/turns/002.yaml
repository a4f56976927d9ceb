turn: 2
title: Stepping stones
date: 2026-09-08
orders:
  NSL:
    - {arrive: Vorhut, at: Tianguan}
    - depart: Zweite Staffel
      from: Tianguan
      except: [Eger]        # a star counts only while a ship stays on it
  NAC:
    - {arrive: Force A, at: Chamukuy}
    - depart: Force B
      from: Chamukuy
      except: [Picket 1]
