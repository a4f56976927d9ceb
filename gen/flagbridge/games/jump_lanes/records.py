"""What this game adds to the chronicle's records, and who may know it."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Literal, NamedTuple, Self

import networkx as nx

from flagbridge.chronicle import battles, entities
from flagbridge.chronicle.entities import Entity, Ref
from flagbridge.chronicle.faction import Faction as CommonFaction
from flagbridge.chronicle.position import Position as CommonPosition
from flagbridge.chronicle.secrecy import Log, Own, Record, Seen, record
from flagbridge.games.jump_lanes.hexes import Hex
from flagbridge.games.jump_lanes.house_rules import HouseRules
from flagbridge.games.jump_lanes.numbers import CHASE_BONUS, Ranges


class Guard(NamedTuple):
    """The terms on which a force tries to intercept without being asked."""

    # The most ships that a target may have, or None for any number.
    up_to: int | None = None
    # The kind of fighters that it sends. With none, its ships give chase.
    fighters: str = ""
    endurance: int = 0


class Yard(NamedTuple):
    rate: int
    # Of the largest design that it builds, or None for any.
    mass: int | None


class Voyage(NamedTuple):
    """A move that takes more than one turn, between two systems' ids."""

    origin: str
    to: str
    # Empty if it is left to depend on who then holds the system.
    zone: str
    left: int
    arrives: int
    turns_gone: int = 1

    def reached(self, origin: Hex, to: Hex, jump_range: int | None) -> Hex:
        """It is short of its goal, even if the range has been changed on the way."""
        return origin.toward(to, min((jump_range or 0) * self.turns_gone, origin.distance(to) - 1))


@record
class Ship(entities.Ship):
    # None for a neutral's.
    upkeep: Own[int | None] = None
    # The yard that laid it down, and the state of the bill.
    planet: Log[str] = ""
    price: Log[int] = 0
    paid: Log[int] = 0
    # The name of the fleet that a hull is to join.
    into: Log[str] = ""
    # A base's site.
    body: Own[str] = ""
    facing: Own[int | None] = None
    rotates: Own[bool] = False
    # Whether it is held in a battle that has been put off.
    engaged: Own[bool] = False
    # Only a base has one of its own.
    guard: Own[Guard | None] = None

    def groups(self, kind: str) -> int:
        """How many groups of `standard` or `fast` fighters it has left."""
        return self.fast_fighters if kind == "fast" else self.fighters

    @property
    def owed(self) -> int:
        return self.price - self.paid

    @property
    def is_standing_base(self) -> bool:
        return bool(self.design.base) and self.status == "active"

    def passed_to(self, faction: str) -> Self:
        return replace(self, faction=faction, upkeep=None, engaged=False, guard=None)


@record
class Officer(Record):
    id: Seen[str]
    name: Seen[str]
    faction: Seen[str]
    rank: Seen[str]
    status: Seen[Literal["serving", "killed", "captured", "retired"]] = "serving"
    # Empty for ashore.
    ship: Own[str] = ""
    held_by: str = ""
    commissioned: Log[int | None] = None
    ended: Seen[int | None] = None
    # In a faction's view, the turn on which this foreign officer was last met.
    met: int | None = None

    @property
    def ref(self) -> Ref:
        return Ref("officer", self.id, self.name, self.faction)


class Cause(NamedTuple):
    """Why a fleet is out of command, with the two figures that are compared."""

    kind: str
    has: int = 0
    most: int = 0


class Command(NamedTuple):
    in_command: bool
    officer: Ref | None = None
    rank: str = ""
    flag_bridge: bool = False
    limit: int | None = None
    capital_mass: int = 0
    capital_limit: int | None = None
    causes: tuple[Cause, ...] = ()


