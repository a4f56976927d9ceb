"""The order `stand_down`."""

from collections.abc import Iterator

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import NO_EFFECT
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import OTHER_ORDERS, choice, offer, writes
from flagbridge.games.jump_lanes.forms import base_option, fleet_offer, fleet_option, watch_of
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import guards
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name


@event
class GuardEnded(Event):
    kind = "off_guard"

    by: Own[Ref]


class StandDown(Order):
    """Ends its guard, from this turn."""

    verb = "stand_down"
    # Before the moves, after which it might have no guard to end.
    sequence = 95
    shape = "{stand_down: FLEET}"
    stand_down: Name = Field(description="a fleet or base")

    def apply(self, state: State, faction: FactionState) -> None:
        force = guards.own_force(state, faction, self.stand_down)
        if force.guard:
            guards.set_guard(state, force, None)
            state.journal.tell(GuardEnded(faction=faction.id, by=force.ref))
        else:
            hint = "remove this order; a guard ends by itself when its fleet jumps"
            state.audit.warn(NO_EFFECT, self.stand_down.span, f"{force.name} is not on guard", hint)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        fleets = (
            fleet_option(each, writes=writes(stand_down=each.name), takes=(watch_of(each),))
            for each in realm.fleets
            if each.guard
        )
        yield fleet_offer(cls.verb, fleets)
        bases = (
            base_option(realm, each, cls.verb, takes=(watch_of(each),))
            for each in realm.bases
            if each.guard and guards.can_be_named(realm.state, each)
        )
        which = choice("base", "Base", bases)
        yield offer(cls.verb, OTHER_ORDERS, which, id="stand-down-base", label="Stand a base down")
