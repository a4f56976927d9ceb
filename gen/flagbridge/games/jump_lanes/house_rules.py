"""The house rules of jump-lanes."""

from functools import partial
from typing import Annotated

from pydantic import Field

from flagbridge.engine.repairs import BoxPrice, SystemPrice
from flagbridge.source import common
from flagbridge.source.fields import Positive, Truth, Whole, one_of, or_off, read_choice, read_number

_EXPLORATIONS = ("private", "shared")
WholeOrOff = Annotated[int | None, or_off(read_number, {"type": "integer", "minimum": 0})]
PositiveOrOff = Annotated[
    int | None, or_off(partial(read_number, least=1), {"type": "integer", "minimum": 1})
]
Exploration = Annotated[
    str | None, or_off(partial(read_choice, words=_EXPLORATIONS), {"enum": list(_EXPLORATIONS)})
]


class ClubRules(common.HouseRules):
    """The rules that the 1999 post does not have. Each is off by default."""

    upkeep_percent: WholeOrOff = Field(
        None, description="A ship's upkeep is this share of its value. 0 is none"
    )
    command_limits: Truth = Field(True, description="If `false`, players' fleets are always in command")
    planet_cap: Truth = Field(True, description="If `false`, only the treasury limits spending")
    jump_range: PositiveOrOff = Field(
        None, description="The hexes that a fleet moves in a turn, to any system"
    )
    yards: Truth = Field(
        False, description="If `true`, only a planet with a `yard` builds, refits or repairs"
    )
    free_repair: Whole = Field(0, description="The boxes that a ship mends in a whole turn at its own yard")
    supply_range: WholeOrOff = Field(
        None, description="How many lanes or hexes from a yard a fleet is in supply"
    )
    attrition: Whole = Field(0, description="The hull boxes that a ship loses in each turn out of supply")
    idle_after_capture: Whole = Field(
        0, description="The turns for which a system that is taken makes nothing"
    )
    blockade: Truth = Field(False, description="If `true`, an enemy fleet stops an unguarded system's output")
    exploration: Exploration = Field(
        None, description="`private` or `shared`: a neutral is unknown until a ship enters it"
    )
    hidden_lanes: Truth = Field(
        False, description="If `true`, lanes and the systems beyond must be explored too"
    )
    vp_target: PositiveOrOff = Field(None, description="The victory points that end the campaign")
    last_turn: PositiveOrOff = Field(None, description="The turn after which the campaign ends")

    def secrecy(self) -> common.Secrecy | None:
        if "exploration" not in self.model_fields_set:
            return None
        # A ledger or a move would tell what one faction has found, so open books cannot be kept.
        kept = {"private": common.Secrecy.THE_WHOLE_WAR, "shared": common.Secrecy.PART_OF_THE_MAP}
        return kept.get(self.exploration or "", common.Secrecy.NOTHING)


class PostsRules(common.HouseRules):
    """The choices that the 1999 post leaves open."""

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


class HouseRules(ClubRules, PostsRules):
    optional = frozenset(ClubRules.model_fields) - {"places"}
