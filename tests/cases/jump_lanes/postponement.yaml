# Battles that are put off.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC, treasury: 1000}, {name: ESU, treasury: 1000}, {name: NSL}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Vega]}
    - {name: Vega, owner: NAC, production: 80, lanes: [Rigel, Wien]}
    - {name: Rigel, owner: ESU, production: 100, lanes: [Tarn]}
    - {name: Wien, owner: NSL, production: 90}
    - {name: Tarn, production: 3}
  designs: [{name: Nest, mass: 40, npv: 120, thrust: 0, base: star}]
  fleets:
    - {name: Picket, faction: NAC, at: Vega, ships: [{name: Valiant, design: Victoria, damage: 5}, {name: Alert, design: Minerva}]}
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Lion, design: Huron}]}
    - {name: Raiders, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}]}
    - {name: Scouts, faction: ESU, at: Rigel, ships: [{name: Minsk, design: Novgorod}]}
    - {name: Flotte, faction: NSL, at: Wien, ships: [{name: Wolf, design: Markgraf}]}
  bases: [{name: Vega High, faction: NAC, at: Vega, design: Nest}]
cases:
  - name: the turn closes, deliveries wait, and others may join
    turns:
      - |
        orders:
          NAC: [{build: Wren, design: Harrison, at: Vega}]
          ESU: [{move: Raiders, to: Vega, zone: inner}]
        outcomes: [{postpone: Vega, reason: Ruth is away}]
      - |
        orders: {NAC: [{move: Home Fleet, to: Vega}, {merge: Home Fleet, into: Picket}]}
        outcomes: [{postpone: Vega, reason: Still away}]
      - |
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {destroyed: Lion}}}]
      - |
        orders: {NAC: [{move: Picket, to: Albion}], ESU: [{move: Raiders, to: Rigel}]}
    facts_at:
      1: {pending: [Vega], ships > Wren > status: building}
      2: {pending: [Vega], ships > Wren > status: building, factions > NAC > income: 200}   # 120 + 80
      3: {pending: [], ships > Wren > status: active}
    facts: {fleets > Picket > system: Albion}
  - name: it is due again next turn
    turns:
      - &put-off |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{postpone: Vega, reason: Ruth is away}]
      - |
        turn: 2   # error: battle-missing
    says: [put off on turn 1, "`postpone: Vega`"]
  - name: an engaged fleet cannot jump or go to the rim
    turns:
      - *put-off
      - |
        orders:
          NAC: [{move: Picket, to: Albion}]   # error: engaged @Picket
          ESU: [{move: Raiders, zone: rim}]   # error: engaged
  - name: an engaged ship cannot leave its fleet
    turns:
      - *put-off
      - |
        orders:
          NAC: [{transfer: Alert, into: Runners}]   # error: engaged @Alert
          ESU:
            - {move: Scouts, to: Vega}
            - {merge: Raiders, into: Scouts}   # error: engaged
  - name: an engaged ship cannot be repaired or scrapped
    turns:
      - *put-off
      - |
        orders:
          NAC: [{repair: Valiant, at: Vega, pay: 5}]   # error: engaged
          ESU: [{scrap: Kirov}]   # error: engaged
  - name: an engaged base cannot be refitted
    turns:
      - *put-off
      - |
        orders: {NAC: [{refit: Vega High, at: Vega, fit: ecm}]}   # error: engaged
  - name: an engaged fleet cannot intercept
    turns:
      - *put-off
      - |
        orders: {ESU: [{move: Scouts, to: Vega}]}
        outcomes: [{intercept: Scouts, by: Picket, roll: 6, evasion: 1}]   # error: engaged @Picket
  - name: an engaged fleet cannot be intercepted
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}], NSL: [{move: Flotte, to: Vega}]}
        outcomes: [{postpone: Vega, reason: Ruth is away}]
      - |
        outcomes: [{intercept: Raiders, by: Flotte, roll: 6, evasion: 1}]   # error: engaged @Raiders
  - name: an engaged fleet cannot join a battle at the rim
    turns:
      - *put-off
      - |
        orders: {ESU: [{move: Scouts, to: Vega}]}
        outcomes: [{battle: Vega, zone: rim, joined: Picket, winner: NAC}]   # error: engaged
  - name: once it is fought, the victor can intercept
    turns:
      - *put-off
      - |
        orders: {ESU: [{move: Scouts, to: Vega}]}
        outcomes:
          - {battle: Vega, winner: NAC}
          - {intercept: Scouts, by: Picket, roll: 1, evasion: 6}
    facts: {pending: []}
  - name: nobody bombards meanwhile
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {postpone: Vega, reason: Ruth is away}
          - {bombard: Vega, by: Raiders}   # error: contested
    says: [is put off]
  - name: an ally of both sides cannot withdraw either
    turns:
      - |
        alliances: [[NAC, NSL], [ESU, NSL]]
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}], NSL: [{move: Flotte, to: Vega, zone: inner}]}
        outcomes:
          - {postpone: Vega, reason: Ruth is away}
          - {withdraw: Flotte}   # error: engaged
  - name: the GM may let a side go, and the battle is called off
    turns:
      - *put-off
      - |
        orders: {ESU: [{move: Raiders, to: Rigel, waive: engaged, reason: Both agree}]}
    facts: {pending: [], fleets > Raiders > system: Rigel}
  - name: an alliance frees the ships at once
    turns:
      - *put-off
      - |
        alliances: [[NAC, ESU]]
        orders: {NAC: [{move: Picket, to: Albion}]}
    facts: {pending: [], fleets > Picket > system: Albion}
  - name: giving the system to the attacker ends it
    turns:
      - *put-off
      - |
        outcomes: [{give: Vega, to: ESU}]
    facts: {pending: [], fleets > Picket > zone: rim, factions > ESU > systems: 2}
  - name: control stays with a holder who is not there
    turns:
      - |
        orders:
          NAC: [{move: Picket, to: Albion}, {scrap: Vega High}]
          ESU: [{move: Raiders, to: Vega, zone: inner}]
          NSL: [{move: Flotte, to: Vega, zone: inner}]
        outcomes: [{postpone: Vega, reason: No table}]
    facts: {factions > NAC > systems: 2, pending: [Vega]}
  - name: a garrison can wait for its battle
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Tarn, zone: inner}]}
        outcomes: [{postpone: Tarn, reason: No table}]
      - |
        outcomes:
          - {garrison: Tarn, ships: [{design: Harrison}]}   # warning: garrison-short
          - {battle: Tarn, winner: ESU}
    facts_at: {1: {factions > ESU > systems: 1}}
    facts: {factions > ESU > systems: 2}
  - name: a beaten fleet still jumps back, to the rim of such a battle
    turns:
      - |
        orders: {NAC: [{transfer: Alert, into: Probe}, {move: Probe, to: Rigel}], ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {intercept: Probe, by: Scouts, roll: 6, evasion: 1}
          - {battle: Rigel, winner: ESU}
          - {postpone: Vega, reason: Ruth is away}
      - |
        outcomes: [{postpone: Vega, reason: Still away}]
    facts: {fleets > Probe > system: Vega, fleets > Probe > zone: rim}
  - name: nothing is due once the campaign is over
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{postpone: Vega, reason: No time}, {end: agreed}]
    facts: {pending: [], factions > NAC > systems: 2}
  - name: an intercept battle is put off, and the jump back follows when it is fought
    turns:
      - &caught |
        orders: {NAC: [{build: Wren, design: Harrison, at: Vega}], ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}
          - {postpone: Vega, reason: Ruth is away}
      - "outcomes: [{postpone: Vega, reason: Still away}]"
      - "outcomes: [{battle: Vega, winner: NAC}]"
      - "orders: {NAC: [{move: Picket, to: Albion}]}"
    facts_at:
      1: {pending: [Vega], ships > Wren > status: active}
      3: {pending: [], fleets > Raiders > system: Vega}
    facts: {fleets > Raiders > system: Rigel}
  - name: an intercept battle is due again
    turns:
      - *caught
      - |
        turn: 2   # error: battle-missing
    says: [Picket caught Raiders, put off on turn 1, "`postpone: Vega`"]
  - name: it holds both forces, and no others
    turns:
      - *caught
      - |
        orders:
          NAC:
            - {scrap: Vega High}
            - {move: Picket, to: Albion}   # error: engaged
          ESU: [{move: Raiders, to: Rigel}]   # error: engaged
  - name: a fleet that is caught next turn is in the same battle
    turns:
      - *caught
      - |
        orders: {ESU: [{move: Scouts, to: Vega}]}
        outcomes:
          - {intercept: Scouts, by: Wren, roll: 6, evasion: 1}
          - {battle: Vega, winner: NAC, losses: {ESU: {destroyed: [Kirov, Minsk]}}}
    facts: {pending: []}
  - name: an alliance calls an intercept battle off
    turns:
      - *caught
      - |
        alliances: [[NAC, ESU]]
        orders: {ESU: [{move: Raiders, to: Albion}]}
    facts: {pending: [], fleets > Raiders > system: Albion}
  - name: so does a retirement
    turns:
      - *caught
      - "outcomes: [{postpone: Vega, reason: Still away}, {retire: ESU}]"
      - "orders: {NAC: [{move: Picket, to: Albion}]}"
    facts_at: {2: {pending: []}}
  - name: a fleet that is caught in an empty inner system does not take it meanwhile
    turns:
      - |
        orders:
          NAC: [{move: Picket, zone: rim}, {scrap: Vega High}, {build: Wren, design: Harrison, at: Vega}]
          ESU: [{move: Raiders, to: Vega, zone: inner}]
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}
          - {postpone: Vega, reason: Ruth is away}
      - "outcomes: [{battle: Vega, winner: ESU}]"
    facts_at: {1: {factions > NAC > systems: 2, ships > Wren > status: building}}
    facts: {factions > NAC > systems: 1}
  - name: one entry puts off both of a system's battles
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}, {move: Scouts, to: Vega}]}
        outcomes:
          - {intercept: Scouts, by: Picket, roll: 6, evasion: 1}
          - {postpone: Vega, reason: Ruth is away}
      - "outcomes: [{battle: Vega, winner: NAC}, {postpone: Vega, reason: Time for only one}]"
      - "outcomes: [{battle: Vega, winner: NAC}]"
    facts_at: {1: {pending: [Vega]}, 2: {pending: [Vega]}}
    facts: {pending: [], fleets > Scouts > system: Rigel}
  - name: an intercept battle that is fought after all is not due
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}
          - {postpone: Vega, reason: Ruth is away}   # warning: no-effect
          - {battle: Vega, winner: NAC}
      - "orders: {NAC: [{move: Picket, to: Albion}]}"
    facts_at: {1: {pending: []}}
  - name: a set-up can start with an intercept battle
    more: |
      fleets:
        - {name: Probe, faction: ESU, at: Vega, zone: rim, entered_from: Rigel, caught_by: Picket, ships: [{name: Omsk, design: Novgorod}]}
    turns: ["outcomes: [{battle: Vega, winner: NAC}]", ""]
    facts_at: {0: {pending: [Vega]}}
    facts: {fleets > Probe > system: Rigel}
  - name: its interceptor must be in the system
    more: |
      fleets:
        - {name: Probe, faction: ESU, at: Vega, zone: rim, caught_by: Flotte, ships: [{name: Omsk, design: Novgorod}]}   # error: not-together @Flotte
  - name: only a battle that is due is put off
    turns:
      - |
        outcomes: [{postpone: Vega, reason: Ruth is away}]   # error: battle-needless
  - name: it needs a reason
    turns:
      - |
        outcomes: [{postpone: Vega}]   # error: missing-key
  - name: it is put off once a turn
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {postpone: Vega, reason: Ruth is away}
          - {postpone: Vega, reason: So is Dom}   # error: bad-value
  - name: one that is fought after all is not due
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {postpone: Vega, reason: Ruth is away}   # warning: no-effect
          - {battle: Vega, winner: NAC}
      - |
        orders: {NAC: [{move: Picket, to: Albion}]}
    facts_at: {1: {pending: []}}
