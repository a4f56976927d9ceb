"""Phrases about a position that the summary, the drafts and the comparison share."""

from flagbridge.chronicle.entities import Fleet, Ship
from flagbridge.chronicle.record import Position
from flagbridge.names import counted


def place_of(fleet: Fleet, position: Position) -> str:
    if warp := fleet.warp:
        return f"on space {warp.space} out of {position.systems[warp.origin].name}"
    return f"at {position.systems[fleet.system].name}" + (f" ({fleet.zone})" if fleet.zone else "")


def has_own_name(fleet: Fleet) -> bool:
    """A 4000 A.D. fleet at a star has no name but the star's."""
    return bool(fleet.zone or fleet.warp)


def fleet_line(fleet: Fleet, position: Position) -> str:
    ships = f"{counted(fleet.strength, 'ship')} {place_of(fleet, position)}"
    parts = [f"{fleet.name}: {ships}" if has_own_name(fleet) else ships]
    if command := fleet.command:
        parts += [f"under {command.officer.name}"] if command.officer else []
        parts += [] if command.in_command else ["out of command"]
    return ", ".join(parts)


def condition_of(ship: Ship) -> str:
    """Empty for a ship that is whole."""
    lost, hull = ship.damage.hull_lost, ship.design.hull
    if lost:
        return f"{lost} of {hull} hull boxes lost" if hull else f"hull boxes lost: {lost}"
    return "systems damaged" if ship.damage else ""


def hull_line(hull: Ship) -> str:
    owed = hull.price - hull.paid
    return f"{hull.name} ({hull.design.name}), building at {hull.planet}: {owed:,} of {hull.price:,} owed"
