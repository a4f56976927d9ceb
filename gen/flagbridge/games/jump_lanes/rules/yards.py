"""The house rules `yards` and `free_repair`."""

from collections.abc import Mapping

from flagbridge.chronicle.entities import Design, Ref
from flagbridge.chronicle.events import Change, event
from flagbridge.chronicle.secrecy import Seen
from flagbridge.codes import BAD_VALUE, NO_EFFECT
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.repairs import quote
from flagbridge.games.base import repair
from flagbridge.games.jump_lanes import entries
from flagbridge.games.jump_lanes.codes import NO_YARD
from flagbridge.games.jump_lanes.records import Yard
from flagbridge.games.jump_lanes.rules.state import Planet, State, System
from flagbridge.names import listing


@event
class YardChanged(Change):
    kind = "yard"

    system: Seen[Ref]
    rate: Seen[int]
    mass: Seen[int | None]
    new: Seen[bool]


def declare(state: State, system: System, entry: entries.System) -> None:
    """Once its planets are as the entry gives them. A yard that the entry leaves out stays as it was."""
    given = [(state.planets[each.name.key], each.yard) for each in entry.planets if each.yard]
    if entry.yard:
        if len(system.planets) != 1:
            count = "several planets" if system.planets else "no planet"
            hint = "give the `yard` to one of its `planets`" if system.planets else "add `production: 0`"
            raise state.audit.refuse(BAD_VALUE, entry.at("yard"), f"{system.name} has {count}", hint)
        given.append((system.planets[0], entry.yard))
    for planet, yard in given:
        old, planet.yard = planet.yard, Yard(yard.rate, yard.mass)
        if not state.house.yards:
            state.audit.warn(
                NO_EFFECT, yard.at(), "no rule reads this yard", "add the house rule `yards: true`"
            )
        elif planet.yard != old and not state.setting_up:
            state.journal.announce(
                YardChanged(system=planet.ref, rate=yard.rate, mass=yard.mass, new=not old)
            )


def serving_planet(state: State, system: System) -> Planet | None:
    """The one that supplies and mends ships there. Without `yards` any will do."""
    return next((planet for planet in system.planets if planet.yard or not state.house.yards), None)


def yard_problem(state: State, planet: Planet, design: Design | None = None) -> Obstacle | None:
    """For any work at that planet, or for laying down that design there."""

    def is_able(each: Planet) -> bool:
        return bool(each.yard and (design is None or each.yard.mass is None or design.mass <= each.yard.mass))

    if not state.house.yards or is_able(planet):
        return None
    message = f"{planet.name} has no yard"
    if planet.yard and design:
        most = f"{planet.name}'s yard builds up to mass {planet.yard.mass:,}"
        message = f"{most}, and {design.name} has {design.mass:,}"
    held = (each for each in state.planets.values() if each.system.controller == planet.system.controller)
    others = listing((each.name for each in held if is_able(each)), "or")
    otherwise = "choose a smaller design" if planet.yard else "first take a planet that has one"
    return Obstacle(NO_YARD, message, f"do this at {others}" if others else otherwise)


def in_own_orbit(state: State) -> dict[str, Planet]:
    """The ships and bases that `free_repair` could mend where they now are."""
    if not state.house.free_repair:
        return {}
    return {
        ship.id: planet
        for system in state.systems.values()
        if system.controller and (planet := serving_planet(state, system))
        for ship in state.inner_ships(system)
        if ship.faction == system.controller
    }


def mend_for_free(state: State, since_the_start: Mapping[str, Planet]) -> None:
    """At the end of the turn. A ship that is held in a battle keeps the sheet that it was briefed with."""
    for key, planet in in_own_orbit(state).items():
        ship = state.ships[key]
        if ship.damage and since_the_start.get(key) is planet and not (ship.engaged or key in state.jumped):
            repair.complete(state, ship, quote(ship, state.house, state.house.free_repair), planet.ref, 0)
