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

  - name: Watchtower
    type: Orbital fort
    base: star
    mass: 40
    npv: 140
    thrust: 0
    hull: 14
    armour: 6
    beams: [3, 2, 2]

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

  - name: Casemate          # costs 130 - 40 - 10 = 80 to dig
    type: Asteroid battery
    base: asteroid
    mass: 40
    npv: 130
    thrust: 0
    hull: 16
    armour: 10
    beams: [3, 3, 2]

  - name: Redoubt           # costs 160 - 50 - 12 = 98
    type: Moon battery
    base: moon
    mass: 50
    npv: 160
    thrust: 0
    hull: 20
    armour: 12
    beams: [4, 2]
