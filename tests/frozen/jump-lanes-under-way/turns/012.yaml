turn: 12
orders:
  Combine:
    - {move: Strays, to: Skerry, zone: inner}
outcomes:
  - {postpone: Skerry, reason: Tam is on holiday.}
expect:
  # Corvane and Quay. It keeps three ships of mass 50, the Guild's destroyer and a scout.
  League: {income: 180, upkeep: 22, systems: 2}
