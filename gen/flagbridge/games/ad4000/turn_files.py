"""The files in `turns/`: the GM's for a turn, a faction's orders, and a side's result."""

from typing import Annotated

from pydantic import Field

from flagbridge.games.ad4000 import orders
from flagbridge.games.ad4000.entries import Changes
from flagbridge.games.base import orders as shared_orders
from flagbridge.games.base.acts import Order, Outcome, kinds_in
from flagbridge.source import common
from flagbridge.source.fields import ByName, Entries, Name, Truth

ORDERS = kinds_in(Order, shared_orders, orders)
OUTCOMES = kinds_in(Outcome, shared_orders, orders)
AnyOrder = Annotated[Order, common.by_verb("an order", *ORDERS)]
AnyOutcome = Annotated[Outcome, common.by_verb("an outcome", *OUTCOMES)]


class OrderFile(common.OrderFile):
    """One faction's orders for one turn."""

    orders: Entries[AnyOrder]
    builds_only: Truth = Field(False, description="These are the faction's builds, and its go is to come")
    first_verbs = ("build",)
    stages = ("builds", "go")

    @property
    def is_whole(self) -> bool:
        return not self.builds_only


class ResultFile(common.ResultFile):
    """One side's result of one battle."""

    retreat_to: Name | None = Field(
        None, description="Where this side goes, if it is beaten and has a choice"
    )


class Annex(common.Annex):
    orders: ByName[Entries[AnyOrder]] = Field(default_factory=dict)
    first_outcomes: Entries[AnyOutcome] = Field([], description="Those that come before the GM's own")
    last_outcomes: Entries[AnyOutcome] = Field([], description="Those that come after them")


class Turn(common.Turn):
    changes: Changes | None = None
    orders: ByName[Entries[AnyOrder]] = Field(default_factory=dict)
    outcomes: Entries[AnyOutcome] = Field(default_factory=list)
