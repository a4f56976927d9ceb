"""Designs, fittings and what they are worth."""

import csv
from collections.abc import Iterable
from functools import cache
from importlib import resources
from typing import NamedTuple

from flagbridge.chronicle.entities import Design, Worth
from flagbridge.names import counted, fold, slug


class Fitting(NamedTuple):
    mass: int
    points: int


FITTINGS = {
    "flag bridge": Fitting(1, 3),
    "ecm": Fitting(1, 5),
    "enhanced sensors": Fitting(1, 5),
    "superior sensors": Fitting(2, 10),
}
STANDARD_GROUP = 18
FAST_GROUP = 24


@cache
def stock_designs() -> dict[str, Design]:
    """By folded name. The figures are from Full Thrust Fleet Book 1 (Jon Tuffley, Ground Zero Games)."""
    table = resources.files("flagbridge.engine").joinpath("stock-designs.csv").read_text(encoding="utf-8")
    return {
        fold(row["name"]): Design(
            id=slug(row["name"]),
            name=row["name"],
            navy=row["navy"],
            code=row["code"],
            type=row["type"],
            mass=int(row["mass"]),
            npv=int(row["npv"]),
            thrust=int(row["thrust"]),
            hull=int(row["hull"]),
            armour=int(row["armour"]),
            beams=tuple(map(int, row["beams"].split())),
            fighters=int(row["fighters"]),
        )
        for row in csv.DictReader(table.splitlines())
    }


def is_of_type(design: Design, words: str) -> bool:
    """A Heavy Cruiser is a `cruiser`, one of the `heavy cruisers` and a `CH`."""
    wanted = fold(words)
    return wanted == fold(design.code) or f" {wanted.removesuffix('s')} " in f" {fold(design.type)} "


def worth(design: Design, fit: Iterable[str]) -> tuple[Worth, ...]:
    """The items that add up to a ship's value."""
    lines = [Worth(design.npv)]
    for groups, price, kind in (
        (design.fighters, STANDARD_GROUP, "fighter group"),
        (design.fast_fighters, FAST_GROUP, "fast fighter group"),
    ):
        if groups:
            lines.append(Worth(groups * price, counted(groups, kind)))
    return (*lines, *(Worth(FITTINGS[fitting].points, fitting, fitting=True) for fitting in fit))


def value_of(design: Design, fit: Iterable[str]) -> int:
    return sum(line.points for line in worth(design, fit))


def mass_of(design: Design, fit: Iterable[str]) -> int:
    return design.mass + sum(FITTINGS[fitting].mass for fitting in fit)
