# A half-size board for two. It looks the same from either home.
board: [3, 2, 2]
stars:
  # The upper level
  - {name: Maia,      sector: [1, 1, 1], resources: both}
  - {name: Celaeno,   sector: [1, 1, 1]}
  - {name: Electra,   sector: [2, 1, 1], resources: population}
  - {name: Merope,    sector: [2, 1, 1], resources: materials}
  - {name: Pleione,   sector: [3, 1, 1], resources: materials}
  - {name: Ain,       sector: [3, 1, 1]}
  - {name: Tianguan,  sector: [1, 2, 1], resources: both}
  - {name: Hassaleh,  sector: [1, 2, 1], resources: population}
  - {name: Mirfak,    sector: [2, 2, 1], resources: both}
  - {name: Misam,     sector: [2, 2, 1]}
  - {name: Hamal,     sector: [3, 2, 1], resources: population}
  - {name: Sheratan,  sector: [3, 2, 1], resources: materials}
  # The lower level
  - {name: Taygeta,   sector: [1, 1, 2], resources: population}
  - {name: Sterope,   sector: [1, 1, 2], resources: materials}
  - {name: Alcyone,   sector: [2, 1, 2], resources: both}
  - {name: Atlas,     sector: [2, 1, 2]}
  - {name: Chamukuy,  sector: [3, 1, 2], resources: both}
  - {name: Elnath,    sector: [3, 1, 2], resources: population}
  - {name: Menkib,    sector: [1, 2, 2], resources: materials}
  - {name: Atik,      sector: [1, 2, 2]}
  - {name: Bharani,   sector: [2, 2, 2], resources: population}
  - {name: Botein,    sector: [2, 2, 2], resources: materials}
  - {name: Aldebaran, sector: [3, 2, 2], resources: both}
  - {name: Mesarthim, sector: [3, 2, 2]}
