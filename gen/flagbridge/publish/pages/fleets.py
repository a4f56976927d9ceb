"""Fleets, as the pages list them."""

from collections.abc import Iterable
from typing import NamedTuple

from flagbridge.chronicle.entities import Fleet, Ref, Ship
from flagbridge.chronicle.position import Position
from flagbridge.publish.archive import Archive


class Lineup(NamedTuple):
    """A fleet, with its ships' names as they then were. Turns on which it is the same share its HTML."""

    fleet: Fleet
    ships: tuple[Ref, ...]
    # Only if the sighting is an old one.
    last_seen: int | None

    @property
    def lone_ship(self) -> Ref | None:
        """Its only ship, if it goes by that ship's name."""
        return self.ships[0] if len(self.ships) == 1 and self.ships[0].name == self.fleet.name else None


class Roster(NamedTuple):
    fleet: Fleet
    ships: list[Ship]


def lineups(archive: Archive, position: Position, fleets: Iterable[Fleet]) -> list[Lineup]:
    found = []
    for fleet in fleets:
        ships = tuple([position.ships[ship].ref for ship in fleet.ships])
        seen = archive.game.last_seen(fleet)
        found.append(Lineup(fleet, ships, None if seen == position.turn else seen))
    return found
