# The order `bombard`. A Huron takes off 2 + 2 + 2 + 1 + 1 = 8.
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
  designs: [{name: Fort, mass: 40, npv: 120, thrust: 0, base: star}]
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Lion, design: Huron}]}
    - {name: Raiders, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Huron}, {name: Minsk, design: Huron}]}
    - {name: Flotte, faction: NSL, at: Wien, ships: [{name: Wolf, design: Huron}]}
cases:
  - name: a raider fires and leaves the world to its owner
    turns:
      - "orders: {ESU: [{bombard: Vega, by: Raiders, withdraw: true}, {move: Raiders, to: Vega, zone: inner}]}"
      - ""
    facts: {factions > NAC > income: 184, fleets > Raiders > zone: rim}   # 120 + 80 - 16
  - name: one that stays takes the system, and the loss
    turns:
      - "orders: {ESU: [{move: Raiders, to: Vega, zone: inner}, {bombard: Vega, by: Raiders}]}"
      - ""
    facts: {factions > NAC > income: 120, factions > ESU > income: 164}   # 100 + 80 - 16
  - name: only the survivors fire
    turns:
      - |
        orders:
          NAC: [{move: Home Fleet, to: Vega}]
          ESU: [{move: Raiders, to: Vega, zone: inner}, {bombard: Vega, by: Raiders, withdraw: true}]
        outcomes: [{battle: Vega, winner: ESU, losses: {ESU: {destroyed: Minsk}}}]
      - ""
    facts: {factions > NAC > income: 192}   # 200 - 8
  - name: a beaten raider does not fire, and that is no error
    turns:
      - |
        orders:
          NAC: [{move: Home Fleet, to: Vega}]
          ESU: [{move: Raiders, to: Vega, zone: inner}, {bombard: Vega, by: Raiders}]
        outcomes: [{battle: Vega, winner: NAC, losses: {ESU: {destroyed: all}}}]
      - ""
    facts: {factions > NAC > income: 200}
  - name: the order lapses when the battle is put off, and can be given again
    turns:
      - |
        orders:
          NAC: [{move: Home Fleet, to: Vega}]
          ESU: [{move: Raiders, to: Vega, zone: inner}, {bombard: Vega, by: Raiders, withdraw: true}]
        outcomes: [{postpone: Vega, reason: Ruth is away}]
      - |
        orders: {ESU: [{bombard: Vega, by: Raiders, withdraw: true}]}
        outcomes: [{battle: Vega, winner: ESU}]
      - ""
    facts_at: {2: {factions > NAC > income: 200}}
    facts: {factions > NAC > income: 184}
  - name: nothing is fired while the turn is open
    turns:
      - |
        open: true
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}, {bombard: Vega, by: Raiders, withdraw: true}]}
    facts: {fleets > Raiders > zone: inner}
  - name: it spares an ally's planet
    turns:
      - |
        alliances: [[NAC, ESU]]
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}, {bombard: Vega, by: Raiders, withdraw: true}]}
      - ""
    facts: {factions > NAC > income: 200, fleets > Raiders > zone: inner}
  - name: the GM's own entry stands in place of the order's fire
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}, {bombard: Vega, by: Raiders, withdraw: true}]}
        outcomes: [{bombard: Vega, by: Raiders, points: 5}]
      - ""
    facts: {factions > NAC > income: 195, fleets > Raiders > zone: rim}
  - name: a fleet that is given away does not fire for its new owner
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}, {bombard: Vega, by: Raiders}]}
        outcomes: [{give: Raiders, to: NSL}]
      - ""
    facts: {factions > NSL > income: 170}   # 90 + 80
  - name: orders that cannot lead to fire are queried
    turns:
      - |
        orders:
          NAC: [{bombard: Albion, by: Home Fleet}]   # warning: no-effect
          ESU:
            - {move: Raiders, to: Vega}
            - {bombard: Vega, by: Raiders}   # warning: no-effect @Vega
          NSL:
            - {bombard: Vega, by: Flotte}   # warning: no-effect
            - {scrap: Wolf}
    says: [NAC's own, "`zone: inner`", no ships left]
  - name: a fleet has one target
    turns:
      - |
        orders:
          ESU:
            - {move: Raiders, to: Vega, zone: inner}
            - {bombard: Vega, by: Raiders}
            - {bombard: Vega, by: Raiders}   # error: already-fired
