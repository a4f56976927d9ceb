"""Whether a fleet is in command."""

from collections.abc import Sequence

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.games.jump_lanes.numbers import (
    COMMAND_LIMITS,
    COMMODORES_CAPITAL_MASS,
    COMMODORES_CAPITAL_SHIPS,
    RANKS,
)
from flagbridge.games.jump_lanes.records import Cause, Command, Officer, Ship


def command_of(ships: Sequence[Ship], aboard: Sequence[Officer], capital_mass: int) -> Command:
    """`aboard` is in order of length of service."""
    if ships[0].faction == NEUTRAL:
        return Command(False, causes=(Cause("neutral"),))
    lone = len(ships) == 1
    if not aboard:
        return Command(lone, causes=() if lone else (Cause("no officer"),))
    bridges = {ship.id for ship in ships if ship.flag_bridge}
    senior = max(aboard, key=lambda officer: (RANKS.index(officer.rank), officer.ship in bridges))
    on_bridge = senior.ship in bridges
    if lone:
        return Command(True, senior.ref, senior.rank, on_bridge)
    limit, capital_limit = COMMAND_LIMITS[senior.rank]
    if not on_bridge:
        limit, capital_limit = limit // 2, capital_limit and capital_limit // 2
    capitals = [ship for ship in ships if ship.design.mass >= capital_mass]
    capital_total = sum(ship.mass for ship in capitals)
    tests = [Cause("mass", sum(ship.mass for ship in ships), limit)]
    if capital_limit:
        tests.append(Cause("capital mass", capital_total, capital_limit))
    else:
        heaviest = max((ship.design.mass for ship in capitals), default=0)
        tests += [
            Cause("capital ships", len(capitals), COMMODORES_CAPITAL_SHIPS),
            Cause("capital size", heaviest, COMMODORES_CAPITAL_MASS),
        ]
    causes = tuple(test for test in tests if test.has > test.most)
    return Command(
        in_command=not causes,
        officer=senior.ref,
        rank=senior.rank,
        flag_bridge=on_bridge,
        limit=limit,
        capital_mass=capital_total,
        capital_limit=capital_limit,
        causes=causes,
    )
