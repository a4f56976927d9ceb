"""The board of sectors, built in or the GM's own."""

import csv
import itertools
from importlib import resources
from typing import NamedTuple

from flagbridge.engine.declarations import once_each
from flagbridge.games.ad4000 import entries
from flagbridge.games.ad4000.codes import BOARD_RESOURCES, BOARD_SHAPE
from flagbridge.games.ad4000.records import Sector
from flagbridge.games.ad4000.rules.state import Star, State
from flagbridge.names import counted, fold, listing

BUILT_IN = (4, 3, 2)
# Four corners from which the built-in board looks alike: the same resources at each distance.
CORNER_HOMES = ("Algol", "Regulus", "Rigel", "Antares")
RESOURCES = ("both", "population", "materials", "none")


class ListedStar(NamedTuple):
    name: str
    sector: Sector
    resources: str


def built_in_stars() -> list[ListedStar]:
    table = (
        resources.files("flagbridge.games.ad4000.rules")
        .joinpath("built-in-board.csv")
        .read_text(encoding="utf-8")
    )
    return [
        ListedStar(row["name"], (int(row["across"]), int(row["down"]), int(row["level"])), row["resources"])
        for row in csv.DictReader(table.splitlines())
    ]


def lay_out(state: State, setup: entries.Setup) -> None:
    listed = once_each(state, setup.stars, "star")
    stars = [
        ListedStar(str(entry.name), entry.sector, entry.resources) for entry in listed
    ] or built_in_stars()
    for name, sector, yields in stars:
        state.stars[fold(name)] = Star(state.ids.mint("system", name), name, sector, yields)
    if not listed and setup.board != BUILT_IN:
        hint = "list this board's `stars`, or remove `board`"
        state.audit.error(
            BOARD_SHAPE, setup.at("board"), "the built-in stars fill a board of 4 by 3 by 2", hint
        )
    elif listed and len(listed) == len(setup.stars):
        _check_shape(state, setup)


def _check_shape(state: State, setup: entries.Setup) -> None:
    size = " by ".join(map(str, setup.board))
    sectors: dict[Sector, list[entries.Star]] = {}
    misplaced = False
    for star in setup.stars:
        sharing = sectors.setdefault(star.sector, [])
        if any(place > most for place, most in zip(star.sector, setup.board, strict=True)):
            message, hint = (
                f"{star.name} lies outside the board of {size}",
                "sectors are [across, down, level], from 1",
            )
        elif len(sharing) == 2:
            message = (
                f"sector {list(star.sector)} already has its two stars, {listing(s.name for s in sharing)}"
            )
            hint = "move one of the three to a sector that is short"
        else:
            sharing.append(star)
            continue
        state.audit.error(BOARD_SHAPE, star.at("sector"), message, hint)
        misplaced = True
    if misplaced:
        return
    across, down, levels = setup.board
    # A generator, since a mistyped board may have billions of sectors.
    every = ((x + 1, y + 1, z + 1) for z in range(levels) for y in range(down) for x in range(across))
    if short := next((sector for sector in every if len(sectors.get(sector, ())) < 2), None):
        there = sectors.get(short, [])
        span = there[0].at("sector") if there else setup.at("board", "stars")
        hint = (
            f"a board of {size} needs {across * down * levels * 2:,} stars, and {len(setup.stars)} are listed"
        )
        state.audit.error(
            BOARD_SHAPE, span, f"sector {list(short)} has {counted(len(there), 'star')}, not two", hint
        )
    elif levels == 2:
        for x, y in itertools.product(range(1, across + 1), range(1, down + 1)):
            stack = sectors[x, y, 1] + sectors[x, y, 2]
            if missing := [kind for kind in RESOURCES if kind not in {star.resources for star in stack}]:
                message = f"of {listing(star.name for star in stack)}, no star has `resources: {missing[0]}`"
                hint = f"a stacked pair of sectors usually has one each of {listing(RESOURCES)}"
                state.audit.warn(BOARD_RESOURCES, stack[0].at("sector"), message, hint)
