# Losses, damage, repairs and prizes. Alert has 5 hull boxes, and Valiant 36.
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
  - name: hull boxes add up, and change neither mass, value nor upkeep
    turns:
      - &hit |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {Alert: 3, Valiant: {hull_lost: 20, ftl: false, systems_out: [screen]}}}}}]
      - |
        orders: {ESU: [{move: Red Fleet, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {Alert: 1}}}}]
    facts:
      ships > Alert > damage: 4
      ships > Valiant > damage: 20
      ships > Valiant > mass: 120
      ships > Valiant > value: 406
      factions > NAC > upkeep: 31
  - name: the last hull box destroys the ship
    turns:
      - *hit
      - |
        orders: {ESU: [{move: Red Fleet, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {Alert: 2}}}}]   # error: damage-exceeds-hull @2
    says: [5 hull boxes, 3 lost before, "`destroyed`"]
  - name: a design that gives no hull has no limit
    more: |
      designs: [{name: Hulk, mass: 10, npv: 30, thrust: 2}]
      fleets: [{name: Hulks, faction: NAC, at: Vega, ships: [{name: Tub, design: Hulk}]}]
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {Tub: 500}}}}]
    facts: {ships > Tub > damage: 500}
  - name: a lost drive stays lost through a battle that does not mention it
    turns:
      - *hit
      - |
        orders: {ESU: [{move: Red Fleet, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {Valiant: 1}}}}]
      - |
        orders: {NAC: [{move: Picket, to: Albion}]}   # error: no-ftl
  - name: a later record replaces it
    turns:
      - *hit
      - |
        orders: {ESU: [{move: Red Fleet, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {damaged: {Valiant: {ftl: true}}}}}]
      - "orders: {NAC: [{move: Picket, to: Albion}]}"
    facts: {fleets > Picket > system: Albion, ships > Valiant > damage: 20}
  - name: a repair restores a ship whole and at once, for what the GM charges
    turns: [*hit, "orders: {NAC: [{repair: Valiant, at: Vega, pay: 35}, {repair: Alert, at: Vega, pay: 0}, {move: Picket, to: Albion}]}"]
    facts: {ships > Valiant > damage: 0, ships > Alert > damage: 0, factions > NAC > spent: 35, fleets > Picket > system: Albion}
  - name: losses name only that side's ships in that battle
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes:
          - battle: Vega
            winner: NAC
            losses:
              NAC:
                destroyed:
                  - Lion     # error: not-in-battle
                  - Minsk    # error: not-in-battle
                  - Alart    # error: unknown-name
              NSL: {destroyed: Wolf}   # error: not-in-battle @NSL
    says: [they were Valiant and Alert, Minsk is ESU's, "did you mean Alert?"]
  - name: a ship cannot be lost twice
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {destroyed: Alert}}}]
      - |
        orders: {ESU: [{move: Red Fleet, zone: inner}]}
        outcomes: [{battle: Vega, winner: NAC, losses: {NAC: {destroyed: Alert}}}]   # error: not-in-battle @Alert
    says: [destroyed on turn 1]
  - name: a ship has one fate
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes:
          - battle: Vega
            winner: NAC
            losses:
              ESU:
                destroyed: [Minsk, Kirov]
                captured: Minsk       # error: bad-value
                damaged: {Kirov: 2}   # error: bad-value
  - name: the winner is a side in the battle
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: NSL}]   # error: not-in-battle @NSL
    says: [NAC and ESU]
  - name: or a draw
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: tie}]   # error: unknown-name @tie
    says: ["NAC, ESU or draw"]
  - name: the winner has a ship left
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {ESU: {destroyed: Kirov, captured: Minsk}}}]   # error: winner-destroyed @ESU,
  - name: both sides may be wiped out in a draw
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: draw, losses: {ESU: {destroyed: [Kirov, Minsk]}, NAC: {destroyed: [Valiant, Alert]}}}]
    facts: {systems > Vega > controller: NAC, fleets > Picket: absent, fleets > Red Fleet: absent}
  - name: a prize keeps its old damage and takes the new
    turns:
      - *hit
      - |
        orders: {ESU: [{move: Red Fleet, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {captured: Alert, damaged: {Alert: 1}}}}]
    facts: {ships > Alert > faction: ESU, ships > Alert > damage: 4, ships > Alert > status: active}
  - name: a prize whose name is taken gains (prize)
    more: &namesake "fleets: [{name: Scouts, faction: ESU, at: Rigel, ships: [{name: Alert, design: Lenov}]}]"
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {captured: Alert}}}]
    facts: {ships > ESU/Alert (prize) > design: Minerva, fleets > ESU/Alert (prize) > zone: inner}
  - name: namesakes that change sides together keep their names
    more: *namesake
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}, {move: Scouts, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {captured: Alert}, ESU: {captured: Alert}}}]
      - "orders: {NAC: [{scrap: Alert}]}"
    facts: {ships > ESU/Alert > design: Minerva, ships > NAC/Alert > design: Lenov, ships > NAC/Alert > status: scrapped}
  - name: a prize is a design that its captor has had
    more: "house_rules: {prototype_surcharge: 10}"
    turns:
      - |
        orders: {ESU: [{move: Red Fleet, to: Vega, zone: inner}]}
        outcomes: [{battle: Vega, winner: ESU, losses: {NAC: {captured: Alert}}}]
      - "orders: {ESU: [{build: Copy, design: Minerva, at: Rigel}]}"
    facts: {factions > ESU > spent: 61}
