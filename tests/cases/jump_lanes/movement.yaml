# Jumps, zones, and ships changing fleets.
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
  designs: [{name: Monitor, mass: 30, npv: 90, thrust: 2, ftl: false}]
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Valiant, design: Victoria}, {name: Alert, design: Minerva}]}
    - {name: Picket, faction: NAC, at: Vega, zone: rim, ships: [{name: Dot, design: Harrison}]}
    - {name: Guard, faction: NAC, at: Albion, ships: [{name: Erebus, design: Monitor}]}
    - {name: Red Fleet, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}]}
cases:
  - name: with no zone a fleet dives at home and stays at the rim abroad
    turns: ["orders: {NAC: [{move: Home Fleet, to: Tarn}, {move: Picket, to: Albion}], ESU: [{move: Red Fleet, to: Vega}]}"]
    facts:
      fleets > Home Fleet > system: Tarn
      fleets > Home Fleet > zone: rim
      fleets > Picket > zone: inner
      fleets > Red Fleet > zone: rim
      systems > Vega > controller: NAC
  - name: an ally's system is abroad
    turns: ["alliances: [[ESU, NSL]]\norders: {ESU: [{move: Red Fleet, to: Wien}]}"]
    facts: {fleets > Red Fleet > zone: rim}
  - name: a change of zone is no jump, before or after one, and needs no FTL
    turns:
      - |
        orders:
          NAC:
            - {move: Guard, zone: rim}
            - {move: Picket, zone: inner}
            - {move: Picket, to: Albion, zone: rim}
            - {move: Home Fleet, to: Vega, zone: rim}
            - {move: Home Fleet, zone: inner}
    facts: {fleets > Guard > zone: rim, fleets > Picket > zone: rim, fleets > Home Fleet > zone: inner}
  - name: fleets that cross on a lane do not meet
    turns: ["orders: {NAC: [{move: Picket, to: Rigel, zone: inner}], ESU: [{move: Red Fleet, to: Vega, zone: inner}]}"]
    facts: {systems > Rigel > controller: NAC, systems > Vega > controller: ESU}
  - name: a jump needs a lane
    turns:
      - |
        orders:
          NAC:
            - move: Home Fleet
              to: Rigel   # error: no-lane
    says: [Vega and Tarn]
  - name: no lane leads from a system to itself
    turns:
      - |
        orders: {NAC: [{move: Picket, to: Vega, zone: inner}]}   # error: no-lane
    says: [leave out `to`]
  - name: one jump a turn
    turns:
      - |
        orders:
          NAC:
            - {move: Home Fleet, to: Vega}
            - {move: Home Fleet, to: Rigel}   # error: one-jump
  - name: whatever fleets the ship passes through
    turns:
      - |
        orders:
          NAC:
            - {move: Home Fleet, to: Vega}
            - {transfer: Alert, into: Picket}
            - {move: Picket, to: Rigel}   # error: one-jump
    says: [Alert already jumped]
  - name: a ship that has not jumped can leave a fleet that has
    turns:
      - |
        orders:
          NAC:
            - {move: Home Fleet, to: Vega}
            - {merge: Picket, into: Home Fleet}
            - {transfer: Dot, into: Scout}
            - {move: Scout, to: Rigel}
    facts: {fleets > Scout > system: Rigel, fleets > Picket: absent}
  - name: every ship needs FTL
    turns:
      - |
        orders:
          NAC:
            - {merge: Guard, into: Home Fleet}
            - {move: Home Fleet, to: Vega}   # error: no-ftl
    says: [Erebus]
  - name: each rule of jumping can be waived
    turns:
      - |
        orders:
          NAC:
            - {move: Guard, to: Vega, waive: no-ftl, reason: Towed}
            - {move: Home Fleet, to: Wien, waive: no-lane, reason: Wormhole}
            - {move: Home Fleet, to: Rigel, waive: one-jump, reason: Forced march}
    facts: {fleets > Guard > system: Vega, fleets > Home Fleet > system: Rigel}
  - name: ships take the zone of the fleet that they join, and a new fleet that of its first ship
    turns:
      - |
        orders:
          NAC:
            - {move: Home Fleet, to: Vega}
            - {transfer: Alert, into: Picket}
            - {transfer: [Dot, Valiant], into: Van}
    facts:
      fleets > Picket > ships: [Alert]
      fleets > Picket > zone: rim
      fleets > Van > zone: rim
      fleets > Van > mass: 126    # 6 + 120
      fleets > Van > value: 427   # 21 + 406
      fleets > Van > strength: 2
      fleets > Home Fleet: absent
  - name: ships change fleets within one system
    turns:
      - |
        orders: {NAC: [{transfer: Alert, into: Picket}]}   # error: not-together
  - name: a new fleet's ships come from one system
    turns:
      - |
        orders:
          NAC:
            - into: Van
              transfer:
                - Alert
                - Dot   # error: not-together
  - name: fleets merge within one system
    turns:
      - |
        orders: {NAC: [{merge: Picket, into: Guard}]}   # error: not-together
  - name: unless that is waived
    turns: ["orders: {NAC: [{merge: Picket, into: Guard, waive: not-together, reason: Misheard}]}"]
    facts: {fleets > Guard > ships: [Erebus, Dot], fleets > Guard > system: Albion}
  - name: a fleet cannot merge into itself
    turns:
      - |
        orders: {NAC: [{merge: Guard, into: guard}]}   # error: bad-value
  - name: an emptied fleet's name is free again
    turns: ["orders: {NAC: [{merge: Guard, into: Home Fleet}, {transfer: Dot, into: Guard}]}"]
    facts: {fleets > Guard > system: Vega}
  - name: a faction cannot move another's fleet
    turns:
      - |
        orders: {NAC: [{move: Red Fleet, to: Vega}]}   # error: unknown-name
    says: [ESU]
