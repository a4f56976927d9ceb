"""Counts a ship's systems, so that its record sheet and the price of its repair agree on what is out."""

import re
from collections import Counter

from flagbridge.chronicle.entities import Ship
from flagbridge.names import beam_class, fold

FIGHTERS, FAST_FIGHTERS = "fighter group", "fast fighter group"
# The GM's own names for what a design's keys already give.
_SAME_AS = {
    "main drive": "drive",
    "advanced drive": "drive",
    "ftl drive": "ftl",
    "advanced ftl": "ftl",
    "area ecm": "ecm",
}
_ARCS = re.compile(r" \([^()]*\)$")


def usual_name(system: str) -> str:
    """The one name under which a system is counted, however the GM spelt it."""
    size = beam_class(system)
    return _SAME_AS.get(fold(system), fold(system)) if size is None else f"class {size} beam"


def working(ship: Ship) -> Counter[str]:
    """How many still work of each system that has a damage key. A drive that has been hit is not counted."""
    found = Counter(f"class {size} beam" for size in ship.beams)
    found.update(f"{grade} sensors" for grade in ship.sensors)
    found.update({FIGHTERS: ship.fighters, FAST_FIGHTERS: ship.fast_fighters})
    found.update({"ortillery": ship.ortillery, "ecm": ship.ecm, "drive": ship.thrust >= ship.design.thrust})
    found.update({"ftl": ship.ftl, "flag bridge": ship.flag_bridge})
    return found


def out_by_key(ship: Ship) -> Counter[str]:
    return working(ship.undamaged) - working(ship) if ship.damage else Counter()


def out_by_name(ship: Ship) -> Counter[str]:
    """What `systems_out` lists."""
    return Counter(usual_name(_ARCS.sub("", word)) for word in ship.damage.systems_out or ())


def out(ship: Ship) -> Counter[str]:
    """Everything that is out. A sheet records a battery by key and by name, and it is still one battery."""
    return out_by_key(ship) | out_by_name(ship)


def hurt(ship: Ship) -> int:
    """A figure to sort ships by, in which a system that is out weighs as much as a few boxes."""
    return ship.damage.boxes_lost + 3 * out(ship).total() if ship.damage else 0
