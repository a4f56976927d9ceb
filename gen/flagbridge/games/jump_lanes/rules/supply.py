"""The house rules `supply_range` and `attrition`."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from flagbridge.chronicle.entities import NEUTRAL, Damage, Ref
from flagbridge.chronicle.events import SMALL_NEWS, Event, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.games.jump_lanes.hexes import Hex
from flagbridge.games.jump_lanes.rules import exploration, transit, yards
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System

T = TypeVar("T")


@event
class SupplyChanged(Event):
    kind = "supply"
    section = Section.ACTION
    weight = SMALL_NEWS + 40

    fleet: Own[Ref]
    supplied: Own[bool]


@event
class Worn(Event):
    kind = "attrition"
    section = Section.ACTION
    weight = SMALL_NEWS + 35

    fleet: Own[Ref]
    ships: Own[tuple[Ref, ...]]
    # In all.
    boxes: Own[int]


def is_supplied(state: State, fleet: Fleet) -> bool | None:
    """As the last turn left its ships. None if it needs no supply."""
    if state.house.supply_range is None or fleet.faction == NEUTRAL:
        return None
    return state.unsupplied.isdisjoint(fleet.ships)


def trace(state: State) -> None:
    """At the end of a turn, once every system is in the hands that it will stay in."""
    before, state.unsupplied = state.unsupplied, set()
    for faction in state.players if state.house.supply_range is not None else ():
        reaches_a_yard = _supply_lines(state, faction.id, state.house.supply_range or 0)
        for fleet in state.fleets.get(faction.id, {}).values():
            if not (supplied := reaches_a_yard(fleet)):
                state.unsupplied.update(fleet.ships)
            if supplied != before.isdisjoint(fleet.ships) and not state.setting_up:
                state.journal.tell(SupplyChanged(faction=faction.id, fleet=fleet.ref, supplied=supplied))


def wear(state: State) -> None:
    """A ship that is held in a battle keeps the sheet that it was briefed with."""
    for fleet in state.all_fleets() if state.house.attrition else ():
        lost = {}
        for ship in (
            each for each in state.ships_of(fleet) if each.id in state.unsupplied and not each.engaged
        ):
            spare = (ship.design.hull or 0) - ship.damage.hull_lost - 1
            if (boxes := min(state.house.attrition, spare)) > 0:
                state.update(ship, damage=ship.damage.after(Damage(hull_lost=boxes)))
                lost[ship.ref] = boxes
        if lost:
            state.journal.tell(
                Worn(faction=fleet.faction, fleet=fleet.ref, ships=tuple(lost), boxes=sum(lost.values()))
            )


def _supply_lines(state: State, faction: str, most: int) -> Callable[[Fleet], bool]:
    held = [system for system in state.systems.values() if system.controller]
    enemies = {system for system in held if state.hostile(faction, system.controller)}
    sources = {system for system in held if system not in enemies and yards.serving_planet(state, system)}

    def along_lanes(system: System) -> list[System]:
        ends = state.neighbours(system) if system.id else []
        return [other for other in ends if exploration.knows_lane(state, faction, system, other)]

    if not state.house.jump_range:
        return lambda fleet: _is_within(fleet.system, most, along_lanes, sources, enemies)
    by_hex = {system.hex: system for system in state.systems.values()}

    def across_hexes(here: Hex | None) -> list[Hex | None]:
        lanes = [each.hex for each in along_lanes(by_hex[here])] if here and here in by_hex else []
        return _beside(here) + lanes

    near, barred = ({system.hex for system in each} for each in (sources, enemies))
    return lambda fleet: _is_within(transit.hex_of(state, fleet), most, across_hexes, near, barred)


@cache
def _beside(here: Hex | None) -> list[Hex | None]:
    """The grid is numbered from 00 to 99, and a way may pass just outside it."""
    hexes = here.neighbours() if here else ()
    return [each for each in hexes if -1 <= each.column <= 100 and -1 <= each.row <= 100]


def _is_within(start: T, most: int, steps: Callable[[T], list[T]], goals: set[T], barred: set[T]) -> bool:
    """The start itself may be barred, since a way does not pass through its own end."""
    reached, edge = {start}, {start}
    for _ in range(most):
        if not (edge and goals and edge.isdisjoint(goals)):
            break
        edge = set().union(*map(steps, edge)) - reached - barred
        reached |= edge
    return not edge.isdisjoint(goals)
