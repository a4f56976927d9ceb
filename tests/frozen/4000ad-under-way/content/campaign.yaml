# An invented campaign: its players, dice and battles are all made up.
format: 1
title: Three Lamps
rules: 4000ad
first_turn: 6
house_rules: {repair_cost: 2}
factions:
  - {name: Gold, home: Algol, treasury: 40}
  - {name: Jade, home: Regulus, treasury: 200}
  - {name: Slate, home: Rigel, treasury: 0}
fittings:
  - {name: minesweeper, mass: 5, points: 15}
designs:
  - name: Ember
    mass: 40
    npv: 130
    thrust: 4
    hull: 12
    armour: 3
    beams: [2]
    systems: [{name: class 2 beam, arcs: all}, {name: pulse torpedo, arcs: F}, fire control]
fleets:
  - faction: Gold
    at: Algol
    ships:
      - {name: Flare, design: Ember, damage: {hull_lost: 5, armour_lost: 3}}
      - {name: Beacon, design: Victoria, count: 4}
  - {faction: Jade, at: Regulus, ships: [{name: Moth, design: Waldburg, count: 2}]}
  - {faction: Jade, at: Polaris, ships: [{name: Cricket, design: Waldburg, count: 2}]}
  - {faction: Slate, at: Rigel, ships: [{name: Flint, design: Huron}, {name: Shale, design: Huron}]}
hyperspace:
  - {name: Vanguard, faction: Gold, from: Algol, departed: 4, ships: [{name: Torch, design: Ember}]}
