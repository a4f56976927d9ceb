from typing import Annotated

from pydantic import Field

from flagbridge.source import common
from flagbridge.source.entry import Entry
from flagbridge.source.fields import ByName, Entries, Name, Some, Whole


class HouseRules(Entry):
    noun = "`house_rules`"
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
    outcomes: Entries[Annotated[common.Act, common.by_verb("an outcome", common.End)]] = Field([])
