turn: 4
title: Two can play
orders:
  NAC: [{merge: Reserve, into: Home Fleet}, {move: Home Fleet, to: Taper, zone: inner}]
  FSE: [{merge: Réserve, into: Escadre}, {move: Escadre, to: Ember, zone: inner}]
  ESU: [{build: Zharko, design: Volga, at: Forge, into: Third Line}]
outcomes:
  - battle: Taper
    winner: NAC
    losses:
      FSE: {destroyed: [Furet], damaged: {Renard: 3}}
      NAC: {damaged: {Dunlin: 2}}
  - battle: Ember
    title: The Chase at Ember
    winner: FSE
    writeup: battles/ember.md
    losses:
      ESU: {destroyed: [Zola], damaged: {Luch: 4}}
