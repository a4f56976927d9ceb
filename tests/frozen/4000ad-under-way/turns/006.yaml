turn: 6
outcomes:
  - battle: Polaris
    winner: Gold
    losses:
      Jade: {destroyed: all}
      Gold: {damaged: {Torch: {hull_lost: 2, armour_lost: 3, systems_out: [pulse torpedo]}}}
  - {damage: Flint, hull_lost: 3, reason: A flare star.}
expect:
  # 6 boxes at 2.
  Gold: {spent: 12, treasury: 28, systems: 2}
  Jade: {spent: 30, treasury: 170, systems: 1}
