# Files as people type them: each of these is read without complaint.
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
  - name: the field decides the type
    more: |
      systems:
        - {name: No, lanes: Albion, owner: NAC, production: "12"}
        - {name: Null, lanes: Albion, owner: NAC, production: 012}
        - {name: 2184-03-01, lanes: Albion, owner: NAC, production: +6.0}
        - {name: 1e3, lanes: Albion, owner: NAC, production: !!str 10}
      fleets:
        - name: on
          faction: NAC
          at: No
          ships: [{name: 007, design: Harrison}, {name: 1:30, design: Harrison}, {name: null, design: Harrison}]
    turns: [""]
    facts:
      factions > NAC > income: 160   # 120 + 12 + 12 + 6 + 10
      fleets > on > ships: ["007", "1:30", "null"]
      fleets > on > system: "No"
      systems > Null > controller: NAC
      systems > 2184-03-01 > controller: NAC
      systems > 1e3 > controller: NAC
  - name: names match in any case, spacing and normal form, and are shown as declared
    more: |
      systems: [{name: "Caf\u00e9  d'Or", defended: false, lanes: [ALBION]}]
    turns:
      - |
        orders:
          nac:
            - {move: "HOME   fleet ", to: "CAFE\u0301\u00a0D\u2019OR"}
    facts: {fleets > Home Fleet > system: "Café d'Or"}
  - name: keys and keywords match in any case, with a space, a hyphen or an underscore
    more: |
      House Rules: {Carry-Over: No, UPKEEP_ROUNDING: Up}
      Officers: [{Name: Ada, Faction: NAC, Rank: Rear-Admiral}]
    turns:
      - |
        Orders:
          NAC:
            - {Refit: Alert, FIT: Flag_Bridge, At: Albion}
            - {To: Vega, Zone: INNER, MOVE: Home Fleet, GM Note: The verb may come anywhere}
    facts:
      officers > Ada > rank: rear admiral
      systems > Vega > controller: NAC
      factions > NAC > spent: 6      # twice the flag bridge's 3
      factions > NAC > treasury: 0   # it lapses
  - name: American spellings
    more: |
      factions: [{name: OU, color: teal}]
      designs: [{name: Rock, mass: 40, npv: 140, thrust: 0, armor: 6, base: asteroid}]
      systems: [{name: Tarn, production: 2, lanes: Albion}]
    turns:
      - |
        orders:
          NAC:
            - {build: Keep, design: Rock, at: Albion, body: Ceres, facing: 1}
            - {move: Home Fleet, to: Tarn, zone: inner}
        outcomes:
          - {garrison: Tarn, ships: [{design: Harrison}], waive: garrison-budget, reason: One point over}
          - {battle: Tarn, winner: Neutral, joined: Tarn Home Defense}
    facts:
      factions > NAC > spent: 94   # 140 - 40 - 6
      fleets > Tarn Home Defence > strength: 1
  - name: one bare name serves for a list
    more: |
      systems: [{name: Tarn, defended: false, lanes: Albion}]
    turns:
      - |
        orders:
          NAC:
            - {transfer: Alert, into: Scouts}
            - {move: Scouts, to: Tarn}
    facts: {fleets > Scouts > system: Tarn}
  - name: blank lists and mappings mean none
    more: |
      designs:
      fleets: []
      systems: null
      bases: {}
      house_rules: []
    turns:
      - "orders:\noutcomes:\nalliances:\nexpect:\nchanges:\ntitle:\nopen:"
      - "orders: []\noutcomes: {}\nchanges: []"
      - "orders: {NAC: , ESU: []}\noutcomes: ~"
      - "orders:\n  NAC:\n    -\n  ESU: null\noutcomes:\n  -\n"
    facts: {turn: 4, factions > NAC > spent: 0, fleets > Home Fleet > system: Albion}
  - name: anchors, aliases and merges
    more: |
      systems:
        - &colony {name: Ayr, lanes: Albion, owner: NAC, production: &few 10}
        - {<<: *colony, name: Bute}
        - {Production: 30, <<: [{name: Coll}, *colony]}
        - {name: Dee, lanes: Albion, owner: NAC, production: *few}
    turns: [""]
    facts: {factions > NAC > income: 180}   # 120 + 10 + 10 + 30 + 10
  - name: a problem in an alias is at the place of use
    turns:
      - |
        orders:
          NAC:
            - &go {move: Home Fleet, to: Vega}
          ESU:
            - *go   # error: unknown-name
  - name: a problem in a merged key is at the place of use
    turns:
      - |
        orders:
          NAC:
            - &go {move: Home Fleet, to: Vega}
          ESU:
            - to: Vega
              <<: *go   # error: unknown-name
  - name: comments, document marks and a directive
    files:
      turns/001.yaml: |
        %YAML 1.2
        ---
        turn: 1 #1st
        title: Opening #TBD
        orders: #2 players
          NAC:
            - move: Home Fleet #slow
              to: Vega # 3 on the map
        ...
        ---
    facts: {fleets > Home Fleet > system: Vega}
  - name: quoted punctuation stays in a name
    turns:
      - |
        orders:
          NAC:
            - {rename: Alert, to: "Hull #3: Tan, Mei"}
    facts: {"ships > Hull #3: Tan, Mei > status": active}
