# Markdown files are read by the same rules as YAML.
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
  - name: front matter is spelt as freely as any entry
    files:
      content/tales/One.MD: "\ufeff\r\n---\r\nTitle: 007\r\nAUTHOR: No\r\nturn: '0'\r\nfaction: nac\r\n---\r\nText.\r\n"
      content/plain.md: "No front matter.\n\n---\n\nA rule above: that is all.\n"
      content/blank.md: "---\n---\n"
      content/empty.md: ""
    facts: {turn: 0}
  - name: problems in front matter are at their own lines
    files:
      content/a.md: "---\ntitle: One\nauthr: Me   # error: unknown-key\n---\n"
      content/b.md: "\n\n---\ntitle: One\ntitle: Two   # error: duplicate-key\n---\n"
      content/c.md: "---\ntitle: Vega: the end   # error: syntax\n---\n"
      content/d.md: "---\ntitle: Battle #3   # error: syntax\n---\n"
      content/e.md: "---\ntitle: One\n\tturn: 1   # error: syntax\n---\n"
    says: ["`author`?", a colon inside, '"Battle #3"', with a tab]
  - name: a merge conflict in prose
    files: {content/a.md: "Text.\n<<<<<<< HEAD   # error: syntax\nOne\n=======\nTwo\n>>>>>>> theirs\n"}
    says: [merge conflict]
  - name: a writeup is found however its path is typed
    more: |
      fleets: [{name: Raiders, faction: ESU, at: Albion, zone: rim, ships: [{name: Omsk, design: Gorshkov}]}]
    turns:
      - |
        orders: {NAC: [{move: Home Fleet, zone: rim}]}
        outcomes:
          - {battle: Albion, winner: draw, writeup: Battles\First.md}
          - {battle: Albion, winner: draw, writeup: ./content/battles/first.md}
          - {battle: Albion, winner: draw, writeup: battles/first}
    files: {content/battles/first.md: Text.}
    facts: {turn: 1}
  - name: a writeup must be under content/
    turns:
      - |
        outcomes:
          - {battle: Vega, winner: draw, writeup: battles/frist.md}   # error: unknown-name
          - {battle: Vega, winner: draw, writeup: ../secret.md}   # error: unknown-name
          - {battle: Vega, winner: draw, writeup: broken.md}
    files:
      content/battles/first.md: Text.
      content/broken.md: "---\nturn: soon   # error: bad-value\n---\n"
      secret.md: Text.
    says: [did you mean battles/first.md]
