"""What this game adds to the pages of battles and briefings."""

from typing import NamedTuple

from flagbridge.chronicle.entities import Ship
from flagbridge.games.jump_lanes.records import Battle, Side


class Target(NamedTuple):
    """An enemy side, as a table of sensor ranges lists it."""

    faction: str
    # Whether its ships are hidden from the reader, or still to be chosen.
    unknown: bool
    without_ecm: list[Ship]
    with_ecm: list[Ship]


def sensor_targets(battle: Battle, side: Side) -> list[Target]:
    targets = []
    for enemy in battle.sides:
        if enemy.faction in side.enemies:
            jammers = {disguise.ship for disguise in enemy.disguises}
            without_ecm = [ship for ship in enemy.ships if ship.id not in jammers]
            with_ecm = [ship for ship in enemy.ships if ship.id in jammers]
            targets.append(
                Target(enemy.faction, enemy.hidden or enemy.awaits_garrison, without_ecm, with_ecm)
            )
    return targets


def ship_of(side: Side, ship_id: str) -> Ship:
    """As it went in."""
    return next(ship for ship in side.ships if ship.id == ship_id)
