# An invented campaign.
format: 1
title: Three Shores
rules: jump-lanes
gm_plays: Green
line_breaks: true
house_rules: {guards_only: true, idle_after_capture: 1, blockade: true, upkeep_percent: 3}
factions: [{name: Blue}, {name: Red}, {name: Green}]
designs:
  - {name: Dart, mass: 20, npv: 60, thrust: 8, hull: 5}
  - {name: Barge, mass: 20, npv: 60, thrust: 2, hull: 5, beams: [3, 2]}
systems:
  - {name: Haven, owner: Blue, production: 50, lanes: [Keep, Farm]}
  - {name: Keep, owner: Red, production: 50, lanes: [Nook]}
  - {name: Nook, owner: Green, production: 50, lanes: [Moor]}
  - {name: Moor, owner: Green, production: 20}
  - {name: Farm, owner: Red, production: 30}
fleets:
  - {name: Van, faction: Blue, at: Haven, ships: [{name: Valour, design: Barge}]}
  - {name: Raid, faction: Blue, at: Haven, ships: [{name: Torch, design: Barge}]}
  - {name: Hammer, faction: Red, at: Keep, ships: [{name: Anvil, design: Dart}]}
  - {name: Pike, faction: Green, at: Nook, ships: [{name: Leaf, design: Dart}]}
