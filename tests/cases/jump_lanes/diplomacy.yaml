# The orders `ally`, `renounce` and `cede`.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC, treasury: 1000}, {name: ESU, treasury: 1000}, {name: NSL}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Vega, Tarn]}
    - {name: Vega, owner: NAC, production: 80, lanes: [Rigel, Wien]}
    - {name: Rigel, owner: ESU, production: 100, lanes: [Wien]}
    - {name: Wien, owner: NSL, production: 90}
    - {name: Tarn, production: 30}
  designs: [{name: Fort, mass: 40, npv: 120, thrust: 0, base: star}]
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Lion, design: Huron}]}
    - {name: Raiders, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Huron}, {name: Minsk, design: Huron}]}
    - {name: Flotte, faction: NSL, at: Wien, ships: [{name: Wolf, design: Huron}]}
cases:
  - name: an offer stands, and they are allied from the turn after both have made it
    turns:
      - "orders: {NAC: [{ally: ESU}]}"
      - ""
      - "orders: {ESU: [{ally: NAC}]}"
      - "orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}"
    facts_at:
      2: {factions > NAC > offers_to: [ESU], factions > ESU > offers_to: []}
      3: {factions > NAC > allies: []}
    facts: {factions > NAC > allies: [ESU], factions > NAC > offers_to: [], factions > NAC > systems: 2}
  - name: either ends it from the next turn, and those who share an orbit must then fight
    turns:
      - &agreed "orders: {NAC: [{ally: ESU}], ESU: [{ally: NAC}]}"
      - |
        orders:
          NAC: [{move: Home Fleet, to: Vega}]
          ESU: [{renounce: NAC}, {move: Raiders, to: Vega, zone: inner}]
      - |
        turn: 3   # error: battle-missing
  - name: both may renounce it at once, and no offer is left
    turns:
      - *agreed
      - "orders: {NAC: [{renounce: ESU}], ESU: [{renounce: NAC}]}"
      - "orders: {NAC: [{ally: ESU}]}"
      - ""
    facts_at: {2: {factions > NAC > allies: [ESU]}}
    facts: {factions > NAC > allies: []}
  - name: an offer that is taken back as it is accepted makes no alliance
    turns:
      - "orders: {ESU: [{ally: NAC}]}"
      - "orders: {NAC: [{ally: ESU}], ESU: [{renounce: NAC}]}"
      - ""
    facts: {factions > NAC > allies: [], factions > NAC > offers_to: [ESU]}
  - name: a player can end an alliance that the GM listed
    more: "alliances: [[NAC, ESU, NSL]]"
    turns: ["orders: {NAC: [{renounce: ESU}]}", ""]
    facts: {factions > NAC > allies: [NSL], factions > NSL > allies: [NAC, ESU]}
  - name: the GM's list overrules an agreement, and leaves an unanswered offer
    turns:
      - "orders: {NAC: [{ally: ESU}, {ally: NSL}], ESU: [{ally: NAC}]}"
      - "alliances: [[ESU, NSL]]"
      - ""
    facts: {factions > NAC > allies: [], factions > NAC > offers_to: [NSL]}
  - name: offers end with a retirement
    turns:
      - |
        orders: {NAC: [{ally: ESU}], ESU: [{ally: NAC}]}
        outcomes: [{retire: ESU}]
      - ""
    facts: {factions > NAC > allies: [], factions > NAC > offers_to: []}
  - name: a set-up can start with an offer
    more: "factions: [{name: FSE, offers_to: NAC}]"
    turns: ["orders: {NAC: [{ally: FSE}]}", ""]
    facts: {factions > NAC > allies: [FSE]}
  - name: orders that change nothing are queried
    more: "alliances: [[NAC, NSL]]"
    turns:
      - |
        orders:
          NAC:
            - {ally: NSL}   # warning: no-effect
            - {ally: ESU}
            - {ally: ESU}   # warning: no-effect
          ESU: [{renounce: NAC}]   # warning: no-effect
  - name: an alliance is with another player
    turns:
      - |
        orders:
          NAC: [{ally: NAC}]   # error: bad-value
          ESU: [{ally: Neutral}]   # error: unknown-name
  - name: a system is ceded once its ships are delivered, and pays its new holder next turn
    more: "bases: [{name: Vega High, faction: NAC, at: Vega, design: Fort}]"
    turns:
      - |
        orders:
          NAC:
            - {cede: Vega, to: NSL}
            - {build: Wren, design: Harrison, at: Vega}
            - {build: Slow, design: Huron, at: Vega, pay: 10}
      - ""
    facts_at: {1: {factions > NAC > income: 200, fleets > Wren > zone: rim, ships > Slow > status: destroyed}}
    facts: {factions > NSL > income: 170, ships > Vega High > faction: NSL}   # 90 + 80
  - name: a system can be given up
    turns: ["orders: {NAC: [{cede: Vega, to: Neutral}]}"]
    facts: {factions > NAC > systems: 1}
  - name: one that is lost first is not ceded
    turns: ["orders: {NAC: [{cede: Vega, to: NSL}], ESU: [{move: Raiders, to: Vega, zone: inner}]}"]
    facts: {factions > ESU > systems: 2, factions > NSL > systems: 1}
  - name: nor is one whose battle is put off
    turns:
      - |
        orders:
          NAC: [{move: Home Fleet, to: Vega}, {cede: Vega, to: ESU}]
          ESU: [{move: Raiders, to: Vega, zone: inner}]
        outcomes: [{postpone: Vega, reason: Ruth is away}]
    facts: {factions > NAC > systems: 2}
  - name: nor one with a third faction in its inner system
    more: "alliances: [[NAC, ESU]]"
    turns: ["orders: {NAC: [{cede: Vega, to: NSL}], ESU: [{move: Raiders, to: Vega, zone: inner}]}"]
    facts: {factions > NAC > systems: 2}
  - name: nor to a faction that retires
    turns:
      - |
        orders: {NAC: [{cede: Vega, to: NSL}]}
        outcomes: [{retire: NSL}]
    facts: {factions > NAC > systems: 2}
  - name: a faction cedes only its own, to another, and once
    turns:
      - |
        orders:
          NAC:
            - {cede: Vega, to: NSL}
            - {cede: Vega, to: ESU}   # error: bad-value @Vega
          ESU: [{cede: Albion, to: NSL}]   # error: not-controlled
          NSL: [{cede: Wien, to: NSL}]   # error: bad-value
