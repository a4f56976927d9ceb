"""Battles, fought or due."""

from dataclasses import dataclass
from typing import NamedTuple

from flagbridge.chronicle.entities import Command, Damage, Officer, Ref, Ship


class Interception(NamedTuple):
    target: Ref
    by: Ref
    roll: int
    speed: int
    evasion: int
    thrust: int
    fighters: str = ""
    endurance: int = 0

    @property
    def chase(self) -> int:
        return self.roll + 1 + self.speed + self.endurance

    @property
    def flight(self) -> int:
        return self.evasion + self.thrust


class Ranges(NamedTuple):
    """In inches, out to which an observer gets each kind of information."""

    sheet: int
    mass: int
    targeting: int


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


@dataclass(frozen=True, slots=True)
class Force:
    """A fleet as it went in; with no fleet, a side's bases."""

    fleet: Ref | None
    ships: tuple[Ship, ...]
    strength: int
    command: Command | None = None


@dataclass(frozen=True, slots=True)
class Loss:
    """`ship` is as it went in, and `damage` is what this battle did."""

    ship: Ship
    fate: str
    damage: Damage | None = None
    captor: str = ""


class Fate(NamedTuple):
    officer: Ref
    fate: str
    # The ship that they were lost with, or that took them off.
    ship: Ref


@dataclass(frozen=True, slots=True)
class Side:
    faction: str
    forces: tuple[Force, ...]
    officers: tuple[Officer, ...] = ()
    enemies: tuple[str, ...] = ()
    won: bool = False
    losses: tuple[Loss, ...] = ()
    fates: tuple[Fate, ...] = ()
    # Ships destroyed, captured or dispersed.
    lost: int = 0
    sensors: Sensors | None = None
    shared_sensors: Sensors | None = None
    disguises: tuple[Disguise, ...] = ()
    # A neutral's budget, and whether its ships have still to be chosen.
    budget: int | None = None
    awaits_garrison: bool = False
    # In a faction's view of a battle that is due, a side known only as contacts.
    hidden: bool = False

    @property
    def ships(self) -> list[Ship]:
        return [ship for force in self.forces for ship in force.ships]

    @property
    def cast(self) -> list[Ref]:
        return [*(ship.ref for ship in self.ships), *(officer.ref for officer in self.officers)]

    @property
    def strength(self) -> int:
        return sum(force.strength for force in self.forces)

    @property
    def value(self) -> int:
        return sum(ship.value for ship in self.ships)

    @property
    def value_lost(self) -> int:
        return sum(loss.ship.value for loss in self.losses if loss.fate != "damaged")

    def loss_of(self, ship: Ship) -> Loss | None:
        return next((loss for loss in self.losses if loss.ship.id == ship.id), None)


@dataclass(frozen=True, slots=True)
class Battle:
    id: str
    turn: int
    system: Ref
    # inner, rim, intercept or star
    kind: str
    sides: tuple[Side, ...]
    title: str = ""
    # None for a draw, and for a battle that is due.
    winner: str | None = None
    attacker: str = ""
    writeup: str = ""
    interceptions: tuple[Interception, ...] = ()
    due: bool = False

    @property
    def ref(self) -> Ref:
        return Ref("battle", self.id, self.title or f"Battle of {self.system.name}")
