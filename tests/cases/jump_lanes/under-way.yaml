# A set-up that is the end of turn 9. Mass 50 costs (50 × 0.06)^1.6 = 5.8, so 6 a turn.
setup: |
  format: 1
  title: Under way
  rules: jump-lanes
  first_turn: 10
  designs:
    - {name: Lance, mass: 50, npv: 170, thrust: 4, hull: 15}
    - {name: Dart, mass: 20, npv: 60, thrust: 6, hull: 5}
    - {name: Fort, mass: 20, npv: 50, thrust: 0, base: star}
  factions:
    - {name: Blue, treasury: 500, numbered: {Picket: 7}}
    - {name: Red, treasury: -20}
  systems:
    - {name: Haven, owner: Blue, production: 200, lanes: [Ford, Keep]}
    - {name: Ford, production: 30, lanes: [Keep]}
    - {name: Keep, owner: Red, production: 120}
  fleets:
    - {name: Van, faction: Blue, at: Haven, ships: [{name: Valour, design: Lance}]}

cases:
  - name: the treasuries are exact, and the first turn pays one income
    turns: ["turn: 10"]
    facts_at:
      9: {factions > Blue > treasury: 500, factions > Red > treasury: -20}
    facts:
      turn: 10
      factions > Blue > treasury: 694      # 500 + 200 - 6
      ships > Blue/Valour > id: blue-valour

  - name: turns run from the first
    turns:
      - "turn: 3   # error: turn-sequence"
      - "turn: 9   # error: turn-sequence"
      - "turn: 11  # error: turn-sequence"
    says: [turn 3 is before the set-up, turn 9 is the set-up, turn 10 is missing, "`first_turn: 11`"]

  - name: orders for a turn before the first are refused
    files:
      turns/009-blue.yaml: |
        turn: 9   # error: turn-sequence
        faction: Blue
        orders: []
    says: [the next turn is 10]

  - name: an illegible first turn is one mistake
    setup: |
      format: 1
      title: Under way
      rules: jump-lanes
      first_turn: ten   # error: bad-value
      factions: [{name: Blue}]
      systems: [{name: Haven}]
    turns: ["turn: 10", "turn: 11"]

  - name: a hull is paid off, and joins its fleet
    more: |
      hulls: [{name: Keel, faction: Blue, design: Lance, at: Haven, paid: 100, into: Van}]
    turns:
      - |
        turn: 10
        orders: {Blue: [{fund: Keel}]}
    facts_at:
      9: {ships > Blue/Keel > status: building}
    facts:
      factions > Blue > spent: 70          # 170 - 100
      fleets > Van > ships: [Valour, Keel]

  - name: a hull bears the surcharge on a prototype, unless it has a price of its own
    more: |
      house_rules: {prototype_surcharge: 10}
      hulls:
        - {name: First, faction: Blue, design: Dart, at: Haven}
        - {name: Second, faction: Blue, design: Dart, at: Haven}
        - {name: Bargain, faction: Blue, design: Lance, at: Haven, paid: 140, price: 150}
    turns:
      - |
        turn: 10
        orders: {Blue: [{fund: First}, {fund: Second}, {fund: Bargain}]}
    facts: {factions > Blue > spent: 136}  # 66 + 60 + 10

  - name: a design that was prototyped bears no surcharge, and a player who is out earns nothing
    more: |
      house_rules: {prototype_surcharge: 10}
      factions: [{name: Green, prototyped: Dart}, {name: Grey, eliminated: true, treasury: 5}]
      systems: [{name: Moor, owner: Green, production: 90, lanes: [Ford]}]
    turns:
      - |
        turn: 10
        orders: {Green: [{build: Wasp, design: Dart, at: Moor}]}
    facts:
      factions > Green > spent: 60
      factions > Grey > eliminated: true
      factions > Grey > treasury: 5

  - name: faulty hulls
    more: |
      hulls:
        - {name: Stray, faction: Blue, design: Dart, at: Keep}               # error: not-controlled @Keep
        - {name: Keel, faction: Blue, design: Dart, at: Haven, paid: 61}     # error: overpaid @61
        - {name: Valour, faction: Blue, design: Dart, at: Haven}             # error: duplicate-name
        - {name: Wall, faction: Blue, design: Fort, at: Haven, into: Van}    # error: base-immobile

  - name: numbering goes on from a ship that is gone
    turns:
      - |
        turn: 10
        orders: {Blue: [{build: Picket, count: 1, design: Dart, at: Haven}]}
    facts: {ships > Blue/Picket 8 > status: active}

  - name: last turn's bombardment is felt on the first turn only
    more: "bombarded: {Keep: 45}"
    turns: ["turn: 10", "turn: 11"]
    facts_at:
      10: {factions > Red > income: 75}    # 120 - 45
    facts: {factions > Red > income: 120}

  - name: a fleet that must jump back does so
    more: |
      fleets:
        - {name: Raid, faction: Red, at: Haven, zone: rim, entered_from: Keep, jump_back: true,
           ships: [{name: Spark, design: Dart}]}
    turns: ["turn: 10"]
    facts: {fleets > Raid > system: Keep}

  - name: a jump back needs a place to go
    more: |
      fleets:
        - {name: Raid, faction: Red, at: Keep, jump_back: true, ships: [{name: Spark, design: Dart}]}  # error: missing-key
    says: [entered_from]

  - name: allies share a system from the start
    more: |
      alliances: [[Blue, Red]]
      fleets: [{name: Guest, faction: Red, at: Haven, ships: [{name: Spark, design: Dart}]}]
    turns: ["turn: 10"]
    facts: {systems > Haven > controller: Blue, fleets > Guest > system: Haven}

  - name: a battle that was put off still holds its ships
    more: |
      postponed: Haven
      fleets: [{name: Raid, faction: Red, at: Haven, ships: [{name: Spark, design: Dart}]}]
    turns:
      - |
        turn: 10
        orders: {Red: [{move: Raid, to: Keep}]}   # error: engaged
        outcomes: [{postpone: Haven, reason: Away}]

  - name: a garrison's survivors are joined by their replacements
    more: |
      fleets:
        - {name: Ford Home Defence, faction: Neutral, at: Ford, ships: [{name: Harrison 2, design: Harrison, damage: 1}]}
      garrisons:
        - {at: Ford, numbered: {Harrison: 3}, replacements: [{design: Harrison, turn: 11, count: 2}]}
    turns: ["turn: 10", "turn: 11"]
    facts_at:
      10: {fleets > Ford Home Defence > ships: [Harrison 2]}
    facts:
      fleets > Ford Home Defence > ships: [Harrison 2, Harrison 4, Harrison 5]

  - name: a garrison that was wiped out defends nothing
    more: "garrisons: [{at: Ford}]"
    turns:
      - |
        turn: 10
        orders: {Blue: [{move: Van, to: Ford, zone: inner}]}
    facts: {systems > Ford > controller: Blue}

  - name: faulty garrisons
    more: |
      fleets:
        - {name: Locals, faction: Neutral, at: Keep, ships: [{name: A, design: Dart}]}              # error: bad-value @Keep
        - {name: Locals, faction: Neutral, at: Ford, zone: rim, ships: [{name: B, design: Dart}]}   # error: bad-value @rim
      garrisons:
        - {at: Ford, replacements: [{design: Harrison, turn: 9}]}   # error: bad-value @9
    says: [Red holds it, the first turn is 10]

  - name: a prisoner can be given back, and a dead officer's name used again
    more: |
      officers:
        - {name: Lew, faction: Blue, rank: admiral, held_by: Red}
        - {name: Ann, faction: Blue, rank: commodore}
        - {name: Ann, faction: Blue, rank: commodore, killed: true}
    turns:
      - |
        turn: 10
        outcomes: [{give: Lew, to: Blue}]
    facts_at:
      9: {officers > Blue/Lew > status: captured}
    facts: {officers > Blue/Lew > status: serving}

  - name: a prisoner is aboard no ship
    more: |
      officers: [{name: Lew, faction: Blue, rank: admiral, ship: Valour, held_by: Red}]   # error: bad-value @Red
