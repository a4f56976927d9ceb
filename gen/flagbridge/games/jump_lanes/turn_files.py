"""The files in `turns/`: the GM's for a turn, and a faction's orders."""

from typing import Annotated

from pydantic import Field

from flagbridge.games.base import orders as shared_orders
from flagbridge.games.base.acts import Order, Outcome, kinds_in
from flagbridge.games.jump_lanes import orders
from flagbridge.games.jump_lanes.entries import Changes
from flagbridge.source import common
from flagbridge.source.fields import ByName, Entries, Name, Some

ORDERS = kinds_in(Order, shared_orders, orders)
OUTCOMES = kinds_in(Outcome, shared_orders, orders)
AnyOrder = Annotated[Order, common.by_verb("an order", *ORDERS)]
AnyOutcome = Annotated[Outcome, common.by_verb("an outcome", *OUTCOMES)]


class OrderFile(common.OrderFile):
    """One faction's orders for one turn."""

    orders: Entries[AnyOrder]


class Turn(common.Turn):
    changes: Changes | None = None
    alliances: Entries[Some[Name]] = Field([], description="All the alliances, until this is next given")
    orders: ByName[Entries[AnyOrder]] = Field(default_factory=dict)
    outcomes: Entries[AnyOutcome] = Field(default_factory=list)
