"""The files in `turns/`: the GM's for a turn, a faction's orders, and a side's result."""

from typing import Annotated, Any

from pydantic import Field

from flagbridge.games.base import orders as shared_orders
from flagbridge.games.base.acts import Order, Outcome, kinds_in
from flagbridge.games.jump_lanes import orders
from flagbridge.games.jump_lanes.entries import Changes
from flagbridge.games.jump_lanes.orders.battle import Losses
from flagbridge.games.jump_lanes.orders.garrison import Defender
from flagbridge.source import common
from flagbridge.source.fields import ByName, Entries, Name, Some, one_of

ORDERS = kinds_in(Order, shared_orders, orders)
OUTCOMES = kinds_in(Outcome, shared_orders, orders)
AnyOrder = Annotated[Order, common.by_verb("an order", *ORDERS)]
AnyOutcome = Annotated[Outcome, common.by_verb("an outcome", *OUTCOMES)]


class OrderFile(common.OrderFile):
    """One faction's orders for one turn."""

    orders: Entries[AnyOrder]


class ResultFile(common.ResultFile):
    """One side's result of one battle."""

    kind: Annotated[str, one_of("inner", "intercept")] | None = None
    garrison: Entries[Defender] = Field([], description="The ships that were bought for the neutrals")
    losses: Losses | None = None
    # Once an entry of the GM's has used the garrison, the briefing no longer asks for it.
    lasting_keys = ("garrison",)

    def fits(self, battle: Any) -> bool:
        return self.kind in (None, battle.kind)


class Annex(common.Annex):
    orders: ByName[Entries[AnyOrder]] = Field(default_factory=dict)
    first_outcomes: Entries[AnyOutcome] = Field([], description="Those that come before the GM's own")
    last_outcomes: Entries[AnyOutcome] = Field([], description="Those that come after them")


class Turn(common.Turn):
    changes: Changes | None = None
    alliances: Entries[Some[Name]] = Field([], description="All the alliances, until this is next given")
    orders: ByName[Entries[AnyOrder]] = Field(default_factory=dict)
    outcomes: Entries[AnyOutcome] = Field(default_factory=list)

    def rules_given(self) -> common.HouseRules | None:
        return self.changes.house_rules if self.changes else None
