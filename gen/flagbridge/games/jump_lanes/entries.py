"""The entries of a jump-lanes campaign."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from flagbridge.games.jump_lanes.numbers import FACINGS
from flagbridge.problems import ProblemError
from flagbridge.source import common
from flagbridge.source.common import Act, Adjust, End, Fitting, Harm, Scrap, Spend, by_verb
from flagbridge.source.entry import Entry
from flagbridge.source.fields import (
    ByName,
    Coordinate,
    Count,
    Entries,
    Name,
    Payment,
    Positive,
    Some,
    Text,
    Truth,
    Whole,
    exactly,
    one_of,
    within,
)

Zone = Annotated[str, one_of("inner", "rim")]
Rank = Annotated[str, one_of("commodore", "rear admiral", "admiral")]
Die = Annotated[int, within(1, 6)]


class HouseRules(Entry):
    noun = "`house_rules`"
    upkeep_rounding: Annotated[str, one_of("nearest", "up", "down")] = "nearest"
    carry_over: Truth = True
    instalments: Truth = True
    prototype_surcharge: Whole = 0
    capital_mass: Positive = 101
    replace_lost_officers: Truth = True
    neutral_multiplier: Whole = 10
    repair_cost: Whole | None = Field(None, description="Points for each hull or armour box")
    system_repair_cost: Whole | None = Field(
        None, description="Points for each system that is out; under it, fighter groups cost their price"
    )
    cap_repairs: Truth = True
    starting_points: Whole | None = Field(None, description="Warns of starting ships that are worth more")


class Planet(Entry):
    noun = "a planet"
    name: Name
    production: Whole


class System(Entry):
    """A star system. With no `owner` it is neutral."""

    noun = "a system"
    name: Name
    owner: Name | None = None
    defended: Truth = True
    production: Whole | None = Field(None, description="For one planet, named as the system")
    planets: Entries[Planet] = Field(default_factory=list)
    lanes: Some[Name] = Field(default_factory=list)
    pos: Annotated[tuple[Coordinate, Coordinate], exactly(2, "[x, y]")] | None = None

    def creates(self) -> Sequence[str]:
        return (self.name, *(planet.name for planet in self.planets))

    def check(self) -> None:
        if self.production is not None and self.planets:
            message = f"{self.name} has both `production` and `planets`"
            raise ProblemError("bad-value", self.at("production"), message, "give each planet its own")


class _Force(Entry):
    faction: Name
    at_: Name = Field(alias="at")
    zone: Zone = "inner"
    ships: Entries[common.Ship]


class Fleet(_Force):
    noun = "a fleet"
    name: Name

    def creates(self) -> Sequence[str]:
        return (self.name, *(ship.name for ship in self.ships))


class StartingFleet(Fleet):
    """With `faction: Neutral`, what is left of a system's home defence."""

    entered_from: Name | None = Field(None, description="The system that its last jump was from")
    jump_back: Truth = Field(False, description="It was caught and did not win, so it must go back there")

    def check(self) -> None:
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
    damage: common.Damage | None = None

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


class Move(Act):
    """Jumps a fleet along a lane, or changes its zone."""

    verb = "move"
    move: Name
    to: Name | None = None
    zone: Zone | None = None

    def check(self) -> None:
        super().check()
        if not (self.to or self.zone):
            raise ProblemError("missing-key", self.at("move"), "`move` needs `to` or `zone`", "add either")


class Transfer(Act):
    """Moves ships into a new or existing fleet."""

    verb = "transfer"
    transfer: Some[Name]
    into: Name

    def creates(self) -> Sequence[str]:
        return (self.into,)

    def check(self) -> None:
        super().check()
        if not self.transfer:
            raise ProblemError("bad-value", self.at("transfer"), "this transfer has no ships", "name them")


class Merge(Act):
    """Joins one fleet to another."""

    verb = "merge"
    merge: Name
    into: Name


class Build(Act, Sited):
    """Lays down a ship or base at a planet."""

    verb = "build"
    build: Name
    pay: Payment | None = Field(None, description="For each hull, or `max`; by default the whole price")
    count: Count | None = None
    into: Name | None = None

    def creates(self) -> Sequence[str]:
        return (self.build,)


class Fund(Act):
    """Pays an instalment on a hull."""

    verb = "fund"
    fund: Name
    pay: Payment = Field("max", description="By default as much as is owed and can be paid")


class Refit(Act):
    """Adds fittings, for twice their points."""

    verb = "refit"
    refit: Name
    fit: Some[Fitting]
    at_: Name = Field(alias="at")


class Repair(common.Repair):
    """Mends a ship or base at a planet."""

    at_: Name = Field(alias="at")


class Commission(Act):
    """Fills a vacant post with a new officer."""

    verb = "commission"
    commission: Name
    rank: Rank
    ship: Name | None = None

    def creates(self) -> Sequence[str]:
        return (self.commission,)


