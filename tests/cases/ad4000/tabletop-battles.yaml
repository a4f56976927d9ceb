# Recorded battles and retreats.
setup: |
  format: 1
  title: An invented campaign
  rules: 4000ad
  factions: [{name: Red, home: Algol}, {name: Blue, home: Regulus}]
  board: [3, 2, 1]
  stars:   # Algol is three steps from Regulus
    - {name: Algol, sector: [1, 1, 1], resources: both}
    - {name: Mira, sector: [1, 1, 1]}
    - {name: Castor, sector: [2, 1, 1], resources: population}
    - {name: Pollux, sector: [2, 1, 1], resources: materials}
    - {name: Vega, sector: [3, 1, 1], resources: both}
    - {name: Altair, sector: [3, 1, 1]}
    - {name: Deneb, sector: [1, 2, 1], resources: population}
    - {name: Sadr, sector: [1, 2, 1], resources: both}
    - {name: Mizar, sector: [2, 2, 1], resources: materials}
    - {name: Alcor, sector: [2, 2, 1]}
    - {name: Regulus, sector: [3, 2, 1], resources: both}
    - {name: Spica, sector: [3, 2, 1]}
  fleets:   # Red has 1500 - 471 = 1029 left, and Blue 1500 - 405 = 1095
    - {faction: Red, at: Algol, ships: [{name: Wien, design: Markgraf}, {name: Z, design: Waldburg, count: 2}]}
    - {faction: Blue, at: Regulus, ships: [{name: Toro, design: San Miguel}]}
    - {faction: Blue, at: Castor, ships: [{name: Lyon, design: Suffren}, {name: Lince, design: San Miguel}]}
