"""What a jump-lanes faction can do next turn."""

from collections.abc import Iterator

from flagbridge.chronicle.entities import Faction, Fleet, System
from flagbridge.chronicle.record import Position
from flagbridge.games.jump_lanes.rules import bases
from flagbridge.names import counted, fold, listing, unused
from flagbridge.workbench.drafting import prices
from flagbridge.workbench.drafting.lines import Orders, example, remark
from flagbridge.workbench.wording import condition_of, fleet_line, hull_line

_ORDER_FORMS = (
    "{move: FLEET, to: SYSTEM, zone: inner}   abroad, a fleet stays at the rim without `zone: inner`",
    "{build: NAME, design: DESIGN, at: PLANET, pay: POINTS, into: FLEET}",
    "{transfer: [SHIP, SHIP], into: FLEET}    {merge: FLEET, into: FLEET}    {scrap: SHIP}",
    "{refit: SHIP, fit: [ecm], at: PLANET}    {assign: OFFICER, ship: SHIP}  {promote: OFFICER}",
)
_OUTCOME_FORMS = (
    "{intercept: FLEET, by: FLEET, roll: DIE, evasion: DIE}",
    "{bombard: PLANET, by: FLEET}    {withdraw: FLEET}",
    "{adjust: FACTION, points: POINTS, reason: TEXT}",
)


def orders(now: Position, ahead: Position) -> Orders:
    """`ahead` is the coming turn, played with no orders."""
    lines = {player.id: list(FactionDraft(now, ahead, player).lines()) for player in now.players}
    listed = prices.price_list(now, bases.discount)
    if surcharge := now.house_rules["prototype_surcharge"]:
        listed += remark(f"A faction's first ship of a design costs {surcharge}% more")
    return Orders(lines, _ORDER_FORMS, _OUTCOME_FORMS, listed)


class FactionDraft:
    """One faction's comments. It keeps count of what the examples spend, so that they are legal together."""

    def __init__(self, now: Position, ahead: Position, faction: Faction) -> None:
        self.now, self.faction, self.books = now, faction, ahead.factions[faction.id]
        self.funds = self.books.treasury or 0
        self.caps = {
            planet.name: planet.next_output
            for system in now.systems.values()
            if system.controller == faction.id
            for planet in system.planets
        }
        self.ships = [
            ship
            for ship in now.ships.values()
            if ship.faction == faction.id and ship.status in ("active", "building")
        ]
        self.fleets = [fleet for fleet in now.fleets if fleet.faction == faction.id]

    def lines(self) -> Iterator[str]:
        yield from self._money()
        yield from self._hulls()
        yield from self._new_ship()
        # Before the moves, since orders are carried out as written and a repair needs the ship in orbit.
        yield from self._repairs()
        for fleet in self.fleets:
            yield from self._moves(fleet)
        yield from self._vacancies()

    def _money(self) -> Iterator[str]:
        books = self.books
        sums = f"{books.opening:,} in hand + {books.income:,} income - {books.upkeep:,} upkeep"
        debt = ". In debt: it can spend nothing" if self.funds < 0 else ""
        lapses = ". What is not spent lapses" if self.funds > 0 and not self._house("carry_over") else ""
        yield from remark(f"Funds: {self.funds:,} ({sums}){debt}{lapses}")
        caps = [
            f"{planet.name} {planet.next_output:,}"
            + (
                f" (bombarded; usually {planet.production:,})"
                if planet.next_output < planet.production
                else ""
            )
            for system in self.now.systems.values()
            if system.controller == self.faction.id
            for planet in system.planets
        ]
        yield from remark(f"Caps: {', '.join(caps) or 'it holds no planet'}")

    def _house(self, rule: str) -> bool:
        return bool(self.now.house_rules[rule])

    def _room(self, planet: str) -> int:
        return max(0, min(self.funds, self.caps.get(planet, 0)))

    def _hulls(self) -> Iterator[str]:
        for hull in self.ships:
            if hull.status != "building":
                continue
            owed = hull.price - hull.paid
            pay = min(owed, self._room(hull.planet))
            yield from remark(hull_line(hull))
            if pay and (pay == owed or self._house("instalments")):
                self.funds -= pay
                self.caps[hull.planet] -= pay
                yield example({"fund": hull.name, "pay": pay})

    def _new_ship(self) -> Iterator[str]:
        planet = max(self.caps, key=self._room, default="")
        surcharge = self.now.house_rules["prototype_surcharge"]
        assert isinstance(surcharge, int)
        # Allowing for the surcharge on every design keeps the example legal whether or not it is a prototype.
        budget = self._room(planet) * 100 // (100 + surcharge)
        if design := prices.best_buy(self.now, self.faction, budget):
            name = unused("New ship", {fold(ship.name) for ship in self.ships})
            yield example({"build": name, "design": design.name, "at": planet})

    def _repairs(self) -> Iterator[str]:
        berths = {
            ship: fleet.system for fleet in self.fleets if fleet.zone == "inner" for ship in fleet.ships
        }
        for ship in self.ships:
            if not ship.damage:
                continue
            system = self.now.systems.get(berths.get(ship.id, ship.system))
            if system and system.controller == self.faction.id and system.planets:
                yield from remark(f"{ship.name}: {condition_of(ship)}. Set `pay` to what you charge")
                yield example({"repair": ship.name, "at": system.planets[0].name, "pay": 0})
            else:
                yield from remark(f"{ship.name}: {condition_of(ship)}, and not in orbit of its own planets")

    def _moves(self, fleet: Fleet) -> Iterator[str]:
        systems = self.now.systems
        lanes = [systems[other] for other in systems[fleet.system].lanes]
        about = fleet_line(fleet, self.now)
        stuck = [self.now.ships[ship].name for ship in fleet.ships if not self.now.ships[ship].ftl]
        if fleet.jump_back:
            back = systems[fleet.jump_back].name
            left = f", leaving {listing(stuck)} behind" if stuck else ""
            yield from remark(f"{about}. Must jump back to {back}{left}; with no order it goes to the rim")
            yield example({"move": fleet.name, "to": back})
        elif stuck:
            yield from remark(f"{about}. Cannot jump with {listing(stuck)}: no working FTL drive")
        elif lanes:
            yield from remark(f"{about}. Can jump to {', '.join(map(self._neighbour, lanes))}")
            yield example({"move": fleet.name, "to": lanes[0].name})
        else:
            yield from remark(f"{about}. No lane leads from here")

    def _neighbour(self, system: System) -> str:
        if system.controller == self.faction.id:
            return system.name
        if system.controller:
            return f"{system.name} ({self.now.factions[system.controller].name})"
        return f"{system.name} ({f'neutral, budget {system.defence:,}' if system.defence else 'undefended'})"

    def _vacancies(self) -> Iterator[str]:
        vacant = {rank: posts.vacant for rank, posts in self.faction.posts.items() if posts.vacant}
        own = [
            o for o in self.now.officers.values() if o.faction == self.faction.id and o.status == "serving"
        ]
        if ashore := [f"{officer.name} ({officer.rank})" for officer in own if not officer.ship]:
            yield from remark(f"Ashore: {', '.join(ashore)}")
        yield from remark(f"Vacancies: {', '.join(counted(n, rank) for rank, n in vacant.items()) or 'none'}")
        if vacant:
            name = unused("New officer", {fold(officer.name) for officer in own})
            yield example({"commission": name, "rank": next(iter(vacant))})
