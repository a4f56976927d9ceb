"""The simulator's own record of a jump-lanes position, and the map that it starts from."""

import math
from collections import Counter
from dataclasses import dataclass, field

from simulator.paper import given
from simulator.ships import Ship, names

NEUTRAL = "Neutral"


@dataclass(eq=False)
class Planet:
    name: str
    production: int
    bombarded: int = 0
    output: int = 0
    yard: dict | None = None
    # What may still be spent here this turn.
    cap: int = 0
    hulls: list = field(default_factory=list)


@dataclass(eq=False)
class System:
    name: str
    planets: list
    owner: str = ""
    lanes: list = field(default_factory=list)
    fleets: list = field(default_factory=list)
    bases: list = field(default_factory=list)
    # A neutral whose garrison has still to be recorded.
    awaits_garrison: bool = False
    defended: bool = True
    # Whether its battle is put off this turn.
    put_off: bool = False
    # The interceptor and the target of an intercept battle that is put off.
    chase: tuple = ()
    numbers: Counter = field(default_factory=Counter)
    replacements: list = field(default_factory=list)
    # Only under a club's rules.
    hex: tuple = ()
    vp: int = 0
    idle_until: int = 0
    blockaded: bool = False
    explorers: set = field(default_factory=set)
    known_to: set = field(default_factory=set)
    is_charted: bool = False

    def inner_factions(self):
        found = [each.faction for each in self.fleets if each.zone == "inner"]
        return list(dict.fromkeys(found + [b.faction for b in self.bases] + [NEUTRAL] * self.awaits_garrison))

    def entry(self):
        planets = [
            given(name=planet.name, production=planet.production, yard=planet.yard) for planet in self.planets
        ]
        return given(
            name=self.name,
            owner=self.owner,
            defended=None if self.defended else False,
            production=planets[0]["production"] if len(planets) == 1 else None,
            planets=planets if len(planets) > 1 else None,
            yard=self.planets[0].yard if len(planets) == 1 else None,
            hex="{:02}{:02}".format(*self.hex) if self.hex else None,
            vp=self.vp or None,
            lanes=[name for name in names(self.lanes) if name > self.name],
        )


@dataclass(eq=False)
class Fleet:
    name: str
    faction: str
    system: System
    zone: str
    ships: list
    entered_from: System | None = None
    owes_jump: bool = False
    jumped: bool = False
    engaged: bool = False
    # The keys of its `guard` order, while that stands.
    guard: dict | None = None
    voyage: tuple | None = None
    supplied: bool = True

    @property
    def full_name(self):
        return f"{self.faction}/{self.name}"

    @property
    def thrust(self):
        return min(ship.design.thrust for ship in self.ships)


@dataclass(eq=False)
class Officer:
    name: str
    rank: str
    ship: Ship | None


@dataclass(eq=False)
class Faction:
    name: str
    treasury: int = 0
    income: int = 0
    upkeep: int = 0
    spent: int = 0
    fleets: dict = field(default_factory=dict)
    officers: list = field(default_factory=list)
    # Each an officer and their own faction.
    prisoners: list = field(default_factory=list)
    squadrons: int = 0

    def ships(self):
        return [ship for fleet in self.fleets.values() for ship in fleet.ships]

    def squadron_name(self):
        self.squadrons += 1
        return f"{self.name} Squadron {self.squadrons:03}"

    def form(self, name, system, zone, ships, entered_from=None):
        free, number = name, 1
        while free in self.fleets:
            number += 1
            free = f"{name} {number}"
        fleet = self.fleets[free] = Fleet(free, self.name, system, zone, list(ships), entered_from)
        system.fleets.append(fleet)
        return fleet

    def detach(self, fleet, ships):
        fleet.ships = [ship for ship in fleet.ships if ship not in ships]
        if not fleet.ships:
            del self.fleets[fleet.name]
            fleet.system.fleets.remove(fleet)


def draw_map(dice, namer, count, factions):
    """A grid with lanes missing and some diagonals, so none cross. A fifth of it is neutral."""
    systems = []
    for _ in range(count):
        name = namer.new("system")
        planets = [Planet(name, dice.randrange(70, 131, 5))]
        if dice.random() < 0.15:
            planets = [Planet(f"{name} Prime", 90), Planet(f"{name} Minor", dice.randrange(20, 51, 5))]
        systems.append(System(name, planets))
    width = math.ceil(math.sqrt(count))
    for index, system in enumerate(systems[1:], 1):
        left, above = index % width > 0, index >= width
        behind = [index - 1] * left + [index - width] * above
        chosen = behind if dice.random() < 0.6 else [dice.choice(behind)]
        for other in chosen + [index - width - 1] * (left and above and dice.random() < 0.15):
            system.lanes.append(systems[other])
            systems[other].lanes.append(system)

    realms = {name: [systems[(2 * n + 1) * count // (2 * len(factions))]] for n, name in enumerate(factions)}
    for name, (capital,) in realms.items():
        capital.owner = name
    for _ in range(count * 4 // 5 // len(factions) - 1):
        for name, realm in realms.items():
            border = (each for held in realm for each in held.lanes if not each.owner)
            realm.append(next(border, None) or next(each for each in systems if not each.owner))
            realm[-1].owner = name
    for system in systems:
        system.awaits_garrison = not system.owner and dice.random() < 0.85
        system.defended = bool(system.owner) or system.awaits_garrison
    return systems
