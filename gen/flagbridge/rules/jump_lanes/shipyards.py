"""Building, funding, refitting, repairing and scrapping."""

from flagbridge.chronicle.things import UNDAMAGED, Design, Ship
from flagbridge.names import fold
from flagbridge.problems import Span
from flagbridge.rules.designs import FITTINGS, value_of
from flagbridge.rules.jump_lanes import bases, lookup
from flagbridge.rules.jump_lanes.economy import may_spend, spend
from flagbridge.rules.jump_lanes.state import Planet, Theatre
from flagbridge.rules.power import Power
from flagbridge.source import jump_lanes as source
from flagbridge.source.common import Scrap
from flagbridge.source.fields import Word


def _prices(theatre: Theatre, power: Power, design: Design, fit: list[str], count: int) -> list[int]:
    price = max(0, value_of(design, fit) - bases.discount(design))
    prototype = not design.base and design.id not in power.designs_had
    surcharge = (price * theatre.house["prototype_surcharge"] + 50) // 100 if prototype else 0
    return [price + surcharge] + [price] * (count - 1)


def _check_instalment(theatre: Theatre, name: str, pay: int, owed: int, span: Span) -> bool:
    if pay > owed:
        hint = f"write `pay: {owed}`, or leave `pay` out"
        theatre.audit.error("overpaid", span, f"{name} needs {owed:,}, and this pays {pay:,}", hint)
        return False
    if pay < owed and not theatre.house["instalments"]:
        message = f"{name} needs {owed:,}, and under `instalments: false` {pay:,} will not do"
        return theatre.audit.breach("instalments-off", span, message, "pay the whole price in one turn")
    return True


def build(theatre: Theatre, power: Power, order: source.Build) -> None:
    theatre.audit.spoil(power.purse)
    known, barren = theatre.designs.get(order.design.key), theatre.systems.get(order.at_.key)
    if known and known.base and barren and not barren.planets and order.at_.key not in theatre.planets:
        # That a base cannot stand there says more than that no planet can pay for it.
        bases.site(theatre, known, barren, order)
    design, planet = theatre.audit.both(
        lambda: theatre.find_design(order.design), lambda: lookup.planet(theatre, order.at_)
    )
    names = power.numbered(order.build, order.count)
    theatre.check_free(power, names, order.build.span)
    theatre.check_room(len(names), order.at("count"))
    site = bases.site(theatre, design, planet.system, order, len(names))
    if design.base and order.into:
        message = f"{design.name} is a base, and joins no fleet"
        raise theatre.audit.refuse("base-immobile", order.into.span, message, "remove `into`")
    prices = _prices(theatre, power, design, order.fit, len(names))
    payments = prices if order.pay is None else [order.pay] * len(names)
    # The dearest is the first and the cheapest the last, so those two settle it for all.
    edge = -1 if payments[-1] > prices[-1] else 0
    sound = _check_instalment(theatre, names[edge], payments[edge], prices[edge], order.at("pay"))
    blame = order.at("pay", "build")
    sound = sound and may_spend(
        theatre, power, planet, sum(payments), order.at_.span, blame, names[0], len(names)
    )
    # A faulty order still lays down its hulls, unpaid, so that later orders can name them.
    hulls = []
    for name, price, pay in zip(names, prices, payments if sound else [0] * len(names), strict=True):
        yard = {"system": planet.system.id, "planet": planet.name, "price": price, "paid": pay, **site}
        hull = theatre.lay_down(power, name, design, order.fit, status="building", launched=None, **yard)
        spend(power, planet, "build", pay, [hull.ref], order.at())
        hulls.append(hull.ref)
        if order.into:
            theatre.destined[hull.id] = str(order.into)
    theatre.journal.tell(
        "build",
        power.id,
        ships=tuple(hulls),
        design=design.ref,
        planet=planet.ref,
        price=sum(prices),
        paid=sum(payments),
    )


