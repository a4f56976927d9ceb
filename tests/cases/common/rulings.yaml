# Waivers, adjustments, reinforcements and the GM's tally.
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
  - name: a waiver needs a reason
    turns:
      - |
        orders: {NAC: [{move: Picket, to: Wien, waive: no-lane}]}   # error: missing-key
  - name: only some codes can be waived
    turns:
      - |
        orders: {NAC: [{fund: Lion, waive: overpaid, reason: Bribes}]}   # error: bad-value @overpaid
  - name: a waiver that was not needed is a warning, and the entry stands
    turns:
      - |
        orders:
          NAC:
            - {move: Picket, to: Wien, waive: [no-lane, no-ftl], reason: Wormhole}   # warning: waiver-unused
        outcomes:
          - {end: agreed, waive: no-lane, reason: Habit}   # warning: waiver-unused
    says: [no-ftl]
    facts: {fleets > Picket > system: Wien}
  - name: a waiver covers only its own code and its own entry
    turns:
      - |
        orders:
          NAC:
            - {move: Picket, to: Wien, waive: no-lane, reason: Wormhole}
            - {move: Home Fleet, to: Wien}                                     # error: no-lane
          ESU:
            - {move: Red Fleet, to: Tarn, waive: one-jump, reason: Wormhole}   # error: no-lane
  - name: a tally that agrees says nothing
    turns:
      - |
        orders: {NAC: [{build: Dot, design: Harrison, at: Albion}]}
        expect:
          NAC: {income: 200, upkeep: 31, spent: 21, treasury: 1148, systems: 2}
          NSL: {treasury: 87}
    facts: {factions > NAC > treasury: 1148}
  - name: each figure that differs is an error, with the working
    turns:
      - |
        expect:
          NAC:
            systems: 3    # error: expect-failed @3
            upkeep: 30    # error: expect-failed @30
          ESU:
            treasury: 1089   # error: expect-failed @1089
    says: ["Albion, Vega", Valiant 24, "1,088", "income +100, upkeep -12"]
  - name: a treasury that is out only by another wrong figure is not reported again
    turns:
      - |
        expect:
          NAC:
            income: 210   # error: expect-failed
            treasury: 1179
  - name: one that is out by more is
    turns:
      - |
        expect:
          NAC:
            income: 210      # error: expect-failed
            treasury: 1180   # error: expect-failed
  - name: a tally is taken after control is settled and savings lapse
    more: "house_rules: {carry_over: false}"
    turns: ["orders: {NSL: [{move: Kaiser, to: Rigel, zone: inner}], ESU: [{move: Red Fleet, zone: rim}]}\nexpect: {NSL: {systems: 2, treasury: 0}, ESU: {systems: 0}}"]
    facts: {systems > Rigel > controller: NSL}
  - name: a tally names a faction
    turns:
      - |
        expect: {NCA: {systems: 2}}   # error: unknown-name
  - name: an adjustment comes after the orders, so it cannot pay for them
    turns:
      - |
        orders: {NSL: [{build: Adler, design: Waldburg, at: Wien, pay: 88}]}   # error: insufficient-funds
        outcomes: [{adjust: NSL, points: 100, reason: Loan}]
  - name: an adjustment can leave a debt
    turns: ["outcomes: [{adjust: NSL, points: -100, reason: Fine}]"]
    facts: {factions > NSL > treasury: -13}   # 90 - 3 - 100
  - name: reinforcements take an empty system, unless they come to the rim
    more: "systems: [{name: Void, lanes: Albion}, {name: Waste, lanes: Albion}]"
    turns:
      - |
        outcomes:
          - {reinforce: First, faction: NSL, at: Void, ships: [{name: Hai, design: Falke, fit: ecm}], reason: Event}
          - {reinforce: Second, faction: NSL, at: Waste, zone: rim, ships: [{name: Wal, design: Falke}], reason: Event}
    facts: {systems > Void > controller: NSL, systems > Waste > controller: null, ships > Hai > value: 32}
  - name: reinforcements have names of their own
    turns:
      - |
        outcomes:
          - {reinforce: Kaiser, faction: NSL, at: Wien, ships: [{name: Hai, design: Falke}], reason: Event}   # error: duplicate-name @Kaiser
          - {reinforce: Relief, faction: NSL, at: Wien, ships: [{name: Wolf, design: Falke}], reason: Event}  # error: duplicate-name @Wolf
