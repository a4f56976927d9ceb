"""The board of sectors, built in or the GM's own."""

import csv
import itertools
from importlib import resources

from flagbridge.names import counted, fold, listing
from flagbridge.rules.ad4000.state import Galaxy, Sector, Star
from flagbridge.rules.charter import once_each
from flagbridge.source import ad4000 as source

BUILT_IN = (4, 3, 2)
# Four corners from which the built-in board looks alike: the same resources at each distance.
CORNER_HOMES = ("Algol", "Regulus", "Rigel", "Antares")
RESOURCES = ("both", "population", "materials", "none")


def built_in_stars() -> list[tuple[str, Sector, str]]:
    table = (
        resources.files("flagbridge.rules.ad4000").joinpath("built-in-board.csv").read_text(encoding="utf-8")
    )
    return [
        (row["name"], (int(row["across"]), int(row["down"]), int(row["level"])), row["resources"])
        for row in csv.DictReader(table.splitlines())
    ]


def lay_out(galaxy: Galaxy, setup: source.Setup) -> None:
    entries: list[source.Star] = once_each(galaxy, setup.stars, "star")
    stars = [(str(entry.name), entry.sector, entry.resources) for entry in entries] or built_in_stars()
    for name, sector, yields in stars:
        galaxy.stars[fold(name)] = Star(galaxy.ids.mint("system", name), name, sector, yields)
    if not entries and setup.board != BUILT_IN:
        hint = "list this board's `stars`, or remove `board`"
        galaxy.audit.error(
            "board-shape", setup.at("board"), "the built-in stars fill a board of 4 by 3 by 2", hint
        )
    elif entries and len(entries) == len(setup.stars):
        _check_shape(galaxy, setup)


def _check_shape(galaxy: Galaxy, setup: source.Setup) -> None:
    size = " by ".join(map(str, setup.board))
    sectors: dict[Sector, list[source.Star]] = {}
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
        galaxy.audit.error("board-shape", star.at("sector"), message, hint)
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
        galaxy.audit.error(
            "board-shape", span, f"sector {list(short)} has {counted(len(there), 'star')}, not two", hint
        )
    elif levels == 2:
        for x, y in itertools.product(range(1, across + 1), range(1, down + 1)):
            stack = sectors[x, y, 1] + sectors[x, y, 2]
            if missing := [kind for kind in RESOURCES if kind not in {star.resources for star in stack}]:
                message = f"of {listing(star.name for star in stack)}, no star has `resources: {missing[0]}`"
                hint = f"a stacked pair of sectors usually has one each of {listing(RESOURCES)}"
                galaxy.audit.warn("board-resources", stack[0].at("sector"), message, hint)
