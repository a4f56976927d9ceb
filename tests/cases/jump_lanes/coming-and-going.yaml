# Players who join and leave, and systems that go neutral.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC, treasury: 1000}, {name: ESU, treasury: 500}, {name: NSL}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Vega]}
    - {name: Vega, owner: NAC, production: 80, lanes: [Rigel, Wien]}
    - {name: Rigel, owner: ESU, production: 100, lanes: [Tarn]}
    - {name: Wien, owner: NSL, production: 90}
    - {name: Tarn, production: 30}
  designs:   # upkeep 3 each
    - {name: Nest, mass: 30, npv: 120, thrust: 0, base: star}
    - {name: Dart, mass: 30, npv: 100, thrust: 4}
  fleets:
    - {name: Picket, faction: NAC, at: Vega, ships: [{name: Valiant, design: Dart}]}
    - {name: Guard, faction: NAC, at: Albion, ships: [{name: Lion, design: Dart}]}
    - {name: Guard, faction: ESU, at: Rigel, ships: [{name: Lion, design: Dart}]}
    - {name: Flotte, faction: NSL, at: Wien, ships: [{name: Wolf, design: Dart}]}
  bases: [{name: Vega High, faction: NAC, at: Vega, design: Nest}]
  officers:
    - {name: Rennie, faction: NAC, rank: admiral, ship: Valiant}
    - {name: Lin, faction: ESU, rank: commodore, ship: Lion}
