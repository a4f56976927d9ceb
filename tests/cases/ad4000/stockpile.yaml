# Building, repairing and moving named ships.
setup: |
  format: 1
  title: An invented campaign
  rules: 4000ad
  factions: [{name: Red, home: Algol}, {name: Blue, home: Regulus}]
  board: [3, 2, 1]
  stars:   # Algol is three steps from Regulus
    - {name: Algol, sector: [1, 1, 1], resources: both}
    - {name: Mira, sector: [1, 1, 1]}
    - {name: Castor, sector: [2, 1, 1], resources: population}
    - {name: Pollux, sector: [2, 1, 1], resources: materials}
    - {name: Vega, sector: [3, 1, 1], resources: both}
    - {name: Altair, sector: [3, 1, 1]}
    - {name: Deneb, sector: [1, 2, 1], resources: population}
    - {name: Sadr, sector: [1, 2, 1], resources: both}
    - {name: Mizar, sector: [2, 2, 1], resources: materials}
    - {name: Alcor, sector: [2, 2, 1]}
    - {name: Regulus, sector: [3, 2, 1], resources: both}
    - {name: Spica, sector: [3, 2, 1]}
  fleets:   # Red has 1500 - 471 = 1029 left, and Blue 1500 - 405 = 1095
    - {faction: Red, at: Algol, ships: [{name: Wien, design: Markgraf}, {name: Z, design: Waldburg, count: 2}]}
    - {faction: Blue, at: Regulus, ships: [{name: Toro, design: San Miguel}]}
    - {faction: Blue, at: Castor, ships: [{name: Lyon, design: Suffren}, {name: Lince, design: San Miguel}]}
