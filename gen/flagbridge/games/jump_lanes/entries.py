"""The entries of a jump-lanes set-up, and of the changes to it."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from flagbridge.games.jump_lanes.hexes import Hex
from flagbridge.games.jump_lanes.house_rules import HouseRules
from flagbridge.games.jump_lanes.numbers import FACINGS, FIGHTER_SPEED, MOST_ENDURANCE
from flagbridge.problems import ProblemError
from flagbridge.source import common, ship_entries
from flagbridge.source.entry import Entry
from flagbridge.source.fields import (
    ByName,
    Coordinate,
    Count,
    Entries,
    Name,
    Positive,
    Signed,
    Some,
    Truth,
    Whole,
    exactly,
    mismatch,
    one_of,
    read_by,
    within,
)
from flagbridge.source.ship_entries import Fitting
from flagbridge.source.tree import Node, Scalar

Zone = Annotated[str, one_of("inner", "rim")]
Rank = Annotated[str, one_of("commodore", "rear admiral", "admiral")]


def _hex(node: Node) -> Hex:
    # A spreadsheet drops the first 0 of 0407.
    if isinstance(node, Scalar) and re.fullmatch("[0-9]{3,4}", node.text.strip()):
        return Hex(*divmod(int(node.text), 100))
    raise mismatch(node, "a hex's number", 'give two digits for its column and two for its row, as in "0407"')


class Yard(Entry):
    noun = "a yard"

    rate: Whole = Field(description="The most that can be spent here in a turn")
    mass: Whole | None = Field(None, description="Of the largest design that it builds")


class Planet(Entry):
    noun = "a planet"
    name: Name
    production: Whole
    yard: Yard | None = None


class System(Entry):
    """A star system. With no `owner` it is neutral."""

    noun = "a system"
    name: Name
    owner: Name | None = Field(None, description="The faction that controls it. With none, it is neutral")
    defended: Truth = Field(True, description="Whether a neutral has a home defence")
    production: Whole | None = Field(None, description="The points of its one planet, which has its name")
    planets: Entries[Planet] = Field([], description="Instead: entries with `name`, `production` and `yard`")
    lanes: Some[Name] = Field([], description="The systems that it is linked to. One end is enough")
    pos: Annotated[tuple[Coordinate, Coordinate], exactly(2, "[x, y]")] | None = Field(
        None, description="`[x, y]` on the map, with y upward, in any unit"
    )
    hex: Annotated[Any, read_by(_hex, {"type": ["string", "integer"]})] = Field(
        None, description='Column and row, as in `"0407"`. Even columns are half a hex lower'
    )
    yard: Yard | None = Field(None, description="For its one planet: `rate` and, if there is a limit, `mass`")
    vp: Whole = Field(0, description="The victory points that its holder scores each turn")
    explored_by: Some[Name] = Field([], description="The factions that have already explored it")

    def creates(self) -> Sequence[str]:
        return (self.name, *(planet.name for planet in self.planets))

    def check(self) -> None:
        if self.production is not None and self.planets:
            message = f"{self.name} has both `production` and `planets`"
            raise ProblemError("bad-value", self.at("production"), message, "give each planet its own")


class Chasing(Entry):
    """The keys that say whether a force intercepts with its fighters."""

    fighters: Annotated[str, one_of(*FIGHTER_SPEED)] | None = None
    endurance: Annotated[int, within(0, MOST_ENDURANCE)] = 0

    def check(self) -> None:
        super().check()
        if self.endurance and not self.fighters:
            hint = "add `fighters: standard` or `fighters: fast`"
            raise ProblemError("bad-value", self.at("endurance"), "only fighters spend endurance", hint)


class Guarding(Chasing):
    guard: Name = Field(description="a fleet or base")
    up_to: Positive | None = Field(None, description="The most ships that a target may have")


class StartingGuard(Guarding):
    """A fleet or base that is already on guard."""

    noun = "a guard"
    faction: Name


class Force(Entry):
    faction: Name
    at_: Name = Field(alias="at")
    zone: Zone = "inner"
    ships: Entries[ship_entries.Ship]


class Fleet(Force):
    noun = "a fleet"
    name: Name

    def creates(self) -> Sequence[str]:
        return (self.name, *(ship.name for ship in self.ships))


class StartingFleet(Fleet):
    """With `faction: Neutral`, what is left of a system's home defence."""

    entered_from: Name | None = Field(None, description="The system that its last jump was from")
    jump_back: Truth = Field(False, description="It was caught and did not win, so it must go back there")
    caught_by: Some[Name] = Field([], description="The forces that caught it, in a battle that was put off")

    arrives: Positive | None = Field(None, description="It is in transit, and reaches `at` on this turn")

    def check(self) -> None:
        if self.arrives and (self.jump_back or self.caught_by or not self.entered_from):
            hint = "give it `entered_from`, and neither `jump_back` nor `caught_by`"
            raise ProblemError("bad-value", self.at("arrives"), f"{self.name} is in transit", hint)
        if self.jump_back and not self.entered_from:
            message = f"{self.name} must jump back, and this does not say where to"
            raise ProblemError("missing-key", self.at("jump_back"), message, "add `entered_from`")