cases:
  - name: all but the treasury passes to the heir
    turns:
      - |
        orders: {NAC: [{build: Wren, design: Dart, at: Albion, pay: 40, into: Guard}]}
        outcomes: [{retire: NAC, to: ESU, reason: Moved away}]
      - |
        orders: {ESU: [{fund: Wren}, {move: Picket, to: Rigel}]}
    facts_at:
      1: {factions > NAC > eliminated: true, factions > ESU > systems: 3, factions > ESU > treasury: 597}   # 500 + 100 - 3
    facts:
      factions > NAC > treasury: 1151   # 1000 + 200 - 9 - 40
      factions > NAC > income: 0
      factions > NAC > vacancies > commodore: 0
      factions > ESU > treasury: 825   # 597 + 300 - 12 - 60
      fleets > Guard 2 > ships: [Lion 2, Wren]
      officers > ESU/Rennie > ship: Valiant
      ships > ESU/Vega High > status: active
  - name: with no heir its forces leave service, and its systems have fresh defences
    turns:
      - |
        orders: {NAC: [{build: Wren, design: Dart, at: Albion, pay: 40}]}
        outcomes: [{retire: NAC}]
      - |
        orders: {ESU: [{move: Guard, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU}]   # error: garrison-missing
    says: [worth up to 800]
    facts_at:
      1:
        factions > NAC > systems: 0
        fleets > Picket: absent
        ships > Valiant > status: retired
        ships > Vega High > status: retired
        ships > Wren > status: retired
        officers > Rennie > status: retired
  - name: an ally with ships there takes a system, and a conquest of that turn stands
    turns:
      - |
        alliances: [[NAC, NSL]]
        orders: {NSL: [{move: Flotte, to: Vega}], ESU: [{move: Guard, to: Vega}]}
      - |
        orders: {NAC: [{move: Guard, zone: rim}], ESU: [{move: Guard, to: Albion, zone: inner}]}
        outcomes: [{retire: NAC}]
    facts: {factions > NSL > systems: 2, factions > ESU > systems: 2, factions > NAC > systems: 0}
  - name: an ally that also retires takes no system, and so hands none on
    turns:
      - |
        alliances: [[NAC, NSL]]
        orders: {NSL: [{move: Flotte, to: Vega}]}
        outcomes: [{retire: NAC}, {retire: NSL, to: ESU}]
    facts: {systems > Vega > controller: null, factions > ESU > systems: 2}   # Rigel and Wien
  - name: its prisoners go home
    turns:
      - &capture |
        orders: {ESU: [{move: Guard, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {ESU: {captured: Lion}}}]
      - "outcomes: [{retire: NAC}]"
    facts: {officers > ESU/Lin > status: serving}
  - name: or stay prisoners of the heir
    turns: [*capture, "outcomes: [{retire: NAC, to: NSL}]"]
    facts: {officers > ESU/Lin > status: captured}
  - name: a prisoner with no home to go to retires too
    turns: [*capture, "outcomes: [{retire: ESU}, {retire: NAC, to: Neutral}]"]
    facts: {officers > ESU/Lin > status: retired}
  - name: a battle that is put off passes to the heir
    turns:
      - |
        orders: {ESU: [{move: Guard, to: Vega, zone: inner}]}
        outcomes: [{postpone: Vega, reason: Ruth has left}, {retire: NAC, to: NSL}]
      - "outcomes: [{battle: Vega, winner: NSL}]"
    facts_at: {1: {pending: [Vega]}}
    facts: {factions > NSL > systems: 3}
  - name: it waits for an open turn to close
    turns: ["open: true\noutcomes: [{retire: NAC}]"]
    facts: {factions > NAC > eliminated: false, factions > NAC > systems: 2}
  - name: its orders are one error
    turns:
      - &gone "outcomes: [{retire: NAC}]"
      - |
        orders:
          NAC:
            - {move: Picket, to: Albion}   # error: eliminated
            - {scrap: Lion}
  - name: it is given nothing
    turns:
      - *gone
      - |
        alliances: [[NAC, NSL]]   # error: eliminated @NAC
        outcomes:
          - {give: Rigel, to: NAC}   # error: eliminated
          - {reinforce: Ghosts, faction: NAC, at: Vega, ships: [{name: Shade, design: Dart}]}   # error: eliminated
          - {retire: NAC}   # error: eliminated
  - name: it retires once, and not to itself or to one who has left
    turns:
      - |
        outcomes:
          - {retire: NAC}
          - {retire: NAC}   # error: bad-value
          - {retire: ESU, to: ESU}   # error: bad-value
          - {retire: NSL, to: NAC}   # error: bad-value
  - name: an old debt is no longer a warning
    turns: ["outcomes: [{adjust: NAC, points: -2000}, {retire: NAC}]", ""]
    facts: {factions > NAC > treasury: -809}   # 1000 + 200 - 9 - 2000
  - name: an agreed end counts the heir's new systems
    turns: ["outcomes: [{end: agreed}, {retire: NAC, to: NSL}]"]
    facts: {winners: [NSL]}
  - name: one who retires is not declared the winner
    turns:
      - |
        outcomes:
          - {end: declared, winner: NAC}   # error: bad-value
          - {retire: NAC}
  - name: a system is given to the neutrals
    turns: ["outcomes: [{give: Vega, to: Neutral}]", ""]
    facts:
      factions > NAC > income: 120
      fleets > Picket > zone: rim
      ships > Vega High > status: scrapped
  - name: or goes neutral before income
    turns: ["changes: {systems: [{name: Vega, owner: neutral}]}"]
    facts: {factions > NAC > income: 120, factions > NAC > upkeep: 6}
  - name: only a player's system can
    turns:
      - |
        outcomes:
          - {give: Tarn, to: Neutral}   # error: bad-value
          - {give: Picket, to: Neutral}   # error: bad-value
  - name: a newcomer acts on the turn that it joins
    turns:
      - |
        changes:
          factions: [{name: FSE, treasury: 300}]
          systems: [{name: Tarn, owner: FSE}]
          fleets: [{name: Raid, faction: FSE, at: Tarn, ships: [{name: Alize, design: Dart}]}]
          bases: [{name: Tarn High, faction: FSE, at: Tarn, design: Nest}]
          officers: [{name: Ferrand, faction: FSE, rank: commodore, ship: Alize}]
        orders: {FSE: [{move: Raid, to: Rigel}, {promote: Ferrand}]}
    facts:
      factions > FSE > treasury: 324   # 300 + 30 - 6
      fleets > Raid > system: Rigel
      officers > Ferrand > rank: rear admiral
  - name: a change only adds fleets
    turns:
      - |
        changes:
          fleets: [{name: Picket, faction: NAC, at: Vega, ships: [{name: Alize, design: Dart}]}]   # error: duplicate-name
  - name: fleets in an ally's orbit go to the rim if the heir is that ally's enemy
    turns:
      - &guest |
        alliances: [[NAC, NSL]]
        orders: {NAC: [{move: Picket, to: Wien, zone: inner}]}
        outcomes: [{retire: NAC, to: ESU}]
      - ""
    facts: {fleets > ESU/Picket > zone: rim, fleets > Flotte > zone: inner, systems > Wien > controller: NSL}
  - name: so the heir does not take an empty system without a move
    more: "systems: [{name: Graz, owner: NSL, production: 10, lanes: Vega}]"
    turns:
      - |
        alliances: [[NAC, NSL]]
        orders: {NAC: [{move: Picket, to: Graz, zone: inner}]}
        outcomes: [{retire: NAC, to: ESU}]
      - ""
    facts: {fleets > Picket > zone: rim, systems > Graz > controller: NSL}
  - name: they stay if the heir is an ally too
    turns:
      - |
        alliances: [[NAC, NSL], [ESU, NSL]]
        orders: {NAC: [{move: Picket, to: Wien, zone: inner}]}
        outcomes: [{retire: NAC, to: ESU}]
    facts: {fleets > ESU/Picket > zone: inner}
  - name: a base in an ally's system stays with the system
    more: &post |
      alliances: [[NAC, NSL]]
      bases: [{name: Post, faction: NAC, at: Wien, design: Nest}]
    turns: [&left "outcomes: [{retire: NAC, to: ESU}]", ""]
    facts: {ships > NSL/Post > status: active}
  - name: a guest who is the heir's enemy goes to the rim
    turns:
      - |
        alliances: [[NAC, NSL]]
        orders: {NSL: [{move: Flotte, to: Vega, zone: inner}]}
        outcomes: [{retire: NAC, to: ESU}]
      - ""
    facts: {fleets > Flotte > zone: rim, fleets > ESU/Picket > zone: inner, systems > Vega > controller: ESU}
  - name: unless it has a base there
    more: |
      alliances: [[NAC, NSL]]
      bases: [{name: Post, faction: NSL, at: Vega, design: Nest}]
    turns: [*left]
    facts: {fleets > ESU/Picket > zone: rim, ships > NSL/Vega High > status: active, systems > Vega > controller: ESU}
  - name: a stored battle on the next turn is still fought
    more: *post
    turns:
      - |
        orders: {NAC: [{move: Picket, to: Wien, zone: inner}]}
        outcomes: [{retire: NAC, to: ESU}]
      - |
        outcomes:
          - {battle: Wien, winner: ESU, losses: {ESU: {damaged: {Post: 2}}}}   # warning: unlikely
    says: [Picket and Post made way]
    facts: {systems > Wien > controller: ESU, ships > ESU/Post > damage: 2, fleets > Flotte > zone: rim}
  - name: or put off
    turns:
      - *guest
      - |
        outcomes: [{postpone: Wien, reason: Flu}]   # warning: unlikely
    facts: {pending: [Wien]}
  - name: but not on a later turn
    turns:
      - *guest
      - ""
      - |
        outcomes: [{battle: Wien, winner: ESU}]   # error: battle-needless
  - name: a ship that is finished among enemies goes to the rim
    turns: ["orders: {NAC: [{build: Wren, design: Dart, at: Rigel, waive: not-controlled, reason: Hired}]}", ""]
    facts: {fleets > Wren > zone: rim}
  - name: and a base has its battle put off
    turns:
      - "orders: {NAC: [{build: Post, design: Nest, at: Rigel, waive: [not-controlled, planet-cap], reason: Hired}]}"
    facts: {pending: [Rigel]}
