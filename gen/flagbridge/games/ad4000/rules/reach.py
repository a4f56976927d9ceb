"""Distances on the board, and who is within reach of a home star."""

from flagbridge.games.ad4000.records import Fleet, Position, Sector, System


def steps(one: Sector, other: Sector) -> int:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def neighbours(position: Position, star: System) -> dict[int, list[System]]:
    """The other stars, by their distance in steps."""
    found: dict[int, list[System]] = {}
    for other in position.systems.values():
        if other.id != star.id:
            found.setdefault(steps(star.sector, other.sector), []).append(other)
    return dict(sorted(found.items()))


def threats(position: Position, home: System) -> list[Fleet]:
    """The hostile fleets that could be at this home star next turn."""
    owner = position.factions.get(home.home_of)
    if owner is None or owner.eliminated or position.over:
        return []

    def in_reach(fleet: Fleet) -> bool:
        return (
            home.id in fleet.warp.exits
            if fleet.warp
            else position.systems[fleet.system].sector == home.sector
        )

    return [
        fleet
        for fleet in position.fleets
        if fleet.faction != owner.id and not position.factions[fleet.faction].eliminated and in_reach(fleet)
    ]