class Sited(Entry):
    design: Name
    at_: Name = Field(alias="at")
    fit: Some[Fitting] = Field(default_factory=list)
    body: Name | None = Field(None, description="The asteroid or moon that a base is built on")
    facing: Annotated[int, within(1, FACINGS)] | None = None
    rotates: Truth = False


class Base(Sited):
    noun = "a base"
    name: Name
    faction: Name
    damage: ship_entries.Damage | None = None

    def creates(self) -> Sequence[str]:
        return (self.name,)


class Hull(Sited):
    """A ship or base that is still building at a planet."""

    noun = "a hull"
    name: Name
    faction: Name
    paid: Whole = 0
    price: Whole | None = Field(None, description="By default, what a `build` would now cost")
    into: Name | None = None

    def creates(self) -> Sequence[str]:
        return (self.name,)


class Officer(Entry):
    """A flag officer. With no `ship` they are ashore."""

    noun = "an officer"
    name: Name
    faction: Name
    rank: Rank
    ship: Name | None = None


class StartingOfficer(Officer):
    """A flag officer. With no `ship` they are ashore, unless they are a prisoner or dead."""

    held_by: Name | None = Field(None, description="The faction whose prisoner they are")
    killed: Truth = False

    def check(self) -> None:
        stated = [key for key in ("ship", "held_by", "killed") if getattr(self, key)]
        if len(stated) > 1:
            message = f"{self.name} has both `{stated[0]}` and `{stated[1]}`"
            hint = "keep one: an officer is aboard a ship, a prisoner or dead"
            raise ProblemError("bad-value", self.at(stated[1]), message, hint)


class StartingFaction(common.StartingFaction):
    """A player's side, as the set-up finds it."""

    prototyped: Some[Name] = Field([], description="Designs that it once had, and pays no surcharge on")
    offers_to: Some[Name] = Field([], description="The factions to which its offer of alliance stands")
    vp: Signed = Field(0, description="Its victory points so far")


class Replacement(Entry):
    noun = "a replacement"
    design: Name
    turn: Positive = Field(description="The turn on which it comes")
    count: Count = 1


class StartingGarrison(Entry):
    """A home defence that has fought. Its survivors are a fleet with `faction: Neutral`."""

    noun = "a garrison"
    at_: Name = Field(alias="at")
    replacements: Entries[Replacement] = Field(default_factory=list)
    numbered: ByName[Positive] = Field({}, description="For each design, the last number that it has used")


class Changes(Entry):
    """Changes to the set-up, in force from this turn on."""

    noun = "`changes`"
    house_rules: HouseRules | None = None
    designs: Entries[ship_entries.DesignChange] = Field(default_factory=list)
    fittings: Entries[ship_entries.NewFitting] = Field(default_factory=list)
    factions: Entries[common.Faction] = Field(default_factory=list)
    systems: Entries[System] = Field(default_factory=list)
    fleets: Entries[Fleet] = Field([], description="New ones, which can take this turn's orders")
    bases: Entries[Base] = Field(default_factory=list)
    officers: Entries[Officer] = Field(default_factory=list)


class Setup(common.Setup):
    house_rules: HouseRules | None = None
    factions: Entries[StartingFaction]
    systems: Entries[System]
    fleets: Entries[StartingFleet] = Field(default_factory=list)
    bases: Entries[Base] = Field(default_factory=list)
    hulls: Entries[Hull] = Field(default_factory=list)
    officers: Entries[StartingOfficer] = Field(default_factory=list)
    garrisons: Entries[StartingGarrison] = Field(default_factory=list)
    guards: Entries[StartingGuard] = Field(default_factory=list)
    alliances: Entries[Some[Name]] = Field([], description="All the alliances, until a turn gives others")
    postponed: Some[Name] = Field([], description="The systems whose battle was put off to the first turn")
    bombarded: ByName[Whole] = Field({}, description="What each planet loses from the first turn's output")
    idle: ByName[Whole] = Field({}, description="For each system that is idle, the last turn of that")

    def rules_given(self) -> HouseRules | None:
        return self.house_rules