class Promote(Act):
    """Raises an officer one rank, into a vacant post."""

    verb = "promote"
    promote: Name


class Assign(Act):
    """Puts an officer aboard a ship or base, or with no `ship` ashore."""

    verb = "assign"
    assign: Name
    ship: Name | None = None


class Rename(Act):
    """Renames a ship, fleet or officer."""

    verb = "rename"
    rename: Name
    to: Name
    kind: Annotated[str, one_of("ship", "fleet", "officer")] | None = None

    def creates(self) -> Sequence[str]:
        return (self.to,)


class Intercept(Act):
    """An attempt to intercept a fleet, with both dice."""

    verb = "intercept"
    intercept: Name
    by: Name
    roll: Die
    evasion: Die
    fighters: Annotated[str, one_of("standard", "fast")] | None = None
    endurance: Annotated[int, within(0, 9)] = 0

    def check(self) -> None:
        super().check()
        if self.endurance and not self.fighters:
            hint = "add `fighters: standard` or `fighters: fast`"
            raise ProblemError("bad-value", self.at("endurance"), "only fighters spend endurance", hint)


class Defender(Entry):
    noun = "a garrison's ship"
    design: Name
    count: Count = 1
    fit: Some[Fitting] = Field(default_factory=list)


class Garrison(Act):
    """Records a neutral system's home defence."""

    verb = "garrison"
    garrison: Name
    ships: Entries[Defender]

    def creates(self) -> Sequence[str]:
        return (f"{self.garrison} Home Defence",)


class Bombard(Act):
    """Fires on a planet, cutting its next output."""

    verb = "bombard"
    bombard: Name
    by: Name
    ships: Some[Name] = Field(default_factory=list)
    points: Whole | None = None


class Withdraw(Act):
    """Takes a raider out to the rim."""

    verb = "withdraw"
    withdraw: Name


class Postpone(Act):
    """Puts the battle for an inner system off to the next turn."""

    verb = "postpone"
    postpone: Name
    reason: Text


class Give(Act):
    """Hands a system, fleet or officer to another faction, or a system to `Neutral`."""

    verb = "give"
    give: Name
    to: Name
    kind: Annotated[str, one_of("system", "fleet", "officer")] | None = None


class Retire(Act):
    """Takes a player out, once this turn's control is settled."""

    verb = "retire"
    retire: Name
    to: Name | None = Field(None, description="The faction that takes over all but its treasury")


class Losses(common.Losses):
    """What one side lost."""

    killed: Some[Name] = Field(default_factory=list)
    rescued: ByName[Name] = Field({}, description="Each officer, and the ship that took them off")


class Battle(common.Battle):
    """The result of a battle on the table."""

    zone: Zone | None = None
    joined: Some[Name] = Field(default_factory=list)
    losses: ByName[Losses] = Field(default_factory=dict)

    def creates(self) -> Sequence[str]:
        return [name for lost in self.losses.values() for name in lost.creates()]


class Reinforce(common.Reinforce, _Force):
    """The GM brings a new fleet into play."""

    def creates(self) -> Sequence[str]:
        return (self.reinforce, *(ship.name for ship in self.ships))


Order = Annotated[
    Act,
    by_verb(
        "an order",
        Move,
        Transfer,
        Merge,
        Build,
        Fund,
        Refit,
        Repair,
        Scrap,
        Spend,
        Commission,
        Promote,
        Assign,
        Rename,
    ),
]
Outcome = Annotated[
    Act,
    by_verb(
        "an outcome",
        Battle,
        Postpone,
        Intercept,
        Garrison,
        Bombard,
        Withdraw,
        Harm,
        Give,
        Retire,
        Adjust,
        Reinforce,
        End,
    ),
]


class Changes(Entry):
    """Changes to the set-up, in force from this turn on."""

    noun = "`changes`"
    house_rules: HouseRules | None = None
    designs: Entries[common.DesignChange] = Field(default_factory=list)
    fittings: Entries[common.NewFitting] = Field(default_factory=list)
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
    alliances: Entries[Some[Name]] = Field([], description="All the alliances, until a turn gives others")
    postponed: Some[Name] = Field([], description="The systems whose battle was put off to the first turn")
    bombarded: ByName[Whole] = Field({}, description="What each planet loses from the first turn's output")


class OrderFile(common.OrderFile):
    """One faction's orders for one turn."""

    orders: Entries[Order]


class Turn(common.Turn):
    changes: Changes | None = None
    alliances: Entries[Some[Name]] = Field([], description="All the alliances, until this is next given")
    orders: ByName[Entries[Order]] = Field(default_factory=dict)
    outcomes: Entries[Outcome] = Field(default_factory=list)