@record
class Fleet(entities.Fleet):
    zone: Seen[str]
    command: Own[Command | None] = None
    # The system that its last jump was from, and the one that it must jump back to.
    entered_from: Own[str] = ""
    jump_back: Own[str] = ""
    # Whether it has a ship in a battle that has been put off.
    engaged: Own[bool] = False
    guard: Own[Guard | None] = None
    # While it is in transit, and so in no system.
    voyage: Own[Voyage | None] = None
    # None in a campaign that has no supply.
    supplied: Own[bool | None] = None
    # In a faction's view, the turn on which this contact was seen.
    seen: int | None = None

    @property
    def last_system(self) -> str:
        return self.voyage.origin if self.voyage else self.system

    @property
    def presence(self) -> object:
        return self.faction, self.id, self.strength, self.ships, self.zone

    @property
    def commander(self) -> Ref | None:
        return self.command.officer if self.command else None


class BaseContact(NamedTuple):
    """Another faction's bases in one system, as a faction saw them."""

    system: str
    faction: str
    bases: int
    seen: int


@record
class Planet(Record):
    name: Seen[str]
    production: Seen[int]
    # Bombardment that is felt this turn, and that will be next turn.
    cut: Own[int] = 0
    next_cut: Own[int] = 0
    yard: Seen[Yard | None] = None
    # Why it makes nothing this turn, and next: `idle` or `blockade`.
    halt: Own[str] = ""
    next_halt: Own[str] = ""

    @property
    def output(self) -> int:
        return 0 if self.halt else max(0, self.production - self.cut)

    @property
    def next_output(self) -> int:
        return 0 if self.next_halt else max(0, self.production - self.next_cut)


@record
class System(entities.System):
    planets: Seen[tuple[Planet, ...]] = ()
    pos: Seen[tuple[float, float] | None] = None
    # What its home defence may be worth whenever it is neutral; 0 if it would have none.
    budget: int = 0
    # In a faction's view: when the controller was last seen, whether it then fell to someone unseen,
    # and whether it has not been seen since it was added to the chart or its holder retired.
    seen: int | None = None
    lost: bool = False
    unseen: bool = False
    hex: Seen[Hex | None] = None
    vp: Seen[int] = 0
    # The last turn on which it is idle, if that is still to come.
    idle_until: Own[int] = 0
    # The factions that know what is in it, or None for all. In a view, whether the reader is not one.
    known_to: frozenset[str] | None = None
    unexplored: bool = False

    @property
    def has_yard(self) -> bool:
        return any(planet.yard for planet in self.planets)

    @property
    def is_blockaded(self) -> bool:
        return any(planet.next_halt == "blockade" for planet in self.planets)

    @property
    def defence(self) -> int | None:
        """The budget of its home defence, while it has one."""
        return self.budget if self.budget and not self.controller else None

    @property
    def production(self) -> int:
        return sum(planet.production for planet in self.planets)

    @property
    def output(self) -> int:
        return sum(planet.output for planet in self.planets)

    @property
    def other_names(self) -> tuple[str, ...]:
        return tuple(planet.name for planet in self.planets)

    @property
    def holder_unknown(self) -> bool:
        return self.lost or self.unseen

    @property
    def last_seen(self) -> int | None:
        return self.seen

    def sealed(self, before: Self) -> Self:
        planets = tuple(replace(planet, next_cut=0) for planet in self.planets)
        return replace(self, controller=before.controller, planets=planets)


class Posts(NamedTuple):
    posts: int
    filled: int
    vacant: int


@record
class Faction(CommonFaction):
    eliminated: Seen[bool] = False
    upkeep: Own[int | None] = None
    # By rank.
    posts: Own[Mapping[str, Posts]] = field(default_factory=dict)
    allies: Own[tuple[str, ...]] = ()
    # The factions to which its offer of alliance stands, and those whose offer stands to it.
    offers_to: Own[tuple[str, ...]] = ()
    offers_from: Own[tuple[str, ...]] = ()
    # The allies with which it parts next turn, whichever of the two said so.
    parts_from: Own[tuple[str, ...]] = ()
    # The ids of those that are no longer prototypes to it.
    designs_had: Own[frozenset[str]] = frozenset()

    @property
    def allies_to_be(self) -> tuple[str, ...]:
        """Those with which it is allied from next turn, since both have made the offer."""
        return tuple(other for other in self.offers_to if other in self.offers_from)


