"""The order `ally`."""

from collections.abc import Iterator

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import SMALL_NEWS, Event, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import NO_EFFECT
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import choice, offer
from flagbridge.games.jump_lanes.forms import DIPLOMACY, faction_option
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import alliances
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name


@event
class AllianceOffered(Event):
    kind = "offer"
    section = Section.ACTION
    weight = SMALL_NEWS + 80

    to: Own[Ref]


class Ally(Order):
    """Offers it an alliance, which it is told of. They are allied from the turn after both have offered."""

    verb = "ally"
    sequence = 500
    shape = "{ally: FACTION}"
    ally: Name = Field(description="a faction")

    def apply(self, state: State, faction: FactionState) -> None:
        other = alliances.other_player(state, faction, self.ally)
        if needless := _needless(state, faction, other):
            state.audit.warn(needless.code, self.ally.span, needless.message, needless.hint)
        else:
            state.offers.add((faction.id, other.id))
            state.journal.tell(AllianceOffered(faction=faction.id, to=other.ref), also=[other.id])

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        options = (
            faction_option(
                each,
                cls.verb,
                note="accepts its offer" if each.id in realm.books.offers_from else "if it offers too",
                takes=(f"alliance with {each.id}",),
            )
            for each in realm.others
            if not _needless(realm.state, realm.faction, each)
        )
        which = choice("faction", "Faction", options, " to {}")
        yield offer(cls.verb, DIPLOMACY, which, label="Offer or accept an alliance", says="Offer an alliance")


def _needless(state: State, faction: FactionState, other: FactionState) -> Obstacle | None:
    """It does not ask what the other has ordered this turn, which is a secret."""
    if not state.hostile(faction.id, other.id):
        return Obstacle(NO_EFFECT, f"{faction.name} and {other.name} are already allies", "remove this order")
    if (faction.id, other.id) in state.offers:
        message = f"{faction.name} has already offered {other.name} an alliance"
        return Obstacle(NO_EFFECT, message, "remove this order; an offer stands until you `renounce` it")
    return None
