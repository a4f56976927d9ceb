setup: |
  format: 1
  title: An invented campaign
  rules: jump-lanes
  factions: [{name: NAC}]
  systems: [{name: Albion, owner: NAC, production: 120, lanes: [Vega]}, {name: Vega, owner: NAC}]
  fleets: [{name: Picket, faction: NAC, at: Albion, ships: [{name: Lion, design: Huron}]}]
cases:
  - name: a comment silences the warnings of its own line only
    turns:
      - |
        orders:
          NAC:
            - {move: Picket, to: Vega, waive: no-lane, reason: In case}   # meant
            - {rename: Lion, to: Tiger, waive: no-lane, reason: In case}   # Meant: I like it
            - {rename: Tiger, to: Puma, waive: no-lane, reason: In case}   # meant to go # warning: waiver-unused
  - name: an error cannot be silenced
    turns:
      - |
        orders: {NAC: [{move: Picket, to: Rigel}]}   # meant: really # error: unknown-name
  - name: in prose the comment is HTML's
    files:
      content/tale.md: |
        [[Atlantis]] is a legend. <!-- meant -->

        So is [[Lyonesse]]. # warning: broken-link
