"""The outcome `reinforce`."""

from collections.abc import Sequence

from flagbridge.games.base.acts import Outcome
from flagbridge.games.jump_lanes import entries
from flagbridge.games.jump_lanes.rules import newcomers, setup
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.source import common


class Reinforce(common.Reinforce, entries.Force, Outcome):
    """Ships that the GM brings in, with keys as under `fleets`."""

    def creates(self) -> Sequence[str]:
        return (self.reinforce, *(ship.name for ship in self.ships))

    def apply(self, state: State) -> None:
        newcomers.report_fleet(state, setup.place_fleet(state, self.reinforce, self), self.reason)
        state.note_presence()
