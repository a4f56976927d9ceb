# An invented campaign on hexes, under a club's own house rules.
format: 1
title: The Cinder Reach
rules: jump-lanes
publish_delay: 0
house_rules:
  jump_range: 4
  upkeep_percent: 2
  command_limits: false
  yards: true
  free_repair: 3
  supply_range: 7
  attrition: 1
  idle_after_capture: 1
  blockade: true
  exploration: shared
  vp_target: 30
  last_turn: 12
  neutral_multiplier: 4
  repair_cost: 3
  guards_only: true

factions:
  - {name: NAC, title: New Anglian Confederation, player: Morag}
  - {name: FSE, title: Federal Stats Europa, player: Dev}
  - {name: ESU, title: Eurasian Solar Union, player: Tomos}

systems:
  - {name: Kettle, hex: "0202", owner: NAC, production: 120, yard: {rate: 170, mass: 90}}
  - {name: Brazier, hex: "1402", owner: FSE, production: 120, yard: {rate: 170, mass: 90}}
  - {name: Forge, hex: "0812", owner: ESU, production: 120, yard: {rate: 170, mass: 90}}
  - {name: Tinder, hex: "0504", production: 40, defended: false, vp: 1}
  - {name: Spill, hex: "1104", production: 45, defended: false, vp: 1}
  - {name: Slag, hex: "0809", production: 35, defended: false, vp: 1}
  - {name: Cinder, hex: "0806", production: 50, vp: 3, yard: {rate: 100, mass: 50}}
  - {name: Taper, hex: "0801", production: 25, defended: false, vp: 2}
  - {name: Clinker, hex: "0308", production: 60, defended: false, vp: 2}
  - {name: Ember, hex: "1307", production: 30, defended: false, vp: 2}
  - {name: Soot, hex: "0212", production: 70}
  - {name: Flue, hex: "1412", defended: false}

fleets:
  - name: Home Fleet
    faction: NAC
    at: Kettle
    ships: [{name: Steadfast, design: Vandenburg}, {name: Curlew, design: Huron}, {name: Dunlin, design: Tacoma}]
  - {name: Pickets, faction: NAC, at: Kettle, ships: [{name: Snipe, design: Ticonderoga}, {name: Knot, design: Minerva}]}
  - name: Escadre
    faction: FSE
    at: Brazier
    ships: [{name: Hardi, design: Jerez}, {name: Mistigri, design: Trieste}, {name: Brio, design: Ibiza}]
  - {name: Corsaires, faction: FSE, at: Brazier, ships: [{name: Renard, design: San Miguel}, {name: Furet, design: Ibiza}]}
  - name: Red Banner
    faction: ESU
    at: Forge
    ships: [{name: Molot, design: Voroshilev}, {name: Iskra, design: Tibet}, {name: Ugol, design: Warsaw}]
  - {name: Surveyors, faction: ESU, at: Forge, ships: [{name: Luch, design: Volga}, {name: Zola, design: Nanuchka II}]}

officers:
  - {name: Isla Brodie, faction: NAC, rank: admiral, ship: Steadfast}
  - {name: Remy Castan, faction: FSE, rank: admiral, ship: Hardi}
  - {name: Lev Han, faction: ESU, rank: admiral, ship: Molot}
