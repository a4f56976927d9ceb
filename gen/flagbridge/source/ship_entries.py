"""The entries that describe ships, in every game: designs, fittings, damage and the ships themselves."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from flagbridge.names import ARCS, listing
from flagbridge.problems import ProblemError
from flagbridge.source.entry import Entry
from flagbridge.source.fields import (
    Count,
    Name,
    Positive,
    Some,
    Text,
    Truth,
    Whole,
    Word,
    mismatch,
    name_or_one_of,
    one_of,
    one_or_more,
    read_by,
    read_name,
    shown,
    within,
)
from flagbridge.source.tree import Node, Pairs, Scalar, is_empty

Fitting = Annotated[Word, name_or_one_of("flag bridge", "ecm", "enhanced sensors", "superior sensors")]
SensorGrade = Annotated[str, one_of("standard", "enhanced", "superior")]


def _arcs(node: Node) -> tuple[str, ...]:
    """From a list, or from words with spaces, commas or slashes between them."""
    written = [word for each in one_or_more(node) for word in re.findall(r"[^\s,/]+", read_name(each))]
    given = {word.upper() for word in written}
    if odd := next((word for word in written if word.upper() not in (*ARCS, "ALL")), None):
        hint = f"write `all`, or some of {listing(ARCS)}, which run clockwise from the bow"
        raise ProblemError("bad-value", node.span, f"there is no arc {shown(odd)}", hint)
    return tuple(arc for arc in ARCS if arc in given or "ALL" in given)


class Equipment(Entry):
    """A weapon or other system. A name alone is one of them."""

    noun = "a ship's system"
    name: Name
    count: Count = 1
    arcs: Annotated[tuple[str, ...], read_by(_arcs, {"type": ["string", "array"]})] = Field(
        (), description="`all`, or some of F FS AS A AP FP"
    )

    @classmethod
    def spelt_out(cls, node: Node) -> Node:
        return Pairs(node.span, [(Scalar(node.span, "name"), node)]) if isinstance(node, Scalar) else node

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: Any) -> Any:
        return {"anyOf": [{"type": "string"}, handler(core)]}


class DesignChange(Entry):
    """A new design, or the keys of a known one that change."""

    noun = "a design"
    name: Name
    mass: Positive = 1
    npv: Whole = Field(0, description="Points, leaving fighters out")
    thrust: Whole = 0
    type: Text = Field("", description="Such as `Light cruiser`")
    hull: Positive | None = Field(None, description="Hull boxes. With none, damage has no limit")
    armour: Whole = Field(0, description="Armour boxes")
    beams: Some[Positive] = Field([], description="Each battery's class: `[3, 2, 2]`")
    base: Annotated[str, one_of("star", "asteroid", "moon", "planet")] = Field("", description="For a base")
    ftl: Truth = Field(True, description="Whether it can jump")
    ortillery: Whole = Field(0, description="How many systems")
    fighters: Whole = Field(0, description="Standard groups")
    fast_fighters: Whole = Field(0, description="Fast groups")
    flag_bridge: Truth = Field(False, description="Whether one is built in")
    ecm: Whole = Field(0, description="How many systems are built in")
    sensors: SensorGrade = "standard"
    systems: Some[Equipment] = Field([], description="What its record sheet shows besides")
    hull_rows: Annotated[int, within(1, 10)] = Field(4, description="On its record sheet, from 1 to 10")
    notes: Text = Field("", description="For its record sheet. Every faction can read them")

    def creates(self) -> Sequence[str]:
        return (self.name,)


class Design(DesignChange):
    """A class of ship or base. One named like a stock design replaces it."""

    mass: Positive
    npv: Whole = Field(description="Points, leaving fighters out")
    thrust: Whole


class NewFitting(Entry):
    """A fitting of the club's own, which `fit` can then name."""

    noun = "a fitting"
    name: Name
    mass: Whole
    points: Whole


class DamageKeys(Entry):
    hull_lost: Whole = Field(0, description="Hull boxes newly lost")
    armour_lost: Whole = Field(0, description="Armour boxes newly lost")
    thrust: Whole | None = Field(None, description="Its thrust now")
    ftl: Truth | None = Field(None, description="Whether it still works")
    flag_bridge: Truth | None = Field(None, description="Whether it still works")
    beams: Some[Positive] = Field([], description="The classes of those that still fire, or `[]`")
    fighters: Whole | None = Field(None, description="Groups left")
    fast_fighters: Whole | None = Field(None, description="Groups left")
    ortillery: Whole | None = Field(None, description="How many systems still work")
    ecm: Whole | None = Field(None, description="How many systems still work")
    sensors: Some[SensorGrade] = Field(default_factory=list, description="The grade of each set that works")
    systems_out: Some[Text] = Field(
        [], description="Anything else, in your own words. It stops nothing working"
    )


class Damage(DamageKeys):
    """Boxes newly lost, and what the ship has left. A number alone is hull boxes."""

    noun = "damage"

    @classmethod
    def spelt_out(cls, node: Node) -> Node:
        if isinstance(node, Scalar):
            if is_empty(node):
                raise mismatch(node, "the number of hull boxes lost", "write it as in `Minsk: 9`")
            return Pairs(node.span, [(Scalar(node.span, "hull_lost"), node)])
        return node

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: Any) -> Any:
        return {"anyOf": [{"type": "integer", "minimum": 0}, handler(core)]}


class Ship(Entry):
    """A ship, or with `count` several numbered ones."""

    noun = "a ship"
    name: Name
    design: Name = Field(description="A stock design, or one of yours")
    fit: Some[Fitting] = Field([], description="Fittings, on top of the design")
    count: Count | None = Field(None, description="Makes that many, numbered on from the last of that name")
    damage: Damage | None = Field(None, description="What it starts with, written as in a battle")
