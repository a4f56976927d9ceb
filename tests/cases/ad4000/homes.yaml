# Captured homes, elimination and surrender.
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
  - name: a player who has yet to play must retake its home that same turn, and the last one left wins
    more: &siege |
      fleets:
        - {faction: Red, at: Algol, ships: 5}
        - {faction: Red, at: Spica, ships: 10}
        - {faction: Blue, at: Regulus, ships: 3}
        - {faction: Blue, at: Vega, ships: 12}
    turns: [&storm "orders: {Red: [{move: Spica, to: Regulus}]}"]
    facts: {factions > Blue > eliminated: true, winners: [Red]}
  - name: no turn follows
    more: *siege
    turns: [*storm, "turn: 2   # error: campaign-over"]
  - name: a fleet that arrives in time and wins saves it
    more: *siege
    turns:
      - "orders: {Blue: [{depart: Relief, from: Vega, ships: 11}]}"
      - "orders: {Red: [{move: Spica, to: Regulus}], Blue: [{arrive: Relief, at: Regulus}]}"
      - ""
    facts: {factions > Blue > eliminated: false, factions > Blue > income: 2, winners: []}
  - name: one that ties does not
    more: *siege
    turns:
      - "orders: {Blue: [{depart: Relief, from: Vega, ships: 10}]}"
      - "orders: {Red: [{move: Spica, to: Regulus}], Blue: [{arrive: Relief, at: Regulus}]}"
    facts: {winners: [Red]}
  - name: a player who has played has until its go next turn, and gets no production meanwhile
    more: &raid |
      fleets:
        - {faction: Red, at: Sadr, ships: 10}
        - {faction: Blue, at: Mira, ships: 4}
        - {faction: Blue, at: Regulus, ships: 4}
    turns:
      - ""
      - "orders: {Red: [{depart: Relief, from: Sadr, ships: 5}], Blue: [{move: Mira, to: Algol}]}"
      - "orders: {Red: [{arrive: Relief, at: Algol}]}"
    facts_at: {2: {factions > Red > eliminated: false, systems > Algol > controller: Blue}}
    facts:
      factions > Red > income: 0
      factions > Blue > income: 2   # Regulus and Algol
      fleets > Red/Algol > strength: 5
      winners: []
  - name: play stops at the go that leaves one player
    more: *raid
    turns:
      - "orders: {Blue: [{move: Mira, to: Algol}]}"
      - |
        orders: {Blue: [{depart: Never, from: Regulus}]}   # warning: no-effect @Never
        outcomes: [{end: declared, winner: Blue}]   # warning: no-effect @declared
    facts: {winners: [Blue], fleets > Never: absent}
  - name: an empty home is not a captured one, nor is one that ships only pass through
    more: *raid
    turns:
      - "orders: {Blue: [{depart: Tour, from: Regulus}]}"
      - ""
      - "orders: {Red: [{move: Algol, to: Mira}]}"
      - "orders: {Blue: [{arrive: Tour, at: Algol}, {move: Algol, to: Mira}]}"
      - ""
    facts: {factions > Red > eliminated: false, fleets > Blue/Mira > strength: 8}
  - name: the mover's own fate is settled before new captures
    more: "fleets: [{faction: Red, at: Spica, ships: 5}, {faction: Blue, at: Mira, ships: 5}]"
    turns: ["orders: {Red: [{move: Spica, to: Regulus}], Blue: [{move: Mira, to: Algol}]}"]
    facts: {winners: [Red], factions > Red > eliminated: false}
  - name: an eliminated player's ships capture nothing, and surrender to new ships built beside them
    more: |
      factions: [{name: Green, home: Vega}]
      fleets: [{faction: Red, at: Spica, ships: 5}, {faction: Blue, at: Mira, ships: 5}]
    turns: ["orders: {Red: [{move: Spica, to: Regulus}], Blue: [{move: Mira, to: Algol}]}", "", ""]
    facts_at: {2: {factions > Red > eliminated: false, fleets > Blue/Algol > strength: 5, winners: []}}
    facts: {fleets > Red/Algol > strength: 6, factions > Blue > income: 0}   # 1 new + 5
  - name: they surrender to ships that come to them, however few
    more: &three |
      factions: [{name: Green, home: Vega}]
      fleets:
        - {faction: Red, at: Algol, ships: 5}
        - {faction: Red, at: Spica, ships: 10}
        - {faction: Blue, at: Altair, ships: 8}
        - {faction: Blue, at: Mizar, ships: 4}
        - {faction: Blue, at: Alcor, ships: 2}
        - {faction: Blue, at: Deneb, ships: 1}
    turns: ["orders: {Red: [{move: Spica, to: Regulus}], Green: [{move: Vega, to: Altair, ships: 1}]}"]
    facts: {factions > Blue > eliminated: true, fleets > Green/Altair > strength: 9, fleets > Blue/Mizar > strength: 4, winners: []}
  - name: and can leave with them in that go
    more: *three
    turns:
      - *storm
      - "orders: {Red: [{depart: Envoy, from: Algol, ships: 1}]}"
      - "orders: {Red: [{arrive: Envoy, at: Deneb}, {move: Deneb, to: Sadr, ships: 2}]}"
    facts: {fleets > Red/Sadr > strength: 2}
  - name: its fleets in hyperspace still arrive, and surrender where they find others
    more: *three
    turns:
      - &flight "orders: {Red: [{move: Spica, to: Regulus}], Blue: [{depart: Exiles, from: Altair}]}"
      - "orders: {Blue: [{arrive: Exiles, at: Regulus}]}"
    facts: {fleets > Red/Regulus > strength: 18}
  - name: or stay its own at an empty star
    more: *three
    turns: [*flight, "orders: {Blue: [{arrive: Exiles, at: Castor}]}"]
    facts: {fleets > Blue/Castor > strength: 8}
  - name: or are lost off the end of the track, with no error
    more: *three
    turns: [*flight, "", "", ""]
    facts_at: {3: {fleets > Exiles > warp > space: 3}}
    facts: {fleets > Exiles: absent}
  - name: it gives no other order
    more: *three
    turns:
      - *storm
      - |
        orders: {Blue: [{move: Mizar, to: Alcor}]}   # error: eliminated
  - name: it cannot win by agreement, on however many stars
    more: *three
    turns: [*storm, "outcomes: [{end: agreed}]"]
    facts: {winners: [Red], factions > Blue > systems: 4}
  - name: nor be declared the winner
    more: *three
    turns:
      - *storm
      - |
        outcomes: [{end: declared, winner: Blue}]   # error: bad-value @Blue
  - name: a misspelt relief is one mistake, and not the end of the game
    more: *siege
    turns:
      - "orders: {Blue: [{depart: Relief, from: Vega, ships: 11}]}"
      - |
        orders: {Red: [{move: Spica, to: Regulus}], Blue: [{arrive: Relief, at: Regulas}]}   # error: unknown-name
      - ""
  - name: an earlier mistake does not bring an eliminated player's ships back to fight
    setup: |
      format: 1
      title: An invented campaign
      rules: 4000ad
      factions: [{name: Red, home: Algol}, {name: Blue, home: Regulus}, {name: Green, home: Vega}]
      fleets:
        - {faction: Red, at: Denebola, ships: [{name: Wien, design: Markgraf}]}
        - {faction: Blue, at: Eltanin, ships: [{name: Toro, design: San Miguel}]}
        - {faction: Green, at: Vega, ships: [{name: Lyon, design: Suffren}]}
    turns:
      - |
        orders:
          Red:
            - {scrap: Vienna}   # error: unknown-name
            - {move: Denebola, to: Regulus}
          Green: [{move: Vega, to: Eltanin}]
