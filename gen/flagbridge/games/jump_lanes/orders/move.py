"""The order `move`."""

from collections.abc import Iterator
from dataclasses import replace

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import UNLIKELY
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.lines import example, remark
from flagbridge.games.base.offers import choice, writes
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.codes import NO_LANE, ONE_JUMP
from flagbridge.games.jump_lanes.entries import Zone
from flagbridge.games.jump_lanes.forms import (
    ZONES,
    fleet_offer,
    fleet_option,
    in_being,
    joining_option,
    jump_option,
    staying,
)
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.reports import REPORTS
from flagbridge.games.jump_lanes.rules import lookup, postponement, transit
from flagbridge.games.jump_lanes.rules.movement import (
    drive_problem,
    joinable,
    jump,
    jump_back,
    jump_back_due,
    jump_back_problem,
)
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System
from flagbridge.names import listing
from flagbridge.problems import ProblemError
from flagbridge.publish.forms.order_form import Offer, Option, Question
from flagbridge.source.fields import Name


@event
class ZoneChanged(Event):
    kind = "zone"

    fleet: Own[Ref]
    system: Own[Ref]
    zone: Own[str]
    ships: Own[tuple[Ref, ...]]


class Move(Order):
    """Jumps to the system `to`, or with only `zone` changes zone. By default it arrives in the inner system
    if its faction controls that, and otherwise at the rim.
    """

    verb = "move"
    sequence = 100
    shape = "{move: FLEET, to: SYSTEM, zone: inner}   abroad, a fleet stays at the rim without `zone: inner`"
    move: Name = Field(description="a fleet")
    to: Name | None = None
    zone: Zone | None = None

    def check(self) -> None:
        super().check()
        if not (self.to or self.zone):
            raise ProblemError("missing-key", self.at("move"), "`move` needs `to` or `zone`", "add either")

    def apply(self, state: State, faction: FactionState) -> None:
        fleet, to = state.audit.both(
            lambda: lookup.own_fleet(state, faction, self.move),
            lambda: lookup.system(state, self.to) if self.to else None,
        )
        here, zone_left = fleet.system, fleet.zone
        if to or self.zone != zone_left:
            postponement.check_free(state, fleet.name, state.ships_of(fleet), self.move.span, "move")
        if to and to is jump_back_due(state, fleet):
            jump_back(state, fleet, to, self.zone, ordered=True)
        else:
            if state.audit.allows(jump_back_problem(state, fleet), self.at("to", "zone")) and to:
                self._check_jump(state, fleet, to)
            fleet.jump_back = None
            if to and to is not here:
                jump(state, fleet, to, self.zone, events.Moved)
            else:
                fleet.zone = self.zone or fleet.zone
                ships = state.refs(fleet.ships)
                state.journal.tell(
                    ZoneChanged(
                        faction=faction.id, fleet=fleet.ref, system=here.ref, zone=fleet.zone, ships=ships
                    )
                )
        if blank := self.blank("to"):
            message = f"`to` is blank, so {fleet.name} stays at {here.name}"
            state.audit.warn(UNLIKELY, blank, message, "name the system that it jumps to, or remove `to`")
        if fleet.zone == "inner" and (fleet.system, fleet.zone) != (here, zone_left):
            state.note_arrival(faction.id, fleet.system, self.at("zone", "to"))

    def _check_jump(self, state: State, fleet: Fleet, to: System) -> None:
        breach, here, ships = state.audit.breach, fleet.system, state.ships_of(fleet)
        if again := [ship.name for ship in ships if ship.id in state.jumped]:
            who = fleet.name if len(again) == len(ships) else listing(again)
            hint = "a jump takes the whole turn: move this order to the next one"
            if not breach(ONE_JUMP, self.move.span, f"{who} already jumped this turn", hint):
                return
        if to is here:
            hint = "to change zone, leave out `to`"
            breach(NO_LANE, self.at("to"), f"{fleet.name} is already at {here.name}", hint)
        elif transit.turns_between(state, here, to) is None:
            lanes = listing(system.name for system in state.neighbours(here))
            hint = (
                f"{here.name} has {'lanes' if len(state.lanes[here.id]) > 1 else 'a lane'} to {lanes}"
                if lanes
                else f"{here.name} has no lanes"
            )
            breach(
                NO_LANE,
                self.at("to"),
                f"{fleet.name} is at {here.name}, which has no lane to {to.name}",
                hint,
            )
        state.audit.allows(drive_problem(fleet.name, ships), self.move.span)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        fleets = (_option(realm, fleet) for fleet in realm.fleets if not realm.state.is_engaged(fleet))
        yield fleet_offer(cls.verb, fleets, on_map=True, sequel=("merge", "move"))

    @classmethod
    def reminders(cls, realm: Realm) -> Iterator[str]:
        for fleet in realm.fleets:
            about, reached = (
                REPORTS.fleet_line(realm.start, realm.record_of(fleet)),
                destinations(realm.state, fleet, this_turn=True),
            )
            lanes = ", ".join(_named_with_holder(realm, system) for system in reached)
            can_jump = f"Can jump to {lanes}" if lanes else "Nothing is one jump from here"
            yield from remark(f"{about}. {constraint(realm.state, fleet).rstrip('.') or can_jump}")
            if reached:
                yield example({"move": fleet.name, "to": reached[0].name})


