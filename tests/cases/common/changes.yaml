# Changes to the set-up in a later turn.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC, treasury: 1000}, {name: ESU, treasury: 1000}, {name: NSL}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Vega, Tarn]}
    - {name: Vega, owner: NAC, production: 80, lanes: [Rigel]}
    - {name: Rigel, owner: ESU, production: 100, lanes: [Wien]}
    - {name: Wien, owner: NSL, production: 90}
    - {name: Tarn, production: 30}
  fleets:   # upkeep: NAC 24 + 1 + 6 = 31, ESU 10 + 2 = 12, NSL 3
    - {name: Picket, faction: NAC, at: Vega, ships: [{name: Valiant, design: Victoria}, {name: Alert, design: Minerva}]}
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Lion, design: Huron}]}
    - {name: Red Fleet, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}, {name: Minsk, design: Novgorod}]}
    - {name: Kaiser, faction: NSL, at: Wien, ships: [{name: Wolf, design: Waldburg}]}
  officers: [{name: Ada, faction: NAC, rank: commodore, ship: Valiant}]
cases:
  - name: production changes from that turn on
    turns: ["", "changes: {systems: [{name: Vega, production: 60}]}", ""]
    facts_at: {1: {factions > NAC > income: 200}, 2: {factions > NAC > income: 180}}
    facts: {factions > NAC > income: 180, systems > Vega > controller: NAC}
  - name: keys that are not given stay
    turns: ["changes: {systems: [{name: Vega, production: 60}]}\norders: {NAC: [{move: Picket, to: Rigel}]}"]
    facts: {fleets > Picket > system: Rigel}
  - name: lanes lists all of a system's lanes, at both ends
    turns:
      - |
        changes: {systems: [{name: Vega, lanes: [Albion, Wien]}]}
        orders:
          ESU: [{move: Red Fleet, to: Vega}]   # error: no-lane
          NSL: [{move: Kaiser, to: Vega}]
  - name: a new system and a new faction can be used at once
    turns:
      - |
        changes:
          factions: [{name: FSE, treasury: 50}]
          systems: [{name: Lyon, owner: FSE, production: 100, lanes: Wien}]
        alliances: [[FSE, NSL]]
        orders:
          FSE: [{build: Brest, design: Ibiza, at: Lyon}]
          NSL: [{move: Kaiser, to: Lyon, zone: inner}]
    facts_at: {0: {factions > FSE: absent, systems > Lyon: absent}}
    facts: {factions > FSE > treasury: 89, systems > Lyon > controller: FSE, fleets > Kaiser > system: Lyon}   # 50 + 100 - 61
  - name: a faction's treasury stays unless it is given
    turns: ["changes: {factions: [{name: NAC, player: Sam}, {name: ESU, treasury: 10}]}"]
    facts: {factions > NAC > treasury: 1169, factions > ESU > treasury: 98}   # 10 + 100 - 12
  - name: a new owner acts as a gift, before income
    turns: ["changes: {systems: [{name: Vega, owner: ESU}]}"]
    facts: {factions > ESU > income: 180, factions > NAC > income: 120, fleets > Picket > zone: rim, systems > Vega > controller: ESU}
  - name: planets can be redrawn
    turns: ["changes: {systems: [{name: Vega, planets: [{name: Vega II, production: 50}, {name: Vega III, production: 25}]}]}   # meant\norders: {NAC: [{build: Dot, design: Harrison, at: Vega III}]}"]
    facts: {factions > NAC > income: 195, fleets > Dot > system: Vega}
  - name: but not from under a hull
    turns:
      - "orders: {NAC: [{build: Dot, design: Harrison, at: Vega, pay: 1}]}"
      - |
        changes: {systems: [{name: Vega, planets: [{name: Vega II, production: 50}]}]}   # error: bad-value
  - name: ships and hulls already laid down keep their old design
    turns:
      - "orders: {NAC: [{build: Old, design: Minerva, at: Albion, pay: 1}]}"
      - |
        changes: {designs: [{name: Minerva, npv: 70}]}
        orders: {NAC: [{fund: Old}, {build: New, design: Minerva, at: Vega}]}
    facts:
      factions > NAC > spent: 130   # 60 + 70
      ships > Alert > value: 61
      ships > Old > value: 61
      ships > New > value: 70
      ships > New > mass: 18
  - name: a changed stock design is stock no longer
    turns:
      - |
        changes: {designs: [{name: Waldburg, thrust: 6}]}
        outcomes: [{garrison: Tarn, ships: [{design: Waldburg, count: 3}]}]   # error: garrison-design
  - name: a new design needs its figures, and its use is no second mistake
    turns:
      - |
        changes: {designs: [{name: Gnat, mass: 6}]}   # error: missing-key
        orders: {NAC: [{build: Dot, design: Gnat, at: Vega}]}
    says: ["`npv` and `thrust`"]
  - name: a house rule changes from that turn on, and the others stay
    more: "house_rules: {upkeep_rounding: down}"
    turns: ["", "changes: {house_rules: {carry_over: false}}"]
    facts_at: {1: {factions > NSL > treasury: 88}}   # 90 - 2
    facts: {factions > NSL > treasury: 0, factions > NSL > upkeep: 2}
  - name: a neutral can be left undefended
    turns:
      - "outcomes: [{garrison: Tarn, ships: [{design: Waldburg, count: 3}]}]"
      - "changes: {systems: [{name: Tarn, defended: false}]}\norders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}"
    facts: {systems > Tarn > controller: NAC, ships > Waldburg 1 > status: dispersed}
  - name: a misspelt lane or owner is one mistake
    turns:
      - |
        changes:
          systems:
            - {name: Vega, lanes: [Albion, Wein]}   # error: unknown-name @Wein
            - {name: Tarn, owner: NCA}              # error: unknown-name @NCA
        orders: {NAC: [{move: Picket, to: Wien}, {build: Dot, design: Harrison, at: Tarn}, {move: Home Fleet, to: Tarn, zone: inner}]}
        expect: {NAC: {income: 230, systems: 3}}
  - name: a system's first planet is spelt as the system is
    more: "systems: [{name: Cinder, lanes: Albion, owner: NAC}]"
    turns:
      - |
        changes: {systems: [{name: CINDER, production: 10}]}
        orders: {NAC: [{build: Dot, design: Harrison, at: cinder}]}   # error: planet-cap
    says: [Cinder makes 10]
