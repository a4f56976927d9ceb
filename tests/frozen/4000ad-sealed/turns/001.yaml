turn: 1
title:
notes:
orders_due:   # when the next turn's orders are due

# To give an order below, remove its `# ` and edit it. With no orders a faction holds.
# Other orders, each written after a dash:
#   {build: NAME, design: DESIGN, count: NUMBER}
#   {spend: POINTS, reason: TEXT}
#   {move: STAR, to: STAR, ships: SHIPS}   within a sector; it counts as the departure
#   {depart: NAME, from: STAR, ships: SHIPS}   or `except: SHIPS`; with neither, all go
#   {scrap: SHIP}
orders:
  Gold:
    # Its orders are in turns/001-gold.yaml

  Jade:
    # Its go is still to be received

# While the turn is open, `flagbridge next` prints the entries for the battles due.
# Other outcomes:
#   {adjust: FACTION, points: POINTS, reason: TEXT}
#   {damage: SHIP, hull_lost: BOXES, reason: TEXT}
#   {end: agreed}
outcomes:
