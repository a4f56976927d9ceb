"""Designs, fittings and what they are worth."""

import csv
from collections.abc import Iterable
from functools import cache
from importlib import resources

from flagbridge.chronicle.entities import Design, Equipment, Fitting, Worth
from flagbridge.names import ARCS, counted, fold, slug

FITTINGS = (
    Fitting("flag bridge", mass=1, points=3),
    Fitting("ecm", mass=1, points=5),
    Fitting("enhanced sensors", mass=1, points=5),
    Fitting("superior sensors", mass=2, points=10),
)
STANDARD_GROUP = 18
FAST_GROUP = 24


def _rows(file: str) -> Iterable[dict[str, str]]:
    table = resources.files("flagbridge.engine").joinpath(file).read_text(encoding="utf-8")
    return csv.DictReader(table.splitlines())


@cache
def stock_designs() -> dict[str, Design]:
    """By folded name. The figures are from Full Thrust Fleet Book 1 (Jon Tuffley, Ground Zero Games)."""
    systems: dict[str, list[Equipment]] = {}
    for row in _rows("stock-systems.csv"):
        arcs = tuple(arc for arc in ARCS if arc in row["arcs"].split() or row["arcs"] == "all")
        systems.setdefault(row["design"], []).append(Equipment(row["system"], int(row["count"]), arcs))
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
            systems=tuple(systems[row["name"]]),
        )
        for row in _rows("stock-designs.csv")
    }


def is_of_type(design: Design, words: str) -> bool:
    """A Heavy Cruiser is a `cruiser`, one of the `heavy cruisers` and a `CH`."""
    wanted = fold(words)
    return wanted == fold(design.code) or f" {wanted.removesuffix('s')} " in f" {fold(design.type)} "


def worth(design: Design, fit: Iterable[Fitting]) -> tuple[Worth, ...]:
    """The items that add up to a ship's value."""
    lines = [Worth(design.npv)]
    for groups, price, kind in (
        (design.fighters, STANDARD_GROUP, "fighter group"),
        (design.fast_fighters, FAST_GROUP, "fast fighter group"),
    ):
        if groups:
            lines.append(Worth(groups * price, counted(groups, kind)))
    return (*lines, *(Worth(fitting.points, fitting.name, fitting=True) for fitting in fit))


def value_of(design: Design, fit: Iterable[Fitting]) -> int:
    return sum(line.points for line in worth(design, fit))


def mass_of(design: Design, fit: Iterable[Fitting]) -> int:
    return design.mass + sum(fitting.mass for fitting in fit)
