# Prose names things, and a name that finds nothing is a warning.
setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC}, {name: ESU}]
  systems:
    - {name: Albion, owner: NAC, production: 120, lanes: [Rigel]}
    - {name: Rigel, owner: ESU, production: 100}
  fleets:
    - {name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Valiant, design: Victoria}]}
    - {name: Red Fleet, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov}]}
  officers: [{name: Ada, faction: NAC, rank: commodore, ship: Valiant}]
cases:
  - name: a link finds any named thing, even one that is gone
    turns:
      - |
        notes: "[[Valiant|She]] took [[Ada]] and [[NAC/Home Fleet]] from [[Albion]] to see the [[ESU]]."
        orders: {ESU: [{scrap: Kirov}]}
      - 'notes: "We miss [[Kirov]]."'
    facts: {ships > Kirov > status: scrapped}
  - name: a misspelt link is a warning at its own line, and the turn stands
    turns:
      - |
        notes: |
          [[Valiant]] stayed at home.
          So did [[Valient]].   # warning: broken-link
    says: [did you mean Valiant]
    facts: {factions > NAC > treasury: 96}   # 120 - 24
  - name: an order's note is checked too
    turns:
      - |
        orders:
          NAC:
            - move: Home Fleet
              to: Rigel
              note: Bound for [[Rigil]].   # warning: broken-link
    says: [Rigel]
  - name: so are a writeup's links and pictures
    files:
      content/history.md: |
        It began at [[Albion]].

        It ended at [[Atlantis]].   # warning: broken-link

        ![The table](table.jpg)   # warning: broken-link
    says: [Atlantis, table.jpg]
  - name: and its subject
    files:
      content/ada.md: |
        ---
        about: Adda   # warning: broken-link @Adda
        ---
        A life at sea.
    says: [did you mean Ada]
