"""Neutral systems' home defences and their replacement."""

from collections.abc import Iterable

from flagbridge.chronicle.things import NEUTRAL, Design, Ref
from flagbridge.names import fold
from flagbridge.rules.designs import value_of
from flagbridge.rules.jump_lanes import lookup
from flagbridge.rules.jump_lanes.state import Defence, Fleet, System, Theatre
from flagbridge.source import jump_lanes as source


def budget(theatre: Theatre, system: System) -> int:
    multiplier: int = theatre.house["neutral_multiplier"]
    return multiplier * system.production


def home_defence(theatre: Theatre, system: System) -> Fleet | None:
    return theatre.fleets.get(NEUTRAL, {}).get(fold(f"{system.name} Home Defence"))


def _raise_ships(
    theatre: Theatre, system: System, defence: Defence, ships: Iterable[tuple[Design, list[str]]]
) -> tuple[Ref, ...]:
    raised = []
    for design, fit in ships:
        defence.numbers[design.id] += 1
        name = f"{design.name} {defence.numbers[design.id]}"
        raised.append(theatre.lay_down(theatre.powers[NEUTRAL], name, design, fit, place=system.name).id)
    if fleet := home_defence(theatre, system):
        theatre.join(fleet, raised)
    elif raised:
        theatre.new_fleet(NEUTRAL, f"{system.name} Home Defence", system, "inner", raised)
    return theatre.refs(raised)


def garrison(theatre: Theatre, entry: source.Garrison) -> None:
    audit, system = theatre.audit, lookup.system(theatre, entry.garrison)
    audit.spoil(system.tag)
    if not system.has_home_defence:
        why = (
            f"{theatre.powers[system.controller].name} holds it" if system.controller else "it is undefended"
        )
        raise audit.refuse(
            "bad-value", entry.garrison.span, f"{system.name} has no home defence: {why}", "remove this entry"
        )
    if system.defence:
        hint = "remove this entry: survivors stay, and losses are replaced by themselves"
        raise audit.refuse(
            "duplicate-name", entry.garrison.span, f"{system.name}'s garrison is already recorded", hint
        )
    theatre.check_room(sum(line.count for line in entry.ships), entry.at("ships"))
    ships = []
    designs = audit.every(theatre.find_design, (line.design for line in entry.ships))
    for line, design in zip(entry.ships, designs, strict=True):
        if design.base:
            message = f"{design.name} is a base, and a home defence is a fleet"
            raise audit.refuse("garrison-design", line.design.span, message, "choose a ship's design")
        if line.fit or not design.navy:
            fault = "has fittings" if design.navy else "is not a stock design"
            hint = "neutrals buy plain NAC, NSL, ESU and FSE ships"
            audit.breach(
                "garrison-design", line.at("fit" if design.navy else "design"), f"{design.name} {fault}", hint
            )
        ships += [(design, line.fit)] * line.count
    value, most = sum(value_of(design, fit) for design, fit in ships), budget(theatre, system)
    sums = f"this garrison is worth {value:,}, and {system.name}'s budget is {most:,}"
    if value > most:
        audit.breach(
            "garrison-budget", entry.garrison.span, sums, f"take out {value - most:,} points or more"
        )
    elif value * 10 < most * 9:
        audit.warn(
            "garrison-short", entry.garrison.span, sums, f"there is room for {most - value:,} points more"
        )
    system.defence = Defence()
    raised = _raise_ships(theatre, system, system.defence, ships)
    theatre.journal.tell("garrison", NEUTRAL, system=system.ref, ships=raised, value=value, budget=most)


def order_replacements(theatre: Theatre, system: System, lost: Iterable[Design]) -> None:
    if system.defence:
        system.defence.replacements += [(theatre.turn + 2, design) for design in lost]


def bring_replacements(theatre: Theatre) -> None:
    for system in theatre.systems.values():
        defence = system.defence
        if defence and (due := [design for turn, design in defence.replacements if turn == theatre.turn]):
            defence.replacements = [each for each in defence.replacements if each[0] > theatre.turn]
            raised = _raise_ships(theatre, system, defence, ((design, []) for design in due))
            theatre.journal.tell("replacements", NEUTRAL, system=system.ref, ships=raised)
