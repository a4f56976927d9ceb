"""The outcome `reinforce`."""

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Gift, event
from flagbridge.chronicle.secrecy import Own, Seen
from flagbridge.games.ad4000 import entries
from flagbridge.games.ad4000.events import BoardMove
from flagbridge.games.ad4000.rules import homes, setup
from flagbridge.games.ad4000.rules.state import State
from flagbridge.games.base.acts import Outcome
from flagbridge.source import common


@event
class Reinforced(BoardMove):
    kind = "reinforce"

    system: Seen[Ref]
    reason: Own[str] = ""

    @property
    def gift(self) -> Gift:
        return Gift(self.count, "ship", self.reason)


class Reinforce(common.Reinforce, entries.Fleet, Outcome):
    """Ships that the GM brings in, with keys as under `fleets`."""

    def apply(self, state: State) -> None:
        faction, star, ships = setup.place_ships(state, self)
        state.show(Reinforced(faction=faction.id, system=star.ref, reason=self.reason), ships)
        homes.accept_surrenders(state, star)
