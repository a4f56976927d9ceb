# An invented campaign.
format: 1
title: Two Houses
rules: 4000ad
factions: [{name: Gold, home: Algol}, {name: Jade, home: Rigel}]
fleets:
  - {faction: Gold, at: Algol, ships: [{name: Flare, design: Huron, count: 3}]}
  - {faction: Jade, at: Rigel, ships: [{name: Lamp, design: Huron}]}
  - {faction: Jade, at: Mira, ships: [{name: Moth, design: Waldburg, count: 2}]}
