"""Battles for an inner system that are put off to the next turn, and the ships that they hold."""

from collections.abc import Iterable
from dataclasses import replace

from flagbridge.codes import BAD_VALUE, BATTLE_NEEDLESS, ENGAGED, NO_EFFECT
from flagbridge.engine.audit import Obstacle
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import engagements, lookup, making_way
from flagbridge.games.jump_lanes.rules.state import Postponement, State, System
from flagbridge.problems import Span
from flagbridge.source.fields import Word


def put_off(state: State, name: Word) -> System:
    system, span = lookup.system(state, name), name.span
    if first := state.put_off.get(system):
        message = f"the battle at {system.name} is already put off, on line {first.line}"
        raise state.audit.refuse(BAD_VALUE, span, message, "keep one of the two")
    making_way.undo_for_battle(state, system, span)
    if not state.contested(system):
        message = f"no battle is due for the inner system of {system.name}"
        hint = "remove this entry"
        if system.chases:
            hint = "an intercept battle cannot be put off: record it, or remove its `intercept`"
        raise state.audit.refuse(BATTLE_NEEDLESS, span, message, hint)
    state.put_off[system] = span
    _hold_ships(state, system)
    return system


def engaged_problem(state: State, name: str, ships: Iterable[Ship], deed: str) -> Obstacle | None:
    """For a fleet or ship of that name that would do what an engaged one cannot."""
    if held := next((ship for ship in ships if ship.engaged), None):
        system, _ = state.whereabouts(held)
        message = f"{name} is in the battle that was put off at {system.name}, and cannot {deed}"
        return Obstacle(ENGAGED, message, "that must wait until the battle is fought")
    return None


def check_free(state: State, name: str, ships: Iterable[Ship], span: Span, deed: str) -> None:
    state.audit.require(engaged_problem(state, name, ships, deed), span)


def _hold_ships(state: State, system: System) -> None:
    for ship in state.inner_ships(system):
        state.update(ship, engaged=True)


def _free_ships(state: State) -> None:
    """Those that are no longer where a battle is put off."""
    systems = (each for each in state.systems.values() if each.postponement or each in state.put_off)
    held = {ship.id for system in systems for ship in state.inner_ships(system)}
    for ship in [ship for ship in state.ships.values() if ship.engaged and ship.id not in held]:
        state.update(ship, engaged=False)


def note_fought(state: State, system: System) -> None:
    if system.postponement or system in state.put_off:
        system.postponement = None
        if span := state.put_off.pop(system, None):
            message = f"this puts off the battle at {system.name}, which a later entry records"
            state.audit.warn(NO_EFFECT, span, message, "remove one of the two")
        _free_ships(state)


def _call_off_needless(state: State) -> None:
    for system in state.systems.values():
        if system.postponement and not state.contested(system):
            state.journal.tell(
                events.PostponementLapsed(system=system.ref), also=system.postponement.known_to
            )
            system.postponement = None


def resume(state: State, turn: Span) -> None:
    """After a turn's changes, which may have ended a quarrel."""
    _call_off_needless(state)
    state.causes |= {system: turn for system in state.systems.values() if system.postponement}
    _free_ships(state)


def review(state: State) -> None:
    """After the outcomes. What is still put off is briefed, unless there is to be no next turn."""
    state.put_off = {system: span for system, span in state.put_off.items() if state.contested(system)}
    _call_off_needless(state)
    for system in () if state.ending and not state.open else state.put_off:
        _hold_ships(state, system)
        engagement = engagements.in_zone(system, "inner")
        battle = engagements.record(state, engagement, engagements.sides_of(state, engagement), due=True)
        state.due.append(replace(battle, postponed=True))
        told = state.with_allies(side.faction for side in battle.sides)
        system.postponement = Postponement(battle.id, frozenset(told))
    _free_ships(state)
