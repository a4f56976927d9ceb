# Command limits, on both sides of each. The design Mn has mass n.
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
    - {name: M10, mass: 10, npv: 30, thrust: 4}
    - {name: M15, mass: 15, npv: 45, thrust: 4}
    - {name: M25, mass: 25, npv: 75, thrust: 4}
    - {name: M26, mass: 26, npv: 78, thrust: 4}
    - {name: M50, mass: 50, npv: 150, thrust: 4}
    - {name: M51, mass: 51, npv: 153, thrust: 4}
    - {name: M75, mass: 75, npv: 225, thrust: 4}
    - {name: M76, mass: 76, npv: 228, thrust: 4}
    - {name: M99, mass: 99, npv: 297, thrust: 4}
    - {name: M100, mass: 100, npv: 300, thrust: 4}
    - {name: M101, mass: 101, npv: 303, thrust: 4}
    - {name: M110, mass: 110, npv: 330, thrust: 4}
    - {name: M140, mass: 140, npv: 420, thrust: 4}
    - {name: M141, mass: 141, npv: 423, thrust: 4}
    - {name: M150, mass: 150, npv: 450, thrust: 4}
    - {name: M175, mass: 175, npv: 525, thrust: 4}
    - {name: M176, mass: 176, npv: 528, thrust: 4}
    - {name: M199, mass: 199, npv: 597, thrust: 4}
    - {name: M200, mass: 200, npv: 600, thrust: 4}
    - {name: M225, mass: 225, npv: 675, thrust: 4}
    - {name: M226, mass: 226, npv: 678, thrust: 4}
    - {name: M249, mass: 249, npv: 747, thrust: 4}
    - {name: M250, mass: 250, npv: 750, thrust: 4}
