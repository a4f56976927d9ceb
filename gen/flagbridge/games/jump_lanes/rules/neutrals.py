"""Neutral systems' home defences and their replacement."""

import math
from collections.abc import Iterable

from flagbridge.chronicle.entities import NEUTRAL, Design, Fitting, Ref
from flagbridge.codes import BAD_VALUE, DUPLICATE_NAME
from flagbridge.engine.designs import value_of
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.codes import GARRISON_BUDGET, GARRISON_DESIGN, GARRISON_SHORT
from flagbridge.games.jump_lanes.numbers import LEAST_GARRISON_PERCENT, REPLACEMENT_DELAY
from flagbridge.games.jump_lanes.rules import lookup
from flagbridge.games.jump_lanes.rules.state import Defence, Fleet, Replacement, State, System
from flagbridge.names import fold
from flagbridge.source.fields import Word

SHIP_NAME = "{design} {number}"


def budget(state: State, system: System) -> int:
    multiplier: int = state.house["neutral_multiplier"]
    return multiplier * system.production


def least_garrison(budget: int) -> int:
    return math.ceil(budget * LEAST_GARRISON_PERCENT / 100)


def home_defence(state: State, system: System) -> Fleet | None:
    return state.fleets.get(NEUTRAL, {}).get(fold(f"{system.name} Home Defence"))


def _raise_ships(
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


def garrison(state: State, entry: entries.Garrison) -> None:
    audit, system = state.audit, defended_system(state, entry.garrison)
    if system.defence:
        hint = "remove this entry: survivors stay, and losses are replaced by themselves"
        raise audit.refuse(
            DUPLICATE_NAME, entry.garrison.span, f"{system.name}'s garrison is already recorded", hint
        )
    state.check_room(sum(line.count for line in entry.ships), entry.at("ships"))
    ships = []
    designs = audit.every(state.find_design, (line.design for line in entry.ships))
    for line, design in zip(entry.ships, designs, strict=True):
        refuse_base(state, design, line.design)
        fit = state.find_fittings(line.fit)
        if fit or not design.navy:
            fault = "has fittings" if design.navy else "is not a stock design"
            hint = "neutrals buy plain NAC, NSL, ESU and FSE ships"
            audit.breach(
                GARRISON_DESIGN, line.at("fit" if design.navy else "design"), f"{design.name} {fault}", hint
            )
        ships += [(design, fit)] * line.count
    value, most = sum(value_of(design, fit) for design, fit in ships), budget(state, system)
    sums = f"this garrison is worth {value:,}, and {system.name}'s budget is {most:,}"
    if value > most:
        audit.breach(GARRISON_BUDGET, entry.garrison.span, sums, f"take out {value - most:,} points or more")
    elif value < least_garrison(most):
        audit.warn(
            GARRISON_SHORT, entry.garrison.span, sums, f"there is room for {most - value:,} points more"
        )
    system.defence = Defence()
    raised = _raise_ships(state, system, system.defence, ships)
    state.journal.tell(
        events.GarrisonRaised(faction=NEUTRAL, system=system.ref, ships=raised, value=value, budget=most)
    )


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
            raised = _raise_ships(state, system, defence, ((design, []) for design in due))
            state.journal.tell(events.GarrisonReplenished(faction=NEUTRAL, system=system.ref, ships=raised))
