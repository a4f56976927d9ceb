setup: |
  format: 1
  title: Systems
  rules: jump-lanes
  factions: [{name: Blue}]
  systems: [{name: Haven, owner: Blue}]
cases:
  - name: a system is a name, or has a count and arcs, and changes no figure
    more: |
      designs:
        - name: Lance
          mass: 50
          npv: 170
          thrust: 4
          beams: [2]
          hull_rows: 3
          notes: Leaks.
          systems:
            - screen
            - {name: Class 2 Beam, arcs: fp f fs}
            - {name: torpedo, count: 2, arcs: [F, A]}
            - {name: turret, arcs: all}
      fleets: [{name: Van, faction: Blue, at: Haven, ships: [{name: Valour, design: Lance}]}]
    facts:
      ships > Blue/Valour > value: 170
  - name: an arc is one of the six
    more: |
      designs:
        - {name: Lance, mass: 50, npv: 170, thrust: 4, systems: [{name: gun, arcs: F port}]}  # error: bad-value
    says: [port, FS]
  - name: listing a beam under systems adds no battery
    more: |
      designs:
        - name: Lance
          mass: 50
          npv: 170
          thrust: 4
          beams: [2]
          systems:
            - {name: class 2 beam, count: 2, arcs: F}   # warning: odd-figure
