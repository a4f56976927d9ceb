# A turn whose battles are still to be fought.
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
  - name: a battle may be missing, and the end-of-turn steps, the end and the tally wait
    more: |
      house_rules: {carry_over: false}
      systems: [{name: Void, lanes: Wien}]
    turns:
      - |
        open: true
        orders:
          NAC: [{build: Dot, design: Harrison, at: Albion}]
          ESU: [{move: Red Fleet, to: Vega, zone: inner}]
          NSL: [{move: Kaiser, to: Void, zone: inner}]
        outcomes: [{adjust: NAC, points: 2, reason: Bonus}, {end: agreed}]
        expect: {NAC: {treasury: 0}}
    facts:
      open: true
      pending: [Vega]
      winners: []
      fleets > Red Fleet > zone: inner
      systems > Void > controller: null
      ships > Dot > status: building
      factions > NAC > treasury: 1150   # 1000 + 200 - 31 - 21 + 2
  - name: only the last turn may be open
    turns:
      - "open: true   # error: turn-open"
      - ""
  - name: its orders are still checked
    turns:
      - |
        open: true
        orders: {NAC: [{move: Picket, to: Wien}]}   # error: no-lane
  - name: battles already fought are played
    turns:
      - |
        open: true
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}], NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {destroyed: Alert}}}]
    facts: {pending: [Tarn], ships > Alert > status: destroyed, systems > Vega > controller: NAC}
  - name: a successful interception is pending, and a failed one is not
    turns:
      - |
        open: true
        orders: {ESU: [{move: Red Fleet, to: Vega}], NSL: [{move: Kaiser, to: Rigel}], NAC: [{move: Home Fleet, to: Tarn}]}
        outcomes:
          - {intercept: Red Fleet, by: Picket, roll: 6, evasion: 1}
          - {garrison: Tarn, ships: [{design: Waldburg, count: 3}]}
          - {intercept: Home Fleet, by: Tarn Home Defence, roll: 1, evasion: 6}
    facts: {pending: [Vega]}
  - name: a battle waits for its garrison
    turns:
      - |
        open: true
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes: [{battle: Tarn, winner: NAC, losses: {Neutral: {destroyed: Waldburg 1}}}, {withdraw: Home Fleet}]
    facts: {pending: [Tarn], fleets > Home Fleet > zone: inner}
  - name: so does an interception by it
    turns:
      - |
        open: true
        orders: {NAC: [{move: Home Fleet, to: Tarn}]}
        outcomes: [{intercept: Home Fleet, by: Tarn Home Defence, roll: 6, evasion: 1}, {battle: Tarn, winner: NAC}]
    facts: {pending: [Tarn]}
  - name: and a battle that it joins
    turns:
      - |
        open: true
        orders: {NAC: [{move: Home Fleet, to: Tarn}]}
        outcomes: [{battle: Tarn, winner: NAC, joined: Tarn Home Defence}]
    facts: {pending: [Tarn]}
  - name: a raid and the gift of a prize wait for their battle
    turns:
      - |
        open: true
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes:
          - {bombard: Vega, by: Red Fleet}
          - {withdraw: Red Fleet}
          - {give: Alert, to: NSL}
          - {give: Ada, to: NAC}
          - {withdraw: Home Fleet}
    facts: {pending: [Vega], fleets > Red Fleet > zone: inner, ships > Alert > faction: NAC, fleets > Home Fleet > zone: rim}
  - name: an open turn may have nothing due
    turns: ["open: true"]
    facts: {open: true, pending: []}
