# Keys and values that the format does not have, and its limits.
setup: |
  format: 1
  title: The Narrows
  rules: jump-lanes
  factions: [{name: NAC, treasury: 500}, {name: ESU}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Vega]}
    - {name: Vega, production: 40, defended: false}
    - {name: Kiev, owner: ESU, production: 90, lanes: [Vega]}
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Alert, design: Harrison}]}
    - {name: Red Fleet, faction: ESU, at: Kiev, ships: [{name: Minsk, design: Gorshkov}]}
cases:
  - name: a misspelt key suggests the nearest, and is not also missing
    turns:
      - |
        orders:
          NAC:
            - {build: Ajax, desing: Harrison, at: Albion}   # error: unknown-key
            - {move: Home Fleet, too: Vega}   # error: unknown-key
            - {scrap: Alert, waive: no-lane, reson: Asked nicely}   # error: unknown-key
            - {mvoe: Home Fleet, to: Vega}   # error: unknown-key
    says: ["`design`?", "`to`?", "`reason`?", "`move: ...`?"]
  - name: a misspelt name suggests the nearest
    turns: ["orders: {NAC: [{move: Home Fleet, to: Vgea}]}   # error: unknown-name"]
    says: [did you mean Vega]
  - name: the other game's keys are unknown
    more: |
      factions: [{name: FSE, home: Vega}]   # error: unknown-key
    turns: ["orders: {NAC: [{depart: First, from: Albion}]}   # error: unknown-key"]
  - name: required keys
    turns:
      - |
        orders:
          NAC:
            - {repair: Alert, pay: 5}   # error: missing-key
            - {move: Home Fleet}   # error: missing-key
            - {move: Home Fleet, to: Kiev, waive: no-lane}   # error: missing-key
            - merge: Home Fleet
              into:   # error: missing-key
        outcomes:
          - {end: declared}   # error: missing-key
    says: [needs `at`, "`to` or `zone`", needs a `reason`, give `into` a value, needs a `winner`]
  - name: keys that do not go together
    more: |
      systems: [{name: Ayr, production: 5, planets: [{name: Ayr I, production: 5}]}]   # error: bad-value
    turns:
      - |
        orders:
          NAC:
            - {scrap: Alert, fund: Alert}   # error: bad-value
            - {transfer: [], into: Scouts}   # error: bad-value
        outcomes:
          - {end: agreed, winner: NAC}   # error: bad-value
          - {intercept: Red Fleet, by: Home Fleet, roll: 1, evasion: 1, endurance: 2}   # error: bad-value
  - name: numbers are never guessed
    more: |
      systems:
        - {name: A, production: 1.000}   # error: bad-value
        - {name: B, production: "1,000"}   # error: bad-value
        - {name: C, production: 12.5}   # error: bad-value
        - {name: D, production: 0x10}   # error: bad-value
        - {name: E, production: 1e3}   # error: bad-value
        - {name: F, production: 10²}   # error: bad-value
        - {name: G, production: 1:30}   # error: bad-value
        - {name: H, production: -5}   # error: bad-value
        - {name: I, production: [5]}   # error: bad-value
        - {name: J, production: true}   # error: bad-value
  - name: values of the wrong kind
    more: |
      url: example.org   # error: bad-value
      factions:
        - {name: FSE, colour: plaid}   # error: bad-value
        - {name: [NSL]}   # error: bad-value
        - {name: " "}   # error: bad-value
        - OU   # error: bad-value
      systems:
        - {name: A, pos: [1]}   # error: bad-value
        - {name: B, pos: [1, nan]}   # error: bad-value
        - {name: C, defended: maybe}   # error: bad-value
      officers: [{name: Ada, faction: NAC, rank: admirl}]   # error: bad-value
    turns:
      - |
        orders: [NAC]   # error: bad-value
        outcomes:
          - {intercept: Red Fleet, by: Home Fleet, roll: 7, evasion: 1}   # error: bad-value
    says: ["`admiral`?", from 1 to 6]
  - name: only some problems can be waived
    turns:
      - |
        orders:
          NAC:
            - {scrap: Alert, waive: unknown-name, reason: Please}   # error: bad-value
            - {scrap: Alert, waive: no-lanes, reason: Please}   # error: bad-value
    says: [cannot be waived, "`no-lane`?"]
  - name: each faulty ship of a 4000ad fleet is reported
    setup: |
      format: 1
      title: Four Houses
      rules: 4000ad
      factions: [{name: Red, home: Algol}, {name: Blue, home: Rigel}]
      fleets:
        - faction: Red
          at: Algol
          ships:
            - {name: Wien}   # error: missing-key
            -
            - {name: Graz, design: Harrison, count: 0}   # error: bad-value
  - name: the largest count and number
    more: |
      factions: [{name: FSE, treasury: 1000000000}, {name: NSL, treasury: -1000000000}]
      fleets: [{name: Swarm, faction: FSE, at: Vega, ships: [{name: Gnat, design: Harrison, count: 1000}]}]
    facts:
      factions > FSE > treasury: 1000000000
      factions > NSL > treasury: -1000000000
      fleets > Swarm > strength: 1000
  - name: one past the largest count and number
    more: |
      factions:
        - {name: FSE, treasury: 1000000001}   # error: too-large
        - {name: NSL, treasury: -1000000001}   # error: too-large
      fleets:
        - name: Swarm
          faction: FSE
          at: Vega
          ships: [{name: Gnat, design: Harrison, count: 1001}]   # error: too-large
  - name: an alias inside itself
    turns: ["outcomes: &all [*all]   # error: too-large"]
