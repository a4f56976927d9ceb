"""A ship's record sheet: its boxes and systems, with the campaign's damage marked."""

import hashlib
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from flagbridge.chronicle.entities import UNDAMAGED, Damage, Design, Ship
from flagbridge.chronicle.ship_systems import FAST_FIGHTERS, FIGHTERS, usual_name, working
from flagbridge.names import arcs_in_words, beam_class, fold

_MASS_PER_CREW = 20
# More than would fit a page. Such boxes are counted in writing, and such systems are listed as text.
_MOST_BOXES, _MOST_ALIKE = 400, 60
# By the words in a system's folded name, in the order that a record sheet lists them, below its weapons.
_SYMBOLS = {
    "load": r"\bsalvo(e?s)?$",
    "defence": r"point.defen[cs]e|^pds$|scatter ?gun|grapeshot",
    "control": r"fire ?control|^adfc$",
    # Not "screen", which is the class of whatever is left off paper.
    "shield": r"screen",
    "bay": r"fighter (bay|rack)|hangar",
    "fighters": r"fighter group",
    "ortillery": r"ortillery",
    "sensors": r"sensors",
    "ecm": r"\becm\b",
    "bridge": r"flag bridge",
}
_ORDER = ("weapon", "other", *_SYMBOLS, "ftl")
# The keys of a ship's damage that say how many are left of systems that may differ in name.
_COUNTED = ("ecm", "ortillery")
# Any other fitting is a club's own.
_KEYED_FITTINGS = ("flag bridge", "ecm", "enhanced sensors", "superior sensors")


class Outfit(NamedTuple):
    """All that a record sheet depends on, so that like ships can share one."""

    design: Design
    fit: tuple[str, ...] = ()
    damage: Damage = UNDAMAGED


def outfit_of(ship: Ship) -> Outfit:
    """A ship that was destroyed has no hull left, though only its earlier damage was recorded."""
    is_wreck = ship.status == "destroyed" and ship.design.hull
    return Outfit(
        ship.design,
        ship.fit,
        replace(ship.damage, hull_lost=ship.design.hull or 0) if is_wreck else ship.damage,
    )


@dataclass
class Item:
    """One system, to be crossed out."""

    name: str
    symbol: str
    arcs: tuple[str, ...] = ()
    # The key of a ship's damage that records its loss. Spent ammunition has none.
    key: str = "systems_out"
    # What `systems_out` calls it, if anything.
    word: str = ""
    out: bool = False

    @property
    def arc_words(self) -> str:
        return arcs_in_words(self.arcs)

    @property
    def is_keyed(self) -> bool:
        """Whether a key of its own records its loss, so that the rules know of it."""
        return self.key not in ("systems_out", "")

    @property
    def grade(self) -> str:
        """What the key `sensors` calls it."""
        return usual_name(self.name).split()[0] if self.key == "sensors" else ""

    @property
    def label(self) -> str:
        """The text in a symbol that several systems share: a weapon's class, or initials."""
        if self.symbol not in ("weapon", "other"):
            return ""
        size = re.match(r"class[ -]?(\d+)", fold(self.name))
        return size[1] if size else "".join(word[0] for word in self.name.split()[-2:]).upper()


class DamageBox(NamedTuple):
    lost: bool
    crew: bool = False


class HullRow(NamedTuple):
    boxes: list[DamageBox]
    # The least roll that knocks a system out once it is full. The last row has none.
    threshold: int | None


class RecordSheet(NamedTuple):
    # Differs if its boxes, systems or damage do, so that saved marks are never laid over the wrong ones.
    version: str
    armour: list[DamageBox]
    rows: list[HullRow]
    drive: str
    # As built, and after each hit.
    thrusts: list[int]
    thrust: int
    # Those of one name together.
    systems: list[list[Item]]
    # What `systems_out` names that the record sheet does not have.
    also_out: list[str]
    undrawn: list[str]


