setup: &setup |
  format: 1
  title: In Plain Sight
  rules: jump-lanes
  factions: [{name: NAC}, {name: ESU}]
  systems:
    - {name: Albion, owner: NAC, production: 100, lanes: [Zarya]}
    - {name: Zarya, owner: ESU, production: 100}

cases:
  - name: a public repository may hold open books
    flags: [--public-repository]
    more: "publish_delay: 0"
    turns: ["notes: For everyone."]
    facts: {turn: 1}

  - name: but no private link
    flags: [--public-repository]
    more: "publish_delay: 0"
    files:
      private-links.yaml: "NAC: 0123456789abcdef0123456789abcdef   # error: not-private"
    says: [--renew]

  - name: nor a delay, a gm_note however it is spelt, or one faction's page
    flags: [--public-repository]
    more: "publish_delay: 2   # error: not-private"
    turns:
      - |
        GM Note: Fudge nothing.   # error: not-private
        outcomes:
          - {adjust: NAC, points: 5, reason: A gift, gm_note: Hush}   # error: not-private
    files:
      turns/002-esu.yaml: |
        turn: 2
        faction: ESU
        orders:
          - {spend: 5, reason: Spies, gm_note: They fail}   # error: not-private
      content/plan.md: |
        ---
        faction: ESU   # error: not-private
        ---
        Attack at dawn.

  - name: a delay hides nothing once the campaign is over
    flags: [--public-repository]
    more: "publish_delay: end"
    turns: ["outcomes: [{end: agreed}]"]
    facts: {turn: 1}

  - name: a delay is a number or `end`
    more: "publish_delay: never   # error: bad-value"
    says: [until the campaign ends]
