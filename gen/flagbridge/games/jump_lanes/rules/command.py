"""Whether a fleet is in command."""

from collections.abc import Sequence

from flagbridge.chronicle.entities import NEUTRAL, RANKS, Command, Officer, Ship

# Total mass, and the mass of capital ships.
LIMITS = {"commodore": (250, None), "rear admiral": (500, 350), "admiral": (800, 450)}
COMMODORES_CAPITAL = 140


def command_of(ships: Sequence[Ship], aboard: Sequence[Officer], capital_mass: int) -> Command:
    """`aboard` is in order of length of service."""
    if ships[0].faction == NEUTRAL:
        return Command(False, causes=(("neutral", 0, 0),))
    lone = len(ships) == 1
    if not aboard:
        return Command(lone, causes=() if lone else (("no officer", 0, 0),))
    bridges = {ship.id for ship in ships if ship.flag_bridge}
    senior = max(aboard, key=lambda officer: (RANKS.index(officer.rank), officer.ship in bridges))
    on_bridge = senior.ship in bridges
    if lone:
        return Command(True, senior.ref, senior.rank, on_bridge)
    limit, capital_limit = LIMITS[senior.rank]
    if not on_bridge:
        limit, capital_limit = limit // 2, capital_limit and capital_limit // 2
    capitals = [ship for ship in ships if ship.design.mass >= capital_mass]
    capital_total = sum(ship.mass for ship in capitals)
    tests = [("mass", sum(ship.mass for ship in ships), limit)]
    if capital_limit:
        tests.append(("capital mass", capital_total, capital_limit))
    else:
        heaviest = max((ship.design.mass for ship in capitals), default=0)
        tests += [("capital ships", len(capitals), 1), ("capital size", heaviest, COMMODORES_CAPITAL)]
    causes = tuple(test for test in tests if test[1] > test[2])
    return Command(
        not causes, senior.ref, senior.rank, on_bridge, limit, capital_total, capital_limit, causes
    )