def record_sheet(outfit: Outfit) -> RecordSheet:
    design, fit, damage = outfit
    ship = Ship(id="", name="", faction="", design=design, fit=fit, damage=damage)
    items = _items(ship)
    also_out = _mark(items, ship)
    groups: dict[tuple[str, bool], list[Item]] = {}
    for item in sorted(items, key=lambda item: _ORDER.index(item.symbol)):
        groups.setdefault((fold(item.name), item.is_keyed), []).append(item)
    drives = (each.name for each in design.systems if usual_name(each.name) == "drive")
    armour = design.armour if design.armour <= _MOST_BOXES else 0
    thrusts = sorted({design.thrust, design.thrust // 2, 0, ship.thrust}, reverse=True)
    systems = [group for group in groups.values() if len(group) <= _MOST_ALIKE]
    markable = (
        (design.armour, damage.armour_lost, design.hull, damage.hull_lost, thrusts, ship.thrust),
        [(fold(item.name), item.arcs, item.out) for group in systems for item in group],
    )
    return RecordSheet(
        version=hashlib.sha256(repr(markable).encode()).hexdigest()[:8],
        armour=[DamageBox(number < damage.armour_lost) for number in range(armour)],
        rows=_rows(design, damage.hull_lost),
        drive=next(drives, "drive"),
        thrusts=thrusts,
        thrust=ship.thrust,
        systems=systems,
        also_out=also_out,
        undrawn=[group[0].name for group in groups.values() if len(group) > _MOST_ALIKE],
    )


def _rows(design: Design, lost: int) -> list[HullRow]:
    hull = design.hull or 0
    if not 0 < hull <= _MOST_BOXES:
        return []
    per_crew = math.ceil(hull / math.ceil(design.mass / _MASS_PER_CREW))
    boxes = (
        DamageBox(number <= lost, number % per_crew == 0 or number == hull) for number in range(1, hull + 1)
    )
    count = min(design.hull_rows, hull)
    length, longer = divmod(hull, count)
    return [
        HullRow(
            [next(boxes) for _ in range(length + (row < longer))],
            max(2, 6 - row) if row < count - 1 else None,
        )
        for row in range(count)
    ]


def _item(name: str, arcs: tuple[str, ...] = (), key: str = "systems_out") -> Item:
    found = (symbol for symbol, words in _SYMBOLS.items() if re.search(words, fold(name)))
    symbol = "weapon" if arcs or key == "beams" else "ftl" if key == "ftl" else next(found, "other")
    return Item(name, symbol, arcs, "" if symbol == "load" else key)


def _keyed_items(ship: Ship) -> Iterator[Item]:
    """The systems that come from the ship's fittings, and from the design's keys other than `systems`."""
    design, built = ship.design, ship.undamaged
    yield from (_item(f"class {size} beam", key="beams") for size in sorted(design.beams, reverse=True))
    for name, key, number in (
        (FIGHTERS, "fighters", design.fighters),
        (FAST_FIGHTERS, "fast_fighters", design.fast_fighters),
        ("ortillery", "ortillery", built.ortillery),
        *((f"{grade} sensors", "sensors", 1) for grade in built.sensors),
        ("ECM", "ecm", built.ecm),
        ("flag bridge", "flag_bridge", built.flag_bridge),
        ("FTL", "ftl", built.ftl),
    ):
        yield from (_item(name, key=key) for _ in range(min(number, _MOST_ALIKE + 1)))


def _items(ship: Ship) -> list[Item]:
    items = list(_keyed_items(ship))
    unlisted = list(items)
    for system in ship.design.systems:
        size, meant = beam_class(system.name), usual_name(system.name)
        for _ in range(min(system.number, _MOST_ALIKE + 1)):
            if same := next((item for item in unlisted if fold(item.name) == meant), None):
                unlisted.remove(same)
                same.arcs, same.name = system.arcs, same.name if size else system.name
            elif size is None and meant != "drive":
                items.append(_item(system.name, system.arcs))
    items += (_item(name) for name in ship.fit if name not in _KEYED_FITTINGS)
    for item in items:
        # `beams` says how many of a class are left, so only their arcs can say which.
        if any(fold(other.name) == fold(item.name) and other.arcs != item.arcs for other in items):
            item.word = f"{item.name} ({item.arc_words or 'no arcs'})"
        elif not item.is_keyed or (item.key in _COUNTED and _has_other_kind(item, items)):
            item.word = item.name
    return items


def _has_other_kind(item: Item, items: list[Item]) -> bool:
    return any(other.key == item.key and fold(other.name) != fold(item.name) for other in items)


def _mark(items: list[Item], ship: Ship) -> list[str]:
    """Crosses out what the ship has lost. Returns the words of `systems_out` that name no item."""
    unmatched = []
    # Those that give arcs choose first.
    for word in sorted(ship.damage.systems_out or (), key=lambda word: not word.endswith(")")):
        named = (item for item in items if fold(word) in (fold(item.word), fold(item.name)) and not item.out)
        if item := min(named, key=lambda item: fold(item.word) != fold(word), default=None):
            item.out, item.key, item.word = True, item.key or "systems_out", item.word or item.name
        else:
            unmatched.append(word)
    left = working(ship)
    for item in items:
        if item.is_keyed and not item.out:
            left[usual_name(item.name)] -= 1
            item.out = left[usual_name(item.name)] < 0
    return unmatched
