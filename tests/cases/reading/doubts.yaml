setup: |
  format: 1
  title: Doubts
  rules: jump-lanes
  factions: [{name: NAC, treasury: 100}, {name: NAC Reserve}]
  systems:
    - {name: Albion, owner: NAC, production: 100, lanes: [Vega]}
    - {name: Vega, owner: NAC Reserve, production: 100}
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Reserve Alert, design: Harrison}]}
cases:
  - name: files with the wrong name or place are named
    turns: [""]
    files:
      turns/002.yaml.txt: "turn: 2   # warning: passed-over"
      turns/003.txt: "turn: 3   # warning: passed-over"
      turns/004: "turn: 4   # warning: passed-over"
      005.yaml: "turn: 5   # warning: passed-over"
      Turn/006.yaml: "turn: 6   # warning: passed-over"
      content/turns/007.yaml: "turn: 7   # warning: passed-over"
      content/officers.yaml.txt: "officers:   # warning: passed-over"
      content/story.md.txt: "Once   # warning: passed-over"
      content/people/story.markdown: "Once   # warning: passed-over"
    says: [named 002.yaml, move it to turns/005.yaml, must be named turns, named story.md]
  - name: backups, drafts and files that are meant stay quiet
    turns: [""]
    files:
      turns/001.yaml~: "turn: 1"
      turns/001.yaml.bak: "turn: 1"
      turns/001.yaml.orig: "turn: 1"
      turns/001.bak: "turn: 1"
      "turns/#001.yaml#": "turn: 1"
      turns/.001.yaml.swp: "turn: 1"
      turns/README.txt: One file a turn.
      turns/later/002.yaml.txt: "turn: 2"
      content/drafts/story.md.txt: Once
      content/story.md~: Once
      requirements.txt: flagbridge
      002.yaml: "turn: 2   # meant"
    facts: {turn: 1}
  - name: a date must be a real day
    turns:
      - "date: 2026-13-45   # warning: odd-date @2026"
      - "date: 2026-02-29   # warning: odd-date"
      - "date: 2028-02-29"
      - "date: Spring 2183"
      - "date: 2183-14-01   # meant: the colony's year has 14 months"
  - name: two files want one address
    files:
      content/club-rules.md: Ours.
      content/club/rules.md: "---\ntitle: Rules\n---\n\nTheirs.   # warning: address-clash"
    says: [content/club-rules.md, pages/club-rules.html]
  - name: two ships or two officers want one address
    more: |
      fleets:
        - name: Guard
          faction: NAC Reserve
          at: Vega
          ships: [{name: Alert, design: Harrison}]   # warning: address-clash @Alert
      officers:
        - {name: Reserve Ada, faction: NAC, rank: commodore}
        - {name: Ada, faction: NAC Reserve, rank: commodore}   # warning: address-clash @Ada
    says: [NAC/Reserve Alert, ships/nac-reserve-alert.html]
  - name: keys indented under a note are not played
    turns:
      - |
        notes: |   # warning: held-back
          A quiet turn.
          orders:
            NAC: [{move: Home Fleet, to: Vega}]
      - |
        gm_note: |   # warning: no-effect
          Mind the gap.
          open: true
    says: ["`orders:` on line 4", "`open:` on line 4"]
  - name: a comment that never ends
    files:
      content/tale.md: "Once.\n\n<!-- twice   # warning: held-back\n\nThrice."
  - name: a key that is not really near is not suggested
    more: |
      officers:
        - {name: Ada, faction: NAC, rank: commodore, damage: 12}   # error: unknown-key
        - {nmae: Bea, faction: NAC, rank: commodore}   # error: unknown-key
    says: [its keys are name, "did you mean `name`?"]
  - name: a list where one name belongs
    turns:
      - "orders: {NAC: [{repair: [Alert, Valiant], at: Albion, pay: 5}]}   # error: bad-value"
    says: [a separate entry for each]
  - name: a word processor's dash before an order in brackets
    turns:
      - |
        orders:
          NAC:
            – {move: Home Fleet, to: Vega}   # error: syntax @–
    says: [plain hyphen]
  - name: a word processor's bullet before an order on several lines
    turns:
      - |
        orders:
          NAC:
            • move: Home Fleet   # error: syntax @•
              to: Vega
    says: [plain hyphen]
  - name: a word processor's bullet and tab after a true dash
    turns:
      - "orders:\n  NAC:\n    - {move: Home Fleet, to: Vega}\n    •\t{scrap: Alert}   # error: syntax @•"
    says: [plain hyphen]
  - name: a word processor's dash before a lone key, or before names
    turns:
      - |
        outcomes:
          – withdraw: Home Fleet   # error: syntax @–
      - |
        alliances:
          -
            – NAC   # error: syntax @–
  - name: bullets are at home in a note
    turns: ["notes:\n  • one\n  • two"]
    facts: {turn: 1}
