"""The order `renounce`."""

from collections.abc import Iterator

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import SMALL_NEWS, Event, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import NO_EFFECT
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
class Renounced(Event):
    kind = "renounce"
    section = Section.ACTION
    weight = SMALL_NEWS + 85

    other: Own[Ref]
    # False if it was only an offer.
    allied: Own[bool]


class Renounce(Order):
    """Ends the alliance with it from the next turn, or takes back an offer of one. It is told at once."""

    verb = "renounce"
    sequence = 510
    shape = "{renounce: FACTION}"
    renounce: Name = Field(description="a faction")

    def apply(self, state: State, faction: FactionState) -> None:
        other = alliances.other_player(state, faction, self.renounce)
        pair = faction.id, other.id
        if not _binds(state, pair):
            message = f"{faction.name} has no alliance with {other.name} to end, and no offer to take back"
            hint = "remove this order; to refuse an offer, leave it unanswered"
            state.audit.warn(NO_EFFECT, self.renounce.span, message, hint)
            return
        if allied := pair in state.alliances:
            state.renounced.add(pair)
        state.offers.discard(pair)
        state.journal.tell(Renounced(faction=faction.id, other=other.ref, allied=allied), also=[other.id])

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        options = (
            faction_option(
                each,
                cls.verb,
                note="ends the alliance next turn"
                if each.id in realm.books.allies
                else "takes back your offer",
                takes=(f"renouncing {each.id}",),
            )
            for each in realm.others
            if _binds(realm.state, (realm.faction.id, each.id))
        )
        yield offer(cls.verb, DIPLOMACY, choice("faction", "Whom", options), label="Renounce an alliance")


def _binds(state: State, pair: tuple[str, str]) -> bool:
    return pair in state.offers or (pair in state.alliances and pair not in state.renounced)
