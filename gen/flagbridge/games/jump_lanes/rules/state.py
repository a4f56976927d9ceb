"""The state of a jump-lanes campaign, and the questions that every rule asks of it."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Unpack

import networkx as nx

from flagbridge.chronicle import entities
from flagbridge.chronicle.entities import NEUTRAL, Design, Ref, Status
from flagbridge.chronicle.record import GameTerms
from flagbridge.codes import ELIMINATED
from flagbridge.engine import state as common_state
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import CommonState
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.hexes import Hex
from flagbridge.games.jump_lanes.house_rules import HouseRules
from flagbridge.games.jump_lanes.numbers import LEAST_UPKEEP, UPKEEP_POWER, UPKEEP_RATE
from flagbridge.games.jump_lanes.records import (
    Attempt,
    Battle,
    Chance,
    Guard,
    Interception,
    Officer,
    Ship,
    Voyage,
    Yard,
)
from flagbridge.names import fold, unused
from flagbridge.problems import Span
from flagbridge.source.common import Act
from flagbridge.source.fields import Word


class Payment(NamedTuple):
    """Points spent at a planet on one ship, and the order that spent them."""

    ship: str
    points: int
    span: Span


class Replacement(NamedTuple):
    """A neutral's lost ship, and the turn on which a new one comes."""

    turn: int
    design: Design


class Arrival(NamedTuple):
    """When a force came into an inner system, and the entry that brought it."""

    turn: int
    span: Span


class JumpBack(NamedTuple):
    """Where a fleet that was caught and did not win must go, and on which turn."""

    to: "System"
    turn: int


class Retirement(NamedTuple):
    """A faction's leaving: the entry that says so, and the id of the faction that takes over, if one does."""

    entry: Act
    heir: str


class Postponement(NamedTuple):
    """A battle that was put off on an earlier turn: the id that it keeps, and who was last told of it."""

    battle: str
    known_to: frozenset[str]


class Raid(NamedTuple):
    """A bombardment that is ordered for the end of this turn. `ordered` is the fleet as it then was."""

    fleet: "Fleet"
    ordered: Ref
    planet: "Planet"
    withdraw: bool
    span: Span


class Cession(NamedTuple):
    """A gift of a system that is ordered for the end of this turn."""

    giver: FactionState
    system: "System"
    taker: FactionState
    span: Span


class Parting(NamedTuple):
    """The forces that made way in an inner system at the end of a turn."""

    turn: int
    fleets: list["Fleet"]
    # By id, each with the heir who did not get it.
    bases: dict[str, str]


@dataclass(eq=False)
class Planet:
    name: str
    system: "System"
    production: int
    # Bombardment that is felt this turn, and that will be next turn.
    cut: int = 0
    bombarded: int = 0
    payments: list[Payment] = field(default_factory=list)
    yard: Yard | None = None

    @property
    def output(self) -> int:
        return 0 if self.system.halt else max(0, self.production - self.cut)

    @property
    def spent(self) -> int:
        return sum(payment.points for payment in self.payments)

    @property
    def ref(self) -> Ref:
        return Ref("system", self.system.id, self.name)


@dataclass(eq=False)
class Defence:
    """A neutral's recorded garrison."""

    numbers: Counter[str] = field(default_factory=Counter)
    replacements: list[Replacement] = field(default_factory=list)


@dataclass(eq=False)
class System:
    id: str
    name: str
    controller: str = ""
    planets: list[Planet] = field(default_factory=list)
    pos: tuple[float, float] | None = None
    defended: bool = True
    defence: Defence | None = None
    fleets: list["Fleet"] = field(default_factory=list)
    bases: list[str] = field(default_factory=list)
    chases: list["Chase"] = field(default_factory=list)
    # This turn's failed interceptions, which explain a battle that cannot be fought.
    escapes: list[Interception] = field(default_factory=list)
    # Each faction's last, oldest first, to blame if a battle is missing.
    arrivals: dict[str, Arrival] = field(default_factory=dict)
    # Of the battle for its inner system, and of its intercept battle.
    postponement: Postponement | None = None
    chase_postponement: Postponement | None = None
    parting: Parting | None = None
    hex: Hex | None = None
    vp: int = 0
    # Why it makes nothing this turn, if it does not, and what may stop it on later ones.
    halt: str = ""
    idle_until: int = 0
    is_blockaded: bool = False
    # The factions that have been in it, and those that know what is there. With None, all do.
    explorers: set[str] = field(default_factory=set)
    known_to: set[str] | None = None

    def halt_after(self, turn: int) -> str:
        """Why it makes nothing on the turn after that one, as things stand."""
        return "idle" if self.idle_until > turn else "blockade" if self.is_blockaded else ""

    @property
    def ref(self) -> Ref:
        return Ref("system", self.id, self.name)

    @property
    def production(self) -> int:
        return sum(planet.production for planet in self.planets)

    @property
    def has_home_defence(self) -> bool:
        return not self.controller and self.defended and self.production > 0

    @property
    def awaits_garrison(self) -> bool:
        return self.has_home_defence and self.defence is None


