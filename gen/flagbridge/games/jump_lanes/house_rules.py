"""The house rules of jump-lanes."""

from typing import Annotated

from pydantic import Field

from flagbridge.engine.repairs import BoxPrice, SystemPrice
from flagbridge.source import common
from flagbridge.source.fields import Positive, Truth, Whole, one_of


class HouseRules(common.HouseRules):
    upkeep_rounding: Annotated[str, one_of("nearest", "up", "down")] = Field(
        "nearest", description="How each ship's upkeep is rounded: `nearest`, `up` or `down`"
    )
    carry_over: Truth = Field(
        True, description="If `false`, unspent points lapse each turn. A debt never does"
    )
    instalments: Truth = Field(True, description="If `false`, a ship must be paid for in one turn")
    prototype_surcharge: Whole = Field(
        0, description="A percentage added to a faction's first ship of a design"
    )
    capital_mass: Positive = Field(101, description="The design mass from which a ship is a capital ship")
    replace_lost_officers: Truth = Field(
        True, description="If `false`, a killed or captured officer leaves no vacancy"
    )
    neutral_multiplier: Whole = Field(10, description="A neutral's budget, as a multiple of its production")
    guards_only: Truth = Field(
        False, description="If `true`, only forces on guard intercept, so nobody is asked"
    )
    repair_cost: BoxPrice = None
    system_repair_cost: SystemPrice = None
    cap_repairs: Truth = Field(True, description="If `false`, repairs and refits are outside a planet's cap")
    starting_points: Whole | None = Field(
        None,
        description="Warns of a faction, even a latecomer, whose ships start out worth more. Bases are free",
    )
