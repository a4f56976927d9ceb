# Which files are read, how they are joined, and the order of turns.
setup: |
  format: 1
  title: The Narrows
  rules: jump-lanes
  factions: [{name: NAC, treasury: 500}, {name: ESU}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Vega]}
    - {name: Vega, production: 40, defended: false}
    - {name: Kiev, owner: ESU, production: 90, lanes: [Vega]}
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Alert, design: Harrison}]}
    - {name: Red Fleet, faction: ESU, at: Kiev, ships: [{name: Minsk, design: Gorshkov}]}
cases:
  - name: both endings in any case, ordered by the turn inside
    files:
      content/Extra.YML: "systems: [{name: Tarn, lanes: Albion, owner: NAC, production: 5}]"
      turns/a.YAML: "turn: 2\norders: {NAC: [{move: Home Fleet, to: Kiev}]}"
      turns/b.yml: "turn: 1\norders: {NAC: [{move: Home Fleet, to: Vega}]}"
    facts: {turn: 2, fleets > Home Fleet > system: Kiev, factions > NAC > income: 125}
  - name: hidden files, editors' copies and other endings are passed over
    files:
      content/.#campaign.yaml: "["
      content/~$notes.md: "---\ntitle: ["
      content/.obsidian/x.md: "---\ntitle: ["
      content/old/campaign.yaml: "["
      content/empty.yaml: "# nothing yet"
      turns/001.yaml.bak: "["
      turns/README.md: Turns go here.
    facts: {turn: 0}
  - name: lists are joined in file-name order, whatever the case
    files:
      content/a.yaml: "systems: [{name: Tarn, lanes: Albion}]"
      content/B.yaml: "systems: [{name: Tarn}]   # error: duplicate-name"
    says: [content/a.yaml]
  - name: a key that is no list is given in one file only
    more: |
      title: Again   # error: duplicate-key
    says: [content/campaign.yaml]
  - name: house rules are not joined
    files:
      content/a.yaml: "house_rules: {carry_over: false}"
      content/b.yaml: "House Rules: {instalments: false}   # error: duplicate-key"
  - name: the board is not joined
    setup: |
      format: 1
      title: Four Houses
      rules: 4000ad
      board: [4, 3, 2]
      factions: [{name: Red, home: Algol}, {name: Blue, home: Rigel}]
    more: |
      board: [4, 3, 2]   # error: duplicate-key
  - name: a list is given once in one file
    more: |
      systems: [{name: Ayr}]
      systems: [{name: Bute}]   # error: duplicate-key
  - name: a forgotten dash repeats a key
    turns:
      - |
        orders:
          NAC:
            - move: Home Fleet
              to: Vega
              move: Home Fleet   # error: duplicate-key
    says: [put a dash]
  - name: a faction's orders are given once, however it is spelt
    turns:
      - |
        orders:
          NAC: []
          nac: []   # error: duplicate-key
  - name: a gap in the turns
    turns: ["", "turn: 3   # error: turn-sequence"]
    says: [turn 2 is missing]
    facts_at: {1: {turn: 1}}
  - name: a repeated turn is one problem
    turns: ["", "turn: 1   # error: turn-sequence", ""]
    says: [turns/001.yaml]
  - name: there is no turn 0
    turns: ["turn: 0   # error: turn-sequence"]
  - name: an unreadable turn is not also a gap, and the turns before it stand
    turns: ["", "title: [   # error: syntax", ""]
    facts_at: {1: {turn: 1}}
  - name: an empty turn file
    files: {turns/001.yaml: "# error: missing-key"}
    says: [needs `turn`]
  - name: only the last turn may be open
    turns: ["open: true   # error: turn-open", ""]
  - name: a newer format is the only problem
    setup: |
      format: 2   # error: format-version
      title: Later
      rules: hexes
      nebulae: []
    turns: ["weather: stormy"]
    says: [format 2]
  - name: every problem in every file is reported, and nothing is replayed
    more: |
      systems:
        - {name: Ayr, production: lots}   # error: bad-value
        - {name: Bute, ownr: NAC}   # error: unknown-key
        - {owner: NAC}   # error: missing-key
    turns:
      - "orders: {NAC: [{move: Home Fleet, to: Kiev}]}"
      - |
        open: perhaps   # error: bad-value
        orders:
          NAC:
            - fund: Alert
              pay: -1   # error: bad-value
              colour: red   # error: unknown-key
      - "title: a: b   # error: syntax"
    files:
      content/tale.md: "---\nturn: soon   # error: bad-value\n---\n"
  - name: turns are still checked while the set-up cannot be read
    setup: |
      format: 1
      rules: 4000ad
      title: Four: Houses   # error: syntax
    turns:
      - |
        orders:
          Red:
            - {depart: First, from: Algol}
            - {arrive: First}   # error: missing-key
  - name: what an unreadable set-up file may hold is not missing
    setup: |
      format: 1
      title: The Narrows
      rules: jump-lanes
    more: |
      factions: [{name: NAC}   # error: syntax
  - name: unknown rules
    setup: |
      format: 1
      title: Four Houses
      rules: 4000 A.D.   # error: bad-value
      factions: [{name: Red, home: Algol}]
    says: [did you mean `4000ad`]
  - name: no rules
    setup: |
      format: 1   # error: missing-key
      title: Four Houses
      factions: [{name: Red, home: Algol}]
    says: [needs `rules`]
  - name: a set-up file that is a bare list
    more: |
      - {name: Ayr}   # error: bad-value
    says: [under its key]
