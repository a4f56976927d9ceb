turn: 1
faction: Blue
orders:
- {move: Van, to: Keep, zone: rim}
- {move: Raid, to: Farm, zone: inner}
- {bombard: Farm, by: Raid, withdraw: true}
