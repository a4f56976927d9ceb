"""Forces on guard, which try to intercept without being asked."""

from collections.abc import Iterable

from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes.codes import NO_FIGHTERS
from flagbridge.games.jump_lanes.entries import Guarding
from flagbridge.games.jump_lanes.numbers import FIGHTER_SPEED
from flagbridge.games.jump_lanes.records import Guard, Ship
from flagbridge.games.jump_lanes.rules import lookup
from flagbridge.games.jump_lanes.rules.movement import jump_back_problem
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.names import counted, fold
from flagbridge.source.fields import Word


def own_force(state: State, faction: FactionState, name: Word) -> Fleet | Ship:
    """A fleet comes before a base of the same name, as it does in an `intercept`."""
    base = lookup.base_named(state, faction, name.key)
    return base if base and can_be_named(state, base) else lookup.own_fleet(state, faction, name)


def can_be_named(state: State, force: Fleet | Ship) -> bool:
    return isinstance(force, Fleet) or fold(force.name) not in state.fleets.get(force.faction, {})


def ships_in(state: State, force: Fleet | Ship) -> list[Ship]:
    return state.ships_of(force) if isinstance(force, Fleet) else [force]


def fighter_kinds(ships: Iterable[Ship]) -> list[str]:
    """Those that the ships have left, the fastest last."""
    carried = {kind for ship in ships for kind in FIGHTER_SPEED if ship.groups(kind)}
    return sorted(carried, key=FIGHTER_SPEED.__getitem__)


def fighters_problem(name: str, ships: Iterable[Ship], kind: str) -> Obstacle | None:
    """For a force of that name that would send that kind of fighters."""
    if kind in fighter_kinds(ships):
        return None
    return Obstacle(
        NO_FIGHTERS, f"{name} carries no {kind} fighters", "name the kind that it has, or another force"
    )


def set_guard(state: State, force: Fleet | Ship, guard: Guard | None) -> None:
    if isinstance(force, Fleet):
        force.guard = guard
    else:
        state.update(force, guard=guard)


def post(state: State, faction: FactionState, entry: Guarding) -> tuple[Fleet | Ship, Guard]:
    force = own_force(state, faction, entry.guard)
    ships, fighters = ships_in(state, force), entry.fighters or ""
    if isinstance(force, Fleet):
        state.audit.allows(jump_back_problem(state, force), entry.guard.span)
    elif not (kinds := fighter_kinds(ships)):
        message = f"{force.name} is a base with no fighters, and has no other way to intercept"
        raise state.audit.refuse(NO_FIGHTERS, entry.guard.span, message, "name a fleet, or another base")
    else:
        fighters = fighters or kinds[-1]
    if fighters:
        state.audit.require(fighters_problem(force.name, ships, fighters), entry.at("fighters"))
    guard = Guard(entry.up_to, fighters, entry.endurance)
    set_guard(state, force, guard)
    return force, guard


def goes_after(state: State, force: Fleet | Ship, target: Fleet) -> Guard | None:
    """Its guard, if that calls for an attempt on the target. One that has lost its fighters makes none."""
    guard = force.guard
    if not guard or len(target.ships) > (guard.up_to or len(target.ships)) or not can_be_named(state, force):
        return None
    return None if guard.fighters and guard.fighters not in fighter_kinds(ships_in(state, force)) else guard


def in_words(guard: Guard) -> str:
    """As in `on guard against fleets of up to 3 ships, with fast fighters and 2 endurance`."""
    against = f" against fleets of up to {counted(guard.up_to, 'ship')}" if guard.up_to else ""
    fighters = f", with {guard.fighters} fighters" if guard.fighters else ""
    return f"on guard{against}{fighters}{f' and {guard.endurance} endurance' if guard.endurance else ''}"