@dataclass(eq=False)
class Fleet:
    id: str
    name: str
    faction: str
    system: System
    zone: str
    ships: list[str] = field(default_factory=list)
    entered_from: System | None = None
    jump_back: JumpBack | None = None
    guard: Guard | None = None
    # While it has one, its `system` is a place of its own, which has no id and is on no map.
    voyage: Voyage | None = None

    @property
    def ref(self) -> Ref:
        return Ref("fleet", self.id, self.name, self.faction)


@dataclass(eq=False)
class Chase:
    """A successful interception that awaits its battle."""

    target: Fleet
    # A fleet, or a base's id.
    by: Fleet | str
    interception: Interception
    span: Span


def upkeep_of(mass: int, value: int, house: HouseRules) -> int:
    by_mass = house.upkeep_percent is None
    # Rounding to nine places first keeps an exact cost from being tipped over by floating point.
    cost = round(
        (mass * UPKEEP_RATE) ** UPKEEP_POWER if by_mass else value * (house.upkeep_percent or 0) / 100, 9
    )
    rounded = {"nearest": math.floor(cost + 0.5), "up": math.ceil(cost), "down": math.floor(cost)}
    return max(LEAST_UPKEEP * by_mass, rounded[house.upkeep_rounding])


class ShipChanges(common_state.ShipChanges, total=False):
    upkeep: int
    planet: str
    price: int
    paid: int
    into: str
    body: str
    facing: int | None
    rotates: bool
    engaged: bool
    guard: Guard | None


class State(CommonState[Ship, Battle]):
    house: HouseRules
    game = GameTerms(
        rules="jump-lanes",
        title="Jump lanes",
        words={
            "system": "system",
            "systems": "systems",
            "treasury": "treasury",
            "income": "income",
            "points": "NPV",
            "eliminated": "retired",
        },
    )

    def __init__(self) -> None:
        super().__init__(HouseRules, Ship)
        self.factions[NEUTRAL] = FactionState(
            self.ids.mint("faction", "Neutral"), "Neutral", "Neutral home defences"
        )
        # By folded name.
        self.systems: dict[str, System] = {}
        self.planets: dict[str, Planet] = {}
        self.system_by_id: dict[str, System] = {}
        # Between systems' ids. Positions share it, so a change to the map replaces it with a copy.
        self.lanes: nx.Graph[str] = nx.Graph()
        # The entry that closed each lane that the GM has closed, by the ids of its ends.
        self.closed_lanes: dict[frozenset[str], Span] = {}
        # By faction, then folded name.
        self.fleets: dict[str, dict[str, Fleet]] = {}
        # By ship id.
        self.fleet_of: dict[str, Fleet] = {}
        # In order of seniority by length of service.
        self.officers: dict[str, Officer] = {}
        # Each pair of allies, both ways round.
        self.alliances: set[tuple[str, str]] = set()
        # Each offer of alliance that stands, and each alliance renounced this turn: by whom, and to whom.
        self.offers: set[tuple[str, str]] = set()
        self.renounced: set[tuple[str, str]] = set()
        self.raids: list[Raid] = []
        self.cessions: list[Cession] = []
        # The ships that have jumped, and that have bombarded, this turn.
        self.jumped: set[str] = set()
        self.fired: set[str] = set()
        # Where each of this turn's interceptions was rolled, by its force, target and kind of fighters.
        self.rolled: dict[tuple[Ref, Ref, str], Span] = {}
        # By faction, the systems where it has had a force this turn.
        self.presence: dict[str, set[str]] = {}
        # What to blame for a battle that no arrival of this turn brought about, such as `alliances`.
        self.causes: dict[System, Span] = {}
        # The systems whose inner battle is put off this turn, each with the entry that says so.
        self.put_off: dict[System, Span] = {}
        # The same, for intercept battles.
        self.chases_put_off: dict[System, Span] = {}
        # By id, the factions that leave at the end of this turn.
        self.retiring: dict[str, Retirement] = {}
        self.chances: tuple[Chance, ...] = ()
        self.attempts: tuple[Attempt, ...] = ()
        # The systems where this turn's `outcomes` wait for an interception by or of an unrecorded garrison.
        self.awaiting_garrison: dict[System, list[Fleet]] = {}
        # The ships that ended the last turn out of supply.
        self.unsupplied: set[str] = set()
        self.vp: Counter[str] = Counter()

    def start_turn(self, number: int, is_open: bool) -> None:
        super().start_turn(number, is_open)
        self.jumped, self.fired, self.presence, self.retiring = set(), set(), {}, {}
        self.causes, self.put_off, self.awaiting_garrison, self.rolled = {}, {}, {}, {}
        self.chases_put_off, self.raids, self.cessions = {}, [], []
        for planet in self.planets.values():
            planet.cut, planet.bombarded, planet.payments = planet.bombarded, 0, []
        for system in self.systems.values():
            system.halt, system.is_blockaded = system.halt_after(number - 1), False

    def find_player(self, name: Word, *, or_neutral: bool = False) -> FactionState:
        """A faction that is still in the campaign."""
        faction = self.find_faction(name, or_neutral=or_neutral)
        if faction.eliminated:
            hint = "remove this, or name a faction that is still playing"
            raise self.audit.refuse(ELIMINATED, name.span, f"{faction.name} has retired", hint)
        return faction

    def update(self, ship: entities.Ship, **changes: Unpack[ShipChanges]) -> Ship:
        self.ships[ship.id] = replace(self.ships[ship.id], **changes)
        return self.ships[ship.id]

    def fitted(self, ship: entities.Ship, fit: tuple[str, ...]) -> Ship:
        return self._with_upkeep(super().fitted(ship, fit))

    def hand_over(self, ship: entities.Ship, owner: FactionState, *, prize: bool) -> Ship:
        return self._with_upkeep(self.update(super().hand_over(ship, owner, prize=prize), guard=None))

    def _with_upkeep(self, ship: Ship) -> Ship:
        return (
            ship
            if ship.faction == NEUTRAL
            else self.update(ship, upkeep=upkeep_of(ship.mass, ship.value, self.house))
        )

    def full_names(self, ship: Ship) -> list[str]:
        # Every home defence numbers its ships from 1.
        at_home = [f"{self.whereabouts(ship)[0].name}/{ship.name}"] if ship.faction == NEUTRAL else []
        return super().full_names(ship) + at_home

    def neighbours(self, system: System) -> list[System]:
        """One jump away, in the order in which the lanes were declared."""
        return [self.system_by_id[other] for other in self.lanes[system.id]]

    def with_allies(self, factions: Iterable[str]) -> set[str]:
        own = set(factions)
        return own | {ally for faction, ally in self.alliances if faction in own}

    def hostile(self, one: str, other: str) -> bool:
        return one != other and (one, other) not in self.alliances

    def all_fleets(self) -> list[Fleet]:
        return [fleet for fleets in self.fleets.values() for fleet in fleets.values()]

    def ships_of(self, fleet: Fleet) -> list[Ship]:
        return [self.ships[ship] for ship in fleet.ships]

    def is_engaged(self, fleet: Fleet) -> bool:
        return any(ship.engaged for ship in self.ships_of(fleet))

    def refs(self, ships: Iterable[str]) -> tuple[Ref, ...]:
        return tuple([self.ships[ship].ref for ship in ships])

    def whereabouts(self, ship: entities.Ship) -> tuple[System, str]:
        fleet = self.fleet_of.get(ship.id)
        return (fleet.system, fleet.zone) if fleet else (self.system_by_id[ship.system], "inner")

    def factions_in(self, system: System, zone: str | None = None) -> list[str]:
        """Those with a force in that zone, or in either. A home defence counts before it is recorded."""
        found = {fleet.faction for fleet in system.fleets if zone in (None, fleet.zone)}
        if zone != "rim":
            for base in system.bases:
                found.add(self.ships[base].faction)
            if system.awaits_garrison:
                found.add(NEUTRAL)
        return [faction for faction in self.factions if faction in found] if len(found) > 1 else list(found)

    def inner_ships(self, system: System) -> list[Ship]:
        """Bases too."""
        afloat = [ship for fleet in system.fleets if fleet.zone == "inner" for ship in fleet.ships]
        return [self.ships[ship] for ship in afloat + system.bases]

    def contested(self, system: System, zone: str = "inner") -> bool:
        present = self.factions_in(system, zone)
        return len(present) > 1 and any(self.hostile(one, other) for one in present for other in present)

    def is_put_off(self, system: System) -> bool:
        """Whether its inner battle is put off this turn, and nothing since has made that needless."""
        return system in self.put_off and self.contested(system)

    def is_undecided(self, system: System) -> bool:
        """Whether who is to hold it hangs on a battle that is put off this turn."""
        return self.is_put_off(system) or (
            system in self.chases_put_off
            and any(self.hostile(each, system.controller) for each in self.factions_in(system, "inner"))
        )

    def note_presence(self) -> None:
        for system in self.systems.values():
            for faction in self.factions_in(system):
                self.presence.setdefault(faction, set()).add(system.id)

    def new_fleet(
        self, faction: str, name: str, system: System, zone: str, ships: Iterable[str] = ()
    ) -> Fleet:
        fleets = self.fleets.setdefault(faction, {})
        name = unused(name, fleets)
        fleet_id = self.mint("fleet", self.factions[faction].name, name)
        fleet = fleets[fold(name)] = Fleet(fleet_id, name, faction, system, zone)
        system.fleets.append(fleet)
        self.join(fleet, ships)
        return fleet

    def join(self, fleet: Fleet, ships: Iterable[str]) -> None:
        for ship in list(ships):
            if self.fleet_of.get(ship) is not fleet:
                self.detach(ship)
                fleet.ships.append(ship)
                self.fleet_of[ship] = fleet

    def detach(self, ship: str) -> None:
        """Takes a ship from its fleet. An empty fleet is gone."""
        if fleet := self.fleet_of.pop(ship, None):
            fleet.ships.remove(ship)
            if not fleet.ships:
                del self.fleets[fleet.faction][fold(fleet.name)]
                fleet.system.fleets.remove(fleet)

    def name_fleet(self, fleet: Fleet, faction: str, name: str) -> None:
        del self.fleets[fleet.faction][fold(fleet.name)]
        fleets = self.fleets.setdefault(faction, {})
        fleet.faction, fleet.name = faction, unused(name, fleets)
        fleets[fold(fleet.name)] = fleet

    def lose(self, ship: entities.Ship, status: Status, system: str) -> None:
        self.detach(ship.id)
        if system and ship.id in (bases := self.system_by_id[system].bases):
            bases.remove(ship.id)
        super().lose(ship, status, system)

    def note_arrival(self, faction: str, system: System, span: Span) -> None:
        system.arrivals.pop(faction, None)
        system.arrivals[faction] = Arrival(self.turn, span)

    def aboard(self, ships: Iterable[str]) -> list[Officer]:
        wanted = set(ships)
        return [officer for officer in self.officers.values() if officer.ship in wanted]

    def put_officer(self, officer: Officer) -> Officer:
        self.officers[officer.id] = officer
        return officer

    def hulls(self, faction: FactionState) -> list[Ship]:
        ships = (self.ships[ship] for ship in faction.ships.values())
        return [ship for ship in ships if ship.status == "building"]

    def planets_of(self, faction: FactionState) -> list[Planet]:
        held = (system for system in self.systems.values() if system.controller == faction.id)
        return [planet for system in held for planet in system.planets]

    def put_ashore(self, ships: Iterable[str]) -> None:
        for officer in self.aboard(ships):
            self.journal.tell(events.Assigned(faction=officer.faction, officer=officer.ref, ship=None))
            self.put_officer(replace(officer, ship=""))
