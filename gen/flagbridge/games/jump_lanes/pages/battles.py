"""What this game adds to the pages of battles and briefings."""

from flagbridge.chronicle.entities import Ref, Ship
from flagbridge.games.jump_lanes.records import Battle, Fate, Side


def ship_of(side: Side, ship_id: str) -> Ship:
    """As it went in."""
    return next(ship for ship in side.ships if ship.id == ship_id)


def fate_in(battle: Battle, officer: Ref) -> Fate:
    return next(fate for side in battle.sides for fate in side.fates if fate.officer.id == officer.id)
