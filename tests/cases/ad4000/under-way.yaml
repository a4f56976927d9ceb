# A set-up that is the end of turn 9, on a board of three sectors in a row.
setup: |
  format: 1
  title: Under way
  rules: 4000ad
  first_turn: 10
  board: [3, 1, 1]
  stars:
    - {name: Alpha, sector: [1, 1, 1], resources: both}
    - {name: Beta, sector: [1, 1, 1]}
    - {name: Gamma, sector: [2, 1, 1], resources: both}
    - {name: Delta, sector: [2, 1, 1]}
    - {name: Omega, sector: [3, 1, 1], resources: both}
    - {name: Zeta, sector: [3, 1, 1]}
  factions: [{name: Blue, home: Alpha}, {name: Red, home: Omega}]

cases:
  - name: fleets may be of any size, nobody gets ships for nothing, and production is on odd turns
    more: |
      house_rules: {battles: classic}
      fleets: [{faction: Blue, at: Alpha, ships: 40}]
    turns: ["turn: 10", "turn: 11"]
    facts_at:
      10: {factions > Blue > income: 0, factions > Red > systems: 0, fleets > Alpha > strength: 40}
    facts: {factions > Blue > income: 1, fleets > Alpha > strength: 41}

  - name: a stockpile is exact
    more: "factions: [{name: Green, home: Gamma, treasury: 35}]"
    facts: {turn: 9, factions > Green > treasury: 35, factions > Red > treasury: 0}

  - name: a fleet comes out as far away as it has spent turns in hyperspace, and a retreat lands by itself
    more: |
      house_rules: {battles: classic}
      hyperspace:
        - {name: Spear, faction: Blue, from: Alpha, departed: 8, ships: 6}
        - {name: Rout, faction: Red, from: Zeta, departed: 9, ships: 2, retreat_to: Delta}
    turns:
      - |
        turn: 10
        orders: {Blue: [{arrive: Spear, at: Zeta}]}
    facts: {fleets > Zeta > strength: 6, fleets > Delta > strength: 2}

  - name: faulty voyages
    more: |
      house_rules: {battles: classic}
      hyperspace:
        - {name: Twin, faction: Red, from: Omega, departed: 9, ships: 1}
        - {name: Twin, faction: Red, from: Omega, departed: 8, ships: 1}      # error: duplicate-name
        - {name: Early, faction: Blue, from: Alpha, departed: 7, ships: 6}    # error: bad-value @7
        - {name: Late, faction: Blue, from: Alpha, departed: 10, ships: 6}    # error: bad-value @10
    says: [had to come out by turn 9, the first turn is 10]

  - name: a captured home that is not retaken puts its player out
    more: |
      house_rules: {battles: classic}
      factions: [{name: Green, home: Gamma, home_captured: true}]
      fleets: [{faction: Blue, at: Gamma, ships: 5}]
    turns: ["turn: 10"]
    facts: {factions > Green > eliminated: true}

  - name: ships at another's home suggest that it is captured
    more: |
      house_rules: {battles: classic}
      fleets: [{faction: Blue, at: Omega, ships: 5}]   # warning: unlikely
    says: ["give Red `home_captured: true`"]

  - name: the ships of a player who is out surrender
    more: |
      house_rules: {battles: classic}
      factions: [{name: Green, home: Gamma, eliminated: true}]
      fleets: [{faction: Blue, at: Alpha, ships: 5}, {faction: Green, at: Beta, ships: 3}]
    turns:
      - |
        turn: 10
        orders: {Blue: [{move: Alpha, to: Beta}]}
    facts: {fleets > Beta > strength: 8}   # 5 + 3
