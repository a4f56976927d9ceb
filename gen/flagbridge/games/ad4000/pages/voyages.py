"""The fleets in hyperspace, numbered alike on the map and in the list beside it."""

from typing import NamedTuple

from flagbridge.games.ad4000.records import Fleet, Position, System, Warp
from flagbridge.games.ad4000.rules.reach import threats


class Voyage(NamedTuple):
    number: int
    fleet: Fleet
    warp: Warp
    # The home stars within its reach.
    threatened: list[System]


def voyages(position: Position) -> list[Voyage]:
    homes = [(star, threats(position, star)) for star in position.systems.values() if star.home_of]
    found: list[Voyage] = []
    for faction in position.factions:
        for fleet in position.fleets:
            if fleet.faction == faction and fleet.warp:
                threatened = [home for home, enemies in homes if fleet in enemies]
                found.append(Voyage(len(found) + 1, fleet, fleet.warp, threatened))
    return found
