# The end of a campaign.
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
  - name: nobody has won while it runs
    turns: [""]
    facts: {winners: []}
  - name: most systems wins, whatever the fleets
    more: "systems: [{name: Linz, lanes: Albion, owner: NSL}, {name: Graz, lanes: Albion, owner: NSL}]"
    turns: [&agreed "outcomes: [{end: agreed}]"]
    facts: {winners: [NSL]}
  - name: it ends after control is settled, wherever it is written
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{end: agreed}, {battle: Vega, winner: ESU}]
    facts: {winners: [ESU]}
  - name: then the fleet of greatest value, counting ships delivered that turn   # NAC 406 + 61 + 167 = 634
    more: &level |
      designs: [{name: Lump, mass: 10, npv: 534, thrust: 2}, {name: Mote, mass: 1, npv: 1, thrust: 2}]
      systems: [{name: Linz, lanes: Albion, owner: NSL}]
      fleets: [{name: Second, faction: NSL, at: Wien, ships: [{name: Lump, design: Lump}]}]   # NSL 100 + 534
    turns: ["orders: {NSL: [{build: Mote, design: Mote, at: Wien}]}\noutcomes: [{end: agreed}]"]
    facts: {winners: [NSL]}
  - name: a full tie is shared, and hulls do not count
    more: *level
    turns: ["orders: {NSL: [{build: Hai, design: Falke, at: Wien, pay: 26}]}\noutcomes: [{end: agreed}]"]
    facts: {winners: [NAC, NSL]}
  - name: the GM may declare the winner
    turns: ["outcomes: [{end: declared, winner: ESU}]"]
    facts: {winners: [ESU]}
  - name: who must be a faction
    turns:
      - |
        outcomes: [{end: declared, winner: FSE}]   # error: unknown-name @FSE
  - name: a campaign ends once
    turns:
      - |
        outcomes:
          - {end: agreed}
          - {end: declared, winner: ESU}   # error: bad-value
  - name: no turn follows the end, and only the first is reported
    turns:
      - *agreed
      - "turn: 2   # error: campaign-over"
      - ""
    says: [ended on turn 1]
