# Builds, instalments, deliveries, refits, repairs and scrapping.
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
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Valiant, design: Victoria}]}
    - {name: Picket, faction: NAC, at: Vega, zone: rim, ships: [{name: Alert, design: Minerva}]}
    - {name: Red Fleet, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}]}
cases:
  - name: a paid-up ship is delivered as a fleet of one
    turns: ["orders: {NAC: [{build: Dart, design: Ticonderoga, at: Vega, pay: 80}, {build: Pike, design: Tacoma, at: Albion}]}"]
    facts:
      factions > NAC > spent: 161       # 80 + 81
      factions > NAC > treasury: 1014   # 1000 + 200 - 24 - 1 - 161
      fleets > Pike > ships: [Pike]
      fleets > Pike > zone: inner
      fleets > Pike > system: Albion
      ships > Dart > status: building
      fleets > Dart: absent
  - name: a planet may spend its whole output
    turns: ["orders: {NAC: [{build: Lion, design: Huron, at: Albion, pay: 120}]}"]
    facts: {factions > NAC > spent: 120}
  - name: but not a point more
    turns:
      - |
        orders: {NAC: [{build: Lion, design: Huron, at: Albion, pay: 121}]}   # error: planet-cap
    says: [Albion makes 120, "121", "pay: 120"]
  - name: builds, instalments, refits and repairs share the cap
    turns:
      - "orders: {NAC: [{build: Lion, design: Huron, at: Albion, pay: 10}]}"
      - |
        orders:
          NAC:
            - {build: Pike, design: Minerva, at: Albion}
            - {fund: Lion, pay: 40}
            - {refit: Valiant, fit: [ecm], at: Albion}
            - {repair: Valiant, at: Albion, pay: 10}   # error: planet-cap
    says: ["121", 61 has already gone to Pike (line 4)]   # 61 + 40 + 10 + 10
  - name: each planet of a system has its own cap
    more: &twin |
      systems: [{name: Twin, lanes: Albion, owner: NAC, planets: [{name: Castor, production: 90}, {name: Pollux, production: 30}]}]
    turns:
      - |
        orders:
          NAC:
            - {build: Pike, design: Tacoma, at: Castor}
            - {build: Dot, design: Arapaho, at: Pollux}   # error: planet-cap
  - name: a system's name will not do if it has two planets
    more: *twin
    turns:
      - |
        orders: {NAC: [{build: Dot, design: Harrison, at: Twin}]}   # error: ambiguous-name
    says: [Castor or Pollux]
  - name: a system's name does for its one planet
    more: "systems: [{name: Sol, lanes: Albion, owner: NAC, planets: [{name: Earth, production: 90}]}]"
    turns: ["orders: {NAC: [{build: Dot, design: Harrison, at: Sol}]}"]
    facts: {fleets > Dot > system: Sol}
  - name: the treasury may be emptied
    more: &poor |
      factions: [{name: FSE, treasury: -39}]
      systems: [{name: Lyon, lanes: Albion, owner: FSE, production: 100}]
    turns: ["orders: {FSE: [{build: Brest, design: Ibiza, at: Lyon}]}"]
    facts: {factions > FSE > treasury: 0}   # -39 + 100 - 61
  - name: but not overdrawn
    more: *poor
    turns:
      - |
        orders: {FSE: [{build: Brest, design: Suffren, at: Lyon, pay: 62}]}   # error: insufficient-funds
    says: [61 left]
  - name: an order past both limits gets one message, for the tighter
    more: *poor
    turns:
      - |
        orders: {FSE: [{build: Brest, design: Suffren, at: Lyon}]}   # error: insufficient-funds
  - name: both limits can be waived
    more: *poor
    turns:
      - "orders: {FSE: [{build: Brest, design: Suffren, at: Lyon, waive: [insufficient-funds, planet-cap], reason: Loan}]}"
    facts: {factions > FSE > treasury: -120, ships > Brest > status: active}   # 61 - 181
  - name: nobody builds at another's planet
    turns:
      - |
        orders:
          NAC:
            - {build: Dot, design: Harrison, at: Rigel}   # error: not-controlled
  - name: nor at a neutral one
    turns:
      - |
        orders:
          NAC:
            - {build: Dash, design: Harrison, at: Tarn}   # error: not-controlled
  - name: an ally's yard can be lent by a waiver
    turns:
      - |
        alliances: [[NAC, NSL]]
        orders: {NAC: [{build: Dot, design: Harrison, at: Wien, waive: not-controlled, reason: Lent}]}
    facts: {fleets > NAC/Dot > system: Wien, systems > Wien > controller: NSL}
  - name: fund pays what the cap leaves, and then what is owed
    turns:
      - "orders: {NAC: [{build: Lion, design: Vandenburg, at: Albion, pay: 120}]}"
      - "orders: {NAC: [{build: Dot, design: Harrison, at: Albion}, {fund: Lion}]}"
      - "orders: {NAC: [{fund: Lion}]}"
    facts_at:
      2: {factions > NAC > spent: 120, ships > Lion > status: building}   # 21 + 99
      3: {factions > NAC > spent: 42, ships > Lion > status: active}      # 261 - 120 - 99
  - name: fund pays no more than the treasury holds
    more: *poor
    turns: ["orders: {FSE: [{build: Brest, design: Suffren, at: Lyon, pay: 0}, {fund: Brest}]}"]
    facts: {factions > FSE > spent: 61, factions > FSE > treasury: 0}
  - name: paying more than is owed
    turns:
      - "orders: {NAC: [{build: Lion, design: Huron, at: Albion, pay: 120}]}"
      - |
        orders:
          NAC:
            - {fund: Lion, pay: 48}                               # error: overpaid
            - {build: Dot, design: Harrison, at: Vega, pay: 22}   # error: overpaid
            - {fund: Valiant}                                     # error: overpaid
    says: ["pay: 47", "pay: 21"]   # 167 - 120
  - name: instalments can be turned off
    more: "house_rules: {instalments: false}"
    turns:
      - |
        orders:
          NAC:
            - {build: Pike, design: Minerva, at: Albion, pay: 61}
            - {build: Dot, design: Minerva, at: Vega, pay: 60}   # error: instalments-off
  - name: and allowed once by a waiver
    more: "house_rules: {instalments: false}"
    turns:
      - "orders: {NAC: [{build: Lion, design: Huron, at: Albion, pay: 100, waive: instalments-off, reason: Once}]}"
      - "orders: {NAC: [{fund: Lion}]}"
    facts: {ships > Lion > status: active, factions > NAC > spent: 67}
  - name: the price counts fittings, and pay is for each of a count
    turns:
      - |
        orders:
          NAC:
            - {build: Eye, design: Harrison, fit: [superior sensors, ecm], count: 2, at: Albion}
            - {build: Pike, design: Minerva, count: 3, pay: 25, at: Vega}
    facts:
      factions > NAC > spent: 147   # 2 * (21 + 10 + 5) + 3 * 25
      ships > Eye 2 > mass: 9
      ships > Pike 3 > status: building
  - name: the prototype surcharge is on the first of a new design only, and a half rounds up
    more: |
      house_rules: {prototype_surcharge: 10}
      designs: [{name: Gnat, mass: 6, npv: 25, thrust: 6}, {name: Buoy, mass: 6, npv: 20, thrust: 0, base: star}]
    turns:
      - "orders: {NAC: [{build: Gnat, design: Gnat, count: 2, at: Albion}]}"
      - |
        orders:
          NAC: [{build: Gnat, design: Gnat, count: 1, at: Albion}, {build: Pike, design: Minerva, at: Vega}]
          ESU: [{build: Gnat, design: Gnat, at: Rigel}, {build: Buoy, design: Buoy, at: Rigel}]
    facts_at:
      1: {factions > NAC > spent: 53, ships > Gnat 1 > value: 25}   # 25 + 2.5 rounded up + 25
      2:
        factions > NAC > spent: 86   # 25 + 61: it began with a Minerva
        factions > ESU > spent: 48   # 28 + 20: a base is exempt
  - name: a scrapped hull was the prototype, and refunds nothing
    more: "house_rules: {prototype_surcharge: 10}"
    turns:
      - |
        orders:
          NAC:
            - {build: Dart, design: Ticonderoga, at: Albion, pay: 5}
            - {scrap: Dart}
            - {build: Arrow, design: Ticonderoga, at: Albion}
    facts: {factions > NAC > spent: 105, ships > Dart > status: scrapped, ships > Arrow > status: active}
  - name: a new ship joins its fleet if that is there, starts it if there is none, and else sails alone
    turns:
      - |
        orders:
          NAC:
            - {build: One, design: Harrison, at: Albion, into: Home Fleet}
            - {build: Two, design: Harrison, at: Albion, into: Scouts, count: 2}
            - {build: Three, design: Harrison, at: Albion, into: Picket}
            - {build: Four, design: Harrison, at: Vega, into: Picket}
            - {build: Picket, design: Harrison, at: Vega}
    facts:
      fleets > Home Fleet > ships: [Valiant, One]
      fleets > Scouts > ships: [Two 1, Two 2]
      fleets > Three > system: Albion
      fleets > Picket > ships: [Alert, Four]
      fleets > Picket 2 > ships: [Picket]
  - name: a hull cannot sail in the turn that it is paid for
    turns:
      - |
        orders:
          NAC:
            - {build: Dot, design: Harrison, at: Albion}
            - {transfer: Dot, into: Home Fleet}   # error: unknown-name
    says: [still building]
  - name: a hull is not a fleet yet
    turns:
      - |
        orders:
          NAC:
            - {build: Dot, design: Harrison, at: Albion}
            - {move: Dot, to: Vega}   # error: unknown-name
    says: [still building]
  - name: a hull that a surcharge left short says what is owed
    more: "house_rules: {prototype_surcharge: 10}"
    turns:
      - "orders: {NAC: [{build: Dart, design: Ticonderoga, at: Albion, pay: 100}]}"
      - |
        orders:
          NAC:
            - {move: Dart, to: Vega}                          # error: unknown-name
            - {commission: Ada, rank: admiral, ship: Dart}    # error: unknown-name
    says: [10 of its 110 is owed]   # 100 + 10%
  - name: hulls are destroyed when their system falls, even paid up
    turns:
      - |
        orders:
          NAC: [{build: Dot, design: Harrison, at: Vega}, {build: Lion, design: Huron, at: Vega, pay: 50}]
          ESU: [{move: Red Fleet, to: Vega, zone: inner}]
    facts:
      ships > Dot > status: destroyed
      ships > Lion > status: destroyed
      factions > NAC > treasury: 1104   # 1000 + 200 - 25 - 71
  - name: a refit costs double and works at once
    turns: ["orders: {NAC: [{refit: Valiant, fit: [flag bridge, superior sensors], at: Albion}, {move: Home Fleet, to: Vega}]}"]
    facts:
      factions > NAC > spent: 26     # 2 * (3 + 10)
      ships > Valiant > value: 419   # 406 + 13
      ships > Valiant > mass: 123
  - name: a refit needs the inner system of the planet that pays
    turns:
      - |
        orders:
          NAC:
            - {refit: Valiant, fit: ecm, at: Vega}   # error: not-together
    says: [at Albion]
  - name: so does a repair
    turns:
      - |
        orders:
          NAC:
            - {repair: Alert, at: Vega, pay: 0}      # error: not-together
    says: [at the rim of Vega]
  - name: a ship can arrive and be refitted in one turn, or be refitted afar by a waiver
    turns:
      - |
        orders:
          NAC:
            - {move: Home Fleet, to: Vega}
            - {refit: Valiant, fit: ecm, at: Vega}
            - {refit: Alert, fit: ecm, at: Albion, waive: not-together, reason: Tender}
    facts: {factions > NAC > spent: 20, ships > Alert > mass: 19}
  - name: scrapping a fleet's last ship ends the fleet
    turns: ["orders: {NAC: [{scrap: Alert}]}"]
    facts: {fleets > Picket: absent, factions > NAC > treasury: 1175}   # 1000 + 200 - 25
