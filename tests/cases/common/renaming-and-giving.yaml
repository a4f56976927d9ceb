# rename and give.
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
  - name: ships, fleets and officers are renamed at once
    turns:
      - |
        orders:
          NAC:
            - {rename: Valiant, to: Victory}
            - {rename: Picket, to: Van}
            - {rename: Ada, to: Lady Ada}
            - {rename: Alert, to: Valiant}
            - {move: Van, to: Albion}
    facts_at: {0: {fleets > Picket > ships: [Valiant, Alert]}}
    facts:
      fleets > Van > ships: [Victory, Valiant]
      fleets > Van > commander: Lady Ada
      officers > Lady Ada > ship: Victory
      fleets > Picket: absent
  - name: the old name is gone
    turns:
      - "orders: {NAC: [{rename: Valiant, to: Victory}]}"
      - |
        orders: {NAC: [{scrap: Valiant}]}   # error: unknown-name
    says: [renamed Victory on turn 1]
  - name: the new name must be free
    more: "officers: [{name: Ben, faction: NAC, rank: commodore}]"
    turns:
      - |
        orders:
          NAC:
            - {rename: Valiant, to: lion}        # error: duplicate-name @lion
            - {rename: Picket, to: Home Fleet}   # error: duplicate-name @Home
            - {rename: Ben, to: Ada}             # error: duplicate-name @Ada
  - name: a name's letter case can be mended
    turns: ["orders: {NAC: [{rename: Valiant, to: VALIANT}, {rename: Picket, to: PICKET}, {rename: Ada, to: ADA}]}"]
    facts: {fleets > PICKET > ships: [VALIANT, Alert], fleets > PICKET > commander: ADA}
  - name: a fleet of one that bears its ship's name is renamed with it
    turns: [&dot "orders: {NAC: [{build: Dot, design: Harrison, at: Albion}]}", "orders: {NAC: [{rename: Dot, to: Dash}]}"]
    facts: {fleets > Dash > ships: [Dash], fleets > Dot: absent}
  - name: unless kind picks the fleet
    turns: [*dot, "orders: {NAC: [{rename: Dot, to: Scouts, kind: fleet}]}"]
    facts: {fleets > Scouts > ships: [Dot]}
  - name: a name that two kinds share needs kind
    more: &shared "officers: [{name: Lion, faction: NAC, rank: commodore}]"
    turns:
      - |
        orders: {NAC: [{rename: Lion, to: Leo}]}   # error: ambiguous-name
    says: ["`kind: ship` or `kind: officer`"]
  - name: which settles it
    more: *shared
    turns: ["orders: {NAC: [{rename: Lion, to: Leo, kind: officer}]}"]
    facts: {officers > Leo > status: serving, ships > Lion > status: active}
  - name: a hull follows its renamed fleet
    turns: ["orders: {NAC: [{build: Dot, design: Harrison, at: Vega, into: Picket}, {rename: Picket, to: Van}, {rename: Dot, to: Dash}]}"]
    facts: {fleets > Van > ships: [Valiant, Alert, Dash]}
  - name: a system goes with its bases, its hulls are lost, and the giver's fleets go to the rim
    more: &fort |
      designs: [{name: Fort, mass: 30, npv: 90, thrust: 0, base: star}]
      bases: [{name: High, faction: NAC, at: Vega, design: Fort}]
      officers: [{name: Ben, faction: NAC, rank: commodore, ship: High}]
    turns:
      - "orders: {NAC: [{build: Dot, design: Harrison, at: Vega}]}\noutcomes: [{give: Vega, to: ESU}]"
      - ""
    facts_at: {1: {factions > ESU > income: 100, factions > ESU > systems: 2}}
    facts:
      factions > ESU > income: 180
      factions > ESU > upkeep: 15   # 12 + 3
      ships > High > faction: ESU
      ships > Dot > status: destroyed
      fleets > Picket > zone: rim
      officers > NAC/Ben > ship: null
  - name: an ally's fleets stay, and take nothing back
    more: *fort
    turns: ["alliances: [[NAC, ESU]]\noutcomes: [{give: Vega, to: ESU}]", ""]
    facts: {fleets > Picket > zone: inner, systems > Vega > controller: ESU}
  - name: a neutral system given away loses its defence
    turns: ["outcomes: [{garrison: Tarn, ships: [{design: Waldburg, count: 3}]}, {give: Tarn, to: NSL}]"]
    facts: {systems > Tarn > controller: NSL, fleets > Tarn Home Defence: absent}
  - name: a given fleet's officers go ashore
    turns: ["alliances: [[NAC, NSL]]\noutcomes: [{give: Picket, to: NSL}]", ""]
    facts:
      fleets > NSL/Picket > commander: null
      ships > Valiant > faction: NSL
      officers > NAC/Ada > ship: null
      factions > NSL > upkeep: 28   # 3 + 24 + 1
      systems > Vega > controller: NAC
  - name: a fleet given to an enemy takes the system where it stands
    turns: ["outcomes: [{give: Picket, to: NSL}]"]
    facts: {systems > Vega > controller: NSL}
  - name: or makes a battle due
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Vega}]}
        outcomes: [{give: Picket, to: NSL}]   # error: battle-missing
  - name: names that the taker uses gain a number
    more: "fleets: [{name: Picket, faction: NSL, at: Wien, ships: [{name: Alert, design: Falke}]}]"
    turns: ["outcomes: [{give: NAC/Picket, to: NSL}]"]
    facts: {fleets > NSL/Picket 2 > ships: [Valiant, Alert 2]}
  - name: an officer given away serves the taker, ashore
    turns: ["outcomes: [{give: Ada, to: NSL}]"]
    facts: {officers > NSL/Ada > ship: null, factions > NSL > vacancies > commodore: 2, factions > NAC > vacancies > commodore: 3}
  - name: a gift's name may need kind
    more: &vega "fleets: [{name: Vega, faction: NAC, at: Tarn, zone: rim, ships: [{name: Dot, design: Harrison}]}]"
    turns:
      - |
        outcomes: [{give: Vega, to: NSL}]   # error: ambiguous-name
  - name: and then gives only that
    more: *vega
    turns: ["outcomes: [{give: Vega, to: NSL, kind: fleet}]"]
    facts: {ships > Dot > faction: NSL, systems > Vega > controller: NAC}
  - name: nothing is given to its holder, and a garrison is not given at all
    turns:
      - |
        outcomes:
          - {give: Vega, to: NAC}                  # error: bad-value @NAC
          - {garrison: Tarn, ships: [{design: Waldburg, count: 3}]}
          - {give: Tarn Home Defence, to: NAC}     # error: bad-value
