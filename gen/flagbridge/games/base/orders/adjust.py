"""The outcome `adjust`."""

from pydantic import Field

from flagbridge.chronicle.events import Event, Gift, event
from flagbridge.chronicle.ledger import LineKind
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import BAD_VALUE
from flagbridge.engine.state import CommonState
from flagbridge.games.base.acts import Outcome
from flagbridge.source.fields import Name, Signed

ADJUSTMENT = LineKind("adjustment", "GM’s adjustments", counts_as=None)


@event
class Adjusted(Event):
    kind = "adjust"

    points: Own[int]
    reason: Own[str]

    @property
    def gift(self) -> Gift | None:
        return Gift(self.points, "point", self.reason) if self.points > 0 else None


class Adjust(Outcome):
    """Gives points or, if they are negative, takes them."""

    verb = "adjust"
    shape = "{adjust: FACTION, points: POINTS, reason: TEXT}"

    adjust: Name = Field(description="a faction")
    points: Signed

    def apply(self, state: CommonState) -> None:
        faction = state.find_faction(self.adjust)
        if not state.game.treasury:
            hint = "use `reinforce` to give ships"
            raise state.audit.refuse(BAD_VALUE, self.adjust.span, "this game has no points to adjust", hint)
        faction.book(ADJUSTMENT, self.points, remark=self.reason)
        state.journal.tell(Adjusted(faction=faction.id, points=self.points, reason=self.reason))
