"""Whether a fleet is in command."""

from collections.abc import Iterable, Sequence

from flagbridge.chronicle.entities import NEUTRAL, Design
from flagbridge.games.jump_lanes.house_rules import HouseRules
from flagbridge.games.jump_lanes.numbers import (
    COMMAND_LIMITS,
    COMMODORES_CAPITAL_MASS,
    COMMODORES_CAPITAL_SHIPS,
    RANKS,
)
from flagbridge.games.jump_lanes.records import Cause, Command, Officer, Ship

# A lone ship is always in command.
LEAST_SHIPS = 2
# The loads that are one ship's, and not the sum of all.
PEAK_LOADS = ("capital size",)
# Each rank, on a flag bridge and off one, with the one that takes command first.
SENIORITY = tuple((rank, on_bridge) for rank in reversed(RANKS) for on_bridge in (True, False))


def loads_of(ships: Iterable[tuple[Design, int]], capital_mass: int) -> dict[str, int]:
    """What an officer would have to lead. Each ship is its design, and its mass with fittings."""
    masses = list(ships)
    capitals = [(design, mass) for design, mass in masses if design.mass >= capital_mass]
    return {
        "mass": sum(mass for _, mass in masses),
        "capital mass": sum(mass for _, mass in capitals),
        "capital ships": len(capitals),
        "capital size": max((design.mass for design, _ in capitals), default=0),
    }


def limits_of(rank: str, on_bridge: bool) -> dict[str, int]:
    """The most of each load that limits such an officer."""
    limit, capital_limit = COMMAND_LIMITS[rank]
    share = 1 if on_bridge else 2
    if capital_limit:
        return {"mass": limit // share, "capital mass": capital_limit // share}
    return {
        "mass": limit // share,
        "capital ships": COMMODORES_CAPITAL_SHIPS,
        "capital size": COMMODORES_CAPITAL_MASS,
    }


def command_of(ships: Sequence[Ship], aboard: Sequence[Officer], house: HouseRules) -> Command:
    """`aboard` is in order of length of service."""
    if ships[0].faction == NEUTRAL:
        return Command(False, causes=(Cause("neutral"),))
    is_free = len(ships) < LEAST_SHIPS or not house.command_limits
    if not aboard:
        return Command(is_free, causes=() if is_free else (Cause("no officer"),))
    bridges = {ship.id for ship in ships if ship.flag_bridge}
    senior = min(aboard, key=lambda officer: SENIORITY.index((officer.rank, officer.ship in bridges)))
    on_bridge = senior.ship in bridges
    if is_free:
        return Command(True, senior.ref, senior.rank, on_bridge)
    limits = limits_of(senior.rank, on_bridge)
    loads = loads_of(((ship.design, ship.mass) for ship in ships), house.capital_mass)
    causes = tuple(Cause(load, loads[load], most) for load, most in limits.items() if loads[load] > most)
    return Command(
        in_command=not causes,
        officer=senior.ref,
        rank=senior.rank,
        flag_bridge=on_bridge,
        limit=limits["mass"],
        capital_mass=loads["capital mass"],
        capital_limit=limits.get("capital mass"),
        causes=causes,
    )
