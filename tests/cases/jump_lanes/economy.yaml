# Income, upkeep, debt and carrying over.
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
cases:
  - name: turn 1 has income, from every planet of every controlled system
    more: |
      systems:
        - {name: Twin, lanes: Albion, owner: NAC, planets: [{name: Castor, production: 90}, {name: Pollux, production: 30}]}
        - {name: Void, lanes: Albion, owner: NAC}
    turns: [""]
    facts:
      factions > NAC > income: 320      # 120 + 80 + 90 + 30
      factions > NAC > treasury: 1320
      factions > NAC > systems: 4
      factions > NSL > treasury: 90
      factions > Neutral: absent
    facts_at:
      0: {factions > NAC > treasury: 1000, factions > NSL > treasury: 0, systems > Tarn > controller: null}
  - name: each ship's upkeep is rounded by itself
    more: &five |
      fleets:
        - name: Line
          faction: NAC
          at: Albion
          ships:
            - {name: A, design: Arapaho}       # 0.72 ^ 1.6 = 0.59
            - {name: B, design: Ticonderoga}   # 1.8 ^ 1.6 = 2.56
            - {name: C, design: Vandenburg}    # 4.8 ^ 1.6 = 12.30
            - {name: D, design: Victoria}      # 7.2 ^ 1.6 = 23.54
            - {name: E, design: Ark Royal}     # 12 ^ 1.6 = 53.30
            - {name: F, design: Harrison}      # 0.36 ^ 1.6 = 0.20
    turns: [""]
    facts:
      factions > NAC > upkeep: 94       # 1 + 3 + 12 + 24 + 53 + 1
      factions > NAC > treasury: 1106   # 1000 + 200 - 94
  - name: upkeep may be rounded up or down, and is never under 1
    more: *five
    turns: ["changes: {house_rules: {upkeep_rounding: up}}", "changes: {house_rules: {upkeep_rounding: down}}", ""]
    facts_at:
      1: {factions > NAC > upkeep: 96}  # 1 + 3 + 13 + 24 + 54 + 1
      2: {factions > NAC > upkeep: 92}  # 1 + 2 + 12 + 23 + 53 + 1
      3: {factions > NAC > upkeep: 92}
  - name: fittings add to the mass that upkeep goes by, and bases pay too
    more: |
      designs: [{name: Fort, mass: 30, npv: 90, thrust: 0, base: star}]
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: C, design: Vandenburg, fit: [ecm]}]}]
      bases: [{name: High, faction: NAC, at: Albion, design: Fort}]
    turns: [""]
    facts: {factions > NAC > upkeep: 16}   # 4.86 ^ 1.6 = 12.55, so 13; + 3
  - name: a hull costs no upkeep until the turn after its delivery
    turns:
      - "orders: {NAC: [{build: Dart, design: Ticonderoga, at: Albion, pay: 50}]}"
      - "orders: {NAC: [{fund: Dart}]}"
      - ""
    facts_at:
      2: {factions > NAC > upkeep: 0, ships > Dart > status: active}
      3: {factions > NAC > upkeep: 3}
  - name: a ship scrapped this turn has already been paid for
    more: *five
    turns: ["orders: {NAC: [{scrap: E}]}", ""]
    facts_at:
      1: {factions > NAC > treasury: 1106, ships > E > status: scrapped}
      2: {factions > NAC > upkeep: 41}  # 94 - 53
  - name: ending upkeep at exactly nothing is no debt
    more: |
      factions: [{name: FSE, treasury: 3}]
      fleets: [{name: Exiles, faction: FSE, at: Tarn, zone: rim, ships: [{name: B, design: Ticonderoga}]}]
    turns: [""]
    facts: {factions > FSE > treasury: 0}
  - name: debt is a warning, and carries over even when savings do not
    more: |
      house_rules: {carry_over: false}
      factions: [{name: FSE, treasury: 2}]
      fleets: [{name: Exiles, faction: FSE, at: Tarn, zone: rim, ships: [{name: B, design: Ticonderoga}]}]
    turns:
      - "turn: 1   # warning: in-debt"
      - "turn: 2   # warning: in-debt"
    says: [FSE is 1 in debt, FSE is 4 in debt]
    facts: {factions > FSE > treasury: -4, factions > NAC > treasury: 0}   # 2 - 3 - 3
  - name: savings carry over
    turns: ["", ""]
    facts: {factions > NSL > treasury: 180}
  - name: without carry_over the opening treasury can be spent on turn 1, and what is left lapses
    more: "house_rules: {carry_over: false}"
    turns:
      - |
        orders: {NAC: [{build: Dart, design: Ticonderoga, at: Albion}]}
        outcomes: [{adjust: NAC, points: 40, reason: Prize money}]
    facts: {factions > NAC > treasury: 0, factions > NAC > spent: 100}
  - name: an adjustment is neither income nor spending
    turns: ["outcomes: [{adjust: NAC, points: -50, reason: Late orders}]"]
    facts: {factions > NAC > treasury: 1150, factions > NAC > income: 200, factions > NAC > spent: 0}
