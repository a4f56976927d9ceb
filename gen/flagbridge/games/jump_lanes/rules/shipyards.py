"""Building, funding, refitting, repairing and scrapping."""

from collections.abc import Container, Iterable, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from flagbridge.chronicle.entities import Design, Fitting
from flagbridge.chronicle.events import Scrapped
from flagbridge.chronicle.ledger import BUILD, REPAIR
from flagbridge.codes import BAD_VALUE, NO_EFFECT, NOT_TOGETHER
from flagbridge.engine import declarations, repairs, slips
from flagbridge.engine.designs import value_of
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.codes import BASE_IMMOBILE, INSTALMENTS_OFF, OVERPAID
from flagbridge.games.jump_lanes.ledger import INSTALMENT, REFIT
from flagbridge.games.jump_lanes.numbers import REFIT_MULTIPLE
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import bases, lookup, making_way, movement, postponement
from flagbridge.games.jump_lanes.rules.economy import may_spend, spend
from flagbridge.games.jump_lanes.rules.state import Planet, State
from flagbridge.names import fold, listing
from flagbridge.problems import Span
from flagbridge.source.common import Scrap
from flagbridge.source.fields import Word


def price_of(design: Design, fit: Iterable[Fitting]) -> int:
    return max(0, value_of(design, fit) - bases.discount(design))


def is_prototype(design: Design, designs_had: Container[str]) -> bool:
    return not design.base and design.id not in designs_had


def surcharge_on(price: int, percent: int) -> int:
    return (price * percent + 50) // 100


def refit_cost(fit: Iterable[Fitting]) -> int:
    return REFIT_MULTIPLE * sum(fitting.points for fitting in fit)


def prices_of(state: State, faction: FactionState, design: Design, fit: list[Word], count: int) -> list[int]:
    price, percent = price_of(design, state.find_fittings(fit)), state.house["prototype_surcharge"]
    surcharge = surcharge_on(price, percent) if is_prototype(design, faction.designs_had) else 0
    return [price + surcharge] + [price] * (count - 1)


def _check_instalment(state: State, name: str, pay: int, owed: int, span: Span) -> bool:
    if pay > owed:
        hint = f"write `pay: {owed}`, or leave `pay` out"
        state.audit.error(OVERPAID, span, f"{name} needs {owed:,}, and this pays {pay:,}", hint)
        return False
    if pay < owed and not state.house["instalments"]:
        message = f"{name} needs {owed:,}, and under `instalments: false` {pay:,} will not do"
        return state.audit.breach(INSTALMENTS_OFF, span, message, "pay the whole price in one turn")
    return True


def _smaller_build(state: State, names: Sequence[str], prices: list[int], most: int) -> str:
    if not state.house["instalments"]:
        count = sum(total <= most for total in accumulate(prices))
        return f"write `count: {count}`, and build the rest in later turns" if count else ""
    later = f"`fund: {names[0]}`" if len(names) == 1 else f"a `fund` for each of {listing(names, most=6)}"
    return f"write `pay: {min(most // len(names), *prices)}` here, and {later} in later turns"


def _smaller_instalment(state: State, hull: Ship, most: int) -> str:
    if not state.house["instalments"]:
        return ""
    return (
        f"write `pay: {most}` here, and `fund: {hull.name}` in later turns"
        if most
        else "remove this order, and fund it in a later turn"
    )


def check_into(state: State, design: Design, into: Word | None) -> None:
    if design.base and into:
        message = f"{design.name} is a base, and joins no fleet"
        raise state.audit.refuse(BASE_IMMOBILE, into.span, message, "remove `into`")


def lay_hull(
    state: State,
    faction: FactionState,
    name: str,
    design: Design,
    planet: Planet,
    entry: entries.Build | entries.Hull,
    **more: Any,
) -> Ship:
    yard = {"system": planet.system.id, "planet": planet.name}
    hull = state.lay_down(faction, name, design, entry.fit, status="building", launched=None, **yard, **more)
    if entry.into:
        state.fleet_to_join[hull.id] = str(entry.into)
    return hull


def _most_payable(faction: FactionState, planet: Planet) -> int:
    return max(0, min(planet.cap_left, faction.treasury))


