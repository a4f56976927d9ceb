from typing import Annotated

from pydantic import Field

from flagbridge.games.base.orders.end import End
from flagbridge.source import common
from flagbridge.source.fields import ByName, Entries, Name, Some, Whole


class HouseRules(common.HouseRules):
    beacon_income: Whole = 5


class Light(common.Act):
    verb = "light"
    light: Name
    pay: Whole


Order = Annotated[common.Act, common.by_verb("an order", Light)]


class Setup(common.Setup):
    house_rules: HouseRules | None = None
    factions: Entries[common.StartingFaction]
    beacons: Some[Name]


class OrderFile(common.OrderFile):
    """One faction's orders for one turn."""

    orders: Entries[Order]


class Turn(common.Turn):
    orders: ByName[Entries[Order]] = Field({})
    outcomes: Entries[Annotated[common.Act, common.by_verb("an outcome", End)]] = Field([])
