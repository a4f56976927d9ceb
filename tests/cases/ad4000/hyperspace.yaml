# Departures, the track, arrivals and moves.
setup: |
  format: 1
  title: An invented campaign
  rules: 4000ad
  house_rules: {battles: classic}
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
cases:
  - name: a fleet is on space 1 as it leaves, and moves up one a turn
    turns: [&out "orders: {Red: [{depart: Hammer, from: Algol, ships: 12}]}", "", ""]
    facts_at:
      1:
        fleets > Hammer > system: null
        fleets > Hammer > strength: 12
        fleets > Hammer > warp > from: Algol
        fleets > Hammer > warp > space: 1
        fleets > Hammer > warp > exits: [Castor, Pollux, Deneb, Sadr]
        fleets > Red/Algol > strength: 3
        factions > Red > systems: 1
      2: {fleets > Hammer > warp > space: 2, fleets > Hammer > warp > exits: [Vega, Altair, Mizar, Alcor]}
      3: {fleets > Hammer > warp > space: 3, fleets > Hammer > warp > exits: [Regulus, Spica]}
  - name: with no ships given all go, and the star is not occupied
    turns: ["orders: {Red: [{depart: Hammer, from: Algol}], Blue: [{depart: Anvil, from: Regulus, except: 4}]}"]
    facts: {fleets > Hammer > strength: 15, systems > Algol > controller: null, fleets > Anvil > strength: 11}
  - name: it arrives at either star of a sector exactly that far, and joins the ships there
    turns:
      - *out
      - "orders: {Red: [{arrive: Hammer, at: Pollux}, {depart: Back, from: Pollux, ships: 5}]}"
      - "orders: {Red: [{arrive: Back, at: Algol}]}"
    facts: {fleets > Red/Pollux > strength: 7, fleets > Red/Algol > strength: 9, fleets > Back: absent}   # 3 + 5 + 1 new
  - name: a diagonal is two steps, which is too far after one turn
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Hammer, at: Mizar}]}   # error: wrong-distance @Mizar
    says: [Mizar is 2 steps from Algol, has travelled 1 turn, "Castor, Pollux, Deneb or Sadr", on turn 3]
  - name: nor may it fall short
    turns:
      - *out
      - ""
      - |
        orders: {Red: [{arrive: Hammer, at: Castor}]}   # error: wrong-distance @Castor
    says: [Castor is 1 step from Algol, has travelled 2 turns, "Vega, Altair, Mizar or Alcor"]
  - name: nor come back to its own sector
    turns:
      - *out
      - |
        orders: {Red: [{arrive: Hammer, at: Mira}]}   # error: wrong-distance
    says: [0 steps]
  - name: nor arrive in the turn that it leaves
    turns:
      - |
        orders:
          Red:
            - {depart: Hammer, from: Algol}
            - {arrive: Hammer, at: Castor}   # error: wrong-distance
  - name: the distance can be waived
    turns: [*out, "orders: {Red: [{arrive: Hammer, at: Spica, waive: wrong-distance, reason: Rift}]}"]
    facts: {fleets > Red/Spica > strength: 12}
  - name: arrivals come first wherever they are written, and the name is then free
    turns: [*out, "orders: {Red: [{depart: Hammer, from: Castor, ships: 2}, {arrive: Hammer, at: Castor}]}"]
    facts: {fleets > Red/Castor > strength: 10, fleets > Hammer > warp > from: Castor}
  - name: two fleets in hyperspace do not share a name
    turns:
      - *out
      - |
        orders: {Red: [{depart: hammer, from: Algol}]}   # error: duplicate-name
  - name: a player cannot bring out another's fleet
    turns:
      - *out
      - |
        orders: {Blue: [{arrive: Hammer, at: Castor}]}   # error: unknown-name
    says: [Hammer is Red's]
  - name: one departure a go
    turns:
      - |
        orders:
          Red:
            - {depart: One, from: Algol, ships: 1}
            - {depart: Two, from: Algol, ships: 1}   # error: one-departure
          Blue:
            - {move: Regulus, to: Spica, ships: 1}
            - {depart: Three, from: Regulus, ships: 1}   # error: one-departure
  - name: two warps at a time, and a move takes none
    turns:
      - &one "orders: {Red: [{depart: One, from: Algol, ships: 1}]}"
      - &two "orders: {Red: [{depart: Two, from: Algol, ships: 1}]}"
      - "orders: {Red: [{move: Algol, to: Mira, ships: 2}]}"
    facts: {fleets > Red/Mira > strength: 2, fleets > One > warp > space: 3, fleets > Two > warp > space: 2}
  - name: but not three
    turns:
      - *one
      - *two
      - |
        orders: {Red: [{depart: Three, from: Algol, ships: 1}]}   # error: warp-limit
    says: [One or Two]
  - name: an arrival frees a warp for that go
    turns: [*one, *two, "orders: {Red: [{depart: Three, from: Algol, ships: 1}, {arrive: Two, at: Deneb}]}"]
    facts: {fleets > Three > warp > space: 1}
  - name: max_warps can be raised
    turns: [*one, *two, "changes: {house_rules: {max_warps: 3}}\norders: {Red: [{depart: Three, from: Algol, ships: 1}]}"]
    facts: {fleets > Three > warp > space: 1}
  - name: both limits can be waived
    turns:
      - *one
      - |
        orders:
          Red:
            - {depart: Two, from: Algol, ships: 1}
            - {depart: Three, from: Algol, ships: 1, waive: [one-departure, warp-limit], reason: Missed a turn}
    facts: {fleets > Red/Algol > strength: 12}
  - name: only ships that are there can leave
    turns:
      - |
        orders:
          Red: [{depart: Hammer, from: Algol, ships: 16}]   # error: not-together @16
    says: [15 ships at Algol]
  - name: and none from a star where there are none
    turns:
      - |
        orders:
          Blue: [{depart: Anvil, from: Spica}]              # error: not-together @Spica
    says: [can leave from Regulus]
  - name: and that cannot be waived
    turns:
      - |
        orders: {Red: [{depart: Hammer, from: Algol, ships: 16, waive: not-together, reason: Please}]}   # error: not-together
    says: [cannot be waived]
  - name: some ships must go, and they are counted
    turns:
      - |
        orders:
          Red: [{depart: Hammer, from: Algol, except: 15}]      # error: bad-value
          Blue: [{depart: Anvil, from: Regulus, ships: Toro}]   # error: bad-value
  - name: a move stays in its sector
    turns:
      - |
        orders:
          Red: [{move: Algol, to: Castor}]       # error: not-same-sector @Castor
          Blue: [{move: Regulus, to: Regulus}]   # error: not-same-sector
    says: [it can `move` to Mira]
  - name: ships that come to an enemy's star cannot leave it
    more: &outpost "fleets: [{faction: Blue, at: Castor, ships: 2}]"
    turns:
      - *out
      - |
        orders:
          Red:
            - {arrive: Hammer, at: Castor}
            - {move: Castor, to: Pollux, ships: 1}   # error: engaged @Castor
  - name: a fleet must arrive when no sector is farther
    turns:
      - |
        orders: {Red: [{depart: Hammer, from: Algol, ships: 12}]}   # error: overshoot @Hammer
      - ""
      - ""
      - ""
    says: [must arrive on turn 4, Regulus or Spica]
  - name: which is sooner from the middle of the board
    more: *outpost
    turns:
      - |
        orders: {Blue: [{depart: Anvil, from: Castor}]}   # error: overshoot
      - ""
      - "open: true"
    says: [must arrive on turn 3]
  - name: the last turn is in time
    turns: [*out, "", "", "orders: {Red: [{arrive: Hammer, at: Spica}]}"]
    facts: {fleets > Red/Spica > strength: 12}
  - name: a misspelt arrival is one mistake, though the fleet then overstays and leaves again
    turns:
      - *out
      - ""
      - ""
      - |
        orders:
          Red:
            - {arrive: Hammer, at: Spika}   # error: unknown-name @Spika
            - {depart: Hammer, from: Spica, ships: 3}
        expect: {Red: {systems: 2}}
  - name: so is a misspelt fleet, though its warp stays full
    turns:
      - *one
      - *two
      - |
        orders:
          Red:
            - {arrive: Twoo, at: Deneb}   # error: unknown-name @Twoo
            - {depart: Three, from: Deneb}
  - name: so is a wrong arrival, though the fleet leaves from the star that was meant
    turns:
      - *out
      - |
        orders:
          Red:
            - {arrive: Hammer, at: Mizar}   # error: wrong-distance
            - {move: Castor, to: Pollux, ships: 3}
  - name: another player's mistake that it might have caused waits for the next run
    more: *outpost
    turns:
      - *out
      - |
        orders:
          Red: [{arrive: Hammer, at: Mizar}]                  # error: wrong-distance
          Blue: [{depart: Anvil, from: Castor, ships: 3}]
  - name: so does a second fleet that overstays
    more: "fleets: [{faction: Red, at: Algol, ships: 5}, {faction: Red, at: Castor, ships: 5}]"
    turns:
      - *one
      - |
        orders: {Red: [{depart: Two, from: Castor, ships: 1}]}
      - ""
      - |
        orders: {Red: [{arrive: One, at: Mizar}]}   # error: wrong-distance
  - name: a second arrival is told of the first
    turns:
      - *out
      - "orders: {Red: [{arrive: Hammer, at: Castor}]}"
      - |
        orders: {Red: [{arrive: Hammer, at: Vega}]}   # error: unknown-name @Hammer
    says: [Hammer arrived at Castor on turn 2]
  - name: and one that comes too late is told of the loss
    turns:   # three steps is the farthest, so turn 4 was its last
      - *out
      - "changes: {house_rules: {overshoot: lost}}"
      - ""
      - ""
      - |
        orders: {Red: [{arrive: Hammer, at: Spica}]}   # error: unknown-name @Hammer
    says: [lost off the end of the track on turn 4]
