turn: 6
title: The long way round
orders_due: Thursday, before club night
orders:
  NAC: [{move: Home Fleet, to: Cinder}, {move: Reserve, to: Clinker}]
  FSE: [{move: Réserve, to: Taper}, {move: Escadre, to: Slag}]
  ESU: [{merge: Third Line, into: Second Line}, {move: Second Line, to: Soot}]
