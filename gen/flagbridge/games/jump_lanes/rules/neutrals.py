"""Neutral systems' home defences and their replacement."""

import math
from collections.abc import Iterable

from flagbridge.chronicle.entities import NEUTRAL, Design, Fitting, Ref
from flagbridge.codes import BAD_VALUE
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.codes import GARRISON_DESIGN
from flagbridge.games.jump_lanes.numbers import LEAST_GARRISON_PERCENT, REPLACEMENT_DELAY
from flagbridge.games.jump_lanes.rules import lookup
from flagbridge.games.jump_lanes.rules.state import Defence, Fleet, Replacement, State, System
from flagbridge.names import fold
from flagbridge.source.fields import Word

SHIP_NAME = "{design} {number}"


def budget(state: State, system: System) -> int:
    multiplier: int = state.house.neutral_multiplier
    return multiplier * system.production


def least_garrison(budget: int) -> int:
    return math.ceil(budget * LEAST_GARRISON_PERCENT / 100)


def home_defence(state: State, system: System) -> Fleet | None:
    return state.fleets.get(NEUTRAL, {}).get(fold(f"{system.name} Home Defence"))


def raise_ships(
    state: State, system: System, defence: Defence, ships: Iterable[tuple[Design, list[Fitting]]]
) -> tuple[Ref, ...]:
    raised = []
    for design, fit in ships:
        defence.numbers[design.id] += 1
        name = SHIP_NAME.format(design=design.name, number=defence.numbers[design.id])
        names = [fitting.name for fitting in fit]
        raised.append(state.lay_down(state.factions[NEUTRAL], name, design, names, place=system.name).id)
    join_defence(state, system, raised)
    return state.refs(raised)


def join_defence(state: State, system: System, ships: list[str]) -> None:
    if fleet := home_defence(state, system):
        state.join(fleet, ships)
    elif ships:
        state.new_fleet(NEUTRAL, f"{system.name} Home Defence", system, "inner", ships)


def defended_system(state: State, name: Word) -> System:
    system = lookup.system(state, name)
    if not system.has_home_defence:
        why = (
            f"{state.factions[system.controller].name} holds it" if system.controller else "it is undefended"
        )
        message = f"{system.name} has no home defence: {why}"
        raise state.audit.refuse(BAD_VALUE, name.span, message, "remove this entry")
    return system


def refuse_base(state: State, design: Design, name: Word) -> None:
    if design.base:
        message = f"{design.name} is a base, and a home defence is a fleet"
        raise state.audit.refuse(GARRISON_DESIGN, name.span, message, "choose a ship's design")


def order_replacements(state: State, system: System, lost: Iterable[Design]) -> None:
    if system.defence:
        system.defence.replacements += [
            Replacement(state.turn + REPLACEMENT_DELAY, design) for design in lost
        ]


def bring_replacements(state: State) -> None:
    for system in state.systems.values():
        defence = system.defence
        if defence and (due := [each.design for each in defence.replacements if each.turn == state.turn]):
            defence.replacements = [each for each in defence.replacements if each.turn > state.turn]
            raised = raise_ships(state, system, defence, ((design, []) for design in due))
            state.journal.tell(events.GarrisonReplenished(faction=NEUTRAL, system=system.ref, ships=raised))