def _payments(faction: FactionState, planet: Planet, prices: list[int], order: entries.Build) -> list[int]:
    """For each hull. Under `max`, one is paid up before the next gets anything."""
    if order.pay is None:
        return prices
    if order.pay != "max":
        return [order.pay] * len(prices)
    most = _most_payable(faction, planet)
    return [
        max(0, min(price, most - before))
        for price, before in zip(prices, accumulate(prices, initial=0), strict=False)
    ]


def build(state: State, faction: FactionState, order: entries.Build) -> None:
    known, barren = state.designs.get(order.design.key), state.systems.get(order.at_.key)
    if known and known.base and barren and not barren.planets and order.at_.key not in state.planets:
        # That a base cannot stand there says more than that no planet can pay for it.
        bases.site(state, known, barren, order)
    design, planet = state.audit.both(
        lambda: state.find_design(order.design), lambda: lookup.planet(state, order.at_)
    )
    names = faction.numbered(order.build, order.count)
    state.check_free(faction, names, order.build.span)
    state.check_room(len(names), order.at("count"))
    site = bases.site(state, design, planet.system, order, len(names))
    check_into(state, design, order.into)
    prices = prices_of(state, faction, design, order.fit, len(names))
    payments = _payments(faction, planet, prices, order)
    # The first is the dearest, and the last is the cheapest and the last paid. They settle it for all.
    edge = 0 if payments[-1] <= prices[-1] and payments[0] != prices[0] else -1
    sound = _check_instalment(state, names[edge], payments[edge], prices[edge], order.at("pay"))
    sound = sound and may_spend(
        state,
        faction,
        planet,
        BUILD,
        sum(payments),
        planet_span=order.at_.span,
        price_span=order.at("pay", "build"),
        smaller=partial(_smaller_build, state, names, prices),
    )
    if sound and order.pay == "max" and any(prices) and not any(payments):
        message = f"this pays nothing on {names[0]}: no more can be spent at {planet.name} this turn"
        hint = "it is laid down all the same; `fund` it in a later turn, or remove this order"
        state.audit.warn(NO_EFFECT, order.at("pay"), message, hint)
    declarations.plan_ship(state, names[0], design, order, order.fit)
    if order.into:
        movement.check_fleet_name(state, faction, order.into)
    # A faulty order still lays down its hulls, unpaid, so that later orders can name them.
    hulls = []
    for name, price, pay in zip(names, prices, payments if sound else [0] * len(names), strict=True):
        hull = lay_hull(state, faction, name, design, planet, order, price=price, paid=pay, **site)
        spend(state, faction, planet, BUILD, pay, [hull.ref], order.at())
        hulls.append(hull.ref)
    state.journal.tell(
        events.LaidDown(
            faction=faction.id,
            ships=tuple(hulls),
            design=design.ref,
            planet=planet.ref,
            price=sum(prices),
            paid=sum(payments),
        )
    )


def fund(state: State, faction: FactionState, order: entries.Fund) -> None:
    hull = state.find_ship(faction, order.fund)
    owed = hull.price - hull.paid
    if not owed:
        message = f"nothing is owed on {hull.name}"
        raise state.audit.refuse(OVERPAID, order.at("pay", "fund"), message, "remove this order")
    planet = state.planets[fold(hull.planet)]
    pay = min(owed, _most_payable(faction, planet)) if order.pay == "max" else order.pay
    span = order.at("pay", "fund")
    if _check_instalment(state, hull.name, pay, owed, span) and may_spend(
        state,
        faction,
        planet,
        INSTALMENT,
        pay,
        planet_span=order.fund.span,
        price_span=span,
        smaller=partial(_smaller_instalment, state, hull),
    ):
        if not pay:
            _warn_unfunded(state, faction, planet, order)
        spend(state, faction, planet, INSTALMENT, pay, [hull.ref], order.at())
        state.update(hull, paid=hull.paid + pay)
        state.journal.tell(
            events.Funded(faction=faction.id, ship=hull.ref, planet=planet.ref, paid=pay, owed=owed - pay)
        )


def _warn_unfunded(state: State, faction: FactionState, planet: Planet, order: entries.Fund) -> None:
    if order.pay == "max":
        cause = faction.name if faction.treasury <= 0 else planet.name
        message = f"this pays nothing on {order.fund}: {cause} has nothing left to spend this turn"
        hint = (
            "remove it, or put it before the orders that spend the points"
            if faction.total("spent")
            else "remove it"
        )
    else:
        message, hint = f"this pays nothing on {order.fund}", "leave out `pay`, or remove this order"
    state.audit.warn(NO_EFFECT, order.at("pay", "fund"), message, hint)


