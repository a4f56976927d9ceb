"""What a jump-lanes faction can do next turn."""

from collections.abc import Iterator

from flagbridge.chronicle.entities import Ref
from flagbridge.games.base import drafts, prices
from flagbridge.games.base.lines import example, remark
from flagbridge.games.base.reports import condition_of
from flagbridge.games.jump_lanes.records import Battle, Chance, Fleet, Position, Ship, Side, System
from flagbridge.games.jump_lanes.reports import REPORTS, hull_line, vacancies
from flagbridge.games.jump_lanes.rules import bases
from flagbridge.games.jump_lanes.rules.neutrals import least_garrison
from flagbridge.names import fold, listing, unused
from flagbridge.source import common
from flagbridge.source.writing import comment, inline

_ORDER_FORMS = (
    "{move: FLEET, to: SYSTEM, zone: inner}   abroad, a fleet stays at the rim without `zone: inner`",
    "{build: NAME, design: DESIGN, at: PLANET, pay: POINTS, into: FLEET}   or `pay: max`",
    "{transfer: [SHIP, SHIP], into: FLEET}    {merge: FLEET, into: FLEET}    {scrap: SHIP}",
    "{refit: SHIP, fit: [ecm], at: PLANET}    {assign: OFFICER, ship: SHIP}  {promote: OFFICER}",
    "{spend: POINTS, reason: TEXT}",
)
_OUTCOME_FORMS = (
    "{intercept: FLEET, by: FLEET, roll: DIE, evasion: DIE}",
    "{bombard: PLANET, by: FLEET}    {withdraw: FLEET}    {postpone: SYSTEM, reason: TEXT}",
    "{give: NAME, to: FACTION}    {retire: FACTION}",
    "{adjust: FACTION, points: POINTS, reason: TEXT}    {damage: SHIP, hull_lost: BOXES, reason: TEXT}",
)
_BATTLES = {"inner": "The battle for the inner system of", "intercept": "The intercept battle at"}


class Drafts(drafts.Drafts[Position]):
    def advice(self, now: Position, ahead: Position) -> drafts.Advice:
        listed = prices.price_list(now, bases.discount)
        if surcharge := now.house_rules["prototype_surcharge"]:
            listed += remark(f"A faction's first ship of a design costs {surcharge}% more")
        return drafts.Advice(
            lines={player.id: list(FactionDraft(now, ahead, player.id).lines()) for player in now.players},
            order_forms=_ORDER_FORMS,
            outcome_forms=_OUTCOME_FORMS,
            prices=listed,
        )

    def options(self, now: Position) -> list[drafts.Option]:
        return [_interception(now, each, each.target) for each in now.chances if each.target]

    def battle_entry(self, now: Position, battle: Battle, turn: common.Turn | None = None) -> Iterator[str]:
        place = battle.system.name
        if battle.kind == "inner":
            yield from remark(
                f"If the battle for {place} cannot be fought this turn, write only this for it:"
            )
            yield comment(f"- {{postpone: {inline(place)}, reason: TEXT}}")
        for side in battle.sides:
            if side.awaits_garrison and side.budget is not None:
                worth = f"{least_garrison(side.budget):,} to {side.budget:,}"
                yield from remark(f"{place}'s home defence: stock designs with no fittings, worth {worth}")
                yield from (f"- garrison: {inline(place)}", "  ships:", "    - design:", "      count: 1")
                if waiting := turn and _recorded_early(now, battle, turn):
                    line = waiting.at().line
                    yield from remark(f"Move this above the `battle` on line {line}, which waits for it")
                    return
        yield from super().battle_entry(now, battle, turn)

    def battle_heading(self, battle: Battle) -> str:
        return f"{_BATTLES[battle.kind]} {battle.system.name}"

    def losses(self, now: Position, battle: Battle, side: Side) -> Iterator[str]:
        if side.awaits_garrison:
            yield from remark("Its ships are named by design and number, as in Huron 1")
        yield from super().losses(now, battle, side)
        if side.officers:
            names = {ship.id: ship.name for ship in side.ships}
            aboard = (f"{inline(officer.name)} on {names[officer.ship]}" for officer in side.officers)
            yield from remark(f"Officers, lost with their ships unless rescued: {', '.join(aboard)}")
            yield from ("killed: []", "rescued: {}   # {OFFICER: SHIP}")

    def loss_remarks(self, battle: Battle, side: Side) -> list[str]:
        if battle.kind == "inner" and any(not force.fleet and force.ships for force in side.forces):
            return remark("If it loses, list each of its bases as destroyed or captured")
        return []


