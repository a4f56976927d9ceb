# Posts, appointments and fates.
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
  designs: [{name: Fort, mass: 400, npv: 900, thrust: 0, base: star}]
  fleets:
    - {name: Picket, faction: NAC, at: Vega, ships: [{name: Valiant, design: Victoria}, {name: Alert, design: Minerva}]}
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Arrow, design: Arapaho}]}   # 150 in all
    - {name: Red Fleet, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}]}
  officers:
    - {name: Ada, faction: NAC, rank: admiral, ship: Valiant}
    - {name: Ben, faction: NAC, rank: commodore, ship: Alert}
    - {name: Cy, faction: NAC, rank: commodore, ship: Arrow}
    - {name: Di, faction: NAC, rank: commodore}
cases:
  - name: only listed officers exist
    facts:
      factions > NAC > vacancies: {commodore: 0, rear admiral: 1, admiral: 0}
      factions > ESU > vacancies: {commodore: 3, rear admiral: 1, admiral: 1}
      officers > Di > ship: null
  - name: listing too many is a warning, and they all serve
    more: |
      officers: [{name: Eve, faction: NAC, rank: admiral}]   # warning: no-vacancy
    facts: {officers > Eve > status: serving, factions > NAC > vacancies > admiral: 0}
  - name: 2,649 mass opens no post, and bases and hulls do not count
    more: |
      designs: [{name: Block, mass: 833, npv: 1, thrust: 1}]   # 150 + 3 * 833
      fleets: [{name: Mass, faction: NAC, at: Albion, ships: [{name: Block, design: Block, count: 3}]}]
      bases: [{name: High, faction: NAC, at: Albion, design: Fort}]
      systems: [{name: Mint, lanes: Albion, owner: NAC, production: 2000}]
    turns: ["orders: {NAC: [{build: Lion, design: Huron, at: Albion, pay: 1}]}"]
    facts: {factions > NAC > vacancies > commodore: 0}
  - name: 2,650 opens one, judged at that order, and shrinking removes no one
    more: |
      designs: [{name: Block, mass: 833, npv: 1, thrust: 1}]
      fleets: [{name: Mass, faction: NAC, at: Albion, ships: [{name: Block, design: Block, count: 3}]}]
      systems: [{name: Mint, lanes: Albion, owner: NAC, production: 2000}]
    turns:
      - "orders: {NAC: [{refit: Arrow, fit: ecm, at: Albion}]}"
      - "orders: {NAC: [{commission: Eve, rank: commodore}, {scrap: Block 1}]}"
    facts_at:
      1: {factions > NAC > vacancies > commodore: 1}
      2: {factions > NAC > vacancies > commodore: 0, officers > Eve > status: serving}
  - name: the sixth serving commodore opens a second rear admiral's post
    more: |
      designs: [{name: Block, mass: 1100, npv: 1, thrust: 1}]   # 150 + 3300 = 2250 + 3 * 400
      fleets: [{name: Mass, faction: NAC, at: Albion, ships: [{name: Block, design: Block, count: 3}]}]
      systems: [{name: Mint, lanes: Albion, owner: NAC, production: 3000}]
    turns:
      - "orders: {NAC: [{commission: Eve, rank: commodore}, {commission: Fay, rank: commodore}]}"
      - "orders: {NAC: [{commission: Gus, rank: commodore}]}"
    facts_at:
      1: {factions > NAC > vacancies: {commodore: 1, rear admiral: 1, admiral: 0}}
      2: {factions > NAC > vacancies: {commodore: 0, rear admiral: 2, admiral: 0}}
  - name: the sixth serving rear admiral opens a second admiral's post
    turns:
      - |
        orders:
          NAC:
            - {commission: R1, rank: rear admiral}
            - {commission: R2, rank: rear admiral, waive: no-vacancy, reason: Patronage}
            - {commission: R3, rank: rear admiral, waive: no-vacancy, reason: Patronage}
            - {commission: R4, rank: rear admiral, waive: no-vacancy, reason: Patronage}
            - {commission: R5, rank: rear admiral, waive: no-vacancy, reason: Patronage}
      - "orders: {NAC: [{promote: Di, waive: no-vacancy, reason: Patronage}]}"
    facts_at: {1: {factions > NAC > vacancies > admiral: 0}, 2: {factions > NAC > vacancies > admiral: 1}}
  - name: a promotion frees a post
    turns: ["orders: {NAC: [{promote: Ben}, {commission: Eve, rank: commodore, ship: Arrow}]}"]
    facts: {officers > Ben > rank: rear admiral, officers > Ben > ship: Alert, officers > Eve > ship: Arrow}
  - name: but not before it is ordered
    turns:
      - |
        orders:
          NAC:
            - {commission: Eve, rank: commodore}   # error: no-vacancy
            - {promote: Ben}
  - name: a promotion needs a vacancy, and an admiral has no higher rank
    turns:
      - |
        orders:
          NAC:
            - {promote: Ben}
            - {promote: Cy}    # error: no-vacancy
            - {promote: Ada}   # error: bad-value
  - name: officers share their ship's fate
    turns:
      - &defeat |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {destroyed: Valiant, captured: Alert}}}]
    facts:
      officers > Ada > status: killed
      officers > NAC/Ben > status: captured
      officers > Ben > ship: null
      fleets > ESU/Alert > commander: null
      factions > NAC > vacancies: {commodore: 1, rear admiral: 1, admiral: 1}
  - name: a house rule keeps the posts of the lost filled
    more: "house_rules: {replace_lost_officers: false}"
    turns: [*defeat]
    facts: {factions > NAC > vacancies: {commodore: 0, rear admiral: 1, admiral: 0}}
  - name: a prisoner given back serves again, ashore
    turns: [*defeat, "outcomes: [{give: Ben, to: NAC}]"]
    facts: {officers > NAC/Ben > status: serving, officers > Ben > ship: null}
  - name: a prisoner given to a third faction stays one, and the dead cannot be given
    turns: [*defeat, "outcomes: [{give: Ben, to: NSL}]"]
    facts: {officers > NAC/Ben > status: captured}
  - name: a lost officer takes no orders
    turns:
      - *defeat
      - |
        orders: {NAC: [{assign: Ada, ship: Arrow}]}   # error: unknown-name
    says: [killed on turn 1]
  - name: one may be rescued, and another killed on a ship that survives
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {destroyed: Valiant, killed: Ben, rescued: {Ada: Alert}}}}]
    facts: {officers > Ada > ship: Alert, officers > Ben > status: killed, fleets > Picket > commander: Ada}
  - name: the rescuer must survive
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes:
          - {battle: Vega, winner: ESU, losses: {NAC: {destroyed: Valiant, captured: Alert, rescued: {Ada: Alert}}}}   # error: not-in-battle
  - name: officer and rescuer must both have been there
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes:
          - battle: Vega
            winner: ESU
            losses:
              NAC:
                destroyed: Valiant
                killed: Cy              # error: not-in-battle
                rescued: {Ada: Arrow}   # error: not-in-battle
  - name: an officer changes ship within a system, and boards from ashore in any that is held
    turns: ["orders: {NAC: [{assign: Ada, ship: Alert}, {assign: Ben}, {assign: Ben, ship: Arrow}, {assign: Di, ship: Valiant}]}"]
    facts: {officers > Ada > ship: Alert, officers > Ben > ship: Arrow, officers > Di > ship: Valiant}
  - name: not across systems
    turns:
      - |
        orders: {NAC: [{assign: Ada, ship: Arrow}]}   # error: not-together
  - name: nor from ashore abroad
    turns:
      - |
        orders:
          NAC:
            - {move: Home Fleet, to: Tarn}
            - {assign: Di, ship: Arrow}   # error: not-controlled
  - name: both can be waived
    turns:
      - |
        orders:
          NAC:
            - {move: Home Fleet, to: Tarn}
            - {assign: Di, ship: Arrow, waive: not-controlled, reason: Courier}
            - {assign: Ada, ship: Arrow, waive: not-together, reason: Courier}
    facts: {officers > Di > ship: Arrow, fleets > Home Fleet > commander: Ada}
  - name: officers leave a scrapped ship
    turns: ["orders: {NAC: [{scrap: Valiant}]}"]
    facts: {officers > Ada > status: serving, officers > Ada > ship: null}
  - name: an officer on a base commands no fleet
    more: "bases: [{name: High, faction: NAC, at: Vega, design: Fort}]"
    turns: ["orders: {NAC: [{assign: Ada, ship: High}]}"]
    facts: {officers > Ada > ship: High, fleets > Picket > commander: Ben}
