# Interceptions, their battles and the jump back.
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
  designs:
    - {name: Nest, mass: 40, npv: 120, thrust: 0, base: star, fighters: 1}
    - {name: Swift, mass: 60, npv: 200, thrust: 1, fast_fighters: 1}
  fleets:
    - {name: Picket, faction: NAC, at: Vega, ships: [{name: Valiant, design: Victoria}, {name: Alert, design: Minerva}]}
    - {name: Carriers, faction: NAC, at: Vega, ships: [{name: Hermes, design: Swift}]}
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Lion, design: Huron}]}
    - {name: Raiders, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}, {name: Minsk, design: Novgorod}]}
  bases: [{name: Vega High, faction: NAC, at: Vega, design: Nest}]
cases:
  - name: a tie goes to the interceptor, and a battle must follow   # 2 + 1 + 4 against 3 + 4
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 2, evasion: 3}   # error: battle-missing
  - name: one short, the target slips away   # 2 + 1 + 4 against 4 + 4
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes: [{intercept: Raiders, by: Picket, roll: 2, evasion: 4}]
      - ""
    facts: {fleets > Raiders > system: Vega}
  - name: a battle after a failed interception is explained by the dice
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 2, evasion: 4}
          - {battle: Vega, winner: NAC}   # error: battle-needless
    says: [7 against 8]
  - name: the fast ships can chase as a fleet of their own   # 1 + 1 + 6 against 4 + 4
    turns:
      - |
        orders: {NAC: [{transfer: Alert, into: Hounds}], ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Hounds, roll: 1, evasion: 4}   # error: battle-missing
  - name: damaged thrust counts   # 1 + 1 + 4 against 5 + 1
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {ESU: {damaged: {Minsk: {thrust: 1}}}}}]
      - |
        outcomes: [{intercept: Raiders, by: Picket, roll: 1, evasion: 5}]   # error: battle-missing
  - name: standard fighters fly at 3, plus endurance
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes:   # against 4 + 4: 2 + 1 + 3 + 1 = 7, then 8
          - {intercept: Raiders, by: Vega High, fighters: standard, endurance: 1, roll: 2, evasion: 4}
          - {intercept: Raiders, by: Vega High, fighters: standard, endurance: 2, roll: 2, evasion: 4}   # error: battle-missing # meant
  - name: fast fighters fly at 4, whatever their carrier's thrust
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes:   # against 4 + 4: 2 + 1 + 4 = 7, then 8
          - {intercept: Raiders, by: Carriers, fighters: fast, roll: 2, evasion: 4}
          - {intercept: Raiders, by: Carriers, fighters: fast, roll: 3, evasion: 4}   # error: battle-missing # meant
  - name: the interceptor must carry that kind of fighter
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes: [{intercept: Raiders, by: Carriers, fighters: standard, roll: 6, evasion: 1}]   # error: no-fighters
  - name: lost fighters cannot fly
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {Hermes: {fast_fighters: 0}}}}}]
      - |
        outcomes: [{intercept: Raiders, by: Carriers, fighters: fast, roll: 6, evasion: 1}]   # error: no-fighters
  - name: a base needs fighters to intercept
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes: [{intercept: Raiders, by: Vega High, roll: 6, evasion: 1}]   # error: base-immobile
  - name: allies are not intercepted
    turns:
      - |
        alliances: [[NAC, ESU]]
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes: [{intercept: Raiders, by: Picket, roll: 6, evasion: 1}]   # error: not-hostile
  - name: the two share a system, and no waiver helps
    turns:
      - |
        outcomes: [{intercept: Raiders, by: Picket, roll: 6, evasion: 1, waive: not-together, reason: x}]   # error: not-together
    says: [cannot be waived]
  - name: one ship that jumped spoils the interceptor
    turns:
      - |
        orders:
          NAC: [{move: Home Fleet, to: Vega}, {merge: Home Fleet, into: Picket}]
          ESU: [{move: Raiders, to: Vega}]
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}   # error: not-stationed
          - {battle: Vega, winner: NAC}
    says: [Lion]
  - name: unless that is waived
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, to: Vega}], ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Home Fleet, roll: 6, evasion: 1, waive: not-stationed, reason: Ambush}
          - {battle: Vega, winner: NAC, losses: {ESU: {destroyed: Minsk}}}
    facts: {ships > Minsk > status: destroyed}
  - name: only the two fleets fight, and those that join them
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}
          - battle: Vega
            winner: NAC
            joined: Carriers
            losses:
              NAC:
                damaged:
                  Hermes: 1
                  Vega High: 1   # error: not-in-battle
  - name: two successes make one battle
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}
          - {intercept: Raiders, by: Vega High, fighters: standard, roll: 6, evasion: 1}
          - {battle: Vega, winner: ESU, losses: {NAC: {damaged: {Vega High: 2, Alert: 1}}}}
    facts: {ships > Vega High > damage: 2, ships > Vega High > status: active, fleets > Picket > zone: rim}
  - name: an intercept battle is never the inner battle
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}   # error: battle-missing
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}
          - {battle: Vega, winner: ESU, zone: inner}
    says: [is the intercept battle, "another `battle: Vega`"]
  - name: a battle written before the interception is not its battle
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {battle: Vega, winner: NAC}
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}   # error: battle-missing
    says: [stands before this entry]
  - name: a target that wins goes on to the inner battle, and owes no jump
    turns:
      - |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}
          - {battle: Vega, winner: ESU}
          - {battle: Vega, winner: ESU, losses: {NAC: {destroyed: [Vega High, Hermes]}}}
      - ""
    facts: {systems > Vega > controller: ESU, fleets > Raiders > system: Vega, fleets > Raiders > zone: inner}
  - name: a draw sends the target to the rim, and the engine jumps it back to the rim
    turns:
      - &caught |
        orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}
          - {battle: Vega, winner: draw}
      - ""
      - ""
    facts_at:
      1: {fleets > Raiders > system: Vega, fleets > Raiders > zone: rim, fleets > Picket > zone: inner}
    facts: {fleets > Raiders > system: Rigel, fleets > Raiders > zone: rim}
  - name: an ordered jump back may dive, and then the fleet is free to divide
    turns: [*caught, "orders: {ESU: [{move: Raiders, to: Rigel}, {transfer: Minsk, into: Scouts}]}"]
    facts: {fleets > Raiders > zone: inner, fleets > Scouts > system: Rigel}
  - name: the jump back is that turn's jump
    turns:
      - *caught
      - |
        orders:
          ESU:
            - {move: Raiders, to: Rigel}
            - {move: Raiders, to: Wien}   # error: one-jump
  - name: it may not go on
    turns:
      - *caught
      - |
        orders: {ESU: [{move: Raiders, to: Albion}]}   # error: must-jump-back
    says: [Rigel]
  - name: nor dive
    turns:
      - *caught
      - |
        orders: {ESU: [{move: Raiders, zone: inner}]}   # error: must-jump-back
  - name: nor shed ships
    turns:
      - *caught
      - |
        orders:
          ESU:
            - {transfer: Minsk, into: Scouts}   # error: must-jump-back
            - {move: Scouts, to: Albion}
  - name: nor take them in
    more: "fleets: [{name: Relief, faction: ESU, at: Rigel, ships: [{name: Omsk, design: Warsaw}]}]"
    turns:
      - *caught
      - |
        orders:
          ESU:
            - {move: Relief, to: Vega}
            - {merge: Relief, into: Raiders}   # error: must-jump-back
  - name: a waived move cancels the jump back
    turns: [*caught, "orders: {ESU: [{move: Raiders, to: Albion, waive: must-jump-back, reason: Breakout}]}", ""]
    facts: {fleets > Raiders > system: Albion}
  - name: a waived transfer frees only the ships that leave
    turns: [*caught, "orders: {ESU: [{transfer: Minsk, into: Spy, waive: must-jump-back, reason: Hides}]}"]
    facts: {fleets > Raiders > system: Rigel, fleets > Spy > system: Vega}
  - name: a ship that cannot jump stays behind
    turns:
      - &crippled |
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes:
          - {intercept: Raiders, by: Picket, roll: 6, evasion: 1}
          - {battle: Vega, winner: NAC, losses: {ESU: {damaged: {Kirov: {ftl: false}}}}}
      - ""
    facts: &behind
      fleets > Raiders > ships: [Minsk]
      fleets > Raiders > system: Rigel
      fleets > Kirov > system: Vega
      fleets > Kirov > zone: rim
  - name: likewise when the jump is ordered
    turns: [*crippled, "orders: {ESU: [{move: Raiders, to: Rigel}]}"]
    facts: *behind
  - name: a new fleet entered from where its first ship's fleet did
    turns:
      - "orders: {ESU: [{move: Raiders, to: Vega}]}"
      - |
        orders: {ESU: [{transfer: Minsk, into: Spy}]}
        outcomes: [{intercept: Spy, by: Picket, roll: 6, evasion: 1}, {battle: Vega, winner: NAC}]
      - ""
    facts: {fleets > Spy > system: Rigel, fleets > Raiders > system: Vega}
  - name: a fleet that never entered from anywhere only goes to the rim
    turns:
      - "orders: {ESU: [{move: Raiders, to: Vega}]}"
      - "outcomes: [{intercept: Picket, by: Raiders, roll: 6, evasion: 1}, {battle: Vega, winner: ESU}]"
      - ""
    facts: {fleets > Picket > system: Vega, fleets > Picket > zone: rim, fleets > Carriers > zone: inner}
  - name: a target wins with its ally
    more: "fleets: [{name: Kaiser, faction: NSL, at: Vega, zone: rim, ships: [{name: Wolf, design: Waldburg}]}]"
    turns:
      - |
        alliances: [[ESU, NSL]]
        orders: {ESU: [{move: Raiders, to: Vega}]}
        outcomes: [{intercept: Raiders, by: Picket, roll: 6, evasion: 1}, {battle: Vega, winner: NSL, joined: Kaiser}]
      - ""
    facts: {fleets > Raiders > system: Vega}
  - name: the jump back follows a fleet that is renamed, and outlasts its lane
    turns: [*caught, "changes: {systems: [{name: Rigel, lanes: [Wien]}]}   # meant\norders: {ESU: [{rename: Raiders, to: Remnant}]}"]
    facts: {fleets > Remnant > system: Rigel}
  - name: a fleet that jumped back is not stationed
    more: "fleets: [{name: Spy, faction: NAC, at: Rigel, zone: rim, ships: [{name: Dot, design: Harrison}]}]"
    turns:
      - *caught
      - |
        outcomes: [{intercept: Spy, by: Raiders, roll: 1, evasion: 6}]   # error: not-stationed
