"""The order `merge`."""

from collections.abc import Iterator

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import BAD_VALUE
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import choice, writes
from flagbridge.games.jump_lanes.forms import (
    effect,
    fleet_offer,
    fleet_option,
    in_being,
    joining_option,
    staying,
)
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import lookup, postponement
from flagbridge.games.jump_lanes.rules.movement import (
    drive_problem,
    joinable,
    joining_problem,
    jump_back_problem,
)
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.publish.forms.order_form import Offer, Option
from flagbridge.source.fields import Name


@event
class Merged(Event):
    kind = "merge"

    merged: Own[Ref]
    fleet: Own[Ref]
    system: Own[Ref]
    ships: Own[tuple[Ref, ...]]


class Merge(Order):
    """Puts all its ships in that existing fleet."""

    verb = "merge"
    sequence = 80
    shape = "{merge: FLEET, into: FLEET}"
    merge: Name = Field(description="a fleet")
    into: Name

    def apply(self, state: State, faction: FactionState) -> None:
        fleet, into = state.audit.every(
            lambda name: lookup.own_fleet(state, faction, name), (self.merge, self.into)
        )
        if fleet is into:
            message = f"{fleet.name} cannot merge into itself"
            raise state.audit.refuse(BAD_VALUE, self.into.span, message, "name the fleet that it joins")
        postponement.check_free(
            state, fleet.name, state.ships_of(fleet), self.merge.span, "join another fleet"
        )
        allows, span = state.audit.allows, self.into.span
        if allows(jump_back_problem(state, fleet), self.merge.span) and allows(
            jump_back_problem(state, into), span
        ):
            allows(joining_problem(fleet.name, fleet, into), span)
        ships = state.refs(fleet.ships)
        state.journal.tell(
            Merged(faction=faction.id, merged=fleet.ref, fleet=into.ref, system=into.system.ref, ships=ships)
        )
        state.join(into, fleet.ships)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        yield fleet_offer(cls.verb, filter(None, (_option(realm.state, fleet) for fleet in realm.fleets)))


def _option(state: State, fleet: Fleet) -> Option | None:
    holds_back = bool(drive_problem(fleet.name, state.ships_of(fleet)))
    others = [
        joining_option(each, needs=(in_being(each), staying(each)) if holds_back else (in_being(each),))
        for each in joinable(state, fleet.faction, fleet.system)
        if each is not fleet
    ]
    if not others or state.is_engaged(fleet) or jump_back_problem(state, fleet):
        return None
    return fleet_option(
        fleet,
        writes=writes(merge=fleet.name),
        takes=(in_being(fleet),),
        effect=effect(*fleet.ships),
        then=(choice("into", "Into", others, " into {}"),),
    )
