"""The things of a campaign, each as it stood at one moment. They refer to one another by id."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, NamedTuple

NEUTRAL = "neutral"
RANKS = ("commodore", "rear admiral", "admiral")


class Ref(NamedTuple):
    """A mention of a thing, by the name that it then had. With no id, the reader does not know which."""

    kind: str
    id: str
    name: str
    faction: str = ""


@dataclass(frozen=True, slots=True)
class Design:
    id: str
    name: str
    mass: int
    npv: int
    thrust: int
    type: str = ""
    hull: int | None = None
    armour: int = 0
    beams: tuple[int, ...] = ()
    base: str = ""
    ftl: bool = True
    ortillery: int = 0
    fighters: int = 0
    fast_fighters: int = 0
    flag_bridge: bool = False
    ecm: int = 0
    sensors: str = "standard"
    # Only stock designs have a navy.
    navy: str = ""
    code: str = ""

    @property
    def ref(self) -> Ref:
        return Ref("design", self.id, self.name)


@dataclass(frozen=True, slots=True)
class Damage:
    """None means that a system is as built."""

    hull_lost: int = 0
    thrust: int | None = None
    ftl: bool | None = None
    flag_bridge: bool | None = None
    beams: tuple[int, ...] | None = None
    fighters: int | None = None
    fast_fighters: int | None = None
    systems_out: tuple[str, ...] | None = None

    def __bool__(self) -> bool:
        return self is not UNDAMAGED and self != UNDAMAGED

    def after(self, hit: "Damage") -> "Damage":
        """Hull boxes add up, and whatever else the hit records replaces what was there."""
        recorded: dict[str, Any] = {key: value for key, value in asdict(hit).items() if value is not None}
        recorded["hull_lost"] += self.hull_lost
        return replace(self, **recorded)


UNDAMAGED = Damage()


class Line(NamedTuple):
    """One item of a sum: of a ledger, or of a ship's value."""

    kind: str
    points: int
    about: Ref | None = None
    remark: str = ""


@dataclass(frozen=True, slots=True)
class Ship:
    """A ship or a base, from the laying of its hull to its end."""

    id: str
    name: str
    faction: str
    design: Design
    mass: int
    value: int
    worth: tuple[Line, ...] = ()
    fit: tuple[str, ...] = ()
    upkeep: int | None = None
    status: Literal["building", "active", "destroyed", "scrapped", "dispersed"] = "active"
    damage: Damage = UNDAMAGED
    # Where a base stands, a hull is building or a lost ship ended. A ship in service is where its fleet is.
    system: str = ""
    planet: str = ""
    price: int = 0
    paid: int = 0
    body: str = ""
    facing: int | None = None
    rotates: bool = False
    launched: int | None = None
    ended: int | None = None
    # In a faction's view, the turn on which this foreign ship was last met.
    met: int | None = None

    @property
    def ref(self) -> Ref:
        return Ref("ship", self.id, self.name, self.faction)

    @property
    def thrust(self) -> int:
        return self.design.thrust if self.damage.thrust is None else self.damage.thrust

    @property
    def ftl(self) -> bool:
        return (self.design.ftl and not self.design.base) if self.damage.ftl is None else self.damage.ftl

    @property
    def flag_bridge(self) -> bool:
        fitted = self.design.flag_bridge or "flag bridge" in self.fit
        return fitted if self.damage.flag_bridge is None else self.damage.flag_bridge

    @property
    def beams(self) -> tuple[int, ...]:
        return self.design.beams if self.damage.beams is None else self.damage.beams

    @property
    def fighters(self) -> int:
        return self.design.fighters if self.damage.fighters is None else self.damage.fighters

    @property
    def fast_fighters(self) -> int:
        return self.design.fast_fighters if self.damage.fast_fighters is None else self.damage.fast_fighters


@dataclass(frozen=True, slots=True)
class Officer:
    id: str
    name: str
    faction: str
    rank: str
    status: Literal["serving", "killed", "captured"] = "serving"
    ship: str = ""
    held_by: str = ""
    commissioned: int | None = None
    ended: int | None = None
    met: int | None = None

    @property
    def ref(self) -> Ref:
        return Ref("officer", self.id, self.name, self.faction)


class Command(NamedTuple):
    """Whether a fleet is in command. Each cause is a word and the two figures that it compares."""

    in_command: bool
    officer: Ref | None = None
    rank: str = ""
    flag_bridge: bool = False
    limit: int | None = None
    capital_mass: int = 0
    capital_limit: int | None = None
    causes: tuple[tuple[str, int, int], ...] = ()


class Warp(NamedTuple):
    origin: str
    space: int
    exits: tuple[str, ...]
    # Whether next turn is the last on which it can arrive.
    last_chance: bool = False
    retreat: bool = False


@dataclass(frozen=True, slots=True)
class Fleet:
    """In a faction's view a foreign fleet is a contact: no id, name or ships."""

    id: str
    name: str
    faction: str
    system: str
    strength: int
    ships: tuple[str, ...] = ()
    zone: str = ""
    mass: int | None = None
    value: int | None = None
    command: Command | None = None
    jump_back: str = ""
    warp: Warp | None = None
    # The turn on which a contact was seen.
    seen: int | None = None

    @property
    def ref(self) -> Ref:
        return Ref("fleet", self.id, self.name, self.faction)


class Planet(NamedTuple):
    name: str
    production: int
    output: int
    next_output: int


@dataclass(frozen=True, slots=True)
class System:
    """A star system, or in 4000 A.D. a star."""

    id: str
    name: str
    controller: str = ""
    planets: tuple[Planet, ...] = ()
    lanes: tuple[str, ...] = ()
    pos: tuple[float, float] | None = None
    # A neutral's budget for its home defence, while it has one.
    defence: int | None = None
    sector: tuple[int, int, int] | None = None
    resources: str = ""
    home_of: str = ""
    # In a faction's view: when the controller was last seen, and whether it fell to someone unseen.
    seen: int | None = None
    lost: bool = False

    @property
    def ref(self) -> Ref:
        return Ref("system", self.id, self.name)

    @property
    def production(self) -> int:
        return sum(planet.production for planet in self.planets)

    @property
    def output(self) -> int:
        return sum(planet.output for planet in self.planets)


class Posts(NamedTuple):
    posts: int
    filled: int
    vacant: int


@dataclass(frozen=True, slots=True)
class Faction:
    """A figure is None where the game has no such thing, or the reader does not know it."""

    id: str
    name: str
    title: str = ""
    player: str = ""
    colour: str = ""
    systems: int = 0
    opening: int | None = None
    treasury: int | None = None
    income: int | None = None
    upkeep: int | None = None
    spent: int | None = None
    ledger: tuple[Line, ...] = ()
    strength: int | None = None
    value: int | None = None
    posts: Mapping[str, Posts] = field(default_factory=dict)
    allies: tuple[str, ...] = ()
    home: str = ""
    home_captured: bool = False
    eliminated: bool = False
    foreign: bool = False

    @property
    def ref(self) -> Ref:
        return Ref("faction", self.id, self.name, self.id)
