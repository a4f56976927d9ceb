"""A fair map on hexes: a naval base and an outpost for each player, and objectives between them."""

import itertools
import math
from collections.abc import Sequence
from functools import cache
from random import Random

from flagbridge.games.jump_lanes.hexes import Hex
from flagbridge.games.jump_lanes.starter.realms import World, star_names

JUMP_RANGE = 6
_MIDDLE = Hex(13, 13)
# A naval base only mends ships, so it needs no rate.
_NAVAL_BASE = {"yard": {"rate": 0}}


@cache
def _ring(radius: int) -> list[Hex]:
    """The hexes at that distance from the middle, clockwise."""
    found = [Hex(_MIDDLE.column, _MIDDLE.row - radius)]
    for side in (2, 3, 4, 5, 0, 1):
        for _ in range(radius):
            found.append(found[-1].neighbours()[side])
    return found[:-1]


def _is_fair(groups: list[list[Hex]]) -> bool:
    """Whether every home is as many turns from each kind of place, and every outpost. They come first."""

    def turns_from(start: Hex) -> tuple[tuple[int, ...], ...]:
        return tuple(
            tuple(sorted(math.ceil(start.distance(each) / JUMP_RANGE) for each in group)) for group in groups
        )

    pairs = itertools.combinations(itertools.chain(*groups), 2)
    is_alike = all(turns_from(each) == turns_from(group[0]) for group in groups[:2] for each in group[1:])
    return is_alike and all(one.distance(other) > 2 for one, other in pairs)


def generate(factions: Sequence[str], seed: int) -> list[World]:
    dice, count = Random(seed), len(factions)

    def ring(radius: int, turned: float) -> list[Hex]:
        return [
            _ring(radius)[round((turned + seat / count) * 6 * radius) % (6 * radius)] for seat in range(count)
        ]

    while True:
        turned = dice.random()
        homes, outposts = (
            ring(dice.randint(8, 11), turned),
            ring(dice.randint(4, 6), turned + dice.uniform(-0.3, 0.3) / count),
        )
        borders = ring(dice.randint(5, 9), turned + 0.5 / count)
        if _is_fair([homes, outposts, borders, [_MIDDLE]]):
            break
    names, every = star_names(dice), [*homes, *outposts, *borders]
    # The corner is moved to near 0202, by an even number of columns so that each keeps its height.
    across, down = (min(each.column for each in every) - 2) // 2 * 2, min(each.row for each in every) - 2

    def world(at: Hex, owner: str = "", **more: object) -> World:
        return World(next(names), 0, owner, more={"hex": str(Hex(at.column - across, at.row - down)), **more})

    held = (
        (world(home, faction, **_NAVAL_BASE), world(outpost, faction, vp=1))
        for faction, home, outpost in zip(factions, homes, outposts, strict=True)
    )
    return [*itertools.chain(*held), *(world(each, vp=2) for each in borders), world(_MIDDLE, vp=3)]
