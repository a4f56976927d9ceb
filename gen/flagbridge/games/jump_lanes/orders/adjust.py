"""The outcome `adjust`, which in this game may give victory points too."""

from flagbridge.chronicle.events import SMALL_NEWS, Event, Gift, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.games.base.orders import adjust
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.problems import ProblemError
from flagbridge.source.fields import Signed


@event
class Awarded(Event):
    kind = "award"
    weight = SMALL_NEWS + 45

    points: Own[int]
    reason: Own[str]

    @property
    def gift(self) -> Gift | None:
        return Gift(self.points, "victory point", self.reason) if self.points > 0 else None


class Adjust(adjust.Adjust):
    """Gives `points` to its treasury, or `vp` to its score. If they are negative, it takes them."""

    points: Signed = 0
    vp: Signed = 0

    def check(self) -> None:
        super().check()
        if not (self.gives("points") or self.gives("vp")):
            raise ProblemError("missing-key", self.at(), "`adjust` needs `points`", "add `points:` to it")

    def apply(self, state: State) -> None:  # type: ignore[override]
        if self.gives("points"):
            super().apply(state)
        if self.gives("vp"):
            faction = state.find_faction(self.adjust)
            state.vp[faction.id] += self.vp
            state.journal.tell(Awarded(faction=faction.id, points=self.vp, reason=self.reason))