cases:
  - name: the loser's survivors go to the other star of the sector
    turns:
      - &out "orders: {Red: [{depart: Welle, from: Algol, except: Z 2}]}"
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes: [{battle: Castor, winner: Red, losses: {Blue: {destroyed: Lince, damaged: {Lyon: 6}}}}]
    facts: {systems > Castor > controller: Red, fleets > Blue/Pollux > ships: [Lyon], ships > Lyon > damage: 6, ships > Lince > status: destroyed}
  - name: even without FTL, and with their prizes
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes: [{battle: Castor, winner: Red, losses: {Red: {captured: Z 1}, Blue: {captured: Lince, damaged: {Lyon: {ftl: false}}}}}]
    facts: {fleets > Blue/Pollux > ships: [Lyon, Z 1], fleets > Red/Castor > ships: [Wien, Lince]}
  - name: they can move again in their own go
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}], Blue: [{depart: Away, from: Pollux}]}
        outcomes: [{battle: Castor, winner: Red}]
    facts: {fleets > Away > ships: [Lyon, Lince]}
  - name: a draw is the attacker's loss
    turns: [*out, "orders: {Red: [{arrive: Welle, at: Castor}]}\noutcomes: [{battle: Castor, winner: draw}]"]
    facts: {systems > Castor > controller: Blue, systems > Pollux > controller: Red}
  - name: two battles at one star are used in order
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}], Blue: [{move: Pollux, to: Castor}]}
        outcomes: [{battle: Castor, winner: Red, losses: {Blue: {destroyed: Lince}}}, {battle: Castor, winner: Blue}]
    facts: {fleets > Blue/Castor > ships: [Lyon], fleets > Red/Pollux > ships: [Wien, Z 1]}
  - name: and the second needs an entry of its own
    turns:
      - *out
      - |
        orders:
          Red: [{arrive: Welle, at: Castor}]
          Blue: [{move: Pollux, to: Castor}]   # error: battle-missing @Castor
        outcomes: [{battle: Castor, winner: Red}]
    says: [used by an earlier meeting, "another `battle: Castor`"]
  - name: a battle must be recorded
    turns:
      - *out
      - |
        orders:
          Red: [{arrive: Welle, at: Castor}]   # error: battle-missing @Castor
          Blue: [{depart: Away, from: Pollux}]
  - name: and only one that is fought
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes:
          - {battle: Castor, winner: Red}
          - {battle: Castor, winner: Red}   # error: battle-needless
          - {battle: Vega, winner: Red}     # error: battle-needless
  - name: its winner and losses are checked
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes:
          - battle: Castor
            winner: Red
            losses:
              Red: {destroyed: Z 2}          # error: not-in-battle
              Blue: {damaged: {Lyon: 16}}    # error: damage-exceeds-hull
  - name: its winner has a ship left
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes: [{battle: Castor, winner: Red, losses: {Red: {destroyed: [Wien, Z 1]}}}]   # error: winner-destroyed
  - name: with an enemy next door the retreat is through hyperspace, and arrives by itself
    more: &blocked "fleets: [{faction: Red, at: Pollux, ships: [{name: Hai, design: Falke}]}]"
    turns:
      - *out
      - &flight |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes: [{battle: Castor, winner: Red, retreat_to: Vega, losses: {Blue: {damaged: {Lince: {ftl: false}}}}}]
      - ""
    facts_at:
      2:
        fleets > Retreat from Castor > ships: [Lyon]
        fleets > Retreat from Castor > warp: {from: Castor, space: 1, exits: [Vega]}
        ships > Lince > status: destroyed
    facts: {fleets > Blue/Vega > ships: [Lyon], factions > Blue > income: 100}   # it arrives after production
  - name: it takes no order
    more: *blocked
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}], Blue: [{arrive: Retreat from Castor, at: Vega}]}   # error: bad-value
        outcomes: [{battle: Castor, winner: Red, retreat_to: Vega}]
  - name: an order to arrive where and when it does anyway is one message too
    more: *blocked
    turns:
      - *out
      - *flight
      - |
        orders: {Blue: [{arrive: Retreat from Castor, at: Vega}]}   # error: unknown-name
    says: [by itself]
  - name: it is neither a departure nor a warp
    more: *blocked
    turns:
      - *out
      - |
        changes: {house_rules: {max_warps: 1}}
        orders: {Red: [{arrive: Welle, at: Castor}], Blue: [{depart: Away, from: Regulus}]}
        outcomes: [{battle: Castor, winner: Red, retreat_to: Vega}]
    facts: {fleets > Away > strength: 1, fleets > Retreat from Castor > strength: 2}
  - name: among several refuges the GM must say which
    more: *blocked
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes: [{battle: Castor, winner: Red}]   # error: bad-retreat
    says: ["Mira, Vega, Altair, Mizar or Alcor"]
  - name: not one that is farther
    more: *blocked
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes: [{battle: Castor, winner: Red, retreat_to: Regulus}]   # error: bad-retreat @Regulus
  - name: nor an enemy's
    more: *blocked
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes: [{battle: Castor, winner: Red, retreat_to: Algol}]   # error: bad-retreat @Algol
  - name: nor any, while the other star is free
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}
        outcomes: [{battle: Castor, winner: Red, retreat_to: Vega}]   # error: bad-retreat @Vega
    says: [Pollux is free]
  - name: unless that is waived, and then two steps take two turns
    turns:
      - *out
      - "orders: {Red: [{arrive: Welle, at: Castor}]}\noutcomes: [{battle: Castor, winner: Red, retreat_to: Regulus, waive: bad-retreat, reason: Agreed}]"
      - ""
      - ""
    facts_at:
      2: {fleets > Retreat from Castor > warp > exits: []}
      3: {fleets > Retreat from Castor > warp: {from: Castor, space: 2, exits: [Regulus]}}
    facts: {fleets > Blue/Regulus > ships: [Toro, Lyon, Lince]}
  - name: with one refuge nothing need be said, and it may be a friendly star
    more: |
      fleets:
        - {faction: Red, at: Spica, ships: [{name: A, design: Falke, count: 2}]}
        - {faction: Red, at: Vega, ships: [{name: B, design: Falke}]}
        - {faction: Red, at: Altair, ships: [{name: C, design: Falke}]}
        - {faction: Red, at: Mizar, ships: [{name: D, design: Falke}]}
        - {faction: Blue, at: Alcor, ships: [{name: E, design: Mistral}]}
      factions: [{name: Green, home: Sadr}]
    turns: ["orders: {Red: [{move: Spica, to: Regulus, ships: A 1}]}\noutcomes: [{battle: Regulus, winner: Red}]", ""]
    facts: {fleets > Blue/Alcor > ships: [E, Toro], factions > Blue > eliminated: true}
  - name: a loser with no survivors needs no refuge
    more: *blocked
    turns: [*out, "orders: {Red: [{arrive: Welle, at: Castor}]}\noutcomes: [{battle: Castor, winner: Red, losses: {Blue: {destroyed: [Lyon, Lince]}}}]"]
    facts: {factions > Blue > systems: 1, fleets > Retreat from Castor: absent}
  - name: a retreat that finds an enemy at its refuge attacks
    more: *blocked
    turns:
      - *out
      - "orders: {Red: [{arrive: Welle, at: Castor}]}\noutcomes: [{battle: Castor, winner: Red, retreat_to: Mira}]"
      - "orders: {Red: [{move: Algol, to: Mira}]}\noutcomes: [{battle: Mira, winner: draw, losses: {Blue: {destroyed: Lince}}}]"
    facts: {fleets > Red/Mira > ships: [Z 2], fleets > Blue/Algol > ships: [Lyon]}
  - name: battles follow the order of stars, which decides where a loser can go
    more: &both |
      fleets:
        - {faction: Blue, at: Pollux, ships: [{name: Dot, design: Mistral}]}
        - {faction: Red, at: Vega, ships: [{name: Hai, design: Falke}]}
    turns:
      - &twice "orders: {Red: [{depart: Welle, from: Algol, except: Z 2}, {depart: Haie, from: Vega, waive: one-departure, reason: Pincer}]}"
      - |
        orders: {Red: [{arrive: Haie, at: Pollux}, {arrive: Welle, at: Castor}]}
        outcomes: [{battle: Pollux, winner: Blue}, {battle: Castor, winner: Red, retreat_to: Vega}]
    facts: {fleets > Retreat from Castor > ships: [Lyon, Lince], fleets > Red/Castor > ships: [Wien, Z 1, Hai]}
  - name: an open turn stops after the battles of the first go that has one pending
    more: *both
    turns:
      - *twice
      - |
        open: true
        orders: {Red: [{arrive: Haie, at: Pollux}, {arrive: Welle, at: Castor}], Blue: [{depart: Away, from: Regulus}]}
        outcomes: [{battle: Pollux, winner: Red, losses: {Blue: {destroyed: Dot}}}, {adjust: Red, points: 5, reason: Bonus}, {end: agreed}]
        expect: {Red: {treasury: 1}}
    facts: {open: true, pending: [Castor], ships > Dot > status: destroyed, fleets > Away: absent, factions > Red > treasury: 1002, winners: []}   # 1029 - 27
  - name: a home is not lost while its battle is pending
    more: "fleets: [{faction: Red, at: Spica, ships: [{name: Hai, design: Falke}]}]"
    turns: ["open: true\norders: {Red: [{move: Spica, to: Regulus}]}"]
    facts: {pending: [Regulus], factions > Blue > eliminated: false, systems > Regulus > controller: Blue}
  - name: a wrong arrival is one mistake, with its battle and what follows from the retreat
    turns:
      - *out
      - |
        orders:
          Red: [{arrive: Welle, at: Mizar}]   # error: wrong-distance
          Blue: [{depart: Away, from: Pollux}]
        outcomes: [{battle: Castor, winner: Red}]
  - name: so is a misspelt battle
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}], Blue: [{depart: Away, from: Pollux}]}
        outcomes: [{battle: Caster, winner: Red}]   # error: unknown-name
  - name: so is a battle at the wrong star
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}]}   # error: battle-missing
        outcomes: [{battle: Pollux, winner: Red}]
    says: [have a battle at Pollux]
  - name: so is a misspelt loss, though the prize is used at once
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}], Blue: [{depart: Away, from: Pollux, ships: [Lyon, Z 1]}]}
        outcomes: [{battle: Castor, winner: Red, losses: {Red: {captured: Z 1}, Blue: {destroyed: Linse}}}]   # error: unknown-name @Linse
  - name: a fault in a second battle waits for the next run
    more: "fleets: [{faction: Red, at: Spica, ships: [{name: Hai, design: Falke}]}]"
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Welle, at: Castor}, {move: Spica, to: Regulus}]}
        outcomes:
          - {battle: Castor, winner: Red, losses: {Red: {destroyed: Z 2}}}    # error: not-in-battle
          - {battle: Regulus, winner: Red, losses: {Red: {destroyed: Hai}}}
