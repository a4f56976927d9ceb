# Boards, homes and starting fleets. With no stars listed, the built-in board is used.
setup: |
  format: 1
  title: An invented campaign
  rules: 4000ad
  factions: [{name: Red, home: Algol}, {name: Blue, home: Regulus}]
cases:
  - name: in a classic game a faction that lists no fleets starts at home with fifteen
    more: |
      house_rules: {battles: classic}
      fleets: [{faction: Red, at: Algol, ships: 9}, {faction: Red, at: Mira, ships: 2}, {faction: Red, at: Algol, ships: 1}]
    facts:
      fleets > Blue/Regulus > strength: 15
      fleets > Red/Algol: {name: Algol, faction: Red, system: Algol, strength: 10, ships: []}
      factions > Red: {income: 0, systems: 2, eliminated: false}
      systems > Mira > controller: Red
      systems > Vega > controller: null
      officers: absent
  - name: fifteen is the most, over all its stars
    more: |
      house_rules: {battles: classic}
      fleets:
        - {faction: Blue, at: Regulus, ships: 15}
        - {faction: Red, at: Algol, ships: 15}
        - {faction: Red, at: Mira, ships: 1}   # error: starting-fleet @1
        - {faction: Red, at: Vega, ships: 1}
  - name: starting_ships moves the limit
    more: "house_rules: {battles: classic, starting_ships: 20}"
    facts: {fleets > Red/Algol > strength: 20}
  - name: in a tabletop game the points not spent are the stockpile
    more: "fleets: [{faction: Red, at: Algol, ships: [{name: Ark, design: Ark Royal, fit: ecm}]}]"
    facts:
      factions > Red: {treasury: 697, income: 0, spent: 0, systems: 1, eliminated: false}   # 1500 - 690 - 108 - 5
      factions > Blue > treasury: 1500
      factions > Blue > systems: 0
      fleets > Red/Algol: {name: Algol, faction: Red, system: Algol, strength: 1, ships: [Ark], mass: 201, value: 803}
  - name: every point may be spent, and not one more
    more: |
      house_rules: {starting_ships: 2, points_per_ship: 50}
      fleets:
        - {faction: Red, at: Algol, ships: [{name: A, design: Waldburg}]}
        - {faction: Blue, at: Regulus, ships: [{name: B, design: Waldburg/M}]}   # error: starting-fleet
    says: [101 points, 100 is the most]
  - name: a tabletop fleet is not a number
    more: |
      fleets: [{faction: Red, at: Algol, ships: 15}]   # error: bad-value @15
    says: ["`battles`"]
  - name: a classic fleet is not a list
    more: |
      house_rules: {battles: classic}
      fleets: [{faction: Red, at: Algol, ships: [{name: A, design: Waldburg}]}]   # error: bad-value
  - name: each player has a home of its own, with both resources
    more: |
      factions:
        - {name: Green, home: Algol}   # error: home-star @Algol
        - {name: Gold, home: Mira}     # error: home-star @Mira
    says: [already Red's home]
  - name: a home must be given, and be a star
    more: |
      factions:
        - {name: Green}             # error: home-star
        - {name: Gold, home: Rigl}  # error: unknown-name @Rigl
  - name: four may play
    more: "factions: [{name: Green, home: Rigel}, {name: Gold, home: Antares}]"
    facts: {factions > Gold > treasury: 1500}
  - name: five is a warning
    setup: |
      format: 1
      title: An invented campaign
      rules: 4000ad
      factions: [{name: A, home: Algol}, {name: B, home: Regulus}, {name: C, home: Rigel}, {name: D, home: Antares}, {name: E, home: Vega}]   # warning: player-count
  - name: so is a fifth who joins later
    more: "factions: [{name: Green, home: Rigel}, {name: Gold, home: Antares}]"
    turns:
      - |
        changes: {factions: [{name: Grey, home: Vega}]}   # warning: player-count
  - name: so is one, who does not win for it
    setup: |
      format: 1
      title: An invented campaign
      rules: 4000ad
      factions: [{name: Red, home: Algol}]   # warning: player-count
    turns: [""]
    facts: {winners: []}
  - name: another size of board needs its own stars
    more: |
      board: [2, 2, 2]   # error: board-shape
  - name: a sector has no fewer than two stars
    more: |
      board: [2, 1, 1]
      stars:
        - {name: Algol, sector: [1, 1, 1], resources: both}
        - {name: Mira, sector: [1, 1, 1]}
        - {name: Regulus, sector: [2, 1, 1], resources: both}   # error: board-shape
  - name: and no more, and the sector left short is not a second mistake
    more: |
      board: [2, 1, 1]
      stars:
        - {name: Algol, sector: [1, 1, 1], resources: both}
        - {name: Mira, sector: [1, 1, 1]}
        - {name: Spica, sector: [1, 1, 1]}   # error: board-shape
        - {name: Regulus, sector: [2, 1, 1], resources: both}
  - name: no star lies outside the board
    more: |
      board: [2, 1, 1]
      stars:
        - {name: Algol, sector: [1, 1, 1], resources: both}
        - {name: Mira, sector: [1, 1, 1]}
        - {name: Spica, sector: [2, 1, 2]}   # error: board-shape
        - {name: Regulus, sector: [2, 1, 1], resources: both}
  - name: a star has its own name
    more: |
      board: [1, 1, 1]
      stars:
        - {name: Algol, sector: [1, 1, 1], resources: both}
        - {name: Regulus, sector: [1, 1, 1], resources: both}
        - {name: algol, sector: [1, 1, 1]}   # error: duplicate-name
  - name: a stacked pair of sectors should have one star of each kind
    more: |
      board: [2, 1, 2]
      stars:
        - {name: Algol, sector: [1, 1, 1], resources: both}
        - {name: Mira, sector: [1, 1, 1]}
        - {name: Castor, sector: [1, 1, 2], resources: population}
        - {name: Pollux, sector: [1, 1, 2], resources: materials}
        - {name: Regulus, sector: [2, 1, 1], resources: both}   # warning: board-resources
        - {name: Spica, sector: [2, 1, 1]}
        - {name: Deneb, sector: [2, 1, 2], resources: population}
        - {name: Sadr, sector: [2, 1, 2], resources: population}
    says: ["resources: materials"]
  - name: corner to corner is six steps, and ends on the seventh space
    more: "house_rules: {battles: classic}"
    turns: [&far "orders: {Red: [{depart: Far, from: Algol, ships: 1}]}", "", "", "", "", "", "orders: {Red: [{arrive: Far, at: Acrux}]}"]
    facts_at: {6: {fleets > Far > warp > space: 6, fleets > Far > warp > exits: [Spica, Acrux]}}
    facts: {fleets > Red/Acrux > strength: 1}
  - name: a change of level is one step
    more: "house_rules: {battles: classic}"
    turns: [*far]
    facts: {fleets > Far > warp > exits: [Alcyone, Hamal, Alpheratz, Mirach, Achernar, Diphda]}
  - name: a short track ends the voyage before the board does
    more: "house_rules: {battles: classic, track: 3}"
    turns:
      - |
        orders: {Red: [{depart: Far, from: Algol, ships: 1}]}   # error: overshoot
      - ""
      - ""
    says: [must arrive on turn 3]
  - name: under overshoot lost the fleet is destroyed on its last turn, and frees its warp
    more: "house_rules: {battles: classic, track: 3, overshoot: lost, max_warps: 1}"
    turns: [*far, "", "orders: {Red: [{depart: Next, from: Algol, ships: 1}]}"]
    facts_at: {2: {fleets > Far > warp > space: 2}}
    facts: {fleets > Far: absent, fleets > Next > warp > space: 1}
  - name: named ships are lost with it
    more: |
      house_rules: {track: 2, overshoot: lost}
      fleets: [{faction: Red, at: Algol, ships: [{name: Wien, design: Markgraf}]}]
    turns: ["orders: {Red: [{depart: Far, from: Algol}]}", ""]
    facts: {ships > Wien > status: destroyed}
  - name: in a classic tie both may be destroyed
    more: |
      house_rules: {battles: classic, tie: both}
      fleets: [{faction: Red, at: Algol, ships: 9}, {faction: Blue, at: Mira, ships: 4}]
    turns: ["orders: {Red: [{move: Algol, to: Mira, ships: 4}]}"]
    facts: {systems > Mira > controller: null, fleets > Red/Algol > strength: 5}
  - name: production in a tabletop game is points_per_ship a pair
    more: |
      house_rules: {points_per_ship: 150, starting_ships: 1}
      fleets: [{faction: Red, at: Algol, ships: [{name: A, design: Falke}]}, {faction: Red, at: Vega, ships: [{name: B, design: Falke}]}]
    turns: ["", "", ""]
    facts: {factions > Red > income: 300, factions > Red > treasury: 396, factions > Blue > income: 0}   # 150 - 54 + 300
  - name: how battles are fought cannot change
    turns:
      - |
        changes: {house_rules: {battles: classic}}   # error: bad-value @classic
  - name: a player who joins later gets ships by reinforce, and no stockpile
    turns:
      - |
        changes: {factions: [{name: Green, home: Rigel}], house_rules: {battles: tabletop}}
        outcomes: [{reinforce: Arrivals, faction: Green, at: Rigel, ships: [{name: Hai, design: Falke}], reason: New player}]
      - ""
      - ""
    facts_at: {0: {factions > Green: absent}, 1: {factions > Green > treasury: 0, fleets > Green/Rigel > ships: [Hai]}}
    facts: {factions > Green > income: 100}
  - name: who needs a home too
    turns:
      - |
        changes: {factions: [{name: Green}]}   # error: home-star
        outcomes: [{reinforce: Arrivals, faction: Green, at: Rigel, ships: [{name: Hai, design: Falke}], reason: New player}]
        expect: {Red: {treasury: 1500}}
