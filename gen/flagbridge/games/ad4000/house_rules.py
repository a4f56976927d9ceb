"""The house rules of 4000 A.D."""

from typing import Annotated

from pydantic import Field

from flagbridge.engine.repairs import BoxPrice, SystemPrice
from flagbridge.source import common
from flagbridge.source.fields import Positive, Whole, one_of, within


class HouseRules(common.HouseRules):
    battles: Annotated[str, one_of("tabletop", "classic")] = Field(
        "tabletop", description="`tabletop` has named ships. In `classic` they are counters, and the most win"
    )
    starting_ships: Whole = Field(15, description="The most that a player starts with")
    points_per_ship: Positive = Field(
        100, description="What one ship of the board game is worth on the table"
    )
    max_warps: Whole = Field(2, description="How many fleets a player may have in hyperspace")
    track: Annotated[int, within(2)] = Field(7, description="The spaces on the hyperspace track, 2 or more")
    overshoot: Annotated[str, one_of("error", "lost")] = Field(
        "error", description="A fleet that stays in hyperspace too long is an `error`, or is `lost`"
    )
    tie: Annotated[str, one_of("defender", "both")] = Field(
        "defender", description="In a tied classic battle the `defender` wins, or `both` are destroyed"
    )
    repair_cost: BoxPrice = None
    system_repair_cost: SystemPrice = None
