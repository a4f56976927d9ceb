# An invented campaign: its players, dice and battles are all made up.
format: 1
title: The Salt Reach
rules: jump-lanes
first_turn: 10
house_rules: {repair_cost: 3, cap_repairs: false, starting_points: 1500}
factions:
  - {name: League, treasury: 300, numbered: {Picket: 7}}
  - {name: Combine, treasury: 200}
  - {name: Guild, treasury: 50}
  - {name: Lodge, treasury: 10}
alliances: [[League, Guild]]
fittings:
  - {name: minesweeper, mass: 5, points: 15}
designs:
  - name: Warden
    mass: 50
    npv: 170
    thrust: 4
    hull: 15
    hull_rows: 3
    armour: 4
    beams: [2, 2]
    notes: Built for the salt trade.
    systems:
      - {name: class 2 beam, count: 2, arcs: FP F FS}
      - {name: fire control, count: 2}
      - screen
  - {name: Redoubt, mass: 30, npv: 95, thrust: 0, hull: 9, beams: [2, 2], base: star}
systems:
  - {name: Corvane, owner: League, production: 120, lanes: [Sable, Heron, Quay]}
  - {name: Heron, owner: League, production: 40, lanes: [Tarn]}
  - {name: Sable, production: 5, lanes: [Drumlin]}
  - name: Drumlin
    owner: Combine
    planets: [{name: Drumlin Major, production: 80}, {name: Tithe, production: 30}]
    lanes: [Tarn, Skerry, Moot]
  - {name: Tarn, owner: Combine, production: 30}
  - {name: Quay, owner: Guild, production: 60}
  - {name: Moot, owner: Lodge, production: 20}
  - {name: Skerry, production: 50, defended: false}
fleets:
  - name: First Fleet
    faction: League
    at: Corvane
    ships:
      - name: Perseverance
        design: Warden
        damage: {hull_lost: 6, armour_lost: 4, systems_out: [screen, galley]}
      - {name: Diligence, design: Huron, damage: 5}
  - {name: Raiders, faction: League, at: Heron, ships: [{name: Kestrel, design: Ticonderoga}]}
  - {name: Toll Guard, faction: Combine, at: Tarn, ships: [{name: Assessor, design: Huron}]}
  - name: Strays
    faction: Combine
    at: Sable
    zone: rim
    entered_from: Drumlin
    jump_back: true
    ships: [{name: Bailiff, design: Tacoma}]
  - {name: Convoy, faction: Guild, at: Quay, ships: [{name: Factor, design: Ticonderoga}]}
  - {name: Watch, faction: Lodge, at: Moot, ships: [{name: Tyler, design: Harrison}]}
  - {name: Sable Home Defence, faction: Neutral, at: Sable, ships: [{name: Falke 1, design: Falke}]}
garrisons:
  - {at: Sable, replacements: [{design: Harrison, turn: 12}]}
hulls:
  - {name: Constancy, faction: League, design: Huron, at: Corvane, paid: 100, into: First Fleet}
officers:
  - {name: Noor Haddad, faction: League, rank: commodore, ship: Perseverance}
  - {name: Ivo Brandt, faction: Combine, rank: commodore, held_by: League}
  - {name: Mara Quill, faction: Guild, rank: commodore, ship: Factor}
bombarded: {Tithe: 12}
