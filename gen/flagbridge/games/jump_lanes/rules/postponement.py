"""Battles that are put off to the next turn, and the ships that they hold."""

from collections.abc import Iterable
from dataclasses import replace

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE, BATTLE_NEEDLESS, ENGAGED, NO_EFFECT
from flagbridge.engine.audit import Obstacle
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.codes import CONTESTED
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import engagements, lookup, making_way
from flagbridge.games.jump_lanes.rules.engagements import Engagement
from flagbridge.games.jump_lanes.rules.state import Chase, Fleet, Postponement, State, System
from flagbridge.names import listing
from flagbridge.problems import Span
from flagbridge.source.fields import Word


def put_off(state: State, name: Word) -> list[Engagement]:
    """Every battle that is due there, since the inner one cannot be fought before the intercept battle."""
    system, span = lookup.system(state, name), name.span
    first = state.put_off.get(system) or state.chases_put_off.get(system)
    if first and not engagements.is_due(state, system):
        message = f"the battle at {system.name} is already put off, on line {first.line}"
        raise state.audit.refuse(BAD_VALUE, span, message, "keep one of the two")
    if not system.chases:
        making_way.undo_for_battle(state, system, span)
    due = engagements.due_at(state, system)
    if not due:
        message = f"no battle is due at {system.name}"
        raise state.audit.refuse(BATTLE_NEEDLESS, span, message, "remove this entry")
    for engagement in due:
        (state.chases_put_off if engagement.chases else state.put_off)[system] = span
        _hold_ships(state, engagement)
    return due


def engaged_problem(state: State, name: str, ships: Iterable[Ship], deed: str) -> Obstacle | None:
    """For a fleet or ship of that name that would do what an engaged one cannot."""
    if held := next((ship for ship in ships if ship.engaged), None):
        system, _ = state.whereabouts(held)
        message = f"{name} is in the battle that was put off at {system.name}, and cannot {deed}"
        return Obstacle(ENGAGED, message, "that must wait until the battle is fought")
    return None


def check_free(state: State, name: str, ships: Iterable[Ship], span: Span, deed: str) -> None:
    state.audit.require(engaged_problem(state, name, ships, deed), span)


def _hold_ships(state: State, engagement: Engagement) -> None:
    for ship in engagement.ships:
        state.update(state.ships[ship], engaged=True)


def _free_ships(state: State) -> None:
    """Those that are no longer in a battle that is put off."""
    held: set[str] = set()
    for system in state.systems.values():
        if system.postponement or system in state.put_off:
            held.update(engagements.in_zone(system, "inner").ships)
        if system.chase_postponement or system in state.chases_put_off:
            held.update(engagements.intercepted(system).ships)
    for ship in [ship for ship in state.ships.values() if ship.engaged and ship.id not in held]:
        state.update(ship, engaged=False)


def _warn_of_no_effect(state: State, system: System, span: Span) -> None:
    message = f"this puts off the battle at {system.name}, which a later entry records"
    state.audit.warn(NO_EFFECT, span, message, "remove one of the two")


def note_fought(state: State, system: System) -> None:
    """For the battle for its inner system."""
    if system.postponement or system in state.put_off:
        system.postponement = None
        if span := state.put_off.pop(system, None):
            _warn_of_no_effect(state, system, span)
        _free_ships(state)


def note_chase_fought(state: State, system: System) -> None:
    """For its intercept battle, once the losers have fallen back."""
    if system.chase_postponement or system in state.chases_put_off:
        span = state.chases_put_off.pop(system, None)
        if span and span is not state.put_off.get(system):
            _warn_of_no_effect(state, system, span)
        if system.chase_postponement:
            system.chase_postponement = None
            _call_off_needless(state, [system])
        _free_ships(state)


def _call_off_needless(state: State, systems: Iterable[System]) -> None:
    for system in systems:
        if system.postponement and not state.contested(system):
            state.journal.tell(
                events.PostponementLapsed(system=system.ref), also=system.postponement.known_to
            )
            system.postponement = None


def drop_needless_chases(state: State) -> None:
    """An interception that was put off lapses once its two forces are no longer enemies in that system."""
    for system in state.systems.values():
        if not (system.chase_postponement or system in state.chases_put_off):
            continue
        system.chases = [chase for chase in system.chases if _still_stands(state, system, chase)]
        if not system.chases:
            if earlier := system.chase_postponement:
                lapsed = events.PostponementLapsed(system=system.ref, is_intercept=True)
                state.journal.tell(lapsed, also=earlier.known_to)
            system.chase_postponement = None
            state.chases_put_off.pop(system, None)
        _free_ships(state)


def _still_stands(state: State, system: System, chase: Chase) -> bool:
    by, target = chase.by, chase.target
    if target not in system.fleets or by not in (*system.fleets, *system.bases):
        return False
    return state.hostile(by.faction if isinstance(by, Fleet) else state.ships[by].faction, target.faction)


def resume(state: State, turn: Span) -> None:
    """After a turn's changes, which may have ended a quarrel."""
    drop_needless_chases(state)
    _call_off_needless(state, state.systems.values())
    state.causes |= {
        system: turn for system in state.systems.values() if system.postponement or system.chase_postponement
    }
    _free_ships(state)


def review(state: State) -> None:
    """After the outcomes. What is still put off is briefed, unless there is to be no next turn."""
    state.put_off = {system: span for system, span in state.put_off.items() if state.contested(system)}
    drop_needless_chases(state)
    _call_off_needless(state, state.systems.values())
    if state.open or not state.ending:
        for system in state.chases_put_off:
            system.chase_postponement = _brief(state, engagements.intercepted(system))
        for system in state.put_off:
            system.postponement = _brief(state, engagements.in_zone(system, "inner"))
    _free_ships(state)


def _brief(state: State, engagement: Engagement) -> Postponement:
    _hold_ships(state, engagement)
    battle = engagements.record(state, engagement, engagements.sides_of(state, engagement), due=True)
    state.due.append(replace(battle, postponed=True))
    return Postponement(battle.id, frozenset(state.with_allies(side.faction for side in battle.sides)))


def check_clear(state: State, fleet: Fleet, span: Span, deed: str) -> None:
    """For a deed that needs the fleet's inner system to be clear of enemies."""
    system = fleet.system
    if enemies := [each for each in state.factions_in(system, "inner") if state.hostile(fleet.faction, each)]:
        who = listing(
            "its home defence" if each == NEUTRAL else state.factions[each].name for each in enemies
        )
        message = f"{fleet.name} cannot {deed} while the inner system of {system.name} is held by {who}"
        hint = f"record `battle: {system.name}` before this entry"
        if system in state.put_off:
            hint = "that battle is put off, so this must wait for the turn in which it is fought"
        state.audit.breach(CONTESTED, span, message, hint)
    else:
        # An ally of both sides has no enemy there, and is still in their battle.
        check_free(state, fleet.name, state.ships_of(fleet), span, deed)
