"""Bases, hulls on the slip and lone ships, as the pages list them."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, cast

from flagbridge.chronicle import entities
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.record import Chronicle
from flagbridge.games.jump_lanes.records import Faction, Fleet, Position, Ship, System
from flagbridge.publish.pages.fleets import Roster


class Hull(NamedTuple):
    ship: Ship
    planet: Ref
    owed: int


class Navy(NamedTuple):
    fleets: list[Roster]
    # Each is a fleet of one, under its own name and with no flag officer.
    lone_ships: list[entities.Ship]


class Holdings:
    def __init__(self, chronicle: Chronicle[Position]) -> None:
        self._chronicle = chronicle

    @cached_property
    def _moored(self) -> list[Ship]:
        ships = cast(Iterable[Ship], self._chronicle.ships.values())
        return [
            ship
            for ship in ships
            if ship.met is None and (ship.is_standing_base or ship.status == "building")
        ]

    def moored_at(self, system: System) -> list[Ship]:
        """A system's bases and hulls on the slip, less those that the reader has only as contacts."""
        return [ship for ship in self._moored if ship.system == system.id]

    def bases(self, faction: Faction) -> list[Ship]:
        return [ship for ship in self._moored if ship.faction == faction.id and ship.status == "active"]

    def next_upkeep(self, faction: Faction) -> int | None:
        """The upkeep of the ships and bases now in service. None unless the reader knows them all."""
        ships = self._chronicle.now.ships.values()
        own = (ship for ship in ships if ship.faction == faction.id and ship.status == "active")
        return None if faction.foreign else total_upkeep(own)

    def hulls(self, faction: Faction) -> list[Hull]:
        return [
            Hull(ship, Ref("system", ship.system, ship.planet), ship.owed)
            for ship in self._moored
            if ship.faction == faction.id and ship.status == "building"
        ]


def total_upkeep(ships: Iterable[Ship]) -> int | None:
    """The upkeep of all these ships, or None for a neutral's, which pay none."""
    return sum(ship.upkeep or 0 for ship in ships) or None


def set_apart_lone_ships(rosters: Iterable[Roster]) -> Navy:
    navy = Navy([], [])
    for roster in rosters:
        fleet, ships = cast(Fleet, roster.fleet), roster.ships
        if len(ships) == 1 and ships[0].name == fleet.name and not (fleet.command and fleet.command.officer):
            navy.lone_ships.append(ships[0])
        else:
            navy.fleets.append(roster)
    return navy
