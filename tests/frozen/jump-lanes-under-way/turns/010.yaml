turn: 10
outcomes:
  - {postpone: Tarn, reason: The hall was shut.}
  - {damage: Factor, hull_lost: 2, systems_out: [fire control], reason: A mine.}
expect:
  # Upkeep is 6 + 6 + 3. It pays 67 owed, 7 and 5 boxes at 3, 21 for a scout and 25 for spies.
  League: {income: 160, upkeep: 15, spent: 149, treasury: 296}
  # Tithe loses 12 of its 30.
  Combine: {income: 128, upkeep: 8, spent: 80, treasury: 240}
