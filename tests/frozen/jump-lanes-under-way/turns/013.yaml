turn: 13
collecting: true
changes:
  house_rules: {repair_cost: 4}
