"""The order `spend`."""

from collections.abc import Iterator

from pydantic import Field

from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.ledger import LineKind
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import INSUFFICIENT_FUNDS
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import CommonState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import FUNDS, OTHER_ORDERS, offer
from flagbridge.games.base.realm import Realm
from flagbridge.publish.forms.order_form import Offer, Question
from flagbridge.source.fields import Positive, Text

SPEND = LineKind("spend", "Other spending", counts_as="spent")


@event
class Spent(Event):
    kind = "spend"

    points: Own[int]
    reason: Own[str]


class Spend(Order):
    """Pays for something that the rules do not know, such as research, spies or tribute."""

    verb = "spend"
    shape = "{spend: POINTS, reason: TEXT}"

    spend: Positive = Field(description="points")
    reason: Text = Field(description="What it pays for")

    def apply(self, state: CommonState, faction: FactionState) -> None:
        if self.spend > faction.treasury:
            message = (
                f"{faction.name} has {faction.treasury:,} left this turn, and this spends {self.spend:,}"
            )
            hint = f"spend {faction.treasury:,} or less" if faction.treasury > 0 else "remove this order"
            state.audit.require(Obstacle(INSUFFICIENT_FUNDS, message, hint), self.at("spend"))
        faction.book(SPEND, -self.spend, remark=self.reason)
        state.journal.tell(Spent(faction=faction.id, points=self.spend, reason=self.reason))

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        points = Question(key="spend", label="Points", kind="number", most=realm.funds, pays_from=(FUNDS,))
        reason = Question(key="reason", label="What for, such as research or spies", kind="name", says=": {}")
        yield offer(cls.verb, OTHER_ORDERS, points, reason, label="Spend points")