cases:
  - name: each pair adds to the stockpile, which new ships spend, and they can leave at once
    turns: ["", "", "orders: {Red: [{depart: Fresh, from: Algol, ships: [Z 3, Z 4]}, {build: Z, design: Waldburg, count: 2, fit: ecm}]}"]
    facts:
      factions > Red: {treasury: 919, income: 100, spent: 210, systems: 1, eliminated: false}   # 1029 + 100 - 2 * 105
      fleets > Fresh > value: 210
      fleets > Fresh > mass: 62
  - name: everyone builds before anyone's go
    turns:
      - ""
      - ""
      - |
        orders: {Red: [{move: Algol, to: Mira}], Blue: [{build: Brest, design: Ibiza}]}
        expect: {Blue: {income: 100, spent: 61, treasury: 1134, systems: 2}}
    facts: {fleets > Blue/Regulus > ships: [Toro, Brest]}
  - name: the stockpile may be emptied
    more: &dear "designs: [{name: Dear, mass: 300, npv: 1129, thrust: 2}]"
    turns: ["", "", "orders: {Red: [{build: Dear, design: Dear}]}"]
    facts: {factions > Red > treasury: 0}
  - name: but not overdrawn, and the ship's departure is no second mistake
    more: *dear
    turns:
      - "outcomes: [{adjust: Red, points: -1, reason: Fine}]"
      - ""
      - |
        orders:
          Red:
            - {build: Dear, design: Dear}   # error: insufficient-funds
            - {depart: Out, from: Algol, ships: Dear}
    says: ["1,128", "1,129"]
  - name: nothing is built on the first turn
    turns:
      - |
        orders: {Red: [{build: Graz, design: Radetzky}]}   # error: not-production-turn
    says: [turn 3]
  - name: nor on an even one
    turns:
      - ""
      - ""
      - ""
      - |
        orders: {Red: [{build: Graz, design: Radetzky}, {depart: Out, from: Algol, ships: Graz}]}   # error: not-production-turn
    says: [turn 5]
  - name: both rules can be waived
    more: *dear
    turns: ["orders: {Red: [{build: Dear, design: Dear, waive: [not-production-turn, insufficient-funds], reason: Loan}]}"]
    facts: {factions > Red > treasury: -100, ships > Dear > status: active}
  - name: this game has no bases
    more: "designs: [{name: Fort, mass: 30, npv: 90, thrust: 0, base: star}]"
    turns:
      - ""
      - ""
      - |
        orders: {Red: [{build: High, design: Fort}]}   # error: bad-value @Fort
  - name: while its home is captured a player cannot build
    more: &raider "fleets: [{faction: Blue, at: Mira, ships: [{name: Spy, design: Mistral}]}]"
    turns:
      - ""
      - &taken "orders: {Red: [{depart: Out, from: Algol}], Blue: [{move: Mira, to: Algol}]}"
      - |
        orders: {Red: [{build: Graz, design: Radetzky}]}   # error: home-captured
  - name: and the stockpile waits
    more: *raider
    turns:
      - "orders: {Red: [{depart: Out, from: Algol}]}"
      - "orders: {Red: [{arrive: Out, at: Sadr}, {depart: Back, from: Sadr, except: Z 1}], Blue: [{move: Mira, to: Algol}]}"
      - "orders: {Red: [{arrive: Back, at: Algol}]}\noutcomes: [{battle: Algol, winner: Red}]"
    facts: {factions > Red > treasury: 1029, factions > Red > income: 0, factions > Red > eliminated: false}
  - name: a ship at home is repaired on any turn, from the stockpile
    more: *raider
    turns:
      - "orders: {Blue: [{move: Mira, to: Algol}]}\noutcomes: [{battle: Algol, winner: Red, losses: {Red: {damaged: {Wien: {hull_lost: 9, ftl: false}}}}}]"
      - "orders: {Red: [{repair: Wien, pay: 29}, {depart: Out, from: Algol}]}"
    facts_at: {1: {ships > Wien > damage: 9}}
    facts: {ships > Wien > damage: 0, factions > Red > treasury: 1000, factions > Red > spent: 29}
  - name: not for more than there is
    turns:
      - |
        orders:
          Red: [{repair: Wien, pay: 1030}]   # error: insufficient-funds @1030
  - name: nor elsewhere
    turns:
      - |
        orders:
          Blue: [{repair: Lyon, pay: 5}]     # error: not-together @Lyon
    says: [repairs are made at Regulus]
  - name: unless that is waived
    turns: ["orders: {Blue: [{repair: Lyon, pay: 5, waive: not-together, reason: Tender}]}   # meant"]
    facts: {factions > Blue > treasury: 1090}
  - name: scrapping refunds nothing, and gives up a star or a warp
    turns:
      - "orders: {Red: [{depart: Out, from: Algol, ships: Z 1}], Blue: [{scrap: Lyon}, {scrap: Lince}]}"
      - "orders: {Red: [{scrap: Z 1}]}"
    facts: {factions > Blue > treasury: 1095, systems > Castor > controller: null, ships > Lyon > status: scrapped, fleets > Out: absent}
  - name: a ship is renamed at once
    turns: ["orders: {Red: [{rename: Z 1, to: Zorn}, {depart: Out, from: Algol, except: [Wien, Zorn]}]}"]
    facts: {fleets > Red/Algol > ships: [Wien, Zorn], fleets > Out > ships: [Z 2]}
  - name: to a name that is free
    turns:
      - |
        orders: {Red: [{rename: Z 1, to: Wien}]}   # error: duplicate-name @Wien
  - name: departing ships go by name
    turns:
      - |
        orders:
          Red: [{depart: Out, from: Algol, ships: 2}]   # error: bad-value @2
  - name: and are at their star
    turns:
      - |
        orders:
          Blue: [{depart: Out, from: Castor, ships: [Lyon, Toro]}]     # error: not-together @Toro
  - name: a departure needs FTL
    more: &monitors |
      designs: [{name: Monitor, mass: 30, npv: 90, thrust: 2, ftl: false}]
      fleets:
        - {faction: Red, at: Algol, ships: [{name: Erebus, design: Monitor}]}
        - {faction: Blue, at: Regulus, ships: [{name: Terror, design: Monitor}]}
    turns:
      - |
        orders:
          Red: [{depart: Out, from: Algol}]    # error: no-ftl
    says: ["except: [Erebus]"]
  - name: so does a move
    more: *monitors
    turns:
      - |
        orders:
          Blue: [{move: Regulus, to: Spica}]   # error: no-ftl
  - name: but not of ships that stay, or are towed
    more: *monitors
    turns: ["orders: {Red: [{depart: Out, from: Algol, except: Erebus}], Blue: [{move: Regulus, to: Spica, waive: no-ftl, reason: Towed}]}"]
    facts: {fleets > Out > strength: 3, fleets > Blue/Spica > ships: [Toro, Terror]}
  - name: a changed design is for new ships only
    turns: ["", "", "changes: {designs: [{name: Waldburg, npv: 120}]}\norders: {Red: [{build: Z, design: Waldburg, count: 1}]}"]
    facts: {ships > Z 2 > value: 100, ships > Z 3 > value: 120}
  - name: level on stars, the fleet of greater value wins, not the more numerous
    more: "fleets: [{faction: Red, at: Mira, ships: [{name: Hai, design: Falke}]}, {faction: Blue, at: Castor, ships: [{name: Dot, design: Mistral, count: 3}]}]"
    turns: ["outcomes: [{end: agreed}]"]
    facts: {winners: [Red]}   # 4 ships worth 498 against 6 worth 489
  - name: surrendered ships keep their damage, and a name in use gains (prize)
    more: |
      factions: [{name: Green, home: Vega}]
      fleets: [{faction: Red, at: Spica, ships: [{name: Lyon, design: Falke}]}]
    turns:
      - "orders: {Red: [{move: Spica, to: Regulus}]}\noutcomes: [{battle: Regulus, winner: Red, losses: {Blue: {damaged: {Toro: 3}}}}]"
      - "orders: {Red: [{depart: Out, from: Algol, ships: Z 1}]}"
      - "orders: {Red: [{arrive: Out, at: Castor}, {move: Regulus, to: Spica}]}"
    facts:
      factions > Blue > eliminated: true
      fleets > Red/Castor > ships: [Z 1, Lyon (prize), Lince]
      ships > Red/Toro > damage: 3
