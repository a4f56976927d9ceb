turn: 2
title: A look at Cinder
orders:
  NAC: [{build: Plover, design: Huron, at: Kettle, into: Reserve}]
  FSE: [{build: Gaillard, design: Trieste, at: Brazier, into: Réserve}]
  ESU: [{move: Red Banner, to: Cinder}, {build: Plamya, design: Tibet, at: Forge, into: Second Line}]
