"""Distances on the board, where fleets can come out, and who is within reach of a home star."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from flagbridge.games.ad4000.records import Battle, Faction, Fleet, Position, Sector, System


class Arrival(NamedTuple):
    """The stars at which a fleet can come out of hyperspace on one turn."""

    turn: int
    stars: list[System]
    # Whether it cannot stay in any longer.
    forced: bool


@cache
def steps(one: Sector, other: Sector) -> int:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def farthest(origin: Sector, sectors: Iterable[Sector], track: int) -> int:
    """The most steps that the board and the track allow."""
    return min(track - 1, max(steps(origin, sector) for sector in sectors))


def neighbours(position: Position, star: System) -> dict[int, list[System]]:
    """The other stars, by their distance in steps."""
    found: dict[int, list[System]] = {}
    for other in position.systems.values():
        if other.id != star.id:
            found.setdefault(steps(star.sector, other.sector), []).append(other)
    return dict(sorted(found.items()))


def arrivals(position: Position, fleet: Fleet) -> list[Arrival]:
    """In its next go. While orders are sealed that go may have been made, so the one after counts too."""
    warp = fleet.warp
    if warp is None or position.over or engagement(position, fleet):
        return []
    origin, stars = position.systems[warp.origin].sector, position.systems.values()
    distances = range(warp.space, warp.space + 1 + position.sealed)
    if warp.retreat:
        refuge = position.systems.get(warp.bound_for)
        if refuge and (distance := steps(origin, refuge.sector)) in distances:
            return [Arrival(warp.departed + distance, [refuge], forced=True)]
        return []
    most = farthest(origin, (star.sector for star in stars), position.track)
    return [
        Arrival(warp.departed + each, [s for s in stars if steps(origin, s.sector) == each], each == most)
        for each in distances
        if each <= most
    ]


def engagement(position: Position, fleet: Fleet) -> Battle | None:
    """Sealed orders leave a fleet on the track, though a battle that is due may show where it came out."""
    for battle in position.due if position.sealed else ():
        if any(ship.id in fleet.ships for side in battle.sides for ship in side.ships):
            return battle
    return None


def first_chance(position: Position, fleet: Fleet, star: System) -> Arrival | None:
    """Either star of the sector will do, since a fleet can cross it in the go in which it comes out."""
    chances = (each for each in arrivals(position, fleet) if any(s.sector == star.sector for s in each.stars))
    return next(chances, None)


def threats(position: Position, home: System) -> list[Fleet]:
    """The hostile fleets that could be at this home star after their next go. None once it has fallen."""
    owner = position.factions.get(home.home_of)
    if owner is None or owner.eliminated or owner.home_captured or position.over:
        return []

    def in_reach(fleet: Fleet) -> bool:
        if fleet.warp:
            return first_chance(position, fleet, home) is not None
        return position.systems[fleet.system].sector == home.sector

    return [
        fleet
        for fleet in position.fleets
        if fleet.faction != owner.id and not position.factions[fleet.faction].eliminated and in_reach(fleet)
    ]


def retake_by(position: Position, owner: Faction) -> int | None:
    """The turn of the go by the end of which it must be back at its captured home."""
    if position.over or not owner.home_captured:
        return None
    return position.turn if position.sealed or owner.id in position.to_go else position.turn + 1
