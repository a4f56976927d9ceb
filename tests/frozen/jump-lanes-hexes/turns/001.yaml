turn: 1
title: Landfall
orders:
  NAC: [{move: Home Fleet, to: Tinder, zone: inner}, {move: Pickets, to: Clinker, zone: inner}]
  FSE: [{move: Escadre, to: Spill, zone: inner}, {move: Corsaires, to: Taper, zone: inner}]
  ESU: [{move: Red Banner, to: Slag, zone: inner}, {move: Surveyors, to: Ember, zone: inner}]
