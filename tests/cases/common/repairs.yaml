# Armour, damage outside a battle, and the price of repairs. A Victoria has 36 hull boxes and 5 of armour.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC, treasury: 1000}, {name: ESU}]
  systems:
    - {name: Albion, owner: NAC, production: 200, lanes: [Vega]}
    - {name: Vega, owner: NAC, production: 80, lanes: [Rigel, Tarn]}
    - {name: Rigel, owner: ESU, production: 100}
    - {name: Tarn, production: 17}
  designs: [{name: Fort, base: star, mass: 40, npv: 140, thrust: 0, hull: 12}]
  fleets:
    - name: Picket
      faction: NAC
      at: Vega
      ships:
        - {name: Valiant, design: Victoria, damage: {hull_lost: 30, armour_lost: 4, ftl: false}}
        - {name: Alert, design: Minerva, count: 2, damage: 2}
    - {name: Red Fleet, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Voroshilev}, {name: Minsk, design: Novgorod}]}
  bases: [{name: Keep, faction: ESU, at: Rigel, design: Fort, damage: 3}]
cases:
  - name: ships and bases can start damaged, and so can reinforcements
    turns:
      - "outcomes: [{reinforce: Relief, faction: NAC, at: Vega, ships: [{name: Late, design: Huron, damage: 7}]}]"
    facts:
      ships > Valiant > damage: 30
      ships > Valiant > armour_lost: 4
      ships > Valiant > value: 406
      ships > Alert 2 > damage: 2
      ships > Keep > damage: 3
      ships > Late > damage: 7
      ships > Kirov > armour_lost: 0
  - name: but not as wrecks
    more: |
      fleets: [{name: Wrecks, faction: NAC, at: Vega, ships: [{name: Tub, design: Minerva, damage: 5}]}]   # error: damage-exceeds-hull @5
    says: [leave the ship out]
  - name: armour adds up, in a battle and outside one
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes:
          - {damage: Kirov, armour_lost: 2, hull_lost: 1, thrust: 2, reason: A minefield}
          - {battle: Vega, winner: NAC, losses: {ESU: {damaged: {Kirov: {armour_lost: 3, hull_lost: 4}}}}}
          - {damage: ESU/Keep, hull_lost: 1}
    facts: {ships > Kirov > armour_lost: 5, ships > Kirov > damage: 5, ships > Keep > damage: 4}
  - name: a ship loses no more than it has
    turns:
      - |
        outcomes: [{damage: Valiant, armour_lost: 2}]   # error: damage-exceeds-hull @2
    says: [1 of 5 armour]
  - name: damage outside a battle does not sink a ship
    turns:
      - |
        outcomes: [{damage: Valiant, hull_lost: 6}]   # error: damage-exceeds-hull @6
    says: ["`scrap` it"]
  - name: it says what was lost
    turns:
      - |
        outcomes: [{damage: Valiant, reason: A flare}]   # error: missing-key
  - name: it names one ship in service
    more: "fleets: [{name: Spare, faction: NAC, at: Vega, ships: [{name: Minsk, design: Huron}]}]"
    turns:
      - |
        orders: {NAC: [{build: Keel, design: Huron, at: Vega, pay: 5}]}
        outcomes:
          - {damage: Minsk, hull_lost: 1}   # error: ambiguous-name
          - {damage: Keel, hull_lost: 1}    # error: unknown-name
          - {damage: Kirof, hull_lost: 1}   # error: unknown-name
    says: ["`ESU/Minsk` or `NAC/Minsk`", still building, "did you mean Kirov?"]
  - name: a neutral's ship goes by its system
    turns:
      - "outcomes: [{garrison: Tarn, ships: [{design: Huron}]}, {damage: Tarn/Huron 1, hull_lost: 3}]"
    facts: {ships > Huron 1 > damage: 3}
  - name: "`all` is every ship and base of the side that was there"
    more: "fleets: [{name: Raid, faction: NAC, at: Vega, ships: [{name: Lion, design: Huron}]}, {name: Watch, faction: ESU, at: Rigel, zone: rim, ships: [{name: All, design: Lenov}]}]"
    turns:
      - |
        orders: {NAC: [{move: Raid, to: Rigel, zone: inner}]}
        outcomes: [{battle: Rigel, winner: NAC, losses: {ESU: {destroyed: all}}}]
    facts: {ships > Kirov > status: destroyed, ships > Minsk > status: destroyed, ships > Keep > status: destroyed, ships > All > status: active}
  - name: unless one of them is named All
    more: "fleets: [{name: Watch, faction: ESU, at: Rigel, ships: [{name: All, design: Lenov}]}]"
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}, {move: Watch, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {ESU: {destroyed: all}}}]
    facts: {ships > Kirov > status: active, ships > All > status: destroyed}
  - name: "`all` leaves none to capture"
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {ESU: {destroyed: all, captured: Minsk}}}]   # error: bad-value @Minsk
    says: [name the destroyed ones]
  - name: with no `repair_cost` a repair needs `pay`
    turns:
      - |
        orders: {NAC: [{repair: Valiant, at: Vega}]}   # error: missing-key
    says: [needs `pay`, "`repair_cost`"]
  - name: "`repair_cost` prices hull and armour boxes, and `pay` overrules it"
    more: "house_rules: {repair_cost: 2}"
    turns: ["orders: {NAC: [{repair: Valiant, at: Vega}, {repair: Alert 1, at: Vega, pay: 1}, {move: Picket, to: Albion}]}"]
    facts: {factions > NAC > spent: 69, ships > Valiant > damage: 0, ships > Valiant > armour_lost: 0}   # 34 × 2 + 1
  - name: "`boxes` mends hull before armour, and systems with the last box"
    turns:
      - |
        changes: {house_rules: {repair_cost: 4}}
        orders: {NAC: [{repair: Valiant, at: Vega, boxes: 20}]}
      - "orders: {NAC: [{repair: Valiant, at: Vega, boxes: 11}]}"
      - "orders: {NAC: [{repair: Valiant, at: Vega, boxes: 3}, {move: Picket, to: Albion}]}"
    facts_at:
      1: {factions > NAC > spent: 80, ships > Valiant > damage: 10, ships > Valiant > armour_lost: 4}
      2: {factions > NAC > spent: 44, ships > Valiant > damage: 0, ships > Valiant > armour_lost: 3}
    facts: {factions > NAC > spent: 12, ships > Valiant > armour_lost: 0, fleets > Picket > system: Albion}
  - name: until then they stay out
    turns:
      - |
        orders: {NAC: [{repair: Valiant, at: Vega, boxes: 33, pay: 0}, {move: Picket, to: Albion}]}   # error: no-ftl
  - name: only boxes that were lost are paid for
    more: &four "house_rules: {repair_cost: 4}"
    turns:
      - |
        orders: {NAC: [{repair: Alert 1, at: Vega, boxes: 9}]}   # warning: no-effect @9
    facts: {factions > NAC > spent: 8}
  - name: a repair over the cap is told how many boxes it can have
    more: *four
    turns:
      - |
        orders: {NAC: [{repair: Valiant, at: Vega}]}   # error: planet-cap
    says: [to 136, "`boxes: 20`"]   # 34 × 4, and 80 ÷ 4
  - name: so is one that the GM prices
    turns:
      - |
        orders: {NAC: [{repair: Valiant, at: Vega, pay: 176}]}   # error: planet-cap
    says: ["`boxes` and a `pay` of 80 or less"]
  - name: what a planet never makes is not put off
    more: "house_rules: {instalments: false}"
    turns:
      - |
        orders:
          NAC:
            - {build: Lion, design: Huron, at: Vega}        # error: planet-cap
            - {build: Tiger, design: Victoria, at: Vega}    # error: planet-cap
            - {build: Cub, design: Minerva, at: Albion, count: 4}   # error: planet-cap
    says: [do this at Albion, "`instalments: true`", "`count: 3`"]   # 3 × 61 is within 200
  - name: a planet that makes nothing is offered no instalments
    more: "systems: [{name: Rock, owner: NAC, production: 0, lanes: Vega}]"
    turns:
      - |
        orders: {NAC: [{build: Lion, design: Huron, at: Rock}]}   # error: planet-cap
    says: [do this at Albion]
  - name: what a faction can never save is not put off
    more: "house_rules: {carry_over: false, cap_repairs: false}"
    turns:
      - |
        outcomes: [{damage: Kirov, hull_lost: 1}]
      - |
        orders: {ESU: [{repair: Kirov, at: Rigel, pay: 150}]}   # error: insufficient-funds
    says: [waiting will not save that much]
  - name: "under `cap_repairs: false` repairs and refits leave the whole cap for hulls"
    more: "house_rules: {repair_cost: 4, cap_repairs: false}"
    turns:
      - |
        orders:
          NAC:
            - {repair: Valiant, at: Vega}
            - {build: Lion, design: Huron, at: Vega, pay: 80}
            - {refit: Valiant, fit: ecm, at: Vega}
    facts: {factions > NAC > spent: 226}   # 136 + 80 + 10
  - name: 4000 A.D. has the same damage and repairs
    setup: &tabletop |
      format: 1
      title: An invented campaign
      rules: 4000ad
      house_rules: {repair_cost: 3, starting_ships: 5}
      factions: [{name: Red, home: Algol}, {name: Blue, home: Regulus}]
      fleets:
        - {faction: Red, at: Algol, ships: [{name: Valiant, design: Victoria, damage: {hull_lost: 32, armour_lost: 2}}]}
        - {faction: Blue, at: Mira, ships: [{name: Lyon, design: Suffren, count: 2}]}
    turns:
      - |
        orders: {Red: [{repair: Valiant, boxes: 10}], Blue: [{move: Mira, to: Algol}]}
        outcomes:
          - {battle: Algol, winner: Red, losses: {Blue: {destroyed: all}}}
          - {damage: Valiant, armour_lost: 1, reason: Wreckage}
    facts: {factions > Red > treasury: 64, ships > Valiant > damage: 22, ships > Valiant > armour_lost: 3, ships > Lyon 2 > status: destroyed}   # 500 - 406 - 30
  - name: and the same hint
    setup: *tabletop
    turns:
      - |
        orders: {Red: [{repair: Valiant}]}   # error: insufficient-funds
    says: [costs 102, "`boxes: 31`"]   # 34 × 3, and 94 ÷ 3
  - name: "`system_repair_cost` is paid for each system that is out, and fighter groups cost their price"
    more: &carrier |
      house_rules: {repair_cost: 3, system_repair_cost: 5, cap_repairs: false}
      designs:
        - {name: Hive, mass: 90, npv: 300, thrust: 4, hull: 20, beams: [3, 2, 2], fighters: 3, fast_fighters: 1,
           ortillery: 2, ecm: 1, sensors: superior, flag_bridge: true}
      fleets: [{name: Swarm, faction: NAC, at: Vega, ships: [{name: Queen, design: Hive, fit: ecm}]}]
    turns:
      - |
        outcomes:
          - {damage: Queen, thrust: 0, ftl: false, flag_bridge: false, beams: [2], fighters: 1, fast_fighters: 0,
             ortillery: 1, ecm: 0, sensors: standard, systems_out: [screen, screen, class 2 beam (F FS), Area ECM]}
      - "orders: {NAC: [{repair: Queen, at: Vega}]}"
    # Drive, FTL, bridge, 2 beams, 1 ortillery, 2 ECM, sensors and 2 screens make 11. The beam and ECM named are among them.
    facts: {factions > NAC > spent: 115}   # 11 × 5 + 2 × 18 + 24
  - name: systems are paid for with the last box
    more: *carrier
    turns:
      - "outcomes: [{damage: Queen, hull_lost: 4, beams: [3, 2], fighters: 1}]"
      - "orders: {NAC: [{repair: Queen, at: Vega, boxes: 3}]}"
      - "orders: {NAC: [{repair: Queen, at: Vega, boxes: 1}]}"
    facts_at: {2: {factions > NAC > spent: 9}}
    facts: {factions > NAC > spent: 44}   # 3 + 5 + 2 × 18
  - name: one who can pay for the boxes and not the systems is told to leave a box
    more: *carrier
    turns:
      - "outcomes: [{damage: Queen, hull_lost: 4, fighters: 0}]"
      - |
        changes: {house_rules: {cap_repairs: true, system_repair_cost: 30}}
        orders: {NAC: [{repair: Valiant, at: Vega, boxes: 10}, {repair: Queen, at: Vega}]}   # error: planet-cap
    says: ["`boxes: 3`"]   # 50 of Vega's 80 is left, and a whole repair is 12 + 54
  - name: without that rule a stored repair of systems alone is still free
    more: *four
    turns: ["outcomes: [{damage: Kirov, thrust: 0, beams: []}]", "orders: {ESU: [{repair: Kirov, at: Rigel}]}"]
    facts: {factions > ESU > spent: 0}
  - name: that rule alone prices a repair with no boxes
    more: "house_rules: {system_repair_cost: 7}"
    turns: ["outcomes: [{damage: Kirov, ftl: false}]", "orders: {ESU: [{repair: Kirov, at: Rigel}]}"]
    facts: {factions > ESU > spent: 7}
  - name: 4000 A.D. has that rule too
    setup: *tabletop
    turns:
      - "outcomes: [{damage: Valiant, thrust: 0, systems_out: [screen]}, {adjust: Red, points: 100}]"
      - |
        changes: {house_rules: {system_repair_cost: 5}}
        orders: {Red: [{repair: Valiant}]}
    facts: {factions > Red > spent: 112}   # 34 × 3 + 2 × 5
