"""The house rules of clubs, in the simulator's own books. With none chosen, nothing here has any effect."""

import math
from collections import Counter, deque

from simulator.chart import NEUTRAL, System

CHOICES = {
    "upkeep_percent": (0, 3),
    "command_limits": (False,),
    "planet_cap": (False,),
    "jump_range": (3, 4),
    "yards": (True,),
    "free_repair": (2, 5),
    "supply_range": (0, 1, 3),
    "attrition": (1, 3),
    "idle_after_capture": (1, 2),
    "blockade": (True,),
    "exploration": ("private", "shared"),
    "hidden_lanes": (True,),
    "vp_target": (150,),
    "last_turn": (23,),
}
# In cube coordinates.
STEPS = [(1, -1, 0), (1, 0, -1), (0, 1, -1), (-1, 1, 0), (-1, 0, 1), (0, -1, 1)]


def some_rules(dice):
    rules = {name: dice.choice(values) for name, values in CHOICES.items() if dice.random() < 0.6}
    if "supply_range" not in rules:
        rules.pop("attrition", None)
    if "exploration" not in rules or "jump_range" in rules:
        rules.pop("hidden_lanes", None)
    return rules


def cube(column, row):
    z = row - (column + column % 2) // 2
    return column, -column - z, z


def distance(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) // 2


