"""The things of a campaign, each as it stood at one moment. They refer to one another by id.

A game adds its own fields in subclasses.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, NamedTuple, Protocol, Self

from flagbridge.chronicle.secrecy import Log, Own, Record, Seen, record

# The id of the faction that no player plays, in a game that has one.
NEUTRAL = "neutral"
Status = Literal["building", "active", "destroyed", "scrapped", "dispersed", "retired"]
# From worst to best. Every ship has the first, and cannot lose it.
SENSOR_GRADES = ("standard", "enhanced", "superior")
_SENSOR_FITTINGS = {f"{grade} sensors": grade for grade in SENSOR_GRADES}


class Ref(NamedTuple):
    """A mention of a thing, by the name that it then had. With no id, the reader does not know which."""

    kind: str
    id: str
    name: str
    faction: str = ""


class Equipment(NamedTuple):
    """An entry of a design's `systems`. No rule reads it."""

    name: str
    number: int = 1
    # Clockwise from the bow. With none, they are not given.
    arcs: tuple[str, ...] = ()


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
    systems: tuple[Equipment, ...] = ()
    hull_rows: int = 4
    notes: str = ""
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
    armour_lost: int = 0
    thrust: int | None = None
    ftl: bool | None = None
    flag_bridge: bool | None = None
    beams: tuple[int, ...] | None = None
    fighters: int | None = None
    fast_fighters: int | None = None
    ortillery: int | None = None
    ecm: int | None = None
    sensors: tuple[str, ...] | None = None
    systems_out: tuple[str, ...] | None = None

    def __bool__(self) -> bool:
        return self is not UNDAMAGED and self != UNDAMAGED

    @property
    def boxes_lost(self) -> int:
        return self.hull_lost + self.armour_lost

    def after(self, hit: "Damage") -> "Damage":
        """Boxes add up, and whatever else the hit records replaces what was there."""
        values = ((field.name, getattr(hit, field.name)) for field in fields(hit))
        recorded: dict[str, Any] = {key: value for key, value in values if value is not None}
        recorded["hull_lost"] += self.hull_lost
        recorded["armour_lost"] += self.armour_lost
        return replace(self, **recorded)

    def after_refit(self, added: Sequence[str]) -> "Damage":
        """New fittings work, whatever became of the old ones."""
        left = (grade for grade in self.sensors or () if grade != "standard")
        sensors = (*left, *sensors_among(added)) or self.sensors
        return replace(
            self,
            flag_bridge=None if "flag bridge" in added else self.flag_bridge,
            ecm=None if self.ecm is None else self.ecm + added.count("ecm"),
            sensors=None if self.sensors is None else sensors,
        )


def sensors_among(fit: Sequence[str]) -> tuple[str, ...]:
    """The grade of each fitting that is a set of sensors."""
    return tuple([_SENSOR_FITTINGS[name] for name in fit if name in _SENSOR_FITTINGS])


UNDAMAGED = Damage()
# The single figures of a ship that its damage may replace.
_AS_BUILT = ("thrust", "ftl", "flag_bridge", "fighters", "fast_fighters", "ortillery", "ecm")


class Entity(Protocol):
    """Something of a faction's that has a page, and may be renamed or lost."""

    @property
    def ref(self) -> Ref: ...

    @property
    def ended(self) -> int | None: ...


class Fitting(NamedTuple):
    """Something that a ship carries on top of its design."""

    name: str
    mass: int
    points: int


class Worth(NamedTuple):
    """One item of a ship's value. With no remark it is the design itself."""

    points: int
    remark: str = ""
    fitting: bool = False


