# Who fights, who falls back, prizes and control.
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
    - {name: Waste, production: 10, defended: false, lanes: [Vega, Rigel, Wien]}
    - {name: Linz, owner: NSL, lanes: [Vega]}
  fleets:
    - {name: Picket, faction: NAC, at: Vega, ships: [{name: Valiant, design: Victoria}, {name: Alert, design: Minerva}]}
    - {name: Watch, faction: NAC, at: Vega, zone: rim, ships: [{name: Dart, design: Ticonderoga}]}
    - {name: Red Fleet, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}, {name: Minsk, design: Novgorod}]}
    - {name: Kaiser, faction: NSL, at: Linz, ships: [{name: Wolf, design: Waldburg}]}
cases:
  - name: the winner takes the system, the loser goes to the rim, and income follows next turn
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU}]
      - ""
    facts_at:
      1: {factions > ESU > income: 100, factions > ESU > systems: 2, fleets > Picket > zone: rim}
      2: {factions > ESU > income: 180, factions > NAC > income: 120, fleets > Picket > system: Vega}
  - name: in a draw only the controller and its allies stay in
    turns:
      - |
        alliances: [[NAC, NSL]]
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}], NSL: [{move: Kaiser, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: draw}]
    facts: {fleets > Picket > zone: inner, fleets > Kaiser > zone: inner, fleets > Red Fleet > zone: rim}
  - name: a draw where nobody is the controller clears the inner system
    turns:
      - |
        orders: {NAC: [{move: Picket, to: Waste, zone: inner}], ESU: [{move: Red Fleet, to: Waste, zone: inner}]}
        outcomes: [{battle: Waste, winner: draw}]
    facts: {fleets > Picket > zone: rim, fleets > Red Fleet > zone: rim, systems > Waste > controller: null}
  - name: a fleet at the rim is not in an inner battle
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {destroyed: Dart}}}]   # error: not-in-battle
  - name: unless it joins, and then it stays at the rim
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, joined: Watch, losses: {NAC: {damaged: {Dart: 2}}}}]
    facts: {ships > Dart > damage: 2, fleets > Watch > zone: rim}
  - name: only a fleet in the system can join
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, joined: Kaiser}]   # error: not-together
  - name: hostile fleets may share the rim in peace, or fight there by consent
    turns:
      - "orders: {ESU: [{move: Red Fleet, to: Vega}]}"
      - "outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {captured: Dart}}}]"
    facts: {fleets > ESU/Dart > zone: rim, fleets > Picket > zone: inner, systems > Vega > controller: NAC}
  - name: a rim battle leaves the inner one to be fought
    turns:
      - |
        orders:
          ESU:
            - {move: Red Fleet, to: Vega, zone: inner}   # error: battle-missing
          NSL: [{move: Kaiser, to: Vega}]
        outcomes: [{battle: Vega, zone: rim, winner: NSL}]
    says: [fought at the rim, "another `battle: Vega`"]
  - name: a battle needs hostile sides
    turns:
      - |
        outcomes: [{battle: Vega, winner: NAC}]   # error: battle-needless
  - name: allies do not fight
    turns:
      - |
        alliances: [[NAC, ESU]]
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC}]   # error: battle-needless
    says: [allies]
  - name: an ally's ally is no ally
    turns:
      - |
        alliances: [[NAC, NSL], [NSL, ESU]]
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}   # error: battle-missing
  - name: alliances last until the key is given again, which makes a battle due
    turns:
      - "alliances: [[NAC, ESU]]\norders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}"
      - ""
      - |
        alliances: []   # error: battle-missing
        orders: {NAC: [{move: Watch, zone: inner}]}
  - name: an alliance needs two
    turns:
      - |
        alliances: [NAC, ESU]   # error: bad-value
  - name: the winner's allies win with it, and the heavier takes the system
    turns:
      - |
        alliances: [[ESU, NSL]]
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}], NSL: [{move: Kaiser, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NSL, losses: {NAC: {captured: Alert}}}]
    facts:
      systems > Vega > controller: ESU   # 70 + 22 against 30 + 18
      fleets > Red Fleet > zone: inner
      fleets > NSL/Alert > zone: inner
  - name: of equal allies the first in factions takes it
    turns:
      - |
        alliances: [[NSL, NAC]]
        orders:
          NSL: [{move: Kaiser, to: Vega}]
      - |
        orders:
          NSL: [{move: Kaiser, to: Waste, zone: inner}]
          NAC: [{move: Watch, to: Waste, zone: inner}]
    facts: {systems > Waste > controller: NAC}   # 30 each
  - name: allies take nothing from each other, until the alliance ends
    turns: ["alliances: [[NAC, NSL]]\norders: {NAC: [{move: Watch, to: Linz, zone: inner}], NSL: [{move: Kaiser, to: Vega}]}", "alliances:"]
    facts_at:
      1: {systems > Linz > controller: NSL}
      2: {systems > Linz > controller: NAC}
  - name: the rim takes nothing, and leaving loses nothing
    turns:
      - "orders: {ESU: [{move: Red Fleet, to: Waste}]}"
      - "orders: {ESU: [{move: Red Fleet, zone: inner}]}"
      - "orders: {ESU: [{move: Red Fleet, to: Rigel}]}"
    facts_at:
      1: {systems > Waste > controller: null}
      3: {systems > Waste > controller: ESU, factions > ESU > income: 110}
  - name: a loser's prize goes to the rim, and a winner's stays in
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {captured: Alert}, ESU: {captured: Minsk}}}]
    facts: {fleets > ESU/Alert > zone: rim, fleets > NAC/Minsk > zone: inner, fleets > Picket > ships: [Valiant]}
  - name: among several enemies a prize goes to the winner
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}], NSL: [{move: Kaiser, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NSL, losses: {ESU: {captured: Minsk}}}]
    facts: {ships > Minsk > faction: NSL, fleets > Picket > zone: rim, fleets > Red Fleet > zone: rim}
  - name: and with no winner it has no captor
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}], NSL: [{move: Kaiser, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: draw, losses: {ESU: {captured: Minsk}}}]   # error: bad-value
  - name: a missing battle points at the attacker's dive, not at other moves into the system
    more: "fleets: [{name: Spy, faction: NAC, at: Vega, zone: rim, ships: [{name: Dot, design: Harrison}]}]"
    turns:
      - |
        orders:
          NAC:
            - {move: Picket, to: Rigel, zone: inner}   # error: battle-missing
            - {move: Spy, to: Rigel}
          ESU:
            - {move: Red Fleet, zone: inner}
  - name: reinforcements can make a battle due
    turns:
      - |
        outcomes:
          - {reinforce: Pirates, faction: NSL, at: Vega, ships: [{name: Hai, design: Falke}], reason: Event}   # error: battle-missing
  - name: reinforcements are free, and pay upkeep from next turn
    turns:
      - "outcomes: [{reinforce: Relief, faction: NSL, at: Wien, ships: [{name: Hai, design: Waldburg, count: 2}], reason: Event}]"
      - ""
    facts_at:
      1: {factions > NSL > treasury: 87, fleets > Relief > ships: [Hai 1, Hai 2]}   # 90 - 3
      2: {factions > NSL > upkeep: 9}
  - name: a draw cannot send a former ally's base to the rim
    more: |
      designs: [{name: Fort, mass: 40, npv: 140, thrust: 0, base: star}]
      bases: [{name: Keep, faction: NSL, at: Vega, design: Fort}]
    turns:
      - "alliances: [[NAC, NSL]]"
      - |
        alliances: []   # error: battle-missing
        outcomes: [{battle: Vega, winner: draw}]
    says: [left Keep standing]
  - name: two allies of the winner that are enemies still have their own battle to fight
    turns:
      - |
        alliances: [[NAC, NSL], [NAC, ESU]]
        orders:
          ESU: [{move: Red Fleet, to: Vega, zone: inner}]
          NSL: [{move: Kaiser, to: Vega, zone: inner}]   # error: battle-missing
        outcomes: [{battle: Vega, winner: NAC}]
    says: [still there after]
  - name: nobody captures a ship of everyone's ally
    turns:
      - |
        alliances: [[NAC, NSL], [NAC, ESU]]
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}], NSL: [{move: Kaiser, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {captured: Alert}}}]   # error: bad-value @Alert
    says: [allied to everyone]
