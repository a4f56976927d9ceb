turn: 2
title:
notes:
orders_due:   # when the next turn's orders are due
# open: true   # while battles are still to be fought

# To give an order below, remove its `# ` and edit it. With no orders a faction holds.
# Other orders, each written after a dash:
#   {build: NAME, design: DESIGN, at: PLANET, pay: POINTS, into: FLEET}   or `pay: max`
#   {refit: SHIP, fit: [ecm], at: PLANET}
#   {promote: OFFICER}
#   {assign: OFFICER, ship: SHIP}
#   {merge: FLEET, into: FLEET}
#   {transfer: [SHIP, SHIP], into: FLEET}
#   {stand_down: FLEET}
#   {move: FLEET, to: SYSTEM, zone: inner}   abroad, a fleet stays at the rim without `zone: inner`
#   {bombard: PLANET, by: FLEET, withdraw: true}
#   {guard: FLEET, up_to: SHIPS}
#   {spend: POINTS, reason: TEXT}
#   {scrap: SHIP}
#   {ally: FACTION}
#   {renounce: FACTION}
#   {cede: SYSTEM, to: FACTION}
orders:
  Blue:
    # Its orders are in turns/002-blue.yaml

  Red:
    # Its orders are in turns/002-red.yaml

  Green:
    # Its orders are in turns/002-green.yaml

# While the turn is open, `flagbridge next` prints the entries for the battles due.
# Other outcomes:
#   {intercept: FLEET, by: FLEET, roll: DIE, evasion: DIE}
#   {bombard: PLANET, by: FLEET}
#   {withdraw: FLEET}
#   {postpone: SYSTEM, reason: TEXT}
#   {give: NAME, to: FACTION}
#   {retire: FACTION}
#   {adjust: FACTION, points: POINTS, reason: TEXT}
#   {damage: SHIP, hull_lost: BOXES, reason: TEXT}
#   {end: agreed}
outcomes:
