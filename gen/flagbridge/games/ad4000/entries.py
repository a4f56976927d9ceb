"""The entries of a 4000ad campaign."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

from pydantic import Field, PlainValidator, TypeAdapter, ValidationInfo

from flagbridge.problems import ProblemError
from flagbridge.source import common
from flagbridge.source.common import Act, Adjust, End, Fitting, Harm, Scrap, Spend, by_verb
from flagbridge.source.entry import Entry
from flagbridge.source.fields import (
    ByName,
    Count,
    Entries,
    Name,
    Positive,
    Some,
    Truth,
    Whole,
    Word,
    exactly,
    one_of,
    one_or_more,
    read_by,
    read_name,
    read_number,
    within,
)
from flagbridge.source.findings import noting
from flagbridge.source.tree import Items, Node, Scalar

Triple = Annotated[tuple[Positive, Positive, Positive], exactly(3, "[across, down, level]")]


@cache
def _ship_entries() -> TypeAdapter[list[common.Ship]]:
    return TypeAdapter(Entries[common.Ship])


def _ships(node: Node, info: ValidationInfo) -> object:
    if isinstance(node, Scalar):
        return noting(read_number)(node, info)
    entries = node if isinstance(node, Items) else Items(node.span, [node])
    return _ship_entries().validate_python(entries, context=info.context)


Ships = Annotated[
    int | list[common.Ship], PlainValidator(_ships, json_schema_input_type=int | list[common.Ship])
]
# A ship may be named `12`, so only the game's house rules can say whether this is a number or a name.
Party = Annotated[
    list[Word],
    read_by(
        lambda node: [read_name(each) for each in one_or_more(node)], {"type": ["integer", "string", "array"]}
    ),
]


class HouseRules(Entry):
    noun = "`house_rules`"
    battles: Annotated[str, one_of("tabletop", "classic")] = "tabletop"
    starting_ships: Whole = 15
    points_per_ship: Positive = 100
    max_warps: Whole = 2
    track: Annotated[int, within(2)] = 7
    overshoot: Annotated[str, one_of("error", "lost")] = "error"
    tie: Annotated[str, one_of("defender", "both")] = "defender"
    repair_cost: Whole | None = Field(None, description="Points for each hull or armour box")
    system_repair_cost: Whole | None = Field(
        None, description="Points for each system that is out; under it, fighter groups cost their price"
    )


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


class Leaving(Entry):
    ships: Party = Field([], description="A number in classic games, names in tabletop; by default all")
    except_: Party = Field([], alias="except", description="Those that stay")


def _check_party(entry: Leaving) -> None:
    if entry.gives("ships") and entry.gives("except"):
        message = "`ships` says who goes and `except` who stays"
        raise ProblemError("bad-value", entry.at("except"), message, "give only one of them")


class Depart(Act, Leaving):
    """Sends a fleet into hyperspace, with no destination."""

    verb = "depart"
    depart: Name
    from_: Name = Field(alias="from")

    def creates(self) -> Sequence[str]:
        return (self.depart,)

    def check(self) -> None:
        super().check()
        _check_party(self)


class Arrive(Act):
    """Brings a fleet out of hyperspace."""

    verb = "arrive"
    arrive: Name
    at_: Name = Field(alias="at")


class Move(Act, Leaving):
    """Moves ships to the other star of their sector."""

    verb = "move"
    move: Name
    to: Name

    def check(self) -> None:
        super().check()
        _check_party(self)


class Build(Act):
    """Builds a ship at the home star, from the stockpile."""

    verb = "build"
    build: Name
    design: Name
    fit: Some[Fitting] = Field(default_factory=list)
    count: Count | None = None

    def creates(self) -> Sequence[str]:
        return (self.build,)


class Repair(common.Repair):
    """Mends a ship at its home star."""


class Rename(Act):
    """Renames a ship."""

    verb = "rename"
    rename: Name
    to: Name

    def creates(self) -> Sequence[str]:
        return (self.to,)


class Battle(common.Battle):
    """The result of a battle on the table."""

    retreat_to: Name | None = None
    losses: ByName[common.Losses] = Field(default_factory=dict)

    def creates(self) -> Sequence[str]:
        return [name for lost in self.losses.values() for name in lost.creates()]


class Reinforce(common.Reinforce, Fleet):
    """The GM brings new ships into play."""


Order = Annotated[Act, by_verb("an order", Depart, Arrive, Move, Build, Repair, Scrap, Spend, Rename)]
Outcome = Annotated[Act, by_verb("an outcome", Battle, Harm, Adjust, Reinforce, End)]


class Changes(Entry):
    """Changes to the set-up, in force from this turn on."""

    noun = "`changes`"
    house_rules: HouseRules | None = None
    designs: Entries[common.DesignChange] = Field(default_factory=list)
    fittings: Entries[common.NewFitting] = Field(default_factory=list)
    factions: Entries[Player] = Field(default_factory=list)


class Setup(common.Setup):
    house_rules: HouseRules | None = None
    factions: Entries[StartingPlayer]
    board: Triple = (4, 3, 2)
    stars: Entries[Star] = Field([], description="With none, the built-in board is used")
    fleets: Entries[Fleet] = Field(default_factory=list)
    hyperspace: Entries[Voyage] = Field(default_factory=list)


class OrderFile(common.OrderFile):
    """One faction's orders for one turn."""

    orders: Entries[Order]
    builds_only: Truth = Field(False, description="These are the faction's builds, and its go is to come")
    first_verbs = (Build.verb,)

    @property
    def is_whole(self) -> bool:
        return not self.builds_only


class Turn(common.Turn):
    changes: Changes | None = None
    orders: ByName[Entries[Order]] = Field(default_factory=dict)
    outcomes: Entries[Outcome] = Field(default_factory=list)
