# Value, mass, names and numbering.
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
  - name: value adds fighters and fittings, and mass adds fittings
    more: |
      designs: [{name: Hive, mass: 60, npv: 200, thrust: 2, fighters: 1, fast_fighters: 2}]
      fleets:
        - name: Line
          faction: NAC
          at: Albion
          ships:
            - {name: Ark, design: Ark Royal}
            - {name: Bee, design: Hive}
            - {name: Eye, design: Arapaho, fit: [flag bridge, ecm, ecm, enhanced sensors, superior sensors]}   # warning: no-effect
    facts:
      ships > Ark > value: 798     # 690 + 6 * 18
      ships > Bee > value: 266     # 200 + 18 + 2 * 24
      ships > Bee > mass: 60
      ships > Eye > value: 69      # 41 + 3 + 5 + 5 + 5 + 10
      ships > Eye > mass: 18       # 12 + 1 + 1 + 1 + 1 + 2
      fleets > Line > value: 1133
      fleets > Line > mass: 278
  - name: what is built in is already in a design's mass and points
    more: |
      designs: [{name: Spy, mass: 12, npv: 60, thrust: 6, ecm: 3, flag_bridge: true, sensors: superior}]
      fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: Eye, design: Spy}]}]
    facts: {ships > Eye > value: 60, ships > Eye > mass: 12}
  - name: a design of a stock design's name replaces it
    more: "designs: [{name: Huron, mass: 52, npv: 170, thrust: 4}]"
    facts: {ships > Lion > mass: 52, ships > Lion > value: 170}
  - name: any count numbers the ships, from after the highest number ever given
    more: "fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: Dot, design: Harrison, count: 1}, {name: dot 7, design: Harrison}]}]"
    turns:
      - "orders: {NAC: [{scrap: Dot 7}]}"
      - "orders: {NAC: [{build: Dot, design: Harrison, count: 2, at: Albion, into: Line}], ESU: [{build: Dot, design: Lenov, count: 1, at: Rigel}]}"
    facts: {fleets > Line > ships: [Dot 1, Dot 8, Dot 9], ships > ESU/Dot 1 > status: active}
  - name: two counts of one name in a fleet number on
    more: "fleets: [{name: Line, faction: NAC, at: Albion, ships: [{name: Dot, design: Harrison, count: 2}, {name: Dot, design: Arapaho, count: 1}]}]"
    facts: {fleets > Line > ships: [Dot 1, Dot 2, Dot 3], ships > Dot 3 > design: Arapaho}
  - name: ships, fleets and officers are unique within a faction
    more: |
      fleets:
        - {name: picket, faction: NAC, at: Vega, ships: [{name: Dot, design: Harrison}]}   # error: duplicate-name @picket
        - {name: Line, faction: NAC, at: Vega, ships: [{name: LION, design: Harrison}]}    # error: duplicate-name @LION
        - name: Twins
          faction: NAC
          at: Vega
          ships:
            - {name: Castor, design: Harrison}
            - {name: Castor, design: Harrison}   # error: duplicate-name
      officers: [{name: ada, faction: NAC, rank: commodore}]   # error: duplicate-name
  - name: other things are unique within the campaign
    more: |
      factions: [{name: nac}]   # error: duplicate-name
      systems:
        - {name: Vega}                                                # error: duplicate-name
        - {name: Sol, planets: [{name: Albion, production: 10}]}      # error: duplicate-name @Albion
      designs:
        - {name: Gnat, mass: 6, npv: 20, thrust: 4}
        - {name: Gnat, mass: 7, npv: 20, thrust: 4}   # error: duplicate-name
  - name: factions and kinds may share a name
    more: |
      fleets: [{name: Vega, faction: ESU, at: Rigel, ships: [{name: Valiant, design: Lenov}, {name: Vega, design: Lenov}]}]
      officers: [{name: Vega, faction: ESU, rank: commodore, ship: Vega}]
    facts: {ships > ESU/Valiant > mass: 6, ships > NAC/Valiant > mass: 120, fleets > Vega > commander: Vega}
  - name: a hull holds its name
    turns:
      - |
        orders:
          NAC:
            - {build: Dot, design: Harrison, at: Albion, pay: 1}
            - {build: Dot, design: Harrison, at: Vega}   # error: duplicate-name
  - name: a lost ship's name may be used again
    turns: ["orders: {NAC: [{scrap: Alert}, {build: Alert, design: Harrison, at: Albion}]}"]
    facts: {ships > Alert: several, fleets > Alert > mass: 6}
  - name: an order for a lost ship says what became of it
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {destroyed: Valiant, captured: Alert}}}]
      - |
        orders:
          NAC:
            - {scrap: Valiant}   # error: unknown-name
            - {scrap: Alert}     # error: unknown-name
            - {scrap: Wolf}      # error: unknown-name
    says: [Valiant was destroyed on turn 1, Alert was taken by ESU on turn 1, Wolf is NSL's]
  - name: Neutral is reserved
    more: |
      factions: [{name: neutral}]   # error: bad-value
  - name: a fleet has ships
    more: |
      fleets: [{name: Ghosts, faction: NAC, at: Vega, ships: []}]   # error: bad-value
  - name: outcomes name the faction when two have a fleet of that name
    more: &namesake "fleets: [{name: Picket, faction: ESU, at: Rigel, ships: [{name: Omsk, design: Warsaw}]}]"
    turns:
      - |
        outcomes: [{withdraw: Picket}]   # error: ambiguous-name
    says: ["`NAC/Picket` or `ESU/Picket`"]
  - name: and then it is that faction's
    more: *namesake
    turns: ["outcomes: [{withdraw: esu/Picket}]"]
    facts: {fleets > ESU/Picket > zone: rim, fleets > NAC/Picket > zone: inner}
  - name: a name may have a slash of its own
    more: "fleets: [{name: TF 3/1, faction: ESU, at: Rigel, ships: [{name: Omsk, design: Warsaw}]}]"
    turns: ["outcomes: [{withdraw: ESU/TF 3/1}]"]
    facts: {fleets > TF 3/1 > zone: rim}
