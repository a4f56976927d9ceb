"""What this game adds to the pages of battles and briefings."""

from flagbridge.chronicle.entities import Ship
from flagbridge.games.jump_lanes.records import Side


def ship_of(side: Side, ship_id: str) -> Ship:
    """As it went in."""
    return next(ship for ship in side.ships if ship.id == ship_id)
