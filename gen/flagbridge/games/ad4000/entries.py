"""The entries of a 4000 A.D. set-up, and of the changes to it."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

from pydantic import Field, PlainValidator, TypeAdapter, ValidationInfo

from flagbridge.games.ad4000.house_rules import HouseRules
from flagbridge.source import common, ship_entries
from flagbridge.source.entry import Entry
from flagbridge.source.fields import (
    Entries,
    Name,
    Positive,
    Truth,
    exactly,
    one_of,
    read_number,
)
from flagbridge.source.findings import noting
from flagbridge.source.tree import Items, Node, Scalar

Triple = Annotated[tuple[Positive, Positive, Positive], exactly(3, "[across, down, level]")]


@cache
def _ship_entries() -> TypeAdapter[list[ship_entries.Ship]]:
    return TypeAdapter(Entries[ship_entries.Ship])


def _ships(node: Node, info: ValidationInfo) -> object:
    if isinstance(node, Scalar):
        return noting(read_number)(node, info)
    entries = node if isinstance(node, Items) else Items(node.span, [node])
    return _ship_entries().validate_python(entries, context=info.context)


Ships = Annotated[
    int | list[ship_entries.Ship],
    PlainValidator(_ships, json_schema_input_type=int | list[ship_entries.Ship]),
]


class Player(common.Faction):
    """A player's side."""

    home: Name | None = None


class StartingPlayer(Player, common.StartingFaction):
    """A player's side, as the set-up finds it."""

    home_captured: Truth = Field(False, description="It is out unless it retakes its home in its next go")


class Star(Entry):
    noun = "a star"
    name: Name
    sector: Triple
    resources: Annotated[str, one_of("both", "population", "materials", "none")] = "none"


class Force(Entry):
    noun = "a fleet"
    faction: Name
    ships: Ships

    def creates(self) -> Sequence[str]:
        return () if isinstance(self.ships, int) else [ship.name for ship in self.ships]


class Fleet(Force):
    """Ships at a star: a number in classic games, ship entries in tabletop ones."""

    at_: Name = Field(alias="at")


class Voyage(Force):
    """A fleet that is in hyperspace at the set-up."""

    name: Name
    from_: Name = Field(alias="from")
    departed: Positive = Field(description="The turn on which it left")
    retreat_to: Name | None = Field(None, description="For a retreat, the star where it arrives by itself")

    def creates(self) -> Sequence[str]:
        return (self.name, *super().creates())


class Changes(Entry):
    """Changes to the set-up, in force from this turn on."""

    noun = "`changes`"
    house_rules: HouseRules | None = None
    designs: Entries[ship_entries.DesignChange] = Field(default_factory=list)
    fittings: Entries[ship_entries.NewFitting] = Field(default_factory=list)
    factions: Entries[Player] = Field(default_factory=list)


class Setup(common.Setup):
    house_rules: HouseRules | None = None
    factions: Entries[StartingPlayer]
    board: Triple = (4, 3, 2)
    stars: Entries[Star] = Field([], description="With none, the built-in board is used")
    fleets: Entries[Fleet] = Field(default_factory=list)
    hyperspace: Entries[Voyage] = Field(default_factory=list)
