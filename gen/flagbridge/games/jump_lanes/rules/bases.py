"""Where a base may stand, and what it costs."""

from typing import TypedDict

from flagbridge.chronicle.entities import Design
from flagbridge.codes import BAD_VALUE
from flagbridge.engine.audit import Obstacle
from flagbridge.games.jump_lanes.codes import BASE_SITE
from flagbridge.games.jump_lanes.entries import Sited
from flagbridge.games.jump_lanes.numbers import FACINGS
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules.state import State, System
from flagbridge.names import fold

FACED = ("asteroid", "moon")


class Site(TypedDict, total=False):
    """The fields of a base's record that say where it stands. A ship has none."""

    body: str
    facing: int | None
    rotates: bool


def discount(design: Design) -> int:
    """Rock is free: no basic hull (1 a mass), and half for armour (which is 2 a box)."""
    return design.mass + design.armour if design.base in FACED else 0


def on_rocks(state: State, system: System) -> list[Ship]:
    """The bases, built or building, on its moons and asteroids."""
    here = (ship for ship in state.ships.values() if ship.system == system.id and ship.ended is None)
    return [ship for ship in here if ship.design.base in FACED]


def facing_problem(state: State, system: System, body: str, facing: int) -> Obstacle | None:
    for other in on_rocks(state, system):
        if (fold(other.body), other.facing) == (fold(body), facing):
            message = f"{other.name} already has facing {facing} of {other.body}"
            return Obstacle(BASE_SITE, message, f"choose another facing, from 1 to {FACINGS}")
    return None


def site(state: State, design: Design, system: System, entry: Sited, count: int = 1) -> Site:
    """Checks the site, and returns what the base's record needs of it."""
    refuse = state.audit.refuse
    if not design.base:
        if stray := next((key for key in ("body", "facing", "rotates") if entry.gives(key)), None):
            message = f"{design.name} is a ship, and only a base has `{stray}`"
            raise refuse(BAD_VALUE, entry.at(stray), message, "remove it, or choose a base's design")
        return {}
    if design.base != "asteroid" and not system.planets:
        message = f"a {design.base} base needs a planet in its system, and {system.name} has none"
        raise refuse(BASE_SITE, entry.at_.span, message, "choose another system, or an asteroid base")
    if design.base not in FACED:
        rotates = entry.rotates and design.base == "star"
        return {"body": str(entry.body or ""), "facing": entry.facing, "rotates": rotates}
    if entry.body is None or entry.facing is None:
        message = f"{design.name} is built on one face of its {design.base}, so it needs `body` and `facing`"
        raise refuse(BASE_SITE, entry.at("design"), message, "add them, as in `body: Ceres, facing: 12`")
    if count > 1:
        message = f"{count} bases cannot share facing {entry.facing} of {entry.body}"
        raise refuse(BASE_SITE, entry.at("count"), message, "order each with a facing of its own")
    state.audit.require(facing_problem(state, system, entry.body, entry.facing), entry.at("facing"))
    return {"body": str(entry.body), "facing": entry.facing, "rotates": design.base == "asteroid"}