cases:
  - name: a commodore commands 250
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M99, fit: flag bridge}, {name: B, design: M100}, {name: C, design: M50}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 250}   # 99 + 1 + 100 + 50
  - name: but not 251
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M99, fit: flag bridge}, {name: B, design: M100}, {name: C, design: M51}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 251}   # 99 + 1 + 100 + 51
  - name: off a flag bridge a commodore commands 125
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M100}, {name: B, design: M25}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 125}   # 100 + 25
  - name: but not 126
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M100}, {name: B, design: M26}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 126}   # 100 + 26
  - name: a commodore may have one capital ship of 140, and its flag bridge does not count
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M140, fit: flag bridge}, {name: B, design: M100}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 241}   # 140 + 1 + 100
  - name: but not one of 141
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M141, fit: flag bridge}, {name: B, design: M10}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 152}   # 141 + 1 + 10
  - name: nor two of 101
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M101, fit: flag bridge}, {name: B, design: M101}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 203}   # 101 + 1 + 101
  - name: a flag bridge does not make a ship of 100 a capital ship
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M100, fit: flag bridge}, {name: B, design: M101}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 202}   # 100 + 1 + 101
  - name: the 140 is not halved
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M110}, {name: B, design: M15}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 125}   # 110 + 15
  - name: a rear admiral commands 500, of which 350 in capital ships
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M199, fit: flag bridge}, {name: B, design: M150}, {name: C, design: M100}, {name: D, design: M50}]}]
      officers: [{name: Ada, faction: NAC, rank: rear admiral, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 500}   # 199 + 1 + 150 + 100 + 50
  - name: but not 501
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M199, fit: flag bridge}, {name: B, design: M150}, {name: C, design: M100}, {name: D, design: M51}]}]
      officers: [{name: Ada, faction: NAC, rank: rear admiral, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 501}   # 199 + 1 + 150 + 100 + 51
  - name: nor 351 in capital ships, counting fittings
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M200, fit: flag bridge}, {name: B, design: M150}]}]
      officers: [{name: Ada, faction: NAC, rank: rear admiral, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 351}   # 200 + 1 + 150
  - name: off a flag bridge a rear admiral commands 250 and 175
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M175}, {name: B, design: M75}]}]
      officers: [{name: Ada, faction: NAC, rank: rear admiral, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 250}   # 175 + 75
  - name: but not 251 in all
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M175}, {name: B, design: M76}]}]
      officers: [{name: Ada, faction: NAC, rank: rear admiral, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 251}   # 175 + 76
  - name: nor 176 in capital ships
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M176}, {name: B, design: M10}]}]
      officers: [{name: Ada, faction: NAC, rank: rear admiral, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 186}   # 176 + 10
  - name: an admiral commands 800, of which 450 in capital ships
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M249, fit: flag bridge}, {name: B, design: M200}, {name: C, design: M100}, {name: D, design: M100}, {name: E, design: M100}, {name: F, design: M50}]}]
      officers: [{name: Ada, faction: NAC, rank: admiral, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 800}   # 249 + 1 + 200 + 100 + 100 + 100 + 50
  - name: but not 801
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M249, fit: flag bridge}, {name: B, design: M200}, {name: C, design: M100}, {name: D, design: M100}, {name: E, design: M100}, {name: F, design: M51}]}]
      officers: [{name: Ada, faction: NAC, rank: admiral, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 801}   # 249 + 1 + 200 + 100 + 100 + 100 + 51
  - name: nor 451 in capital ships
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M250, fit: flag bridge}, {name: B, design: M200}]}]
      officers: [{name: Ada, faction: NAC, rank: admiral, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 451}   # 250 + 1 + 200
  - name: off a flag bridge an admiral commands 400 and 225
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M225}, {name: B, design: M100}, {name: C, design: M75}]}]
      officers: [{name: Ada, faction: NAC, rank: admiral, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 400}   # 225 + 100 + 75
  - name: but not 401
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M225}, {name: B, design: M100}, {name: C, design: M76}]}]
      officers: [{name: Ada, faction: NAC, rank: admiral, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 401}   # 225 + 100 + 76
  - name: nor 226 in capital ships
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M226}, {name: B, design: M10}]}]
      officers: [{name: Ada, faction: NAC, rank: admiral, ship: A}]
    facts: {fleets > Line > in_command: false, fleets > Line > mass: 236}   # 226 + 10
  - name: a lone ship is in command whatever its size
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M250}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: true, fleets > Line > mass: 250}
  - name: with no officer only a lone ship is in command
    more: |
      fleets:
        - {name: Pair, faction: NAC, at: Albion, ships: [{name: A, design: M10, count: 2}]}
        - {name: Lone, faction: NAC, at: Albion, ships: [{name: B, design: M250}]}
    turns: [""]
    facts: {fleets > Pair > in_command: false, fleets > Pair > commander: null, fleets > Lone > in_command: true}
  - name: capital_mass moves the line
    more: |
      house_rules: {capital_mass: 100}
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M100, fit: flag bridge}, {name: B, design: M100}]}]
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    facts: {fleets > Line > in_command: false}
  - name: seniority is by rank, then flag bridge, then service
    more: |
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: A, design: M10}, {name: B, design: M10, fit: flag bridge}]}]
      officers:
        - {name: Old, faction: NAC, rank: commodore, ship: A}
        - {name: Young, faction: NAC, rank: commodore, ship: B}
    turns:
      - "orders: {NAC: [{assign: Old, ship: B}]}"
      - "orders: {NAC: [{commission: Grand, rank: rear admiral, ship: A}]}"
    facts_at:
      0: {fleets > Line > commander: Young}
      1: {fleets > Line > commander: Old}
      2: {fleets > Line > commander: Grand}
  - name: a built-in flag bridge serves until it is knocked out, and again once repaired
    more: |
      designs: [{name: Leader, mass: 100, npv: 300, thrust: 4, flag_bridge: true}]
      fleets:
        - {name: Line, faction: NAC, at: Vega, ships: [{name: A, design: Leader}, {name: B, design: M100}]}
        - {name: Red, faction: ESU, at: Rigel, ships: [{name: C, design: M10}]}
      officers: [{name: Ada, faction: NAC, rank: commodore, ship: A}]
    turns:
      - |
        orders: {ESU: [{move: Red, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {A: {flag_bridge: false}}}}}]
      - "orders: {NAC: [{repair: A, at: Vega, pay: 0}]}"
    facts_at:
      0: {fleets > Line > in_command: true, fleets > Line > mass: 200}
      1: {fleets > Line > in_command: false}
      2: {fleets > Line > in_command: true}
