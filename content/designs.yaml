# Our own designs. Everything else is stock, from Fleet Book 1.
designs:
  - name: Grom
    type: Bombardment cruiser
    mass: 60
    npv: 205
    thrust: 6
    hull: 16
    beams: [2, 1]
    ortillery: 2
    systems:
      - {name: class 2 beam, arcs: FP F FS}
      - {name: class 1 beam, arcs: all}
      - {name: point defence, count: 2}
      - fire control

  - name: Watchtower
    type: Orbital fort
    base: star
    mass: 40
    npv: 140
    thrust: 0
    hull: 14
    armour: 6
    beams: [3, 2, 2]
    systems:
      - {name: class 3 beam, arcs: FP F FS}
      - {name: class 2 beam, count: 2, arcs: all}
      - {name: point defence, count: 2}
      - {name: fire control, count: 2}

  - name: Aerodrome
    type: Fighter field
    base: planet
    mass: 36
    npv: 96
    thrust: 0
    hull: 12
    beams: [1, 1]
    fighters: 1
    fast_fighters: 1
    systems:
      - {name: class 1 beam, count: 2, arcs: all}
      - {name: fighter bay, count: 2}
      - fire control

  - name: Casemate          # costs 130 - 40 - 10 = 80 to dig
    type: Asteroid battery
    base: asteroid
    mass: 40
    npv: 130
    thrust: 0
    hull: 16
    armour: 10
    beams: [3, 3, 2]
    hull_rows: 3
    notes: Dug in. It cannot be rammed, and its bow is the way that it faces.
    systems:
      - {name: class 3 beam, count: 2, arcs: FP F FS}
      - {name: class 2 beam, arcs: FP F FS}
      - {name: point defence, count: 2}
      - {name: fire control, count: 2}

  - name: Redoubt           # costs 160 - 50 - 12 = 98
    type: Moon battery
    base: moon
    mass: 50
    npv: 160
    thrust: 0
    hull: 20
    armour: 12
    beams: [4, 2]
    systems:
      - {name: class 4 beam, arcs: FP F FS}
      - {name: class 2 beam, arcs: FP F FS}
      - point defence
      - fire control