@record
class Ship(Record):
    """A ship or a base, from the laying of its hull to its end."""

    id: Seen[str]
    name: Seen[str]
    faction: Seen[str]
    design: Seen[Design]
    mass: Own[int] = 0
    value: Own[int] = 0
    worth: Own[tuple[Worth, ...]] = ()
    fit: Own[tuple[str, ...]] = ()
    status: Own[Status] = "active"
    damage: Own[Damage] = UNDAMAGED
    # Where a base stands, a hull is building or a lost ship ended. A ship in service is where its fleet is.
    system: Own[str] = ""
    launched: Log[int | None] = None
    ended: Own[int | None] = None
    # In a faction's view, the turn on which this foreign ship was last met.
    met: int | None = None

    def passed_to(self, faction: str) -> Self:
        """As an onlooker or its old owner remembers it, once another faction has it."""
        return replace(self, faction=faction)

    @property
    def ref(self) -> Ref:
        return Ref("ship", self.id, self.name, self.faction)

    @property
    def undamaged(self) -> Self:
        return self if self.damage is UNDAMAGED else replace(self, damage=UNDAMAGED)

    def damage_after(self, hit: Damage) -> Damage:
        """A system that the hit leaves as it was built is no longer damaged."""
        if hit is UNDAMAGED:
            return self.damage
        built, hurt = self.undamaged, replace(self, damage=self.damage.after(hit))
        whole: dict[str, Any] = {key: None for key in _AS_BUILT if getattr(hurt, key) == getattr(built, key)}
        whole |= {
            key: None
            for key in ("beams", "sensors")
            if sorted(getattr(hurt, key)) == sorted(getattr(built, key))
        }
        return replace(hurt.damage, **whole, systems_out=hurt.damage.systems_out or None)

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

    @property
    def ortillery(self) -> int:
        return self.design.ortillery if self.damage.ortillery is None else self.damage.ortillery

    @property
    def ecm(self) -> int:
        return self.design.ecm + self.fit.count("ecm") if self.damage.ecm is None else self.damage.ecm

    @property
    def sensors(self) -> tuple[str, ...]:
        """The grade of each working set that is better than standard."""
        fitted = (self.design.sensors, *sensors_among(self.fit))
        left = fitted if self.damage.sensors is None else self.damage.sensors
        return tuple(grade for grade in left if grade != "standard")

    @property
    def best_sensors(self) -> str:
        return max(self.sensors, key=SENSOR_GRADES.index, default="standard")


@record
class Fleet(Record):
    """In a faction's view a foreign fleet is a contact: no id, name or ships."""

    id: Own[str] = ""
    name: Own[str] = ""
    faction: Seen[str]
    # Empty while it is in no system.
    system: Seen[str]
    strength: Seen[int]
    ships: Own[tuple[str, ...]] = ()
    mass: Own[int | None] = None
    value: Own[int | None] = None

    @property
    def ref(self) -> Ref:
        return Ref("fleet", self.id, self.name, self.faction)

    @property
    def has_own_name(self) -> bool:
        """False if it only goes by the name of the place where it stands."""
        return True

    @property
    def presence(self) -> object:
        """What its system's page says of it, to be compared from turn to turn."""
        return self.faction, self.id, self.strength, self.ships

    @property
    def last_system(self) -> str:
        """Where it is, or where it set out from if it is in no system."""
        return self.system

    @property
    def commander(self) -> Ref | None:
        return None


@record
class System(Record):
    """A place that can be held."""

    id: Seen[str]
    name: Seen[str]
    controller: Own[str] = ""

    @property
    def ref(self) -> Ref:
        return Ref("system", self.id, self.name)

    @property
    def other_names(self) -> tuple[str, ...]:
        """Those of its parts, which lead to its page too."""
        return ()

    @property
    def holder_unknown(self) -> bool:
        """In a faction's view, whether an empty `controller` is a gap in its knowledge."""
        return False

    @property
    def last_seen(self) -> int | None:
        """In a faction's view, the turn that `controller` dates from. None if it is never out of date."""
        return None

    def sealed(self, before: Self) -> Self:
        """In an open turn, with the GM's changes and none of the turn's play."""
        return replace(self, controller=before.controller)

    def without_forces(self) -> Self:
        """With nothing that tells where ships are, or what they have done."""
        return self.sealed(self)
