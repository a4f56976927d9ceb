format: 1
title: The Lantern War
rules: jump-lanes
first_turn: 10
house_rules: {prototype_surcharge: 10}
factions:
  - {name: NAC, title: New Anglian Confederation, player: Ruth, treasury: 261}
  - {name: ESU, title: Eurasian Solar Union, player: Dominic, treasury: 8}
  - {name: FSE, title: Federal Stats Europa, player: Priya, treasury: 186}
alliances: [[NAC, FSE]]
