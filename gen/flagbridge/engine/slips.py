"""Warnings for entries that are legal in any game, but are most likely slips."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from flagbridge.chronicle.entities import SENSOR_GRADES, Ship, sensors_among
from flagbridge.codes import NEAR_MISS, NO_EFFECT, ODD_FIGURE
from flagbridge.engine.audit import Audit
from flagbridge.names import beam_class, fold, unaccented
from flagbridge.problems import Span
from flagbridge.source.fields import Word
from flagbridge.source.ship_entries import DesignChange

# What tells the members of a series apart: a number, a Roman one, or a letter or two.
_LABEL = re.compile(r"\d+|\b(?:[ivx]+|\w\w?)\b")


@lru_cache(maxsize=4096)
def _labels(name: str) -> list[str]:
    """Each new name is compared with all the old ones."""
    return _LABEL.findall(unaccented(name).replace("'", ""))


def is_near_miss(name: str, other: str) -> bool:
    """Whether one slip of the finger parts two names. Fleet 2 is none for Fleet 1, nor Zeta for Beta."""
    if _labels(name) != _labels(other) or fold(name) == fold(other):
        return False
    short, long = sorted((re.sub(r"\W", "", unaccented(each)) for each in (name, other)), key=len)
    start = _shared_start(short, long)
    end = _shared_start(short[start:][::-1], long[start:][::-1])
    typed, meant = short[start : len(short) - end], long[start : len(long) - end]
    if len(meant) != 1:
        return len(meant) <= 2 and typed == meant[::-1]
    # Short names often differ by one letter on purpose, as Vega and Vela do.
    return start > 0 and len(long) > (4 if typed else 3)


def _shared_start(short: str, long: str) -> int:
    return next((index for index, letter in enumerate(short) if letter != long[index]), len(short))


def check_new_name(audit: Audit, name: Word, kind: str, known: Iterable[str]) -> bool:
    """For a name that makes a new thing, where an old one's would have done. False if it is in doubt."""
    if meant := next((each for each in known if is_near_miss(name, each)), None):
        message = f"{name} makes a new {kind}, and there is already one named {meant}"
        audit.warn(NEAR_MISS, name.span, message, f"did you mean {meant}?")
    return meant is None


def check_beams(audit: Audit, entry: DesignChange) -> None:
    if odd := next((each for each in entry.beams if each > 9), None):
        hint = f"list each battery's class, as in `beams: [{', '.join(str(odd).replace('0', ''))}]`"
        audit.warn(ODD_FIGURE, entry.at("beams"), f"this gives {entry.name} a beam of class {odd}", hint)


def check_beam_arcs(audit: Audit, entry: DesignChange, beams: Sequence[int]) -> None:
    spare = Counter(beams)
    for system in entry.systems:
        if (size := beam_class(system.name)) is not None:
            spare[size] -= system.count
            if spare[size] < 0:
                message = f"`systems` gives {entry.name} more class {size} beams than its `beams` has"
                hint = "list every battery under `beams` too: the rules and the record sheet go by that"
                audit.warn(ODD_FIGURE, system.at(), message, hint)
                return


class Kit(NamedTuple):
    """What a ship already has of the things that are no use twice. Only ECM is."""

    flag_bridge: bool
    best_sensors: str

    @classmethod
    def of(cls, ship: Ship) -> "Kit":
        return cls(ship.flag_bridge, ship.best_sensors)


def wasted_fittings(kit: Kit, added: Sequence[str]) -> dict[str, str]:
    """What these would be a second of, with a hint."""
    new_sensors = sensors_among(added)
    best = max((kit.best_sensors, *new_sensors), key=SENSOR_GRADES.index)
    wasted = {}
    if kit.flag_bridge + added.count("flag bridge") > 1:
        wasted["flag bridge"] = "leave it out"
    if len(new_sensors) > (best != kit.best_sensors):
        wasted["set of sensors"] = "leave it out: only a ship's best sensors count"
    return wasted


def check_fittings(audit: Audit, ship: Ship, added: Sequence[str], span: Span) -> None:
    for fitting, hint in wasted_fittings(Kit.of(ship), added).items():
        message = f"this gives {ship.name} a second {fitting}, which adds only mass and cost"
        audit.warn(NO_EFFECT, span, message, hint)