@record
class Interception(Record):
    """A faction knows only its own side's sum. In its view the other side's die is 0."""

    target: Seen[Ref]
    by: Seen[Ref]
    roll: int = 0
    speed: int = 0
    fighters: str = ""
    endurance: int = 0
    evasion: int = 0
    thrust: int = 0

    @property
    def chase(self) -> int:
        return self.roll + CHASE_BONUS + self.speed + self.endurance

    @property
    def flight(self) -> int:
        return self.evasion + self.thrust


@record
class Chance(Record):
    """An interception that could still be tried in an open turn. Only the interceptor is told of it."""

    by: Seen[Ref]
    system: Seen[Ref]
    # The target as a contact, and then as the GM knows it.
    enemy: Seen[str]
    zone: Seen[str]
    strength: Seen[int]
    target: Ref | None = None
    # For a base, the kind of fighters that it would have to send.
    fighters: Seen[str] = ""


class Attempt(NamedTuple):
    """An interception that a guard's orders call for, and that has yet to be rolled."""

    by: Ref
    target: Ref
    guard: Guard


class Sensors(NamedTuple):
    grade: str
    clear: Ranges
    jammed: Ranges


class Disguise(NamedTuple):
    """The most mass that a ship with ECM can show, without and with jamming."""

    ship: str
    systems: int
    mass: int
    mass_jamming: int


class Fate(NamedTuple):
    officer: Ref
    fate: str
    # The ship that they were lost with, or that took them off.
    ship: Ref


@record
class Force(battles.Force):
    # None for bases.
    command: Own[Command | None] = None
    # Whether it is an interception's target.
    caught: Own[bool] = False
    supplied: Own[bool | None] = None

    @property
    def commander(self) -> Ref | None:
        return self.command.officer if self.command else None


@record
class Side(battles.Side):
    forces: tuple[Force, ...] = ()
    officers: tuple[Officer, ...] = ()
    fates: tuple[Fate, ...] = ()
    sensors: Own[Sensors | None] = None
    shared_sensors: Own[Sensors | None] = None
    disguises: Own[tuple[Disguise, ...]] = ()
    # A neutral's budget, and whether its ships have still to be chosen.
    budget: Seen[int | None] = None
    awaits_garrison: Seen[bool] = False
    caught: Seen[bool] = False

    @property
    def cast(self) -> list[Ref]:
        return [*(ship.ref for ship in self.ships), *(officer.ref for officer in self.officers)]


@record
class Battle(battles.Battle):
    sides: tuple[Side, ...] = ()
    # inner, rim or intercept
    kind: Seen[str]
    interceptions: tuple[Interception, ...] = ()
    # Whether it is due, but has been put off to the next turn.
    postponed: Seen[bool] = False


@record
class Position(CommonPosition):
    house_rules: Seen[HouseRules]
    factions: Mapping[str, Faction] = field(default_factory=dict)
    systems: Mapping[str, System] = field(default_factory=dict)
    fleets: tuple[Fleet, ...] = ()
    ships: Mapping[str, Ship] = field(default_factory=dict)
    battles: tuple[Battle, ...] = ()
    due: tuple[Battle, ...] = ()
    # Between systems' ids. Positions share it until the GM changes the map, so it is never altered.
    lanes: Seen["nx.Graph[str]"] = field(repr=False)
    officers: Mapping[str, Officer] = field(default_factory=dict)
    # Only a faction's view has any.
    base_contacts: tuple[BaseContact, ...] = ()
    chances: tuple[Chance, ...] = ()
    # Only an open turn has any.
    attempts: tuple[Attempt, ...] = ()
    # The systems in which each faction had a ship or base this turn.
    presence: Mapping[str, frozenset[str]] = field(default_factory=dict)

    @property
    def other_entities(self) -> Mapping[str, Mapping[str, Entity]]:
        return {"officer": self.officers}

    @property
    def due_now(self) -> Sequence[Battle]:
        return [battle for battle in self.due if not battle.postponed]
