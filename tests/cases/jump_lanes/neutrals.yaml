# Home defences. Tarn's budget is 300.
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
  designs:
    - {name: Militia, mass: 80, npv: 280, thrust: 2}
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Valiant, design: Victoria}, {name: Alert, design: Minerva}]}
  officers: [{name: Mei Tan, faction: NAC, rank: commodore, ship: Alert}]
cases:
  - name: a garrison is a fleet of numbered ships, out of command, and may use its whole budget
    turns: ["outcomes: [{garrison: Tarn, ships: [{design: Waldburg}, {design: Ticonderoga}, {design: Waldburg}]}]"]
    facts:
      fleets > Neutral/Tarn Home Defence > ships: [Waldburg 1, Ticonderoga 1, Waldburg 2]
      fleets > Tarn Home Defence > value: 300
      fleets > Tarn Home Defence > in_command: false
      fleets > Tarn Home Defence > zone: inner
      systems > Tarn > controller: null
  - name: one point over
    turns:
      - |
        outcomes: [{garrison: Tarn, ships: [{design: Waldburg, count: 2}, {design: Waldburg/M}]}]   # error: garrison-budget
    says: ["301"]
  - name: nine tenths is enough, and even a lone neutral is out of command
    more: "systems: [{name: Mira, lanes: Albion, production: 29}]"
    turns: ["outcomes: [{garrison: Mira, ships: [{design: Vandenburg}]}]"]   # 261 of 290
    facts: {fleets > Mira Home Defence > in_command: false}
  - name: a point under nine tenths is a warning
    turns:
      - |
        outcomes:   # 221 + 48 = 269
          - {garrison: Tarn, ships: [{design: Waldburg, count: 2}, {design: Lenov}, {design: Athena}]}   # warning: garrison-short
  - name: the budget counts every planet and the multiplier, and the value counts fighters
    more: |
      house_rules: {neutral_multiplier: 5}
      systems: [{name: Twin, lanes: Albion, planets: [{name: Castor, production: 90}, {name: Pollux, production: 7}]}]
    turns:
      - |
        outcomes: [{garrison: Twin, ships: [{design: Excalibur}]}]   # error: garrison-budget
    says: ["490", "485"]   # 472 + 18; 5 * 97
  - name: only plain stock designs
    more: "systems: [{name: Mira, lanes: Albion, production: 29}]"
    turns:
      - |
        outcomes:
          - {garrison: Tarn, ships: [{design: Militia}]}                # error: garrison-design
          - {garrison: Mira, ships: [{design: Vandenburg, fit: ecm}]}   # error: garrison-design
  - name: a design that replaces a stock one is not stock
    more: "designs: [{name: Waldburg, mass: 30, npv: 100, thrust: 4}]"
    turns:
      - |
        outcomes: [{garrison: Tarn, ships: [{design: Waldburg, count: 3}]}]   # error: garrison-design
  - name: design and budget can be waived
    turns: ["outcomes: [{garrison: Tarn, ships: [{design: Militia, count: 2}], waive: [garrison-design, garrison-budget], reason: Fortress}]"]
    facts: {fleets > Tarn Home Defence > value: 560}
  - name: a garrison is recorded once
    turns:
      - &garrison "outcomes: [{garrison: Tarn, ships: [{design: Waldburg, count: 3}]}]"
      - |
        outcomes: [{garrison: Tarn, ships: [{design: Waldburg, count: 3}]}]   # error: duplicate-name
  - name: a held system has no garrison
    turns:
      - |
        outcomes: [{garrison: Vega, ships: [{design: Waldburg}]}]   # error: bad-value
  - name: it comes before the battle
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes:
          - {battle: Tarn, winner: NAC, losses: {Neutral: {destroyed: Waldburg 1}}}   # error: garrison-missing
          - {garrison: Tarn, ships: [{design: Waldburg, count: 3}]}
  - name: and before it intercepts
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn}]}
        outcomes:
          - {intercept: Home Fleet, by: Tarn Home Defence, roll: 6, evasion: 1}   # error: garrison-missing
          - {battle: Tarn, winner: Neutral}
  - name: an unrecorded defence still has to be fought
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}   # error: battle-missing
    says: ["garrison: Tarn"]
  - name: an undefended or barren neutral falls without a battle
    more: "systems: [{name: Mira, production: 50, defended: false, lanes: Albion}, {name: Void, lanes: Mira}]"
    turns: ["orders: {NAC: [{move: Home Fleet, to: Mira, zone: inner}]}", "orders: {NAC: [{move: Home Fleet, to: Void, zone: inner}]}"]
    facts: {systems > Mira > controller: NAC, systems > Void > controller: NAC}
  - name: after a failed attack survivors stay hurt, and losses return on the second turn with new numbers
    turns:
      - *garrison
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes:
          - battle: Tarn
            winner: Neutral
            losses: {Neutral: {destroyed: Waldburg 3, captured: Waldburg 1, damaged: {Waldburg 2: 4}}}
      - ""
      - ""
    facts_at:
      3: {fleets > Tarn Home Defence > ships: [Waldburg 2], fleets > Home Fleet > zone: rim}
    facts:
      fleets > Tarn Home Defence > ships: [Waldburg 2, Waldburg 4, Waldburg 5]
      ships > Waldburg 2 > damage: 4
      fleets > NAC/Waldburg 1 > zone: rim
      factions > NAC > upkeep: 28   # 24 + 1 + 3
  - name: beaten neutrals disperse, and nothing replaces them once the system is taken
    turns:
      - *garrison
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes: [{battle: Tarn, winner: NAC, losses: {Neutral: {destroyed: Waldburg 1, damaged: {Waldburg 2: 4}}}}]
      - "orders: {NAC: [{move: Home Fleet, to: Albion}]}"
      - ""
    facts:
      ships > Waldburg 1 > status: destroyed
      ships > Waldburg 2 > status: dispersed
      ships > Waldburg 3 > status: dispersed
      fleets > Tarn Home Defence: absent
      systems > Tarn > controller: NAC
  - name: if the victor withdraws, the dispersed are replaced too
    turns:
      - *garrison
      - &raid |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes: [{battle: Tarn, winner: NAC}, {withdraw: Home Fleet}]
      - ""
      - ""
    facts_at: {3: {fleets > Tarn Home Defence: absent}}
    facts: {fleets > Tarn Home Defence > ships: [Waldburg 4, Waldburg 5, Waldburg 6]}
  - name: until then a garrison with no ships is no force
    turns: [*garrison, *raid, "orders: {NAC: [{move: Home Fleet, zone: inner}]}", ""]
    facts: {systems > Tarn > controller: NAC, fleets > Tarn Home Defence: absent}
  - name: what neutrals capture is destroyed, damaged or not, with all aboard
    turns:
      - *garrison
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes: [{battle: Tarn, winner: draw, losses: {NAC: {captured: Alert, damaged: {Alert: 3}}}}]
    facts: {ships > NAC/Alert > status: destroyed, officers > Mei Tan > status: killed, fleets > Home Fleet > zone: rim}
  - name: neutrals that lose an intercept battle neither disperse nor leave the inner system
    turns:
      - *garrison
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn}]}
        outcomes:
          - {intercept: Home Fleet, by: Tarn Home Defense, roll: 6, evasion: 1}
          - {battle: Tarn, winner: NAC}
    facts: {fleets > Tarn Home Defence > zone: inner, fleets > Tarn Home Defence > strength: 3}
  - name: neutrals do not withdraw, and take no orders
    turns:
      - *garrison
      - |
        outcomes: [{withdraw: Tarn Home Defence}]   # error: bad-value
  - name: two garrisons number their ships apart
    more: "systems: [{name: Mira, lanes: Albion, production: 10}]"
    turns:
      - *garrison
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes:
          - {garrison: Mira, ships: [{design: Waldburg}]}
          - {battle: Tarn, winner: Neutral, losses: {Neutral: {destroyed: Waldburg 1}}}
    facts: {fleets > Mira Home Defence > ships: [Waldburg 1], fleets > Tarn Home Defence > strength: 2}
  - name: a neutral that loses its production loses its defence
    turns: [*garrison, "changes: {systems: [{name: Tarn, production: 0}]}\norders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}"]
    facts: {systems > Tarn > controller: NAC, ships > Waldburg 1 > status: dispersed}