class Club:
    def __init__(self, game, dice, rules):
        self.game, self.dice, self.rules, self.vp = game, dice, rules, Counter()
        self.range = rules.get("jump_range")
        self.keeps_score = bool(rules.keys() & {"vp_target", "last_turn"})
        width = math.ceil(math.sqrt(len(game.systems)))
        for index, system in enumerate(game.systems):
            if self.range:
                system.hex = (
                    1 + index % width * 3 + dice.randrange(2),
                    1 + index // width * 3 + dice.randrange(2),
                )
            if self.keeps_score and dice.random() < 0.4:
                system.vp = dice.randint(1, 3)
            if rules.get("yards") and dice.random() < 0.6:
                system.planets[0].yard = {"rate": dice.choice([60, 150]), "mass": dice.choice([40, 300])}

    def works(self, planet, design=None):
        return not self.rules.get("yards") or (
            planet.yard and (design.mass if design else 0) <= planet.yard["mass"]
        )

    def cap(self, planet):
        if not self.rules.get("planet_cap", True):
            return math.inf
        return planet.yard["rate"] if planet.yard else planet.output

    def upkeep(self, ship):
        if "upkeep_percent" in self.rules:
            return (ship.value * self.rules["upkeep_percent"] + 50) // 100
        return max(1, math.floor((ship.mass * 0.06) ** 1.6 + 0.5))

    def turns(self, origin, to):
        if to in origin.lanes or not self.range:
            return 1
        return math.ceil(distance(cube(*origin.hex), cube(*to.hex)) / self.range)

    def also_near(self, here):
        others = (
            each for each in self.game.systems if self.range and each is not here and each not in here.lanes
        )
        return [each for each in others if self.turns(here, each) == 1]

    def long_way(self, fleet):
        """Now and then, a system that is several turns away."""
        if not (self.range and all(ship.ftl for ship in fleet.ships) and self.dice.random() < 0.15):
            return None
        return self.dice.choice(
            [each for each in self.game.systems if self.turns(fleet.system, each) > 1] or [None]
        )

    def set_out(self, fleet, to, zone):
        origin, turn = fleet.system, self.game.turn
        origin.fleets.remove(fleet)
        fleet.voyage = (origin, to, zone, turn, turn + self.turns(origin, to) - 1)
        fleet.system, fleet.zone, fleet.guard = System("", [], fleets=[fleet]), "rim", None

    def land(self):
        for fleet in [fleet for each in self.game.players for fleet in each.fleets.values() if fleet.voyage]:
            origin, to, zone, _, arrives = fleet.voyage
            if arrives == self.game.turn:
                to.fleets.append(fleet)
                fleet.system, fleet.zone, fleet.entered_from, fleet.jumped, fleet.voyage = (
                    to,
                    zone,
                    origin,
                    True,
                    None,
                )

    def _is_base_of(self, system, faction):
        is_friendly = system.owner and not self.game.hostile(system.owner, faction)
        return is_friendly and any(map(self.works, system.planets))

    def in_dock(self):
        """Each ship that is in orbit of its own yard, with that system."""
        return {
            (ship, system)
            for system in self.game.systems
            if self.rules.get("free_repair") and self._is_base_of(system, system.owner)
            for ship in (*system.bases, *(s for f in system.fleets if f.zone == "inner" for s in f.ships))
            if ship.faction == system.owner
        }

    def note_explorers(self):
        for system in self.game.systems if self.rules.get("hidden_lanes") else ():
            system.explorers |= {
                system.owner,
                *(each.faction for each in (*system.fleets, *system.bases)),
            } - {"", NEUTRAL}
            system.known_to |= system.explorers | {
                a for a in self.game.allies if system.explorers & set(self.game.allies)
            }

    def share(self):
        for system in self.game.systems if self.rules.get("exploration") == "shared" else ():
            system.is_charted = bool(system.known_to)

    def close_turn(self, in_dock_at_first):
        game = self.game
        held = {
            ship
            for system in game.systems
            for fleet in system.fleets
            if (system.put_off and fleet.zone == "inner") or fleet in system.chase
            for ship in fleet.ships
        } | {base for system in game.systems if system.put_off for base in system.bases}
        for system in game.systems:
            present = [each.faction for each in (*system.fleets, *system.bases)]
            is_open = system.owner and all(game.hostile(each, system.owner) for each in present)
            system.blockaded = bool(self.rules.get("blockade") and is_open and system.fleets)
            self.vp[system.owner] += system.vp
        for ship in {ship for ship, _ in in_dock_at_first & self.in_dock()} - held:
            ship.mend_boxes(self.rules["free_repair"])
        for fleet in (fleet for faction in game.players for fleet in faction.fleets.values()):
            fleet.supplied = "supply_range" not in self.rules or self._is_supplied(fleet)
            for ship in () if fleet.supplied else set(fleet.ships) - held:
                ship.hull_lost = min(ship.design.hull - 1, ship.hull_lost + self.rules.get("attrition", 0))
        best = max(self.vp[each.name] for each in game.players)
        game.over = best >= self.rules.get("vp_target", math.inf) or game.turn == self.rules.get("last_turn")

    def _is_supplied(self, fleet):
        """It searches outward from the yards, where the engine searches from the fleet."""
        faction, systems = fleet.faction, self.game.systems
        spot = {system: cube(*system.hex) if self.range else system for system in systems}
        there = {at: system for system, at in spot.items()}
        far = {spot[each]: 0 for each in systems if self._is_base_of(each, faction)}
        queue = deque(far)
        while queue:
            at = queue.popleft()
            system = there.get(at)
            if far[at] == self.rules["supply_range"] or (
                system and system.owner and self.game.hostile(system.owner, faction)
            ):
                continue
            steps = (
                [spot[other] for other in system.lanes if self._knows(faction, system, other)]
                if system
                else []
            )
            steps += [tuple(map(sum, zip(at, step, strict=True))) for step in STEPS if self.range]
            for step in steps:
                if step not in far:
                    far[step] = far[at] + 1
                    queue.append(step)
        return (self._on_the_way(fleet) if fleet.voyage else spot[fleet.system]) in far

    def _knows(self, faction, *ends):
        return not self.rules.get("hidden_lanes") or any(
            end.is_charted or faction in end.known_to for end in ends
        )

    def _on_the_way(self, fleet):
        """The hex nearest the straight line, and of two the upper."""
        origin, to, _, left, _ = fleet.voyage
        start, end = cube(*origin.hex), cube(*to.hex)
        gone, whole = self.range * (self.game.turn - left + 1), distance(start, end)
        exact = [a + (b - a) * gone / whole for a, b in zip(start, end, strict=True)]
        around = [
            (x, -x - z, z)
            for x in (math.floor(exact[0]), math.ceil(exact[0]))
            for z in (math.floor(exact[2]), math.ceil(exact[2]))
        ]
        return min(around, key=lambda each: (round(math.dist(each, exact), 6), 2 * each[2] + each[0]))
