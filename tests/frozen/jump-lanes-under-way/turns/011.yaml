turn: 11
orders_due: Friday at 8
changes:
  factions: [{name: Free Ports, treasury: 100}]
  systems: [{name: Skerry, owner: Free Ports}]
  fleets: [{name: Flotilla, faction: Free Ports, at: Skerry, ships: [{name: Gannet, design: Ticonderoga}]}]
  bases: [{name: Light, faction: Free Ports, at: Skerry, design: Redoubt}]
  officers: [{name: Tam Orr, faction: Free Ports, rank: commodore, ship: Gannet}]
orders:
  Free Ports:
    - {refit: Gannet, fit: minesweeper, at: Skerry}
outcomes:
  - battle: Tarn
    winner: Combine
    losses:
      League: {destroyed: all}
      Combine: {damaged: {Assessor: {hull_lost: 4, systems_out: [point defence]}}}
  - {give: Heron, to: Neutral}
  - {retire: Guild, to: League}
  - {retire: Lodge}
expect:
  # A refit costs twice the fitting's 15.
  Free Ports: {income: 50, upkeep: 6, spent: 30, treasury: 114}
  Combine: {income: 140, upkeep: 8, spent: 0, treasury: 372}
