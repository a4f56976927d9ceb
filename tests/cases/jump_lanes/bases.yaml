# Where bases stand, what they cost and what becomes of them.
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
    - {name: Void, lanes: Albion, owner: NAC}
  designs:
    - {name: Fort, mass: 40, npv: 110, thrust: 0, armour: 6, hull: 12, base: star}
    - {name: Rock, mass: 40, npv: 110, thrust: 0, armour: 6, base: asteroid}
    - {name: Crater, mass: 30, npv: 90, thrust: 0, armour: 4, base: moon}
    - {name: Bunker, mass: 20, npv: 60, thrust: 0, armour: 4, base: planet}
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Valiant, design: Victoria}]}
    - {name: Red Fleet, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}]}
  bases:
    - {name: Vega High, faction: NAC, at: Vega, design: Fort, rotates: true}
cases:
  - name: asteroid and moon bases pay no hull and half for armour
    turns:
      - |
        orders:
          NAC:
            - {build: Ceres 12, design: Rock, at: Albion, body: Ceres, facing: 12}
            - {build: Luna 12, design: Crater, at: Albion, body: Luna, facing: 12}
    facts:
      factions > NAC > spent: 120   # (110 - 40 - 6) + (90 - 30 - 4)
      ships > Ceres 12 > value: 110
      ships > Ceres 12 > status: active
      fleets > Ceres 12: absent
  - name: star and planet bases pay in full
    turns: ["orders: {NAC: [{build: High, design: Fort, at: Albion}, {build: Deep, design: Bunker, at: Vega}]}"]
    facts: {factions > NAC > spent: 170}
  - name: a base never moves and joins no fleet
    turns:
      - |
        orders:
          NAC:
            - {move: Vega High, to: Albion}                               # error: base-immobile
            - {transfer: Vega High, into: Guard}                          # error: base-immobile
            - {build: High, design: Fort, at: Albion, into: Home Fleet}   # error: base-immobile
  - name: a base cannot be listed in a fleet
    more: |
      fleets: [{name: Forts, faction: NAC, at: Albion, ships: [{name: High, design: Fort}]}]   # error: base-immobile
  - name: a ship cannot be listed as a base
    more: |
      bases: [{name: Hulk, faction: NAC, at: Albion, design: Huron}]   # error: bad-value
  - name: only an asteroid base can do without a planet
    more: |
      bases:
        - {name: A, faction: NAC, at: Void, design: Fort}                            # error: base-site
        - {name: B, faction: NAC, at: Void, design: Bunker}                          # error: base-site
        - {name: C, faction: NAC, at: Void, design: Crater, body: Luna, facing: 1}   # error: base-site
        - {name: D, faction: NAC, at: Void, design: Rock, body: Ceres, facing: 1}
  - name: nor can one be built where there is no planet
    turns:
      - |
        orders: {NAC: [{build: High, design: Fort, at: Void}]}   # error: base-site
  - name: a facing needs a body and a number, and holds one base
    more: |
      bases:
        - {name: A, faction: NAC, at: Albion, design: Rock, body: Ceres}              # error: base-site
        - {name: B, faction: NAC, at: Albion, design: Crater, facing: 3}              # error: base-site
        - {name: C, faction: NAC, at: Albion, design: Rock, body: Ceres, facing: 3}
        - {name: D, faction: NAC, at: Albion, design: Rock, body: ceres, facing: 3}   # error: base-site
        - {name: E, faction: NAC, at: Albion, design: Rock, body: Ceres, facing: 4}
        - {name: F, faction: NAC, at: Vega, design: Rock, body: Ceres, facing: 3}
  - name: a hull holds its facing until it is scrapped
    turns:
      - |
        orders:
          NAC:
            - {build: A, design: Rock, at: Albion, body: Ceres, facing: 3, pay: 1}
            - {build: B, design: Rock, at: Albion, body: Ceres, facing: 3, pay: 1}   # error: base-site
            - {scrap: A}
            - {build: C, design: Rock, at: Albion, body: Ceres, facing: 3, pay: 1}
  - name: a base defends its system
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}   # error: battle-missing
  - name: a beaten side's bases must be accounted for
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes:
          - {battle: Vega, winner: ESU, losses: {NAC: {damaged: {Vega High: 3}}}}   # error: bases-remain
  - name: a captured base stays a base, and its captor pays for it
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {captured: Vega High}}}]
      - ""
    facts:
      ships > ESU/Vega High > status: active
      fleets > Vega High: absent
      factions > ESU > upkeep: 14   # 4.2 ^ 1.6 = 9.94; 2.4 ^ 1.6 = 4.06
  - name: a base alone can win, or hold in a draw
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC}]
      - |
        orders: {ESU: [{move: Red Fleet, zone: inner}]}
        outcomes: [{battle: Vega, winner: draw}]
    facts: {systems > Vega > controller: NAC, fleets > Red Fleet > zone: rim}