def destinations(state: State, fleet: Fleet, *, this_turn: bool = False) -> list[System]:
    """The systems to which it could now jump, or only those that it would reach `this_turn`."""
    if state.is_engaged(fleet):
        return []
    if back := jump_back_due(state, fleet):
        turns = {back: transit.turns_between(state, fleet.system, back) or 1}
    else:
        turns = {} if drive_problem(fleet.name, state.ships_of(fleet)) else transit.reach(state, fleet.system)
    return [system for system in turns if turns[system] == 1 or not this_turn]


def constraint(state: State, fleet: Fleet) -> str:
    """Why it cannot jump as it likes, if it cannot."""
    stuck = listing(ship.name for ship in state.ships_of(fleet) if drive_problem(fleet.name, [ship]))
    if state.is_engaged(fleet):
        return "It is held in the battle that was put off, though others may join it."
    if back := jump_back_due(state, fleet):
        left = f", leaving {stuck}" if stuck else ""
        return f"It must jump back to {back.name}{left}. With no order it goes to the rim."
    return f"It cannot jump with {stuck}, for want of a working FTL drive." if stuck else ""


def _option(realm: Realm, fleet: Fleet) -> Option:
    jumps = ((jump_option(realm, fleet, each), each) for each in destinations(realm.state, fleet))
    options = [replace(jump, then=(*jump.then, *_on_arrival(realm, fleet, system))) for jump, system in jumps]
    if not jump_back_problem(realm.state, fleet):
        here, zone = fleet.system, "inner" if fleet.zone == "rim" else "rim"
        label = f"{here.name}’s {ZONES[zone][0]}"
        options.append(Option(id=here.id, label=label, note=realm.known_of(here), writes=writes(zone=zone)))
    where = choice("to", "To", options, " to {}")
    return fleet_option(fleet, writes=writes(move=fleet.name), takes=(staying(fleet),), then=(where,))


def _on_arrival(realm: Realm, fleet: Fleet, system: System) -> tuple[Question, ...]:
    there = [
        joining_option(each, *fleet.ships, takes=(in_being(fleet),), needs=(in_being(each), staying(each)))
        for each in joinable(realm.state, fleet.faction, system)
    ]
    is_far = (transit.turns_between(realm.state, fleet.system, system) or 1) > 1
    if not there or is_far or jump_back_problem(realm.state, fleet):
        return ()
    apart = Option(id="apart", label="no other fleet", preset=True, unsaid=True)
    return (choice("into", "There it joins", [apart, *there], ", to join {}", in_sequel=True),)


def _named_with_holder(realm: Realm, place: System) -> str:
    system = realm.start.systems[place.id]
    if system.controller == realm.faction.id:
        return system.name
    if system.controller:
        return f"{system.name} ({realm.start.factions[system.controller].name})"
    return f"{system.name} ({f'neutral, budget {system.defence:,}' if system.defence else 'undefended'})"
