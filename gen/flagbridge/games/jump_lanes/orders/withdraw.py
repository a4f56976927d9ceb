"""The outcome `withdraw`."""

from pydantic import Field

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.rules import lookup, postponement
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.games.jump_lanes.rules.waiting import LocalOutcome, Wait, system_of
from flagbridge.source.fields import Name


class Withdraw(LocalOutcome):
    """Takes it from the inner system to the rim."""

    verb = "withdraw"
    sequence = 50
    shape = "{withdraw: FLEET}"
    withdraw: Name = Field(description="a fleet")

    def apply(self, state: State) -> None:
        fleet = lookup.any_fleet(state, self.withdraw)
        if fleet.faction == NEUTRAL:
            message = "neutrals never leave the inner system"
            raise state.audit.refuse(BAD_VALUE, self.withdraw.span, message, "remove this entry")
        if fleet.zone == "inner":
            postponement.check_clear(state, fleet, self.withdraw.span, "withdraw")
        fleet.zone = "rim"
        state.journal.tell(events.Withdrew(faction=fleet.faction, fleet=fleet.ref, system=fleet.system.ref))

    def wait(self, state: State) -> Wait:
        return self.wait_for_battle(state, system_of(state, self.withdraw))
