# Three realms of 500 a turn, in a ring round Lantern. Each lane is named at one end only.
systems:
  # New Anglian Confederation
  - {name: Albion,   owner: NAC, production: 130, lanes: [Camlann, Tintagel]}
  - {name: Camlann,  owner: NAC, production: 110, lanes: [Penrith, Fallow]}
  - {name: Tintagel, owner: NAC, production: 100, lanes: [Lyonesse, Fallow]}
  - {name: Lyonesse, owner: NAC, production: 90,  lanes: [Fallow, Narrows, Saint Brendan]}
  - {name: Penrith,  owner: NAC, production: 70,  lanes: [Cinder, Marrow]}

  # Eurasian Solar Union
  - {name: Zarya,    owner: ESU, production: 130, lanes: [Tianshan, Baikal]}
  - {name: Tianshan, owner: ESU, production: 110, lanes: [Kolyma, Ostrov]}
  - {name: Baikal,   owner: ESU, production: 100, lanes: [Amur, Ostrov]}
  - {name: Amur,     owner: ESU, production: 90,  lanes: [Ostrov, Cinder, Marrow]}
  - {name: Kolyma,   owner: ESU, production: 70,  lanes: [Deadlight, Tollgate]}

  # Federal Stats Europa
  - {name: Aurore,   owner: FSE, production: 130, lanes: [Liguria, Castille]}
  - {name: Liguria,  owner: FSE, production: 110, lanes: [Garonne, Mirage]}
  - {name: Castille, owner: FSE, production: 100, lanes: [Sagres, Mirage]}
  - {name: Sagres,   owner: FSE, production: 90,  lanes: [Mirage, Deadlight, Tollgate]}
  - {name: Garonne,  owner: FSE, production: 70,  lanes: [Narrows, Saint Brendan]}

  # The prize
  - name: Lantern
    planets:
      - {name: Lantern Prime, production: 90}
      - {name: Wick, production: 40}
      - {name: Taper, production: 20}
    lanes: [Fallow, Cinder, Ostrov, Deadlight, Mirage, Narrows]

  # Free worlds, which will fight
  - name: Marrow
    planets:
      - {name: Great Marrow, production: 45}
      - {name: Knuckle, production: 25}
  - {name: Saint Brendan, production: 60}
  - {name: Tollgate, production: 60}

  # Mining camps, which will not
  - {name: Fallow, production: 30, defended: false}
  - {name: Ostrov, production: 30, defended: false}
  - {name: Mirage, production: 30, defended: false}

  # Bare stars
  - {name: Cinder}
  - {name: Deadlight}
  - {name: Narrows}
