# One mistake gives one message. A second that the first might have caused waits for the next run.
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
  - name: only the first faulty turn is reported
    turns:
      - |
        orders: {NAC: [{move: Picket, to: Wien}]}   # error: no-lane @Wien
      - "orders: {ESU: [{move: Red Fleet, to: Tarn}]}"
  - name: a misspelt fleet, with its battle, raid and tally
    turns:
      - |
        orders:
          ESU: [{move: Red Fleat, to: Vega, zone: inner}]   # error: unknown-name @Red
        outcomes:
          - {battle: Vega, winner: ESU, losses: {NAC: {captured: Alert}}}
          - {bombard: Vega, by: Red Fleet}
          - {withdraw: Alert}
        expect: {ESU: {systems: 2}, NAC: {systems: 1}}
    says: ["did you mean Red Fleet?"]
  - name: a misspelt destination
    turns:
      - |
        orders:
          ESU: [{move: Red Fleet, to: Vgea, zone: inner}]   # error: unknown-name @Vgea
        outcomes: [{battle: Vega, winner: ESU, losses: {ESU: {destroyed: Minsk}}}]
  - name: a destination with no lane, where another was meant
    turns:
      - |
        orders:
          ESU: [{move: Red Fleet, to: Albion, zone: inner}]   # error: no-lane @Albion
        outcomes: [{battle: Vega, winner: ESU}]
  - name: a misspelt faction
    turns:
      - |
        orders:
          EUS:   # error: unknown-name
            - {move: Red Fleet, to: Vega, zone: inner}
            - {build: Dot, design: Lenov, at: Rigel}
        outcomes:
          - {intercept: Red Fleet, by: Picket, roll: 6, evasion: 1}
          - {battle: Vega, winner: ESU}
          - {bombard: Vega, by: Red Fleet}
        expect: {ESU: {spent: 21}}
  - name: a misspelt ally
    turns:
      - |
        alliances: [[NAC, EUS]]   # error: unknown-name @EUS
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
  - name: a misspelt battlefield
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vaga, winner: ESU}]   # error: unknown-name @Vaga
  - name: the wrong battlefield
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Albion, winner: ESU, losses: {NAC: {destroyed: Alert}}}]   # error: battle-needless @Albion
  - name: a misspelt ship in a transfer
    turns:
      - |
        orders:
          ESU:
            - {transfer: [Minks], into: Scouts}   # error: unknown-name @Minks
            - {move: Scouts, to: Vega, zone: inner}
        outcomes: [{battle: Vega, winner: NAC, losses: {ESU: {destroyed: Minsk}}}]
  - name: a misspelt design, and later orders for its hull
    turns:
      - |
        orders:
          NAC:
            - {build: Dot, design: Harison, at: Albion, count: 2, pay: 1}   # error: unknown-name @Harison
            - {fund: Dot 2}
        expect: {NAC: {spent: 22}}
  - name: an order past the cap does not push the next one past it
    turns:
      - |
        orders:
          NAC:
            - {build: Ajax, design: Huron, at: Albion}   # error: planet-cap @Ajax
            - {build: Dot, design: Harrison, at: Albion}
  - name: a misspelt promotion, and the commission that it made room for
    more: "officers: [{name: Benedict, faction: NAC, rank: commodore}, {name: Cy, faction: NAC, rank: commodore}]"
    turns:
      - |
        orders:
          NAC:
            - {promote: Benedick}   # error: unknown-name
            - {commission: Di, rank: commodore}
  - name: a misspelt adjustment, and the tally
    turns:
      - |
        outcomes: [{adjust: NCA, points: 5, reason: Bonus}]   # error: unknown-name
        expect: {NAC: {treasury: 1174}}
  - name: a misspelt garrison design, and its battle
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}]}
        outcomes:
          - {garrison: Tarn, ships: [{design: Waldberg, count: 3}]}   # error: unknown-name @Waldberg
          - {battle: Tarn, winner: NAC, losses: {Neutral: {destroyed: Waldburg 1}}}
  - name: a faulty reinforcement in an open turn leaves no ship without a fleet
    turns:
      - |
        open: true
        outcomes:
          - reinforce: Relief
            faction: NAC
            at: Vega
            ships:
              - {name: Dot, design: Harrison}
              - {name: Dash, design: Harison}   # error: unknown-name
          - {give: Dot, to: NSL}
  - name: after a faulty order, only the faults that it cannot have caused
    turns:
      - |
        orders:
          NAC:
            - {move: Picket, to: Wien}                   # error: no-lane
            - {move: Home Fleet, to: Rigel}
            - {build: Ajax, design: Huron, at: Albion}   # error: planet-cap
            - {scrap: Loin}                              # error: unknown-name
  - name: one faction's faulty order hides none of another's
    turns:
      - |
        orders:
          NAC: [{move: Picket, to: Wien}]      # error: no-lane
          ESU: [{move: Red Fleet, to: Tarn}]   # error: no-lane
  - name: a misspelt faction, and a fleet that its orders would have formed
    turns:
      - |
        orders:
          EUS: [{transfer: Minsk, into: Scouts}, {move: Scouts, to: Vega}]   # error: unknown-name
        outcomes: [{intercept: Scouts, by: Picket, roll: 1, evasion: 6}]
  - name: a misspelt merger, and the waiver that it would have needed
    turns:
      - |
        orders:
          NAC:
            - {merge: Picket, into: Home Flete}   # error: unknown-name
            - {move: Picket, to: Rigel, waive: no-lane, reason: A wormhole}
  - name: two missing battles
    turns:
      - |
        orders:
          NAC: [{move: Home Fleet, to: Tarn, zone: inner}]   # error: battle-missing
          ESU: [{move: Red Fleet, to: Vega, zone: inner}]    # error: battle-missing
  - name: two battles, each with a fault
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Tarn, zone: inner}], ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes:
          - {battle: Vega, winner: NSL}   # error: not-in-battle
          - {battle: Tarn, winner: NAC}
  - name: a faulty battle, a missing one and a wrong tally
    turns:
      - |
        orders:
          NAC: [{move: Home Fleet, to: Tarn, zone: inner}]
          ESU: [{move: Red Fleet, to: Vega, zone: inner}]
        outcomes: [{battle: Vega, winner: NSL}]   # error: not-in-battle
        expect: {NAC: {treasury: 1}}
  - name: a wrong jump, and a fault in the battle next door
    turns:
      - |
        orders:
          NAC: [{move: Home Fleet, to: Wien}]   # error: no-lane
          ESU: [{move: Red Fleet, to: Vega, zone: inner}]
        outcomes: [{battle: Vega, winner: ESU, losses: {ESU: {destroyed: [Kirov, Minsk]}}}]
  - name: two names in one entry
    turns:
      - |
        orders:
          NAC:
            - build: Dot
              design: Harison   # error: unknown-name
              at: Albino        # error: unknown-name
            - into: Van
              transfer:
                - Valient       # error: unknown-name
                - Alart         # error: unknown-name
  - name: two designs in one starting fleet, and the officer aboard
    more: |
      fleets:
        - name: Line
          faction: NAC
          at: Albion
          ships:
            - {name: Dot, design: Harison}   # error: unknown-name
            - {name: Dash, design: Arapao}   # error: unknown-name
      officers: [{name: Ben, faction: NAC, rank: commodore, ship: Dot}]
  - name: two commissions with no vacancy
    turns:
      - |
        orders:
          NSL:
            - {commission: A, rank: admiral}
            - {commission: B, rank: admiral}        # error: no-vacancy @admiral
            - {commission: C, rank: rear admiral}
            - {commission: D, rank: rear admiral}
  - name: the second of them, once the first is mended
    turns:
      - |
        orders:
          NSL:
            - {commission: C, rank: rear admiral}
            - {commission: D, rank: rear admiral}   # error: no-vacancy @rear
  - name: a misspelt repair, and the damage that it would have made room for
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {Alert: 4}}}}]   # of 5 boxes
      - |
        orders:
          NAC: [{repair: Alart, at: Vega, pay: 5}]   # error: unknown-name @Alart
          ESU: [{move: Red Fleet, zone: inner}]
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {Alert: 4}}}}]