def _dock(state: State, faction: FactionState, name: Word, at: Word, deed: str) -> tuple[Ship, Planet]:
    ship, planet = state.audit.both(
        lambda: lookup.own_ship(state, faction, name), lambda: lookup.planet(state, at)
    )
    postponement.check_free(state, ship.name, [ship], name.span, deed)
    system, zone = state.whereabouts(ship)
    if (system, zone) != (planet.system, "inner"):
        where = f"at {system.name}" if system is not planet.system else f"at the rim of {system.name}"
        hint = f"move its fleet to the inner system of {planet.system.name} first"
        message = f"{ship.name} is {where}, not in orbit of {planet.name}"
        state.audit.refuse_unless_waived(NOT_TOGETHER, at.span, message, hint)
    return ship, planet


def refit(state: State, faction: FactionState, order: entries.Refit) -> None:
    if not order.fit:
        raise state.audit.refuse(BAD_VALUE, order.at("fit"), "this refit adds nothing", "list the fittings")
    ship, planet = _dock(state, faction, order.refit, order.at_, "be refitted")
    fittings = state.find_fittings(order.fit)
    cost, fit = refit_cost(fittings), tuple(fitting.name for fitting in fittings)
    if may_spend(
        state, faction, planet, REFIT, cost, planet_span=order.at_.span, price_span=order.refit.span
    ):
        spend(state, faction, planet, REFIT, cost, [ship.ref], order.at())
    slips.check_fittings(state.audit, ship, fit, order.at("fit"))
    state.update(ship, damage=ship.damage.after_refit(fit))
    state.fitted(ship, (*ship.fit, *fit))
    state.journal.tell(
        events.Refitted(faction=faction.id, ship=ship.ref, place=planet.ref, fit=fit, paid=cost)
    )


def repair(state: State, faction: FactionState, order: entries.Repair) -> None:
    ship, planet = _dock(state, faction, order.repair, order.at_, "be repaired")
    price = repairs.price_of(state, ship, order)
    if may_spend(
        state,
        faction,
        planet,
        REPAIR,
        price,
        planet_span=order.at_.span,
        price_span=order.at("pay", "boxes", "repair"),
        smaller=partial(repairs.smaller_repair, state, ship, order),
    ):
        spend(state, faction, planet, REPAIR, price, [ship.ref], order.at())
    repairs.mend(state, ship, order, planet.ref, price)


def scrap(state: State, faction: FactionState, order: Scrap) -> None:
    ship = state.find_ship(faction, order.scrap)
    postponement.check_free(state, ship.name, [ship], order.scrap.span, "be scrapped")
    system, _ = state.whereabouts(ship)
    state.journal.tell(Scrapped(faction=faction.id, ship=ship.ref, system=system.ref))
    state.put_ashore([ship.id])
    state.lose(ship, "scrapped", system.id)


def deliver(state: State, turn: Span) -> None:
    for hull in list(state.ships.values()):
        if hull.status != "building" or hull.paid < hull.price:
            continue
        system, fleet = state.system_by_id[hull.system], None
        if state.is_put_off(system):
            continue
        if hull.design.base:
            system.bases.append(hull.id)
        else:
            into = state.fleet_to_join.pop(hull.id, "")
            fleet = state.fleets.get(hull.faction, {}).get(fold(into))
            if fleet and fleet.system is system:
                state.join(fleet, [hull.id])
            else:
                name = into if into and not fleet else hull.name
                fleet = state.new_fleet(hull.faction, name, system, "inner", [hull.id])
        state.update(hull, status="active", launched=state.turn, system="" if fleet else system.id)
        state.note_arrival(hull.faction, system, turn)
        # Only a waiver lets a faction build at another's yard, so only then can it have enemies there.
        if state.contested(system):
            if fleet:
                making_way.send_to_rim(state, fleet)
            else:
                state.put_off[system] = turn
        state.journal.tell(
            events.Delivered(
                faction=hull.faction, ship=hull.ref, system=system.ref, fleet=fleet.ref if fleet else None
            )
        )
