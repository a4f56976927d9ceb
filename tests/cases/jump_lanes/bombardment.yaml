# Bombardment and withdrawal.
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
  designs: [{name: Bomber, mass: 40, npv: 140, thrust: 2, beams: [1], ortillery: 2}]
  fleets:
    - name: Raiders
      faction: ESU
      at: Rigel
      ships: [{name: Kirov, design: Gorshkov}, {name: Grom, design: Bomber}]   # 3 + 2 + 2 + 1 + 1 = 9; 1 + 18 = 19
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Alert, design: Minerva}]}
cases:
  - name: a raid cuts one turn's output, and withdrawing leaves the system to its owner
    turns:
      - &raid |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{bombard: Vega, by: Raiders}, {withdraw: Raiders}]
      - ""
      - ""
    facts_at:
      1: {factions > NAC > income: 200, systems > Vega > controller: NAC, fleets > Raiders > zone: rim}
      2: {factions > NAC > income: 172}   # 120 + 80 - 28
      3: {factions > NAC > income: 200}
  - name: the cut lowers the planet's cap
    turns:
      - *raid
      - |
        orders: {NAC: [{build: Lion, design: Huron, at: Vega, pay: 53}]}   # error: planet-cap
    says: [Vega makes 52]
  - name: a raider that stays takes the system, and the loss with it
    turns: ["orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}\noutcomes: [{bombard: Vega, by: Raiders, points: 28}]", ""]
    facts: {factions > ESU > income: 152}   # 100 + 52
  - name: the GM may not record more than the guns can do
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{bombard: Vega, by: Raiders, points: 29}]   # error: bombard-excess
    says: [Kirov 9 and Grom 19]
  - name: excess over production is wasted
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{bombard: Vega, by: Raiders, points: 500, waive: bombard-excess, reason: Nova bomb}, {withdraw: Raiders}]
      - ""
      - ""
    facts_at: {2: {factions > NAC > income: 120}, 3: {factions > NAC > income: 200}}
  - name: ships may divide between planets, and fire for less
    more: "systems: [{name: Twin, owner: NSL, lanes: Rigel, planets: [{name: Castor, production: 90}, {name: Pollux, production: 10}]}]"
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Twin, zone: inner}]}
        outcomes:
          - {bombard: Castor, by: Raiders, ships: Kirov, points: 5}
          - {bombard: Pollux, by: Raiders, ships: [Grom]}
          - {withdraw: Raiders}
      - ""
    facts: {factions > NSL > income: 175}   # 90 + (90 - 5) + 0
  - name: a ship fires once a turn
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {bombard: Vega, by: Raiders, ships: Kirov, points: 1}
          - {bombard: Vega, by: Raiders}   # error: already-fired
  - name: lost beams do not fire
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Vega}], ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {battle: Vega, winner: ESU, losses: {ESU: {damaged: {Kirov: {beams: [2, 1]}, Grom: {beams: []}}}}}
          - {bombard: Vega, by: Raiders}
          - {withdraw: Raiders}
      - ""
    facts: {factions > NAC > income: 179}   # 200 - (3 + 18)
  - name: not from the rim
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes: [{bombard: Vega, by: Raiders}]   # error: not-in-orbit
  - name: unless that is waived
    turns: ["outcomes: [{bombard: Vega, by: Raiders, waive: not-in-orbit, reason: Long guns}]", ""]
    facts: {factions > NAC > income: 172}
  - name: the defenders must be beaten first
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Vega}], ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {bombard: Vega, by: Raiders}   # error: contested
          - {battle: Vega, winner: ESU}
  - name: withdrawing is no way out of a battle
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Vega}], ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{withdraw: Raiders}]   # error: contested
  - name: unless that is waived
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Vega}], ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {bombard: Vega, by: Raiders, waive: contested, reason: One pass}
          - {withdraw: Raiders, waive: contested, reason: One pass}
      - ""
    facts: {factions > NAC > income: 172}
  - name: a home defence contests the inner system before it is recorded
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes: [{bombard: Tarn, by: Home Fleet}]   # error: contested
  - name: ortillery that is out does not fire, until it is repaired
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{damage: Grom, ortillery: 0}, {bombard: Vega, by: Raiders}, {withdraw: Raiders}]
      - "orders: {ESU: [{move: Raiders, to: Rigel}, {repair: Grom, at: Rigel, pay: 5}]}"
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{bombard: Vega, by: Raiders}, {withdraw: Raiders}]
      - ""
    facts_at: {2: {factions > NAC > income: 190}}   # 200 - 9 - 1
    facts: {factions > NAC > income: 172}   # 200 - 9 - 19
  - name: ortillery that is only named as out still fires, with a warning
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {damage: Grom, systems_out: [ortillery, Ortillery]}   # warning: no-effect
          - {bombard: Vega, by: Raiders}
          - {withdraw: Raiders}
      - ""
    says: ["`ortillery: 0`"]
    facts: {factions > NAC > income: 172}
  - name: damage gives a ship no ortillery, ECM or sensors that it never had
    turns:
      - |
        outcomes:
          - {damage: Grom, ortillery: 1, systems_out: [ortillery], sensors: standard}
          - {damage: Grom, ortillery: 3}   # warning: odd-figure
          - {damage: Grom, ecm: 1}   # warning: odd-figure
          - {damage: Grom, sensors: enhanced}   # warning: odd-figure
