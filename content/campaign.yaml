# An invented campaign: its players, dice and battles are all made up.
format: 1
title: The Lantern War
rules: jump-lanes
url: https://example.org/lantern-war/

house_rules:
  repair_cost: 3            # points a box

factions:
  - name: NAC
    title: New Anglian Confederation
    player: Ruth
    colour: "#2f6db5"
  - name: ESU
    title: Eurasian Solar Union
    player: Dominic
    colour: "#c23b32"
  - name: FSE
    title: Federal Stats Europa
    player: Priya
    colour: "#c98a12"
