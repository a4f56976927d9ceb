"""The order `transfer`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import choice, name_for, ship_option
from flagbridge.games.jump_lanes.forms import (
    effect,
    fleet_offer,
    fleet_option,
    in_its_fleet,
    joining_option,
    jump_option,
    spare_ships,
    staying,
)
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import lookup, postponement, transit
from flagbridge.games.jump_lanes.rules.movement import (
    check_fleet_name,
    drive_problem,
    joinable,
    joining_problem,
    jump_back_problem,
)
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.games.jump_lanes.rules.transit import transit_problem
from flagbridge.names import fold
from flagbridge.problems import ProblemError
from flagbridge.publish.forms.order_form import Offer, Option, Question
from flagbridge.source.fields import Name, Some, Word


@event
class Transferred(Event):
    kind = "transfer"

    ships: Own[tuple[Ref, ...]]
    fleet: Own[Ref]
    system: Own[Ref]
    # The fleets that they left, and whether `fleet` is new.
    left: Own[tuple[Ref, ...]]
    formed: Own[bool]


class Transfer(Order):
    """Puts them in that fleet, which may be a new one."""

    verb = "transfer"
    sequence = 90
    shape = "{transfer: [SHIP, SHIP], into: FLEET}"
    transfer: Some[Name] = Field(description="ships")
    into: Name

    def creates(self) -> Sequence[str]:
        return (self.into,)

    def check(self) -> None:
        super().check()
        if not self.transfer:
            raise ProblemError("bad-value", self.at("transfer"), "this transfer has no ships", "name them")

    def apply(self, state: State, faction: FactionState) -> None:
        named: dict[str, Word] = {}

        def include(name: Word) -> None:
            ship = lookup.own_ship(state, faction, name)
            if ship.design.base:
                raise lookup.immobile(state, ship, name)
            if fold(state.fleet_of[ship.id].name) != self.into.key:
                postponement.check_free(state, ship.name, [ship], name.span, "leave its fleet")
            named[ship.id] = name

        state.audit.every(include, self.transfer)
        sources = {state.fleet_of[ship]: name for ship, name in reversed(named.items())}
        first = state.fleet_of[next(iter(named))]
        into = state.fleets[faction.id].get(self.into.key)
        formed = into is None
        left = tuple(
            dict.fromkeys(state.fleet_of[ship].ref for ship in named if state.fleet_of[ship] is not into)
        )
        if into:
            state.audit.require(transit_problem(state, into.name, into), self.into.span)
            state.audit.allows(jump_back_problem(state, into), self.into.span)
        else:
            check_fleet_name(state, faction, self.into)
            into = state.new_fleet(faction.id, self.into, first.system, first.zone)
            into.entered_from = first.entered_from
        for fleet, name in sources.items():
            if fleet is not into and state.audit.allows(jump_back_problem(state, fleet), name.span):
                state.audit.allows(joining_problem(name, fleet, into), name.span)
        state.join(into, named)
        state.journal.tell(
            Transferred(
                faction=faction.id,
                ships=state.refs(named),
                fleet=into.ref,
                system=into.system.ref,
                left=left,
                formed=formed,
            )
        )

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        state = realm.state
        several = [
            fleet
            for fleet in realm.fleets
            if len(fleet.ships) > 1 and not (state.is_engaged(fleet) or jump_back_problem(state, fleet))
        ]
        yield fleet_offer(
            cls.verb, filter(None, (_transfer(state, each) for each in several)), says="Transfer from"
        )
        splits = (_split(realm, fleet) for fleet in several)
        yield fleet_offer(cls.verb, splits, id="split", label="Split", says="Split", sequel=("move", "into"))


def _ships(fleet: Fleet, ships: Iterable[Ship], into: Fleet | None = None) -> Question:
    def leaving(ship: Ship) -> Option:
        takes = (in_its_fleet(ship), spare_ships(fleet))
        option = ship_option(ship, "transfer", takes=takes, effect=effect(ship.id))
        holds_back = into and drive_problem(into.name, [ship])
        return replace(option, needs=(*option.needs, staying(into))) if into and holds_back else option

    return choice("ships", "Ships", map(leaving, ships), ": {}", kind="some")


def _transfer(state: State, fleet: Fleet) -> Option | None:
    others = [
        joining_option(each, then=(_ships(fleet, state.ships_of(fleet), each),))
        for each in joinable(state, fleet.faction, fleet.system)
        if each is not fleet
    ]
    return fleet_option(fleet, then=(choice("into", "Into", others, " to {}"),)) if others else None


def _split(realm: Realm, fleet: Fleet) -> Option:
    here, ships = fleet.system, realm.state.ships_of(fleet)
    able = [ship for ship in ships if not drive_problem(fleet.name, [ship])]
    name = replace(
        name_for("into", "fleets", " as {}", "Task Force", gives="fleet"), label="New fleet’s name"
    )

    def where(staying_ships: tuple[Question, ...], jumping_ships: tuple[Question, ...]) -> Question:
        stay = Option(id=here.id, label=f"stay at {here.name}", preset=True, then=staying_ships)
        jumps = [
            replace(
                jump_option(realm, fleet, each, *jumping_ships, in_sequel=True), label=f"jump to {each.name}"
            )
            for each, turns in transit.reach(realm.state, here).items()
            if able and turns == 1
        ]
        return choice("to", "It is to", [stay, *jumps], ", to {}", in_sequel=True)

    if able == ships:
        return fleet_option(fleet, then=(_ships(fleet, ships), name, where((), ())))
    # Which ships may go depends on whether they are to jump.
    return fleet_option(fleet, then=(name, where((_ships(fleet, ships),), (_ships(fleet, able),))))
