"""The order `build`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import accumulate

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.ledger import BUILD
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import NO_EFFECT
from flagbridge.engine import declarations
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.lines import example
from flagbridge.games.base.offers import SHIPYARDS, as_built, choice, name_for, offer, writes
from flagbridge.games.base.prices import best_buy
from flagbridge.games.jump_lanes.entries import Sited
from flagbridge.games.jump_lanes.forms import (
    at_planet,
    effect,
    fittings,
    joining_option,
    pay_now,
    planet_option,
    staying,
    usual_upkeep,
)
from flagbridge.games.jump_lanes.numbers import FACINGS
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import bases, lookup
from flagbridge.games.jump_lanes.rules.command import loads_of
from flagbridge.games.jump_lanes.rules.economy import control_problem, may_spend, most_payable, spend
from flagbridge.games.jump_lanes.rules.movement import check_fleet_name, joinable
from flagbridge.games.jump_lanes.rules.shipyards import (
    check_into,
    instalment_problem,
    lay_hull,
    price_of,
    prices_of,
    surcharge_on,
)
from flagbridge.games.jump_lanes.rules.state import Planet, State
from flagbridge.games.jump_lanes.rules.yards import yard_problem
from flagbridge.names import fold, listing, unused
from flagbridge.publish.forms.order_form import Offer, Option, Question
from flagbridge.source.fields import Count, Name, Payment


@event
class LaidDown(Event):
    kind = "build"

    ships: Own[tuple[Ref, ...]]
    design: Own[Ref]
    planet: Own[Ref]
    price: Own[int]
    paid: Own[int]


class Build(Order, Sited):
    """Lays down a hull at a planet. `pay` is for each hull, and by default is the full price; `max` is as
    much as can be paid. `into` is the fleet that it will join. `body`, `facing` and `rotates` are as under
    `bases`.
    """

    verb = "build"
    sequence = 20
    shape = "{build: NAME, design: DESIGN, at: PLANET, pay: POINTS, into: FLEET}   or `pay: max`"
    build: Name = Field(description="a new name")
    pay: Payment | None = Field(None, description="For each hull, or `max`; by default the whole price")
    count: Count | None = None
    into: Name | None = None

    def creates(self) -> Sequence[str]:
        return (self.build,)

    def apply(self, state: State, faction: FactionState) -> None:
        known, barren = state.designs.get(self.design.key), state.systems.get(self.at_.key)
        if known and known.base and barren and not barren.planets and self.at_.key not in state.planets:
            # That a base cannot stand there says more than that no planet can pay for it.
            bases.site(state, known, barren, self)
        design, planet = state.audit.both(
            lambda: state.find_design(self.design), lambda: lookup.planet(state, self.at_)
        )
        names = faction.numbered(self.build, self.count)
        state.check_free(faction, names, self.build.span)
        state.check_room(len(names), self.at("count"))
        site = bases.site(state, design, planet.system, self, len(names))
        check_into(state, design, self.into)
        prices = prices_of(state, faction, design, self.fit, len(names))
        payments = self._payments(prices, most_payable(state, faction, planet, BUILD))
        # The first is the dearest, and the last is the cheapest and the last paid. They settle it for all.
        edge = 0 if payments[-1] <= prices[-1] and payments[0] != prices[0] else -1
        problem = instalment_problem(state, names[edge], payments[edge], prices[edge])
        sound = state.audit.allows(problem, self.at("pay"))
        if planet.yard and not control_problem(state, faction, planet):
            sound = sound and state.audit.allows(yard_problem(state, planet, design), self.design.span)
        sound = sound and may_spend(
            state,
            faction,
            planet,
            BUILD,
            sum(payments),
            planet_span=self.at_.span,
            price_span=self.at("pay", "build"),
            smaller=partial(_smaller_build, state, names, prices),
        )
        if sound and self.pay == "max" and any(prices) and not any(payments):
            message = f"this pays nothing on {names[0]}: no more can be spent at {planet.name} this turn"
            hint = "it is laid down all the same; `fund` it in a later turn, or remove this order"
            state.audit.warn(NO_EFFECT, self.at("pay"), message, hint)
        declarations.plan_ship(state, names[0], design, self, self.fit)
        if self.into:
            check_fleet_name(state, faction, self.into)
        # A faulty order still lays down its hulls, unpaid, so that later orders can name them.
        hulls = []
        for name, price, pay in zip(names, prices, payments if sound else [0] * len(names), strict=True):
            hull = lay_hull(state, faction, name, design, planet, self.fit, self.into)
            state.update(hull, price=price, paid=pay, **site)
            spend(state, faction, planet, BUILD, pay, [hull.ref], self.at())
            hulls.append(hull.ref)
        state.journal.tell(
            LaidDown(
                faction=faction.id,
                ships=tuple(hulls),
                design=design.ref,
                planet=planet.ref,
                price=sum(prices),
                paid=sum(payments),
            )
        )

    def _payments(self, prices: list[int], most: int) -> list[int]:
        """For each hull. Under `max`, one is paid up before the next gets anything."""
        if self.pay is None:
            return prices
        if self.pay != "max":
            return [self.pay] * len(prices)
        earlier = accumulate(prices, initial=0)
        return [max(0, min(price, most - before)) for price, before in zip(prices, earlier, strict=False)]

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        if yards := [each for each in realm.planets if most_payable(realm.state, realm.faction, each, BUILD)]:
            designs = choice("design", "Design", _designs(realm, yards))
            yield offer(cls.verb, SHIPYARDS, designs, *pay_now(realm), repeats=True, writes_pay=True)

    @classmethod
    def reminders(cls, realm: Realm) -> Iterator[str]:
        room = {each.name: most_payable(realm.state, realm.faction, each, BUILD) for each in realm.planets}
        planet = max(room, key=room.__getitem__, default="")
        # Allowing for the surcharge on every design keeps the example legal whether or not it is a prototype.
        budget = room.get(planet, 0) * 100 // (100 + realm.state.house.prototype_surcharge)
        design = best_buy(realm.start, realm.books, budget)
        if design and not yard_problem(realm.state, realm.state.planets[fold(planet)], design):
            yield example(
                {"build": unused("New ship", realm.faction.ships), "design": design.name, "at": planet}
            )


def _smaller_build(state: State, names: Sequence[str], prices: list[int], most: int) -> str:
    if not state.house.instalments:
        count = sum(total <= most for total in accumulate(prices))
        return f"write `count: {count}`, and build the rest in later turns" if count else ""
    later = f"`fund: {names[0]}`" if len(names) == 1 else f"a `fund` for each of {listing(names, most=6)}"
    return f"write `pay: {min(most // len(names), *prices)}` here, and {later} in later turns"


def _designs(realm: Realm, yards: list[Planet]) -> Iterator[Option]:
    state = realm.state

    @cache
    def where(base: str, able: tuple[Planet, ...]) -> Question:
        return at_planet(
            planet_option(realm, each, BUILD, *(_site(state, each, base) if base else _into(realm, each)))
            for each in able
        )

    for navy, designs in realm.navies.items():
        for design in designs:
            if not (able := tuple(each for each in yards if not yard_problem(state, each, design))):
                continue
            price, upkeep = price_of(design, ()), usual_upkeep(state, design)
            fit = replace(fittings(realm, as_built(design), lambda fitting: fitting.points), optional=True)
            loads = loads_of([(design, design.mass)], state.house.capital_mass)
            yield Option(
                id=design.id,
                label=design.name,
                note=" · ".join(filter(None, [f"{price:,}", design.code or design.type, upkeep])),
                group=navy,
                writes=writes(design=design.name),
                price=price,
                surcharged=design.id if surcharge_on(state, realm.faction, design) else "",
                effect=effect(bridge=design.flag_bridge, **loads),
                then=(name_for("build", "ships", " “{}”", design.name), where(design.base, able), fit),
            )


def _into(realm: Realm, planet: Planet) -> tuple[Question, ...]:
    fleets = [
        replace(joining_option(fleet, needs_if_paid_up=(staying(fleet),), place=""), note="")
        for fleet in joinable(realm.state, realm.faction.id, planet.system)
    ]
    alone = Option(id="alone", label="a fleet of its own", preset=True, unsaid=True)
    return (choice("into", "To sail in", [alone, *fleets], ", for {}"),) if fleets else ()


def _site(state: State, planet: Planet, base: str) -> tuple[Question, ...]:
    if base == "star":
        turning = Option(id="yes", label="rotating", writes=writes(rotates=True))
        return (choice("rotates", "Station", [Option(id="no", label="fixed", preset=True), turning], ", {}"),)
    if base not in bases.FACED:
        return ()

    def facings(body: str) -> Question:
        claim = f"{planet.system.id}, {body}, facing"
        options = (
            Option(
                id=str(each),
                label=str(each),
                writes=writes(facing=each),
                takes=(f"{claim} {each}",) * bool(body),
            )
            for each in range(1, FACINGS + 1)
            if not bases.facing_problem(state, planet.system, body, each)
        )
        return choice("facing", "Facing, as on a clock", options, ", facing {}")

    bodies = [
        Option(id=f"body {key}", label=name, writes=writes(body=name), then=(facings(key),))
        for key, name in {fold(ship.body): ship.body for ship in bases.on_rocks(state, planet.system)}.items()
    ]
    named = replace(name_for("body", "bodies", ", {}"), label=f"The {base}’s name")
    another = Option(id="another", label=f"a new {base}", then=(named, facings("")))
    return (choice("site", "On", [*bodies, another], " on {}"),)
