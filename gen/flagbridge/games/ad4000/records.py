"""What this game adds to the chronicle's records, and who may know it. The board is open to all."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import NamedTuple, Self

from flagbridge.chronicle import battles, entities
from flagbridge.chronicle.faction import Faction as CommonFaction
from flagbridge.chronicle.position import Position as CommonPosition
from flagbridge.chronicle.secrecy import Own, Record, Seen, record
from flagbridge.games.ad4000.house_rules import HouseRules

# Across, down and level, each from 1.
Sector = tuple[int, int, int]


@record
class Warp(Record):
    """A fleet's place on the hyperspace track."""

    origin: Seen[str]
    space: Seen[int]
    retreat: Seen[bool] = False
    # The stars among which it can choose next turn, and whether that is the last turn on which it can.
    choices: Seen[tuple[str, ...]] = ()
    last_chance: Seen[bool] = False
    # Whether its owner's go is still to come in this turn, so that the choices are for that go.
    before_go: Seen[bool] = False
    # The turn on which it left.
    departed: Seen[int]
    # The star that a retreat is bound for, and the same again if it gets there next turn.
    bound_for: Own[str] = ""
    refuge: Own[str] = ""

    @property
    def exits(self) -> tuple[str, ...]:
        """Where it may be next turn."""
        return (self.refuge,) if self.refuge else self.choices


@record
class Fleet(entities.Fleet):
    warp: Seen[Warp | None] = None

    @property
    def has_own_name(self) -> bool:
        return self.warp is not None

    @property
    def last_system(self) -> str:
        return self.warp.origin if self.warp else self.system


@record
class System(entities.System):
    """A star."""

    controller: Seen[str] = ""
    sector: Seen[Sector]
    resources: Seen[str]
    home_of: Seen[str] = ""

    @property
    def yields(self) -> str:
        """Its resources, in words."""
        words = {"both": "population and materials", "none": "no resources"}
        return words.get(self.resources, self.resources)

    def without_forces(self) -> Self:
        return replace(self, controller="")


@record
class Faction(CommonFaction):
    systems: Seen[int] = 0
    strength: Seen[int | None] = None
    eliminated: Seen[bool] = False
    home: Seen[str] = ""
    home_captured: Seen[bool] = False

    def sealed(self, before: Self) -> Self:
        return replace(CommonFaction.sealed(self, before), home=self.home)


class Retreat(NamedTuple):
    """Where a side may go if it is beaten."""

    faction: str
    stars: tuple[entities.Ref, ...]
    through_hyperspace: bool


@record
class Force(battles.Force):
    """All of a player's ships at the star."""

    @property
    def has_own_name(self) -> bool:
        return False


@record
class Battle(battles.Battle):
    attacker: Seen[str]
    # The house rule `tie`, if that is what decided a classic battle.
    tie: Seen[str] = ""
    # Only while it is due.
    retreats: Seen[tuple[Retreat, ...]] = ()

    def beaten(self, winner: str | None) -> str:
        """A draw is the attacker's loss."""
        return self.sides[1].faction if winner == self.attacker else self.attacker

    def retreat_of(self, faction: str) -> Retreat:
        return next(each for each in self.retreats if each.faction == faction)


@record
class Position(CommonPosition):
    house_rules: Seen[HouseRules]
    factions: Mapping[str, Faction] = field(default_factory=dict)
    systems: Mapping[str, System] = field(default_factory=dict)
    fleets: tuple[Fleet, ...] = ()
    battles: tuple[Battle, ...] = ()
    due: tuple[Battle, ...] = ()
    # The sectors across, down and in depth.
    board: Seen[Sector]
    # In an open turn, the ids of the factions whose go is still to come.
    to_go: Seen[tuple[str, ...]] = ()

    @property
    def yet_to_play(self) -> tuple[str, ...]:
        return self.to_go

    @property
    def track(self) -> int:
        """The number of spaces on the hyperspace track."""
        return self.house_rules.track
