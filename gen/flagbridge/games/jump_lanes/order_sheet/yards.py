"""The form's orders that spend points at a planet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any

from flagbridge.chronicle.entities import Ship
from flagbridge.games.base.offers import (
    FUNDS,
    SHIPYARDS,
    as_built,
    boxes_to_mend,
    fittings,
    name_for,
    one_of,
    ship_option,
    writes,
)
from flagbridge.games.jump_lanes.numbers import FACINGS
from flagbridge.games.jump_lanes.order_sheet.fleets import in_being, staying
from flagbridge.games.jump_lanes.order_sheet.realm import Realm, Yard
from flagbridge.games.jump_lanes.rules.bases import FACED
from flagbridge.games.jump_lanes.rules.command import loads_of
from flagbridge.games.jump_lanes.rules.shipyards import price_of, refit_cost, surcharge_on
from flagbridge.games.jump_lanes.rules.state import upkeep_of
from flagbridge.names import counted, fold
from flagbridge.publish.forms.order_form import Limit, Offer, Option, Question


def _cap(planet: str) -> str:
    return f"cap of {fold(planet)}"


def limits(realm: Realm) -> dict[str, Limit]:
    caps = {
        _cap(planet.name): Limit(
            amount=planet.output,
            passed=f"{planet.name} can spend only {planet.output:,} this turn",
            label=planet.name,
            heading=SHIPYARDS,
        )
        for planet, _ in realm.yards
    }
    passed = f"You have only {max(0, realm.funds):,} to spend this turn"
    return {FUNDS: Limit(amount=realm.funds, passed=passed, label="Funds"), **caps}


def surcharges(realm: Realm) -> dict[int, int]:
    """For every price that a prototype could have, whatever its fittings."""
    prices = {price_of(design, ()) for design in realm.start.designs.values() if realm.is_prototype(design)}
    for fitting in realm.start.fittings:
        prices |= {price + fitting.points for price in prices}
    return {price: surcharge_on(price, realm.house["prototype_surcharge"]) for price in sorted(prices)}


def offers(realm: Realm) -> Iterator[Offer]:
    working = [yard for yard in realm.yards if yard.planet.output]
    if realm.funds <= 0:
        return
    pay = (Question(key="pay", label="Pay now", kind="pay"),) * realm.house["instalments"]
    hulls = one_of("hull", "Hull", _instalments(realm, working))
    yield _offer("fund", "Pay for", hulls, *pay, ticked=True, writes_pay=True)
    designs = one_of("design", "Design", _designs(realm, working) if working else ())
    yield _offer("build", "Build", designs, *pay, repeats=True, writes_pay=True)
    yield _offer("repair", "Repair", one_of("ship", "Ship", _repairs(realm)), writes_pay=True)
    yield _offer("refit", "Refit", one_of("ship", "Ship", _refits(realm)))


def _offer(verb: str, says: str, *questions: Question, **more: Any) -> Offer:
    return Offer(id=verb, verb=verb, label=says, says=says, heading=SHIPYARDS, questions=questions, **more)


def _yard(yard: Yard, **more: Any) -> Option:
    name = yard.planet.name
    more = {"pays_from": (FUNDS, _cap(name))} | more
    return Option(id=fold(name), label=name, writes=writes(at=name), **more)


def _at(yards: Iterable[Option]) -> Question:
    return one_of("at", "At", yards, " at {}")


def _instalments(realm: Realm, working: list[Yard]) -> Iterator[Option]:
    planets = {fold(yard.planet.name) for yard in working}
    for hull in realm.hulls:
        if hull.owed and fold(hull.planet) in planets:
            yield ship_option(
                hull,
                "fund",
                note=f"{hull.owed:,} owed at {hull.planet}",
                price=hull.owed,
                pays_from=(FUNDS, _cap(hull.planet)),
                takes=(f"instalment on {hull.id}",),
            )


def _designs(realm: Realm, working: list[Yard]) -> Iterator[Option]:
    @cache
    def where(base: str) -> Question:
        return _at(
            _yard(yard, then=_site(realm, yard, base) if base else _into(realm, yard)) for yard in working
        )

    for navy, designs in realm.navies.items():
        for design in designs:
            price, upkeep = price_of(design, ()), upkeep_of(design.mass, realm.house["upkeep_rounding"])
            name = name_for("build", "ships", " “{}”", design.name)
            yield Option(
                id=design.id,
                label=design.name,
                note=" · ".join(
                    filter(None, [f"{price:,}", design.code or design.type, f"upkeep {upkeep:,}"])
                ),
                group=navy,
                writes=writes(design=design.name),
                price=price,
                surcharged=design.id if realm.is_prototype(design) else "",
                sets=(("bridge", design.flag_bridge),),
                adds=tuple(loads_of([(design, design.mass)], realm.house["capital_mass"]).items()),
                then=(name, where(design.base), _fittings(realm, as_built(design), refit=False)),
            )


def _into(realm: Realm, yard: Yard) -> tuple[Question, ...]:
    fleets = [
        Option(
            id=fleet.id,
            label=fleet.name,
            writes=writes(into=fleet.name),
            needs=(in_being(fleet), staying(fleet)),
            sets=(("fleet", fleet.name),),
        )
        for fleet in realm.fleets
        if fleet.system == yard.system.id and not fleet.jump_back
    ]
    alone = Option(id="alone", label="a fleet of its own", preset=True, unsaid=True)
    return (one_of("into", "To sail in", [alone, *fleets], ", for {}"),) if fleets else ()


def _site(realm: Realm, yard: Yard, base: str) -> tuple[Question, ...]:
    if base == "star":
        turning = Option(id="yes", label="rotating", writes=writes(rotates=True))
        return (one_of("rotates", "Station", [Option(id="no", label="fixed", preset=True), turning], ", {}"),)
    if base not in FACED:
        return ()
    standing = [
        ship
        for ship in (*realm.ships, *realm.hulls)
        if ship.system == yard.system.id and ship.design.base in FACED
    ]

    def facings(body: str) -> Question:
        used = {ship.facing for ship in standing if fold(ship.body) == body}
        claim = f"{yard.system.id}, {body}, facing"
        options = (
            Option(
                id=str(each),
                label=str(each),
                writes=writes(facing=each),
                takes=(f"{claim} {each}",) * bool(body),
            )
            for each in range(1, FACINGS + 1)
            if each not in used
        )
        return one_of("facing", "Facing, as on a clock", options, ", facing {}")

    bodies = [
        Option(id=f"body {key}", label=name, writes=writes(body=name), then=(facings(key),))
        for key, name in {fold(ship.body): ship.body for ship in standing}.items()
    ]
    named = replace(name_for("body", "bodies", ", {}"), label=f"The {base}’s name")
    another = Option(id="another", label=f"a new {base}", then=(named, facings("")))
    return (one_of("site", "On", [*bodies, another], " on {}"),)


def _fittings(realm: Realm, ship: Ship, *, refit: bool) -> Question:
    loads = partial(loads_of, capital_mass=realm.house["capital_mass"])
    before = loads([(ship.design, 0)])
    on_sale = {fitting.name: fitting for fitting in realm.start.fittings}

    def option(plain: Option) -> Option:
        after = loads([(ship.design, on_sale[plain.id].mass)])
        price = refit_cost([on_sale[plain.id]]) if refit else plain.price
        return replace(
            plain,
            price=price,
            note=counted(price, "point"),
            sets=(("bridge", True),) * (plain.id == "flag bridge"),
            adds=tuple((load, after[load] - before[load]) for load in after if after[load] != before[load]),
        )

    question = fittings(ship, realm.start.fittings)
    return replace(question, options=tuple(map(option, question.options)), optional=not refit)


def _dock(realm: Realm, yard: Yard, *then: Question) -> Option:
    """For a repair or a refit."""
    return (
        _yard(yard, then=then) if realm.house["cap_repairs"] else _yard(yard, then=then, pays_from=(FUNDS,))
    )


def _refits(realm: Realm) -> Iterator[Option]:
    for ship in realm.ships:
        if docks := [_dock(realm, yard) for yard in realm.yards_for(ship)]:
            yield ship_option(
                ship,
                "refit",
                group=realm.system_of(ship).name,
                takes=(_in_dock(ship),),
                alters=(ship.id,),
                then=(_fittings(realm, ship, refit=True), _at(docks)),
            )


def _in_dock(ship: Ship) -> str:
    """One claim for both, since what a refit should add depends on what a repair has mended."""
    return f"dock for {ship.id}"


def _repairs(realm: Realm) -> Iterator[Option]:
    for ship in realm.ships:
        docks = []
        for yard in realm.yards_for(ship):
            points = min(realm.funds, yard.planet.output) if realm.house["cap_repairs"] else realm.funds
            if (boxes := boxes_to_mend(ship, realm.house, points)).options:
                docks.append(_dock(realm, yard, boxes))
        if docks:
            yield ship_option(ship, "repair", takes=(_in_dock(ship),), then=(_at(docks),))
