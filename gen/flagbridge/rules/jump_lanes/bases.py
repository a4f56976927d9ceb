"""Where a base may stand, and what it costs."""

from typing import Any

from flagbridge.chronicle.things import Design
from flagbridge.names import fold
from flagbridge.rules.jump_lanes.state import System, Theatre
from flagbridge.source.jump_lanes import Sited

FACED = ("asteroid", "moon")


def discount(design: Design) -> int:
    """Rock is free: no basic hull (1 a mass), and half for armour (which is 2 a box)."""
    return design.mass + design.armour if design.base in FACED else 0


def site(theatre: Theatre, design: Design, system: System, entry: Sited, count: int = 1) -> dict[str, Any]:
    """Checks the site, and returns what the base's record needs of it."""
    refuse = theatre.audit.refuse
    if not design.base:
        if stray := next((key for key in ("body", "facing", "rotates") if entry.gives(key)), None):
            message = f"{design.name} is a ship, and only a base has `{stray}`"
            raise refuse("bad-value", entry.at(stray), message, "remove it, or choose a base's design")
        return {}
    if design.base != "asteroid" and not system.planets:
        message = f"a {design.base} base needs a planet in its system, and {system.name} has none"
        raise refuse("base-site", entry.at_.span, message, "choose another system, or an asteroid base")
    if design.base not in FACED:
        rotates = entry.rotates and design.base == "star"
        return {"body": str(entry.body or ""), "facing": entry.facing, "rotates": rotates}
    if entry.body is None or entry.facing is None:
        message = f"{design.name} is built on one face of its {design.base}, so it needs `body` and `facing`"
        raise refuse("base-site", entry.at("design"), message, "add them, as in `body: Ceres, facing: 12`")
    if count > 1:
        message = f"{count} bases cannot share facing {entry.facing} of {entry.body}"
        raise refuse("base-site", entry.at("count"), message, "order each with a facing of its own")
    for other in theatre.ships.values():
        standing = other.system == system.id and other.ended is None and other.design.base in FACED
        if standing and (fold(other.body), other.facing) == (entry.body.key, entry.facing):
            message = f"{other.name} already has facing {entry.facing} of {other.body}"
            raise refuse("base-site", entry.at("facing"), message, "choose another facing, from 1 to 12")
    return {"body": str(entry.body), "facing": entry.facing, "rotates": design.base == "asteroid"}
