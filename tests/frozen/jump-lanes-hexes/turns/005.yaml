turn: 5
title: Behind the lines
notes: "[[Cinder]] is paying well, and everybody has noticed."
orders:
  NAC: [{move: Pickets, to: Forge}, {build: Ruff, design: Huron, at: Kettle, into: Reserve}]
  FSE: [{move: Corsaires, to: Tinder}, {build: Vif, design: Trieste, at: Brazier, into: Réserve}]
  ESU: [{move: Surveyors, to: Cinder, zone: inner}, {move: Third Line, to: Slag}]
