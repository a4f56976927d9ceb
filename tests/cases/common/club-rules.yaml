# The club's own fittings and spending, `pay: max` and the starting budget.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC, treasury: 1000}, {name: ESU}]
  systems:
    - {name: Albion, owner: NAC, production: 150, lanes: [Rigel]}
    - {name: Rigel, owner: ESU, production: 60}
  designs: [{name: Dart, mass: 30, npv: 100, thrust: 4}]   # upkeep 3
  fittings: [{name: Cloaking field, mass: 10, points: 20}]
  fleets:
    - {name: Picket, faction: NAC, at: Albion, ships: [{name: Alert, design: Dart}]}
    - {name: Guard, faction: ESU, at: Rigel, ships: [{name: Minsk, design: Dart, fit: cloaking-field}]}
cases:
  - name: a club's fitting has its mass and points wherever a ship is fitted
    turns:
      - |
        orders:
          NAC:
            - {refit: Alert, at: Albion, fit: [cloaking field]}
            - {build: Wren, design: Dart, at: Albion, fit: [Cloaking Field, ECM], pay: 10}
    facts:
      ships > Alert > value: 120
      ships > Wren > value: 125
      factions > NAC > spent: 50   # 2 x 20 + 10
      factions > ESU > upkeep: 4   # mass 40: 2.4 ^ 1.6
  - name: one is added later, and cannot be used before
    turns:
      - |
        orders: {NAC: [{refit: Alert, at: Albion, fit: mines}]}   # error: bad-value @mines
      - &mines |
        changes: {fittings: [{name: mines, mass: 0, points: 7}]}
        orders: {NAC: [{refit: Alert, at: Albion, fit: mines}]}
    says: ["`superior sensors` or `Cloaking field` belongs here, not `mines`"]
  - name: and can be on that turn
    turns: [*mines]
    facts: {ships > Alert > value: 107}
  - name: each misspelt fitting is one error, with a guess
    turns:
      - |
        orders:
          NAC:
            - {build: Wren, design: Dart, at: Albion, fit: [ecm, cloaking feild]}   # error: bad-value @cloaking
            - {fund: Wren}
            - {refit: Alert, at: Albion, fit: flag brige}   # error: bad-value @flag
    says: ["did you mean `Cloaking field`?", "did you mean `flag bridge`?"]
  - name: a fitting is not declared twice
    more: |
      fittings: [{name: Flag-Bridge, mass: 2, points: 9}]   # error: duplicate-name
  - name: spending needs no planet and counts as spent
    turns: ["orders: {NAC: [{spend: 400, reason: Research}, {build: Wren, design: Dart, at: Albion}]}"]
    facts: {factions > NAC > spent: 500, factions > NAC > treasury: 647}   # 1000 + 150 - 3 - 500
  - name: it needs the points
    turns:
      - |
        orders: {ESU: [{spend: 57, reason: Spies}]}   # error: insufficient-funds @57
    says: [spend 56 or less]   # 60 - 4
  - name: unless the GM lends them
    turns: ["orders: {ESU: [{spend: 57, reason: Spies, waive: insufficient-funds}]}"]
    facts: {factions > ESU > treasury: -1}
  - name: it needs a reason and a sum
    turns:
      - |
        orders:
          NAC:
            - {spend: 5}   # error: missing-key
            - {spend: -5, reason: A refund}   # error: bad-value
  - name: max is the least of the price, the planet's cap and the treasury
    turns:
      - |
        orders:
          NAC:
            - {build: Wren, design: Dart, at: Albion, pay: max}
            - {build: Lark, design: Dart, at: Albion, pay: MAX}
          ESU: [{build: Kiev, design: Dart, at: Rigel, pay: max}]
      - "orders: {NAC: [{fund: Lark, pay: max}]}"
    facts_at:
      1: {ships > Wren > status: active, factions > NAC > spent: 150, factions > ESU > spent: 56}
    facts: {factions > NAC > spent: 50}
  - name: with a count, each is paid up in turn
    turns: ["orders: {NAC: [{build: Wren, design: Dart, at: Albion, count: 3, pay: max}]}"]
    facts: {ships > Wren 1 > status: active, ships > Wren 2 > status: building, factions > NAC > spent: 150}
  - name: with nothing left it is a warning
    turns:
      - |
        orders:
          ESU:
            - {spend: 56, reason: Tribute}
            - {build: Kiev, design: Dart, at: Rigel, pay: max}   # warning: no-effect
  - name: it is no way round the rule against instalments
    more: "house_rules: {instalments: false}"
    turns:
      - |
        orders: {NAC: [{build: Wren, design: Dart, at: Albion, count: 2, pay: max}]}   # error: instalments-off
  - name: no other word will do
    turns:
      - |
        orders: {NAC: [{build: Wren, design: Dart, at: Albion, pay: all}]}   # error: bad-value
    says: ["`max`"]
  - name: the fleet that passes the starting budget is blamed
    more: |
      house_rules: {starting_points: 200}
      fleets:
        - {name: Reserve, faction: NAC, at: Albion, ships: [{name: Lion, design: Dart}]}
        - {name: Scouts, faction: ESU, at: Rigel, ships: [{name: Kiev, design: Dart}]}   # warning: over-budget
    says: [worth 220, take out 20]
  - name: a newcomer has the same budget, and the GM's gifts to others do not count
    more: "house_rules: {starting_points: 150}"
    turns:
      - |
        changes:
          factions: [{name: FSE, treasury: 10}]
          fleets:
            - {name: Raid, faction: FSE, at: Rigel, zone: rim, ships: [{name: Alize, design: Dart, count: 2}]}   # warning: over-budget
            - {name: Reserve, faction: NAC, at: Albion, ships: [{name: Lion, design: Dart, count: 2}]}
  - name: a tabletop 4000 A.D. game has fittings and spending too
    setup: |
      format: 1
      title: An invented campaign
      rules: 4000ad
      board: [1, 1, 1]
      stars: [{name: Alpha, sector: [1, 1, 1], resources: both}, {name: Beta, sector: [1, 1, 1], resources: both}]
      factions: [{name: NAC, home: Alpha}, {name: ESU, home: Beta}]
      designs: [{name: Dart, mass: 30, npv: 100, thrust: 4}]
      fittings: [{name: cloak, mass: 10, points: 20}]
      fleets: [{faction: NAC, at: Alpha, ships: [{name: Alert, design: Dart, fit: cloak}]}]
    turns:
      - "orders: {NAC: [{spend: 80, reason: Spies}]}"
      - "changes: {fittings: [{name: mines, mass: 0, points: 7}]}"
      - "orders: {NAC: [{build: Wren, design: Dart, fit: [cloak, mines]}]}"
    facts: {factions > NAC > treasury: 1273}   # 1500 - 120 - 80 + 100 - 127
