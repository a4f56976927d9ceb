"""The honours that every game has."""

from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.entities import NEUTRAL, Ship, System
from flagbridge.publish.archive import Archive
from flagbridge.publish.figures.history import Tenure

PLACES = 5
MOST_CASUALTIES = 200


class Toll(NamedTuple):
    battle: Battle
    ships: int
    # How many of those were bases.
    bases: int
    points: int


class Service(NamedTuple):
    ship: Ship
    turns: int
    battles: int


class Contest(NamedTuple):
    system: System
    changes: int


class HonoursPage:
    def __init__(self, archive: Archive) -> None:
        def merit(service: Service) -> tuple[int, int, int, str]:
            return -service.turns, -service.battles, -service.ship.value, service.ship.id

        self.bloodiest = sorted(_tolls(archive), key=lambda toll: (-toll.points, -toll.ships))[:PLACES]
        self.longest_serving = sorted(_services(archive), key=merit)[:PLACES]
        self.most_contested = sorted(_contests(archive), key=lambda contest: -contest.changes)[:PLACES]
        lost = archive.history.casualties
        self.casualties, self.ships_lost = lost[:MOST_CASUALTIES], len(lost)
        losers = dict.fromkeys(each.ship.faction for each in lost)
        self.losers = [archive.now.factions[faction] for faction in losers]


def _tolls(archive: Archive) -> Iterator[Toll]:
    for battle in archive.chronicle.battles.values():
        if lost := sum(side.lost for side in battle.sides):
            bases = sum(side.bases_lost for side in battle.sides)
            yield Toll(battle, lost, bases, sum(side.value_lost for side in battle.sides))


def _services(archive: Archive) -> Iterator[Service]:
    last = archive.now.turn - archive.now.sealed
    for ship in archive.chronicle.ships.values():
        if ship.launched is None or ship.faction == NEUTRAL or ship.design.base or ship.met is not None:
            continue
        if turns := (last if ship.ended is None else ship.ended) - ship.launched:
            yield Service(ship, turns, len(archive.history.actions(ship.ref)))


def _contests(archive: Archive) -> Iterator[Contest]:
    for system in archive.now.systems.values():
        if changes := _fewest_changes(archive.history.tenures[system.id]):
            yield Contest(system, changes)


def _fewest_changes(tenures: list[Tenure]) -> int:
    """The fewest times that a system can have changed hands. An unknown holder may be the next one seen."""
    spells = list(dropwhile(lambda spell: spell.unknown, tenures))
    changes = max(0, len(spells) - 1)
    for before, spell, after in zip(spells, spells[1:], spells[2:], strict=False):
        changes -= spell.unknown and before.faction != after.faction
    return changes