def fund(theatre: Theatre, power: Power, order: source.Fund) -> None:
    theatre.audit.spoil(power.purse)
    hull = theatre.find_ship(power, order.fund, or_hull=True)
    owed = hull.price - hull.paid
    if not owed:
        message = f"nothing is owed on {hull.name}"
        raise theatre.audit.refuse("overpaid", order.at("pay", "fund"), message, "remove this order")
    planet = theatre.planets[fold(hull.planet)]
    pay = max(0, min(owed, planet.cap_left, power.treasury)) if order.pay is None else order.pay
    blame = order.at("pay", "fund")
    if _check_instalment(theatre, hull.name, pay, owed, blame) and may_spend(
        theatre, power, planet, pay, order.fund.span, blame, hull.name
    ):
        spend(power, planet, "instalment", pay, [hull.ref], order.at())
        theatre.update(hull, paid=hull.paid + pay)
        theatre.journal.tell("fund", power.id, ship=hull.ref, planet=planet.ref, paid=pay, owed=owed - pay)


def _dock(theatre: Theatre, power: Power, name: Word, at: Word) -> tuple[Ship, Planet]:
    theatre.audit.spoil(power.purse)
    ship, planet = theatre.audit.both(
        lambda: theatre.find_ship(power, name), lambda: lookup.planet(theatre, at)
    )
    system, zone = theatre.whereabouts(ship)
    if (system, zone) != (planet.system, "inner"):
        where = f"at {system.name}" if system is not planet.system else f"at the rim of {system.name}"
        hint = f"move its fleet to the inner system of {planet.system.name} first"
        if not theatre.audit.breach(
            "not-together", at.span, f"{ship.name} is {where}, not in orbit of {planet.name}", hint
        ):
            raise theatre.audit.echo()
    return ship, planet


def refit(theatre: Theatre, power: Power, order: source.Refit) -> None:
    if not order.fit:
        raise theatre.audit.refuse(
            "bad-value", order.at("fit"), "this refit adds nothing", "list the fittings"
        )
    ship, planet = _dock(theatre, power, order.refit, order.at_)
    cost = 2 * sum(FITTINGS[fitting].points for fitting in order.fit)
    if may_spend(theatre, power, planet, cost, order.at_.span, order.refit.span):
        spend(power, planet, "refit", cost, [ship.ref], order.at())
    theatre.fitted(ship, (*ship.fit, *order.fit))
    theatre.journal.tell("refit", power.id, ship=ship.ref, place=planet.ref, fit=tuple(order.fit), paid=cost)


def repair(theatre: Theatre, power: Power, order: source.Repair) -> None:
    ship, planet = _dock(theatre, power, order.repair, order.at_)
    if may_spend(theatre, power, planet, order.pay, order.at_.span, order.at("pay")):
        spend(power, planet, "repair", order.pay, [ship.ref], order.at())
    theatre.update(ship, damage=UNDAMAGED)
    theatre.journal.tell("repair", power.id, ship=ship.ref, place=planet.ref, paid=order.pay)


def scrap(theatre: Theatre, power: Power, order: Scrap) -> None:
    ship = theatre.find_ship(power, order.scrap, or_hull=True)
    system, _ = theatre.whereabouts(ship)
    theatre.journal.tell("scrap", power.id, ship=ship.ref, system=system.ref)
    theatre.put_ashore([ship.id])
    theatre.lose(ship, "scrapped", system.id)


def deliver(theatre: Theatre, turn: Span) -> None:
    for hull in list(theatre.ships.values()):
        if hull.status != "building" or hull.paid < hull.price:
            continue
        system, fleet = theatre.system_by_id[hull.system], None
        if hull.design.base:
            system.bases.append(hull.id)
        else:
            into = theatre.destined.pop(hull.id, "")
            fleet = theatre.fleets.get(hull.faction, {}).get(fold(into))
            if fleet and fleet.system is system:
                theatre.join(fleet, [hull.id])
            else:
                name = into if into and not fleet else hull.name
                fleet = theatre.new_fleet(hull.faction, name, system, "inner", [hull.id])
        theatre.update(hull, status="active", launched=theatre.turn, system="" if fleet else system.id)
        theatre.brings(hull.faction, system, turn)
        theatre.journal.tell(
            "delivery", hull.faction, ship=hull.ref, system=system.ref, fleet=fleet and fleet.ref
        )
