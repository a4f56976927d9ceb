# The optional house rules on a map of lanes. A Huron has mass 50, 15 hull boxes and is worth 167.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC, treasury: 1000}, {name: ESU, treasury: 1000}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Tarn, Waste]}
    - {name: Tarn, owner: NAC, production: 80, lanes: [Rigel]}
    - {name: Waste, production: 30, defended: false, lanes: [Void]}
    - {name: Void, lanes: [Rigel]}
    - {name: Rigel, owner: ESU, production: 100, lanes: [Deep]}
    - {name: Deep}
  fleets:
    - name: Van
      faction: NAC
      at: Albion
      ships: [{name: Lion, design: Huron, damage: 6}, {name: Cub, design: Harrison}]
    - {name: Raiders, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Huron}]}
cases:
  - name: upkeep is a share of value, with no minimum
    more: "house_rules: {upkeep_percent: 2}"
    turns: ["", "changes: {house_rules: {upkeep_rounding: up}}", "changes: {house_rules: {upkeep_percent: 0}}",
            "changes: {house_rules: {upkeep_percent: off}}"]
    facts_at:
      1: {factions > NAC > upkeep: 3}   # 3.34 and 0.42, to the nearest
      2: {factions > NAC > upkeep: 5}   # 4 + 1
      3: {factions > NAC > upkeep: 0}
      4: {factions > NAC > upkeep: 7}   # 5.8 and 0.2, rounded up
  - name: with no command limits a fleet needs no officer
    turns: ["changes: {house_rules: {command_limits: false}}"]
    facts_at: {0: {fleets > Van > in_command: false}, 1: {fleets > Van > in_command: true}}
  - name: with no planet cap only the treasury limits spending
    more: "house_rules: {planet_cap: false}"
    turns:
      - |
        orders:
          NAC:
            - {build: Big, design: Victoria, at: Tarn, count: 2}
            - {build: Bigger, design: Victoria, at: Tarn}   # error: insufficient-funds
  - name: only a yard works, within its rate and its mass
    more: "house_rules: {yards: true}"
    turns:
      - |
        changes: {systems: [{name: Tarn, yard: {rate: 200, mass: 50}}]}
        orders: {NAC: [{build: Tiger, design: Huron, at: Tarn}]}
      - |
        orders:
          NAC:
            - {build: A, design: Harrison, at: Albion}   # error: no-yard @Albion
            - {repair: Lion, at: Albion, pay: 5}   # error: no-yard
            - {refit: Cub, fit: ecm, at: Albion}   # error: no-yard
            - {build: B, design: Victoria, at: Tarn, pay: 5}   # error: no-yard @Victoria
            - {build: C, design: Huron, at: Tarn, count: 2}   # error: planet-cap
    says: [do this at Tarn, builds up to mass 50, Tarn can spend 200]
    facts_at: {1: {ships > Tiger > status: active}}
  - name: a yard can be enlarged, and the rule waived
    more: "house_rules: {yards: true}"
    turns:
      - "changes: {systems: [{name: Tarn, yard: {rate: 50, mass: 50}}]}"
      - |
        changes: {systems: [{name: Tarn, yard: {rate: 406}}]}
        orders:
          NAC:
            - {build: Big, design: Victoria, at: Tarn}
            - {build: A, design: Harrison, at: Albion, waive: no-yard, reason: A kit}
    facts: {ships > Big > status: active, ships > A > status: active}
  - name: a yard needs its rule, and a planet
    more: |
      systems:
        - {name: Dock, production: 5, lanes: Deep, yard: {rate: 5}}   # warning: no-effect
        - {name: Gap, lanes: Deep, yard: {rate: 5}}   # error: bad-value
  - name: a whole turn in orbit mends for nothing, and a turn of arrival does not
    more: "house_rules: {free_repair: 4}"
    turns: ["orders: {NAC: [{move: Van, to: Tarn}]}", "", "orders: {NAC: [{move: Van, zone: rim}]}",
            "orders: {NAC: [{move: Van, zone: inner}]}", ""]
    facts_at: {1: {ships > Lion > damage: 6}, 2: {ships > Lion > damage: 2}, 4: {ships > Lion > damage: 2}}
    facts: {ships > Lion > damage: 0, factions > NAC > spent: 0}
  - name: supply does not pass through an enemy's system, and attrition spares the last box
    more: "house_rules: {supply_range: 2, attrition: 5}"
    turns: ["orders: {NAC: [{move: Van, to: Tarn}]}", "orders: {NAC: [{move: Van, to: Rigel}]}",
            "orders: {NAC: [{move: Van, to: Deep}]}", "", "alliances: [[NAC, ESU]]"]
    facts_at:
      2: {fleets > Van > supplied: true}
      3: {fleets > Van > supplied: false, ships > Lion > damage: 11}
      4: {ships > Lion > damage: 14}
    facts: {fleets > Van > supplied: true}
  - name: without the rule nothing is said of supply or of a score
    facts: {fleets > Van > supplied: absent, factions > NAC > vp: absent}
  - name: a system that is taken is idle, and one that is ceded is not
    more: "house_rules: {idle_after_capture: 2}"
    turns: ["orders: {NAC: [{move: Van, to: Waste, zone: inner}, {cede: Tarn, to: ESU}]}", "", "", ""]
    facts_at: {2: {factions > NAC > income: 120, factions > ESU > income: 180}, 3: {factions > NAC > income: 120}}
    facts: {factions > NAC > income: 150}
  - name: a fleet at the rim blockades a system until a defender comes
    more: "house_rules: {blockade: true}"
    turns: ["orders: {ESU: [{move: Raiders, to: Tarn}]}", "orders: {NAC: [{move: Van, to: Tarn}]}", ""]
    facts_at: {1: {factions > NAC > income: 200}, 2: {factions > NAC > income: 120}}
    facts: {factions > NAC > income: 200}
  - name: a system is explored from its rim
    more: "house_rules: {exploration: shared}"
    turns: ["orders: {NAC: [{move: Van, to: Waste}]}"]
    facts: {systems > Waste > controller: null}
  - name: the target ends the campaign, and the most points win
    more: "house_rules: {vp_target: 6}"
    turns:
      - "changes: {systems: [{name: Rigel, vp: 3}, {name: Tarn, vp: 2}]}"
      - "outcomes: [{adjust: NAC, vp: 1}]"
    facts_at: {1: {factions > ESU > vp: 3, winners: []}}
    facts: {factions > NAC > vp: 5, factions > NAC > treasury: 1386, winners: [ESU]}   # 1000 + 2 x (200 - 7)
  - name: after the last turn a tie goes to the most systems
    more: "house_rules: {last_turn: 1}"
    turns: ["", "turn: 2   # error: campaign-over"]
    says: [raise `last_turn`]
    facts_at: {1: {winners: [NAC]}}
  - name: rules that cannot go together
    more: |
      house_rules:
        attrition: 1   # error: rules-clash
        hidden_lanes: true   # error: rules-clash
  - name: a range needs hexes
    turns:
      - "changes: {house_rules: {jump_range: 3}}   # error: rules-clash"
  - name: a GM who plays is seen to be favoured
    more: "gm_plays: NAC"
    turns: ["outcomes: [{adjust: NAC, points: 7}]"]
    files: {turns/001-nac.yaml: "{turn: 1, faction: NAC, orders: [], changed_late: true}"}
    facts: {factions > NAC > treasury: 1200, factions > ESU > treasury: absent}   # 1000 + 200 - 7 + 7
