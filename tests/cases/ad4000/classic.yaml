# Production and battles, with counters for ships.
setup: |
  format: 1
  title: An invented campaign
  rules: 4000ad
  house_rules: {battles: classic}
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
cases:
  - name: production falls on odd turns from the third
    turns: ["", "", "", "", ""]
    facts_at:
      1: {factions > Red > income: 0, fleets > Red/Algol > strength: 15}
      2: {factions > Red > income: 0}
      3: {factions > Red > income: 1, fleets > Red/Algol > strength: 16}
      4: {factions > Red > income: 0, fleets > Red/Algol > strength: 16}
      5: {factions > Red > income: 1, fleets > Red/Algol > strength: 17}
  - name: pairs are made over all the stars occupied, and an odd resource gives nothing
    more: |
      fleets:
        - {faction: Red, at: Algol, ships: 1}    # both
        - {faction: Red, at: Sadr, ships: 5}     # both
        - {faction: Red, at: Castor, ships: 1}   # population
        - {faction: Red, at: Deneb, ships: 1}    # population
        - {faction: Red, at: Mizar, ships: 1}    # materials
        - {faction: Red, at: Mira, ships: 1}
    turns: ["", "", ""]
    facts: {factions > Red > income: 3, fleets > Red/Algol > strength: 4}   # 4 population, 3 materials
  - name: an empty home gives nothing but receives ships, which can leave at once
    more: "fleets: [{faction: Red, at: Sadr, ships: 5}]"
    turns: ["", "", "orders: {Red: [{depart: New, from: Algol}]}"]
    facts: {factions > Red > income: 1, fleets > New > strength: 1}
  - name: production comes before anyone's arrivals
    turns: ["", "orders: {Red: [{depart: Late, from: Algol, ships: 1}]}", "orders: {Red: [{arrive: Late, at: Sadr}]}"]
    facts: {factions > Red > income: 1}
  - name: the larger fleet destroys the smaller, without loss
    more: &near "fleets: [{faction: Red, at: Algol, ships: 10}, {faction: Blue, at: Mira, ships: 4}, {faction: Blue, at: Regulus, ships: 4}]"
    turns: ["orders: {Red: [{move: Algol, to: Mira, ships: 5}]}"]
    facts: {fleets > Red/Mira > strength: 5, fleets > Blue/Mira: absent}
  - name: a tie goes to the defender
    more: *near
    turns: ["orders: {Red: [{move: Algol, to: Mira, ships: 4}]}"]
    facts: {fleets > Blue/Mira > strength: 4, fleets > Red/Mira: absent}
  - name: the defender is whoever's go it is not
    more: *near
    turns: ["orders: {Red: [{depart: Away, from: Algol, ships: 6}], Blue: [{move: Mira, to: Algol}]}"]
    facts: {fleets > Red/Algol > strength: 4, factions > Blue > systems: 1}
  - name: goes follow the order of factions, not of the file
    more: *near
    turns: ["orders: {Blue: [{move: Mira, to: Algol}], Red: [{depart: Away, from: Algol, ships: 7}]}"]
    facts: {fleets > Blue/Algol > strength: 4, fleets > Away > strength: 7}
  - name: so ships destroyed in an earlier go cannot leave
    more: *near
    turns:
      - |
        orders:
          Blue: [{depart: Flight, from: Mira}]   # error: not-together
          Red: [{move: Algol, to: Mira}]
  - name: all a player's ships at a star fight together
    more: "fleets: [{faction: Red, at: Algol, ships: 2}, {faction: Red, at: Pollux, ships: 3}, {faction: Blue, at: Castor, ships: 4}]"
    turns: ["orders: {Red: [{depart: Left, from: Algol}]}", "orders: {Red: [{arrive: Left, at: Castor}, {move: Pollux, to: Castor}]}"]
    facts: {fleets > Red/Castor > strength: 5}
  - name: a classic battle is never recorded
    more: *near
    turns:
      - |
        orders: {Red: [{move: Algol, to: Mira, ships: 5}]}
        outcomes: [{battle: Mira, winner: Red}]   # error: battle-needless
  - name: an open turn has none pending
    more: *near
    turns: ["open: true\norders: {Red: [{move: Algol, to: Mira, ships: 5}]}"]
    facts: {pending: [], fleets > Blue/Mira: absent}
  - name: there is nothing to build, adjust or tally in points
    turns:
      - |
        orders: {Red: [{build: Wien, design: Markgraf}]}       # error: bad-value
        outcomes: [{adjust: Red, points: 5, reason: Bonus}]    # error: bad-value
        expect: {Blue: {treasury: 0}}                          # error: bad-value
  - name: nor a stockpile to start with
    more: |
      factions: [{name: Green, home: Vega, treasury: 100}]   # error: bad-value
  - name: reinforcements come after the last go, and fight in the next turn's first
    turns: ["outcomes: [{reinforce: Raiders, faction: Blue, at: Mira, ships: 3, reason: Event}, {reinforce: Guard, faction: Red, at: Mira, ships: 3, reason: Event}]", ""]
    facts_at: {1: {fleets > Red/Mira > strength: 3, fleets > Blue/Mira > strength: 3}}
    facts: {fleets > Red/Mira: absent, fleets > Blue/Mira > strength: 3}
  - name: by agreement the player on most stars wins
    more: *near
    turns: [&agreed "outcomes: [{end: agreed}]"]
    facts: {winners: [Blue]}
  - name: then the one with most ships, counting those in hyperspace
    more: "fleets: [{faction: Blue, at: Regulus, ships: 14}]"
    turns: ["orders: {Red: [{depart: Away, from: Algol, ships: 10}]}\noutcomes: [{end: agreed}]"]
    facts: {winners: [Red]}
  - name: and a full tie is shared
    turns: [*agreed]
    facts: {winners: [Red, Blue]}