def _interception(now: Position, chance: Chance, target: Ref) -> drafts.Option:
    stations = [ship.name for ship in now.ships.values() if ship.design.base]
    names = [fold(name) for name in (*stations, *(fleet.name for fleet in now.fleets))]

    def written(force: Ref) -> str:
        shared = names.count(fold(force.name)) > 1
        return inline(f"{now.factions[force.faction].name}/{force.name}" if shared else force.name)

    by, whom = (f"{now.factions[each.faction].name}'s {each.name}" for each in (chance.by, target))
    fighters = f", fighters: {chance.fighters}" if chance.fighters else ""
    return drafts.Option(
        f"{by} may try to intercept {whom} at {chance.system.name}",
        f"- {{intercept: {written(target)}, by: {written(chance.by)}{fighters}, roll: DIE, evasion: DIE}}",
    )


def _recorded_early(now: Position, battle: Battle, turn: common.Turn) -> common.Battle | None:
    """A result that is in the file already, but cannot be played before its garrison is."""
    here = fold(battle.system.name)
    recorded = [each for each in turn.outcomes if isinstance(each, common.Battle) and each.battle.key == here]
    fought = sum(each.system.id == battle.system.id for each in now.battles)
    return next(iter(recorded[fought:]), None)


class FactionDraft:
    """One faction's comments. It keeps count of what the examples spend, so that they are legal together."""

    def __init__(self, now: Position, ahead: Position, faction_id: str) -> None:
        faction = self.faction = now.factions[faction_id]
        self.now, self.books = now, ahead.factions[faction_id]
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
        if self.faction.eliminated:
            yield from remark("It has retired, and gives no orders")
            return
        yield from self._money()
        yield from self._hulls()
        # Before the moves, since orders are carried out as written and a repair needs the ship in orbit.
        yield from self._repairs()
        yield from self._new_ship()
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
            pay = min(hull.owed, self._room(hull.planet))
            yield from remark(hull_line(hull))
            if pay and (pay == hull.owed or self._house("instalments")):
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
            if ship.engaged:
                yield from remark(f"{ship.name}: {condition_of(ship)}, and must fight before it is repaired")
            elif system and system.controller == self.faction.id and system.planets:
                yield from self._repair(ship, max((planet.name for planet in system.planets), key=self._room))
            else:
                yield from remark(f"{ship.name}: {condition_of(ship)}, and not in orbit of its own planets")

    def _repair(self, ship: Ship, planet: str) -> list[str]:
        capped = self._house("cap_repairs")
        lines, price = drafts.repair_lines(
            self.now, ship, self._room(planet) if capped else self.funds, at=planet
        )
        self.funds -= price
        self.caps[planet] -= price if capped else 0
        return lines

    def _moves(self, fleet: Fleet) -> Iterator[str]:
        systems = self.now.systems
        lanes = [systems[other] for other in self.now.lanes[fleet.system]]
        about = REPORTS.fleet_line(self.now, fleet)
        stuck = [self.now.ships[ship].name for ship in fleet.ships if not self.now.ships[ship].ftl]
        if fleet.engaged:
            yield from remark(f"{about}. Held in the battle that was put off, though others may join it")
        elif fleet.jump_back:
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
        yield from remark(f"Vacancies: {vacancies(self.faction) or 'none'}")
        if vacant:
            name = unused("New officer", {fold(officer.name) for officer in own})
            yield example({"commission": name, "rank": next(iter(vacant))})
