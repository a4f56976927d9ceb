# Legal entries that are most likely slips, the like ones that are not, and hints that must not mislead.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: League, treasury: 1000}, {name: Guild}]
  systems:
    - {name: Corvane, owner: League, planets: [{name: Hearth, production: 100}, {name: Anvil, production: 40}], lanes: [Vega]}
    - {name: Vega, owner: League, production: 80, lanes: [Rigel]}
    - {name: Rigel, owner: Guild, production: 100, lanes: [Corvane]}
  designs:
    - {name: Monitor, mass: 40, npv: 120, thrust: 2, ftl: false, flag_bridge: true, sensors: enhanced}
    - {name: Fort, base: star, mass: 40, npv: 140, thrust: 0, fighters: 1}
  fleets:
    - {name: First Fleet, faction: League, at: Vega, ships: [{name: Lion, design: Huron, fit: flag bridge}, {name: Wren, design: Harrison, count: 6}]}
    - {name: Guard, faction: League, at: Corvane, ships: [{name: Tub, design: Monitor}]}
    - {name: Comet, faction: Guild, at: Rigel, ships: [{name: Kirov, design: Gorshkov}]}
  officers: [{name: Ada, faction: League, rank: commodore, ship: Lion}]
cases:
  - name: a near miss under `changes` makes a new thing
    turns:
      - |
        changes:
          factions: [{name: Leage, player: Sam}]   # warning: near-miss @Leage
          systems: [{name: Corvaen, production: 10}]   # warning: near-miss @Corvaen
          designs: [{name: Hurron, mass: 50, npv: 200, thrust: 6}]   # warning: near-miss @Hurron
    says: ["did you mean League?", "did you mean Corvane?", "did you mean Huron?"]
    facts: {factions > Leage > systems: 0}
  - name: a variant, or a neighbour with a like name, is no near miss
    turns:
      - |
        changes:
          systems: [{name: Vela, lanes: Rigel}, {name: Rigel B, lanes: Vega}, {name: Corvana, lanes: Corvane}]
          designs: [{name: Beijing/A, mass: 60, npv: 200, thrust: 4}, {name: Nanuchka III, mass: 14, npv: 50, thrust: 6}]
    facts: {systems > Vela > controller: null}
  - name: a misspelt design with too few keys is told the old name
    turns:
      - |
        changes: {designs: [{name: Hurron, npv: 200}]}   # error: missing-key
    says: ["did you mean Huron?"]
  - name: a near miss in `into` starts a fleet
    turns:
      - |
        orders:
          League:
            - {transfer: Wren 1, into: Frist Fleet}   # warning: near-miss @Frist
            - {build: Cub, design: Harrison, at: Hearth, into: Gaurd}   # warning: near-miss @Gaurd
    facts: {fleets > Frist Fleet > strength: 1}
  - name: fleets of a series are no near misses, and nor is another faction's
    turns:
      - |
        orders:
          League:
            - {transfer: Wren 1, into: Fleet 1}
            - {transfer: Wren 2, into: Fleet 2}
            - {transfer: Wren 3, into: Beta Group}
            - {transfer: Wren 4, into: Zeta Group}
            - {transfer: Wren 5, into: Force XVII}
            - {transfer: Wren 6, into: Force XVIII}
            - {transfer: Lion, into: Comets}
    facts: {fleets > Fleet 2 > strength: 1}
  - name: "`planets` deletes one that it leaves out"
    turns:
      - |
        changes: {systems: [{name: Corvane, planets: [{name: Hearth, production: 110}]}]}   # warning: unlikely
    says: [deletes Anvil]
    facts: {factions > League > income: 190}   # 110 + 80
  - name: so does `production`
    turns:
      - |
        changes: {systems: [{name: Corvane, production: 110}]}   # warning: unlikely @110
    says: [deletes Hearth and Anvil]
  - name: a misspelt planet is one slip
    turns:
      - |
        changes: {systems: [{name: Corvane, planets: [{name: Haerth, production: 110}, {name: Anvil, production: 40}]}]}   # warning: near-miss @Haerth
  - name: systems that no lane joins to the rest are reported once
    more: |
      systems:
        - {name: Ayr, lanes: Bute}   # warning: unlikely @Ayr
        - {name: Bute}
    turns: ["changes: {systems: [{name: Coll, lanes: Bute}]}"]
    says: [no lane joins Ayr and Bute]
  - name: a change can cut a system off
    turns:
      - |
        changes:
          systems:
            - {name: Vega, lanes: []}   # warning: unlikely @[]
    says: [no lane joins Vega]
  - name: damage that improves a ship is played as written
    turns:
      - |
        orders: {Guild: [{move: Comet, to: Vega, zone: inner}]}
        outcomes:
          - battle: Vega
            winner: League
            losses:
              League:
                damaged:
                  Lion:
                    beams: 322    # warning: odd-figure @322
                    thrust: 40    # warning: odd-figure @40
                    fighters: 4   # warning: odd-figure @4
                  Wren 1: {flag_bridge: true}   # warning: odd-figure
                  Wren 2: {beams: [1, 1]}   # warning: odd-figure
          - {damage: Tub, ftl: true}   # warning: odd-figure @true
      - "orders: {League: [{move: Guard, to: Vega}]}"
    says: ["`beams: [2, 2, 2, 1, 1]`", "`thrust: 6`", "`ftl: false`"]
    facts: {fleets > Guard > system: Vega}
  - name: a crew may mend what was broken
    turns:
      - "outcomes: [{damage: Lion, thrust: 3, beams: [1], flag_bridge: false}]"
      - "outcomes: [{damage: Lion, thrust: 6, beams: [1, 2, 2], flag_bridge: true}]"
    facts: {ships > Lion > damage: 0}
  - name: a design's beams may be run together
    more: |
      designs: [{name: Pike, mass: 20, npv: 70, thrust: 4, beams: 22}]   # warning: odd-figure @22
    says: ["`beams: [2, 2]`"]
  - name: a second flag bridge or set of sensors is charged, and does nothing
    turns:
      - |
        orders:
          League:
            - {refit: Lion, fit: flag bridge, at: Vega}   # warning: no-effect
            - {refit: Tub, fit: enhanced sensors, at: Hearth}   # warning: no-effect
            - {refit: Tub, fit: [superior sensors, ecm, ecm], at: Hearth}
            - {refit: Tub, fit: enhanced sensors, at: Hearth}   # warning: no-effect
            - {build: Vat, design: Monitor, fit: flag bridge, at: Anvil, pay: 0}   # warning: no-effect
    facts: {factions > League > spent: 66}   # 2 × (3 + 5 + 20 + 5)
  - name: a flag bridge that replaces a wrecked one works
    more: "fleets: [{name: Escort, faction: League, at: Vega, ships: [{name: Tiger, design: Huron}]}]"
    turns:   # 51 + 36 + 50 is past a commodore's 125 off a bridge, and within the 250 on one
      - |
        orders: {League: [{merge: Escort, into: First Fleet}]}
        outcomes: [{damage: Lion, flag_bridge: false}]
      - "orders: {League: [{refit: Lion, fit: flag bridge, at: Vega}]}"
    facts_at: {1: {fleets > First Fleet > in_command: false}}
    facts: {fleets > First Fleet > in_command: true, factions > League > spent: 6}
  - name: orders that do nothing
    turns:
      - |
        orders:
          League:
            - {repair: Lion, at: Vega, pay: 20}   # warning: no-effect @Lion
            - {build: Tiger, design: Huron, at: Vega, pay: 60}
            - {fund: Tiger}   # warning: no-effect @Tiger
            - move: Guard
              to:   # warning: unlikely @to
              zone: rim
    says: [Lion is not damaged, Vega has nothing left, Guard stays at Corvane]
    facts: {factions > League > spent: 80, fleets > Guard > zone: rim}
  - name: an order that does nothing only because of an error is not reported too
    turns:
      - |
        orders: {League: [{build: Tiger, design: Huron, at: Vega, pay: 80}]}
      - |
        orders:
          League:
            - {build: Cub, design: Huron, at: Vega, pay: 80}
            - {scrap: Nobody}   # error: unknown-name
            - {fund: Tiger}
  - name: an interception is rolled once a turn
    turns:
      - |
        orders: {Guild: [{move: Comet, to: Vega}]}
        outcomes:
          - {intercept: Comet, by: First Fleet, roll: 1, evasion: 6}
          - {intercept: Comet, by: First Fleet, roll: 1, evasion: 5}   # warning: unlikely
      - "outcomes: [{intercept: Comet, by: First Fleet, roll: 1, evasion: 6}]"
    says: [on line 4]
  - name: a fleet bombards its own planet
    turns:
      - |
        outcomes: [{bombard: Vega, by: First Fleet, points: 5}]   # warning: unlikely @Vega
      - ""
    facts: {factions > League > income: 215}   # 100 + 40 + 80 - 5
  - name: a fleet jumps back along a lane that has been closed
    turns:
      - &caught |
        orders: {Guild: [{move: Comet, to: Vega}]}
        outcomes:
          - {intercept: Comet, by: First Fleet, roll: 6, evasion: 1}
          - {battle: Vega, winner: League}
      - |
        changes: {systems: [{name: Vega, lanes: [Corvane]}]}   # warning: unlikely @[Corvane]
    facts: {fleets > Comet > system: Rigel}
  - name: a lane that is listed again is not closed
    turns: [*caught, "changes: {systems: [{name: Vega, lanes: [Corvane, Rigel]}]}"]
    facts: {fleets > Comet > system: Rigel}
  - name: an interceptor's name is one faction's fleet and another's base
    more: "bases: [{name: Comet, faction: League, at: Vega, design: Fort}]"
    turns:
      - |
        orders: {League: [{move: First Fleet, to: Rigel}]}
        outcomes: [{intercept: First Fleet, by: Comet, roll: 1, evasion: 6}]   # warning: ambiguous-name @Comet
      - "outcomes: [{intercept: First Fleet, by: Guild/Comet, roll: 1, evasion: 6}]"
    says: ["`Guild/Comet` or `League/Comet`"]
  - name: a 4000 A.D. fleet starts at a rival's home
    setup: |
      format: 1
      title: An invented campaign
      rules: 4000ad
      house_rules: {battles: classic}
      factions: [{name: Red, home: Algol}, {name: Blue, home: Regulus}]
      fleets:
        - {faction: Red, at: Mira, ships: 5}
        - {faction: Red, at: Regulus, ships: 10}   # warning: unlikely @Regulus
    says: [Blue's home]

  - name: a type in place of a design lists the designs of that type
    turns:
      - |
        orders: {League: [{build: Pike, design: destroyer, at: Vega}]}   # error: unknown-name
    says: ["Ticonderoga, Waldburg, Waldburg/M, San Miguel, Trieste, Warsaw or Volga"]
  - name: several hulls over the cap must each be funded
    turns:
      - |
        orders: {League: [{build: Pike, design: Minerva, at: Vega, count: 2}]}   # error: planet-cap
    says: ["`pay: 40`", each of Pike 1 and Pike 2]
  - name: what is reinforced later in the turn is not there yet
    turns:
      - |
        orders:
          Guild:
            - {scrap: Late 2}   # error: unknown-name
        outcomes: [{reinforce: Relief, faction: Guild, at: Rigel, ships: [{name: Late, design: Lenov, count: 2}]}]
    says: [Late 2 comes with a `reinforce` later]
  - name: nor is its fleet, of which another faction is told nothing
    turns:
      - |
        orders:
          League: [{move: Relief, to: Vega}]   # error: unknown-name
          Guild: [{move: Relief, to: Vega}]    # error: unknown-name
        outcomes: [{reinforce: Relief, faction: Guild, at: Rigel, ships: [{name: Late, design: Lenov}]}]
    says: [choose from First Fleet or Guard, Relief comes with a `reinforce` later]

  - name: a fleet that jumps out cannot be intercepted that turn
    turns:
      - "orders: {Guild: [{move: Comet, to: Vega}]}"
      - |
        orders: {Guild: [{move: Comet, to: Rigel}]}
        outcomes: [{intercept: Comet, by: First Fleet, roll: 6, evasion: 1}]   # error: not-together
  - name: a hull delivered into a fleet that must jump back goes with it
    turns:
      - "orders: {Guild: [{move: Comet, to: Vega}], League: [{transfer: Wren 1, into: Scout}, {move: Scout, to: Corvane}]}"
      - |
        orders: {League: [{move: Scout, to: Vega, zone: rim}, {build: Cub, design: Harrison, at: Vega, into: Scout}]}
        outcomes:
          - {intercept: Scout, by: Comet, roll: 6, evasion: 1}
          - {battle: Vega, winner: Guild}
      - ""
    facts: {fleets > Scout > system: Corvane, fleets > Scout > ships: [Wren 1, Cub]}
  - name: several enemies at one 4000 A.D. star are fought in the order of play
    setup: |
      format: 1
      title: An invented campaign
      rules: 4000ad
      factions: [{name: Red, home: Algol}, {name: Blue, home: Regulus}, {name: Green, home: Rigel}]
      fleets:
        - {faction: Green, at: Mira, ships: [{name: Fern, design: Huron}]}
        - {faction: Blue, at: Mira, ships: [{name: Lyon, design: Huron}]}
        - {faction: Red, at: Mira, ships: [{name: Kirov, design: Huron}]}
    turns:
      - |
        outcomes:   # Blue before Green, though Green's ships are listed first
          - {battle: Mira, winner: Red, losses: {Blue: {destroyed: Lyon}}}
          - {battle: Mira, winner: Red, losses: {Green: {destroyed: Fern}}}
    facts: {systems > Mira > controller: Red}
