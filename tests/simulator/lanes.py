"""A jump-lanes game: its set-up and its sequence of play."""

import random

from flagbridge.chronicle.entities import Design
from simulator import lanes_diplomacy, lanes_orders, lanes_outcomes, lanes_players
from simulator.chart import NEUTRAL, Faction, Officer, draw_map
from simulator.club import Club
from simulator.paper import FACTIONS, Names, given
from simulator.ships import CLUB_FITTINGS, REPAIR_COST, SYSTEM_REPAIR_COST, Ship, some_design

BASE = {"name": "Sentinel", "mass": 30, "npv": 105, "thrust": 0, "hull": 10, "base": "star"}


class LanesGame:
    over = False

    def __init__(self, dice, factions=3, systems=12, ships=36, battles=2, house_rules=()):
        self.dice, self.namer, self.writeups = dice, Names(dice), {}
        # For the rarer choices, so that one more of those does not change every seed's whole game.
        self.whims = random.Random(repr(dice.getstate()))
        self.players = [Faction(name) for name in FACTIONS[:factions]]
        self.factions = {each.name: each for each in (*self.players, Faction(NEUTRAL))}
        self.systems = draw_map(dice, self.namer, systems, FACTIONS[:factions])
        self.club = Club(self, random.Random(repr(self.whims.getstate())), dict(house_rules))
        self.navy_size, self.battles_a_turn = ships // factions, battles
        self.base_design = Design(id="", **BASE)
        self.allies = []
        # The two players who are to make the next alliance by their own orders.
        self.courting = []
        # This turn's orders that wait for its end.
        self.raids, self.cessions = [], []
        self.caps_repairs = dice.random() < 0.5
        self.turn = 0
        # Where this turn's inner battles will be.
        self.fronts = set()

    def hostile(self, one, other):
        return one != other and {one, other} != set(self.allies)

    def contested(self, system):
        present = system.inner_factions()
        return any(self.hostile(one, other) for one in present for other in present)

    def undecided(self, system):
        intruders = any(self.hostile(each, system.owner) for each in system.inner_factions())
        return system.put_off or bool(system.chase and intruders)

    def realm(self, name):
        return [system for system in self.systems if system.owner == name]

    def new_ship(self, faction, design=None):
        design = design or some_design(self.dice)
        return Ship(self.namer.new("ship"), faction.name, design, serial=len(self.namer.given))

    def set_up(self):
        fleets, bases, officers = [], [], []
        for faction in self.players:
            realm = self.realm(faction.name)
            count = max(3, self.navy_size // 7)
            for number in range(count):
                ships = [self.new_ship(faction) for _ in range(number, max(count, self.navy_size - 1), count)]
                fleet = faction.form(faction.squadron_name(), self.dice.choice(realm), "inner", ships)
                if number < 3:
                    ships[0].fit.append("flag bridge")
                    officer = Officer(self.namer.new("officer"), lanes_orders.RANKS[number], ships[0])
                    faction.officers.append(officer)
                    officers.append(
                        given(name=officer.name, faction=faction.name, rank=officer.rank, ship=ships[0].name)
                    )
                entries = [ship.entry() for ship in ships]
                if number == 2:
                    entries[-1] |= given(damage=ships[-1].harm(self.dice))
                fleets.append(
                    given(name=fleet.name, faction=faction.name, at=fleet.system.name, ships=entries)
                )
            realm[0].bases.append(self.new_ship(faction, self.base_design))
            bases.append(realm[0].bases[0].entry() | {"faction": faction.name, "at": realm[0].name})
        self.club.note_explorers()
        self.club.share()
        return {
            "campaign": {
                "format": 1,
                "title": "A simulated war",
                "rules": "jump-lanes",
                "factions": [
                    {"name": each.name, "title": f"The {each.name} League"} for each in self.players
                ],
                "designs": [BASE],
                "fittings": CLUB_FITTINGS,
                "house_rules": {
                    "repair_cost": REPAIR_COST,
                    "system_repair_cost": SYSTEM_REPAIR_COST,
                    "cap_repairs": self.caps_repairs,
                    # The richest player is just within it.
                    "starting_points": max(sum(ship.value for ship in each.ships()) for each in self.players),
                    **self.club.rules,
                },
            },
            "forces": {"fleets": fleets, "bases": bases, "officers": officers},
            "map": {"systems": [system.entry() for system in self.systems]},
        }

    def play(self, number, is_open):
        self.turn, self.raids, self.cessions = number, [], []
        turn = {"date": f"Month {number}", **self._changes()}
        for system in self.systems:
            lanes_outcomes.raise_neutrals(
                self, system, [d for due, d in system.replacements if due == number]
            )
        self._open_books()

        in_dock = self.club.in_dock()
        self.fronts = {system for system in self.systems if self.contested(system)}
        # The players who choose first get the turn's battles, so they take it in turns.
        choosing = self.dice.sample(self.players, len(self.players))
        orders = {faction.name: lanes_orders.orders(self, faction) for faction in choosing}
        self.club.land()
        for faction in self.players:
            for fleet in [fleet for fleet in faction.fleets.values() if fleet.owes_jump]:
                lanes_orders.jump_back(self, faction, fleet, "rim")
        self.club.note_explorers()

        for faction in self.players:
            orders[faction.name] += lanes_orders.spare_the_dice(self, faction)
        turn["orders"] = given(**{faction.name: orders[faction.name] for faction in self.players})
        outcomes, chases = lanes_outcomes.interceptions(self)
        if not is_open:
            outcomes += lanes_outcomes.results(self, chases)
            lanes_outcomes.ordered_raids(self)
            self._settle()
            self._deliver()
            lanes_diplomacy.complete_cessions(self)
            outcomes += lanes_players.retirement(self)
            self.club.close_turn(in_dock)
            self.club.note_explorers()
            self.club.share()
        return turn | given(outcomes=outcomes)

    def _changes(self):
        if joining := lanes_players.newcomer(self):
            return {"changes": joining}
        turn = {}
        if self.turn > lanes_diplomacy.GM_LISTS_UNTIL:
            lanes_diplomacy.follow_orders(self)
        elif self.turn % 8 in (3, 7) and len(self.players) > 2:
            self.allies = [each.name for each in self.dice.sample(self.players, 2)] * (self.turn % 8 == 3)
            turn["alliances"] = [self.allies] if self.allies else []
        single = [system for system in self.systems if system.owner and len(system.planets) == 1]
        if single and self.dice.random() < 0.1:
            planet = self.dice.choice(single).planets[0]
            planet.production = self.dice.randrange(70, 131, 5)
            turn["changes"] = {"systems": [{"name": planet.name, "production": planet.production}]}
            turn["notes"] = f"A new survey of [[{planet.name}]] is in."
        return turn

    def _open_books(self):
        for system in self.systems:
            for planet in system.planets:
                is_halted = system.blockaded or self.turn <= system.idle_until
                planet.output = 0 if is_halted else max(0, planet.production - planet.bombarded)
                planet.cap, planet.bombarded = self.club.cap(planet), 0
            if system.chase and not self.hostile(*(fleet.faction for fleet in system.chase)):
                system.chase = ()
            for fleet in system.fleets:
                fleet.jumped = False
                fleet.engaged = (system.put_off and fleet.zone == "inner") or fleet in system.chase
            system.put_off = False
        for faction in self.factions.values():
            if faction.name == NEUTRAL:
                continue
            bases = [base for system in self.systems for base in system.bases if base.faction == faction.name]
            faction.income = sum(p.output for system in self.realm(faction.name) for p in system.planets)
            faction.upkeep, faction.spent = sum(map(self.club.upkeep, faction.ships() + bases)), 0
            faction.treasury += faction.income - faction.upkeep

    def hand_over(self, system, owner):
        """With no `owner` it goes neutral."""
        system.owner, system.replacements = owner, []
        system.awaits_garrison = system.defended and not owner
        system.numbers.clear()
        for planet in system.planets:
            planet.hulls = []

    def _settle(self):
        for system in self.systems:
            present = system.inner_factions()
            if system.owner in present or NEUTRAL in present or self.undecided(system):
                continue
            ships = [
                s for fleet in system.fleets if fleet.zone == "inner" for s in fleet.ships
            ] + system.bases
            masses = {
                each.name: sum(ship.mass for ship in ships if ship.faction == each.name)
                for each in self.players
                if each.name in present and self.hostile(each.name, system.owner)
            }
            if masses:
                self.hand_over(system, max(masses, key=masses.get))
                system.idle_until = self.turn + self.club.rules.get("idle_after_capture", 0)

    def _deliver(self):
        yards = [
            (system, planet)
            for system in self.systems
            if not self.undecided(system)
            for planet in system.planets
        ]
        paid = [(hull, system, planet) for system, planet in yards for hull in planet.hulls if not hull.owed]
        for hull, system, planet in sorted(paid, key=lambda each: each[0].serial):
            planet.hulls.remove(hull)
            faction = self.factions[hull.faction]
            fleet = faction.fleets.get(hull.into)
            if hull.design.base:
                system.bases.append(hull)
            elif fleet and fleet.system is system:
                fleet.ships.append(hull)
            else:
                faction.form(hull.name if fleet else hull.into, system, "inner", [hull])

    def tally(self):
        return {
            each.name: {
                "treasury": each.treasury,
                "income": each.income,
                "upkeep": each.upkeep,
                "spent": each.spent,
                "systems": len(self.realm(each.name)),
                **({"vp": self.club.vp[each.name]} if self.club.keeps_score else {}),
            }
            for each in self.factions.values()
            if each.name != NEUTRAL
        }
