"""A 4000 A.D. game, classic or tabletop. A classic counter is a ship whose name is never written down."""

from dataclasses import dataclass, field

from flagbridge.games.ad4000.rules.board import CORNER_HOMES, built_in_stars
from simulator.paper import FACTIONS, Names, given, writeup
from simulator.ships import REPAIR_COST, SYSTEM_REPAIR_COST, Ship, casualties, names, some_design


@dataclass(eq=False)
class Star:
    name: str
    sector: tuple
    resources: str
    # Ships by player, in order of arrival.
    fleets: dict = field(default_factory=dict)

    def steps(self, other):
        return sum(abs(a - b) for a, b in zip(self.sector, other.sector, strict=True))


@dataclass(eq=False)
class Voyage:
    name: str
    ships: list
    origin: Star
    left: int
    bound_for: Star | None = None


@dataclass(eq=False)
class Player:
    name: str
    home: Star
    stockpile: int = 0
    income: int = 0
    spent: int = 0
    voyages: list = field(default_factory=list)
    captured: bool = False
    eliminated: bool = False


class HyperspaceGame:
    def __init__(self, dice, battles, factions=4, ships=15, to_the_death=False):
        self.dice, self.namer, self.writeups = dice, Names(dice), {}
        self.battles, self.classic = battles, battles == "classic"
        self.starting_ships, self.to_the_death = ships, to_the_death
        self.stars = [Star(*each) for each in built_in_stars()]
        homes = [next(star for star in self.stars if star.name == home) for home in CORNER_HOMES]
        self.players = [Player(*each) for each in zip(FACTIONS, homes[:factions], strict=False)]
        self.turn = 0

    @property
    def remaining(self):
        return [player for player in self.players if not player.eliminated]

    @property
    def over(self):
        return len(self.remaining) == 1

    def enemies(self, star, player):
        return [other for other in self.remaining if other is not player and other in star.fleets]

    def twin(self, star):
        return next(other for other in self.stars if other.sector == star.sector and other is not star)

    def put(self, star, player, ships):
        if ships:
            star.fleets.setdefault(player, []).extend(ships)
        if captor := next((each for each in star.fleets if not each.eliminated), None):
            for loser in [each for each in star.fleets if each.eliminated]:
                star.fleets[captor] += star.fleets.pop(loser)

    def take(self, star, player, ships):
        star.fleets[player] = [ship for ship in star.fleets[player] if ship not in ships]
        if not star.fleets[player]:
            del star.fleets[player]

    def _buy(self, player):
        """Spends the stockpile on ships at home."""
        ships = []
        while player.stockpile >= 100:
            design = some_design(self.dice, 100 if self.classic else player.stockpile)
            ships.append(Ship(self.namer.new("ship"), player.name, design))
            self._pay(player, 100 if self.classic else ships[-1].value)
        self.put(player.home, player, ships)
        return [] if self.classic else ships

    def set_up(self):
        fleets = []
        for player in self.players:
            player.stockpile = 100 * self.starting_ships
            ships = [ship.entry() for ship in self._buy(player)] or self.starting_ships
            fleets.append({"faction": player.name, "at": player.home.name, "ships": ships})
        campaign = {
            "format": 1,
            "title": "A simulated war",
            "rules": "4000ad",
            "house_rules": {"battles": self.battles, "starting_ships": self.starting_ships},
            "factions": [{"name": player.name, "home": player.home.name} for player in self.players],
            "fleets": fleets,
        }
        if not self.classic:
            campaign["house_rules"] |= {"repair_cost": REPAIR_COST, "system_repair_cost": SYSTEM_REPAIR_COST}
        return {"campaign": campaign}

    def play(self, number, is_open):
        self.turn = number
        orders, outcomes = {player.name: [] for player in self.players}, []
        for player in self.players:
            player.income = player.spent = 0
            if number >= 3 and number % 2 and not (player.captured or player.eliminated):
                held = [star.resources for star in self.stars if player in star.fleets]
                player.income = 100 * (held.count("both") + min(map(held.count, ("population", "materials"))))
                player.stockpile += player.income
        for player in self.players:
            if player.income:
                orders[player.name] += [ship.entry("build") for ship in self._buy(player)]
        for player in self.players:
            orders[player.name] += self._arrivals(player)
            if not player.eliminated:
                orders[player.name] += [
                    *self._repairs(player),
                    *self._spending(player),
                    *self._departure(player),
                ]
                outcomes += self._battles(player, is_open)
            self._check_homes(player)
            if self.over:
                break
        return given(orders=given(**orders), outcomes=[] if is_open else outcomes)

    def _appeal(self, player, star, strength):
        """How much a player wants to go to a star. Above 1 is good enough."""
        enemy = sum(len(star.fleets[other]) for other in self.enemies(star, player))
        if star is player.home and player.captured:
            return 9
        if any(star is other.home for other in self.remaining if other is not player):
            safe = [other for other in self.remaining if not self.enemies(other.home, other)]
            return 5 * (strength > enemy) if self.to_the_death or (len(safe) > 2 and self.turn > 6) else -9
        if enemy:
            return 2 if strength >= enemy else 0.5 + self.dice.random() * 0.6
        return self.dice.random() + 0.6 * (player not in star.fleets and star.resources != "none")

    def _arrivals(self, player):
        for voyage in sorted(player.voyages, key=lambda voyage: not voyage.bound_for):
            travelled, star = self.turn - voyage.left, voyage.bound_for
            if star and travelled < voyage.origin.steps(star):
                continue
            if not star:
                exits = [each for each in self.stars if voyage.origin.steps(each) == travelled]
                appeal = {each: self._appeal(player, each, len(voyage.ships)) for each in exits}
                star = max(exits, key=appeal.get)
                last_chance = travelled == max(voyage.origin.steps(each) for each in self.stars)
                if not last_chance and appeal[star] < 5 and (appeal[star] < 1 or self.dice.random() < 0.4):
                    continue
                yield {"arrive": voyage.name, "at": star.name}
            player.voyages.remove(voyage)
            self.put(star, player, voyage.ships)

    def _repairs(self, player):
        for ship in player.home.fleets.get(player, ()):
            order, price = ship.mend(player.stockpile)
            if order:
                self._pay(player, price)
                yield order

    def _spending(self, player):
        if not self.classic and player.stockpile > 0 and self.dice.random() < 0.1:
            points = self.dice.randint(1, min(player.stockpile, 40))
            self._pay(player, points)
            yield {"spend": points, "reason": "Research"}

    def _pay(self, player, points):
        player.stockpile -= points
        player.spent += points

    def _departure(self, player):
        dice = self.dice
        bases = [star for star in self.stars if player in star.fleets and not self.enemies(star, player)]
        if not bases:
            return
        star = dice.choices(bases, [len(each.fleets[player]) ** 2 for each in bases])[0]
        there = star.fleets[player]
        able = [ship for ship in there[star is player.home or len(there) > 1 :] if ship.ftl]
        ships = able[: dice.randint(len(able) // 2, len(able))]
        if not ships:
            return
        staying = [ship for ship in there if ship not in ships]
        key, listed = ("except", staying) if len(staying) < len(ships) else ("ships", ships)
        party = {key: len(listed) if self.classic else names(listed)} if listed else {}
        twin = self.twin(star)
        if dice.random() < 0.4 and self._appeal(player, twin, len(ships)) > 1:
            self.take(star, player, ships)
            self.put(twin, player, ships)
            yield {"move": star.name, "to": twin.name, **party}
        elif sum(not voyage.bound_for for voyage in player.voyages) < 2:
            self.take(star, player, ships)
            player.voyages.append(Voyage(f"{player.name} Warp {self.turn:03}", ships, star, self.turn))
            yield {"depart": player.voyages[-1].name, "from": star.name, **party}

    def _battles(self, player, is_open):
        for star in self.stars:
            for enemy in self.enemies(star, player):
                if player not in star.fleets:
                    break
                if self.classic:
                    del star.fleets[enemy if len(star.fleets[player]) > len(star.fleets[enemy]) else player]
                else:
                    yield self._tabletop_battle(star, player, enemy, is_open)

    def _tabletop_battle(self, star, attacker, defender, is_open):
        dice, sides = self.dice, (attacker, defender)
        winner = dice.choices(sides, [sum(ship.value for ship in star.fleets[side]) for side in sides])[0]
        loser = defender if winner is attacker else attacker
        losses = {}
        for side in (winner, loser):
            ships = star.fleets[side]
            lost = dice.randint(0, len(ships) // 3) if side is winner else dice.randint(0, len(ships))
            losses[side.name], destroyed, captured = casualties(dice, ships, lost, prizes=side is loser)
            self.take(star, side, destroyed + captured)
            self.put(star, winner, captured)
        drawn, path = loser is attacker and dice.random() < 0.2, None
        if not (drawn or is_open) and dice.random() < 0.3:
            path = f"battles/{star.name.lower().replace(' ', '-')}-{self.turn}-{attacker.name.lower()}.md"
            self.writeups[path] = writeup(star.name, winner.name, star.fleets[winner][0].name, losses)
        return given(
            battle=star.name,
            winner="draw" if drawn else winner.name,
            writeup=path,
            retreat_to=self._retreat(star, loser),
            losses=given(**losses),
        )

    def _retreat(self, star, player):
        """The star that the GM must name, if the retreat is through hyperspace."""
        ships, twin = star.fleets.pop(player, []), self.twin(star)
        if not self.enemies(twin, player):
            self.put(twin, player, ships)
        elif able := [ship for ship in ships if ship.ftl]:
            safe = [each for each in self.stars if each.steps(star) and not self.enemies(each, player)]
            refuge = min(self.dice.sample(safe, len(safe)), key=star.steps)
            player.voyages.append(Voyage("", able, star, self.turn, refuge))
            return refuge.name
        return None

    def _check_homes(self, mover):
        if mover.captured:
            mover.captured, mover.eliminated = False, mover not in mover.home.fleets
            for star in self.stars:
                self.put(star, mover, [])
        for player in self.remaining:
            player.captured = player.captured or bool(self.enemies(player.home, player))

    def tally(self):
        return {
            player.name: {"systems": sum(player in star.fleets for star in self.stars)}
            | (
                {"income": player.income // 100}
                if self.classic
                else {"income": player.income, "spent": player.spent, "treasury": player.stockpile}
            )
            for player in self.players
        }
