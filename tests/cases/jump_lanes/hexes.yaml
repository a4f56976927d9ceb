# `jump_range`. Column 2 is half a hex lower, so 0202 touches 0102 and 0103, and 0101 is two hexes from it.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  house_rules: {jump_range: 3}
  factions: [{name: NAC}, {name: ESU}]
  systems:
    - {name: Albion, owner: NAC, production: 120, hex: "0101", lanes: Far}
    - {name: Near, hex: "0402"}   # 3 from Albion
    - {name: Beyond, hex: "0403"}   # 4 from Albion
    - {name: Rigel, owner: ESU, production: 100, hex: 108}   # 7 from Albion
    - {name: Far, hex: "2020"}
  fleets:
    - {name: Van, faction: NAC, at: Albion, ships: [{name: Lion, design: Huron}, {name: Cub, design: Huron}]}
    - {name: Rear, faction: NAC, at: Albion, ships: [{name: Ox, design: Huron}]}
    - {name: Raiders, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Huron}]}
  officers: [{name: Ada, faction: NAC, rank: admiral, ship: Lion}]
cases:
  - name: a move takes its distance over the range, rounded up, and a lane one turn
    turns:
      - "orders: {NAC: [{move: Van, to: Near}, {move: Rear, to: Beyond}], ESU: [{move: Raiders, to: Albion}]}"
      - "orders: {NAC: [{move: Van, to: Albion}]}"
      - "orders: {NAC: [{move: Van, to: Far}]}"
    facts_at:
      1: {fleets > Van > system: Near, fleets > Rear > system: null, fleets > Raiders > transit > arrives: 3}
      2: {fleets > Rear > system: Beyond, fleets > Raiders > system: null}
    facts: {fleets > Van > system: Far, fleets > Raiders > system: Albion, fleets > Raiders > zone: rim}
  - name: nothing in transit takes an order, even on the turn when it arrives
    turns:
      - "orders: {NAC: [{move: Van, to: Beyond}, {rename: Cub, to: Kit}]}"
      - "orders: {NAC: [{move: Van, to: Near}]}   # error: in-transit @Van"
    says: [reaches Beyond on turn 2]
  - name: an officer cannot go ashore in transit
    turns: ["orders: {NAC: [{move: Van, to: Rigel}]}", "orders: {NAC: [{assign: Ada}]}   # error: in-transit"]
  - name: no ship joins a fleet in transit
    turns: ["orders: {NAC: [{move: Van, to: Rigel}, {transfer: Ox, into: Van}]}   # error: in-transit"]
  - name: a ship cannot be scrapped in transit
    turns: ["orders: {NAC: [{move: Van, to: Rigel}]}", "orders: {NAC: [{scrap: Cub}]}   # error: in-transit"]
  - name: a fleet in transit cannot be intercepted
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Albion}]}
        outcomes: [{intercept: Raiders, by: Van, roll: 6, evasion: 1}]   # error: in-transit
  - name: a fleet that is still on its way fights no battle
    turns:
      - |
        orders: {NAC: [{move: Van, to: Rigel, zone: inner}]}
        outcomes: [{battle: Rigel, winner: NAC}]   # error: battle-needless
    says: [Van cannot get there this turn]
  - name: with no zone ordered, it depends on who holds the system on arrival
    turns:
      - "orders: {NAC: [{move: Van, to: Beyond}]}\noutcomes: [{give: Beyond, to: NAC}]"
      - ""
    facts: {fleets > Van > zone: inner}
  - name: a jump back takes as long as the way out
    turns:
      - "orders: {ESU: [{move: Raiders, to: Albion}]}"
      - ""
      - "outcomes: [{intercept: Raiders, by: Van, roll: 6, evasion: 1}, {battle: Albion, winner: NAC}]"
      - ""
    facts: {fleets > Raiders > transit: {from: Albion, to: Rigel, arrives: 6}}
  - name: supply in transit is traced from the hex that the fleet has come to
    turns:
      - "changes: {house_rules: {supply_range: 5}}\norders: {NAC: [{move: Van, to: Rigel}]}"
      - ""
    facts_at: {1: {fleets > Van > supplied: true}, 2: {fleets > Van > supplied: false}}   # 3 hexes out, then 6
  - name: a campaign can start with a fleet on its way
    more: |
      first_turn: 5
      fleets: [{name: Late, faction: NAC, at: Rigel, entered_from: Albion, arrives: 6, ships: [{name: Z, design: Huron}]}]
    files: {turns/5.yaml: "turn: 5", turns/6.yaml: "turn: 6"}
    facts_at: {5: {fleets > Late > system: null}}
    facts: {fleets > Late > system: Rigel, fleets > Late > zone: rim}
  - name: every system has a hex of its own
    more: |
      systems:
        - {name: Lost}   # error: rules-clash
        - {name: Twin, hex: "0402"}   # error: bad-value
  - name: a hex is four digits
    more: |
      systems: [{name: Odd, hex: D7}]   # error: bad-value
