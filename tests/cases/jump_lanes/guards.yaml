# The orders `guard` and `stand_down`. What `next` rolls for them is in test_rules_guards.py.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC, treasury: 1000}, {name: ESU, treasury: 1000}, {name: NSL}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Vega, Tarn]}
    - {name: Vega, owner: NAC, production: 80, lanes: [Rigel, Wien]}
    - {name: Rigel, owner: ESU, production: 100, lanes: [Wien]}
    - {name: Wien, owner: NSL, production: 90}
    - {name: Tarn, production: 30}
  designs:
    - {name: Nest, mass: 40, npv: 120, thrust: 0, base: star, fighters: 1, fast_fighters: 1}
    - {name: Fort, mass: 40, npv: 120, thrust: 0, base: star}
    - {name: Swift, mass: 60, npv: 200, thrust: 1, fighters: 1}
  fleets:
    - {name: Picket, faction: NAC, at: Vega, ships: [{name: Valiant, design: Victoria}, {name: Alert, design: Minerva}]}
    - {name: Carriers, faction: NAC, at: Vega, ships: [{name: Hermes, design: Swift}]}
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Lion, design: Huron}]}
    - {name: Raiders, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}, {name: Minsk, design: Novgorod}]}
    - {name: Scouts, faction: ESU, at: Rigel, ships: [{name: Omsk, design: Novgorod}]}
  bases:
    - {name: Vega High, faction: NAC, at: Vega, design: Nest}
    - {name: Keep, faction: NAC, at: Albion, design: Fort}
cases:
  - name: a guard lasts through a change of zone and of name, and ends with a jump
    turns:
      - "orders: {NAC: [{guard: Picket, up_to: 3}]}"
      - "orders: {NAC: [{move: Picket, zone: rim}, {rename: Picket, to: Watch}]}"
      - "orders: {NAC: [{move: Watch, to: Albion}]}"
    facts_at: {2: {fleets > Watch > guard: {up_to: 3, fighters: null, endurance: 0}}}
    facts: {fleets > Watch > guard: null}
  - name: a fleet can jump and then go on guard
    turns: ["orders: {NAC: [{move: Home Fleet, to: Vega}, {guard: Home Fleet}]}"]
    facts: {fleets > Home Fleet > guard > up_to: null}
  - name: a second order replaces the terms, and standing down ends them
    turns:
      - "orders: {NAC: [{guard: Carriers, up_to: 3}, {guard: Vega High}]}"
      - "orders: {NAC: [{guard: Carriers, fighters: standard, endurance: 2}]}"
      - "orders: {NAC: [{stand_down: Carriers}, {stand_down: Vega High}]}"
    facts_at: {2: {fleets > Carriers > guard: {up_to: null, fighters: standard, endurance: 2}}}
    facts: {fleets > Carriers > guard: null}
  - name: the guard is the fleet's, and does not follow its ships
    turns:
      - "orders: {NAC: [{guard: Picket}]}"
      - "orders: {NAC: [{transfer: Alert, into: Hounds}]}"
      - "orders: {NAC: [{merge: Picket, into: Carriers}]}"
    facts_at: {2: {fleets > Picket > guard > up_to: null, fleets > Hounds > guard: null}}
    facts: {fleets > Carriers > guard: null}
  - name: a force that changes hands is off guard
    turns:
      - |
        orders: {NAC: [{guard: Picket}, {guard: Vega High}]}
        outcomes: [{give: Vega, to: NSL}, {give: Picket, to: NSL}]
      - |
        orders:
          NSL:
            - {stand_down: Picket}   # warning: no-effect
            - {stand_down: Vega High}   # warning: no-effect
  - name: a guard needs the fighters that it names
    turns:
      - |
        orders:
          NAC: [{guard: Carriers, fighters: fast}]   # error: no-fighters @fast
  - name: a base needs fighters
    turns:
      - |
        orders:
          NAC: [{guard: Keep}]   # error: no-fighters @Keep
  - name: only fighters spend endurance
    turns:
      - |
        orders:
          NAC: [{guard: Picket, endurance: 2}]   # error: bad-value
  - name: a beaten fleet jumps back before it guards
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes: [{intercept: Raiders, by: Picket, roll: 6, evasion: 1}, {battle: Vega, winner: NAC}]
      - |
        orders:
          ESU: [{guard: Raiders}]   # error: must-jump-back
  - name: under the house rule, an attempt by another force is queried
    more: "house_rules: {guards_only: true}"
    turns:
      - |
        orders: {NAC: [{guard: Picket}], ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 1, evasion: 6}
          - {intercept: Raiders, by: Carriers, roll: 1, evasion: 6}   # warning: unlikely @Carriers
  - name: a set-up can start with guards
    more: "guards: [{guard: Picket, faction: NAC, up_to: 2}, {guard: Vega High, faction: NAC}]"
    turns: ["orders: {NAC: [{stand_down: Vega High}]}"]
    facts: {fleets > Picket > guard > up_to: 2}
