"""The outcome `damage`, which in this game may have to wait for a battle in its ship's system."""

from flagbridge.games.base.orders import damage
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.games.jump_lanes.rules.waiting import LocalOutcome, Wait, system_of


class Harm(damage.Harm, LocalOutcome):
    __doc__ = damage.Harm.__doc__

    def wait(self, state: State) -> Wait:
        return Wait(system_of(state, self.damage))
