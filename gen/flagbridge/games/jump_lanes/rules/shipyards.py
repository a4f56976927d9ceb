"""What the orders at a shipyard share: prices, hulls and docking. And the delivery of ships."""

from collections.abc import Iterable, Sequence

from flagbridge.chronicle.entities import Design, Fitting
from flagbridge.codes import NOT_TOGETHER
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.designs import value_of
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.codes import BASE_IMMOBILE, INSTALMENTS_OFF, OVERPAID
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import bases, lookup, making_way, postponement
from flagbridge.games.jump_lanes.rules.economy import control_problem
from flagbridge.games.jump_lanes.rules.state import Planet, State
from flagbridge.games.jump_lanes.rules.yards import yard_problem
from flagbridge.names import fold
from flagbridge.problems import Span
from flagbridge.source.fields import Word


def price_of(design: Design, fit: Iterable[Fitting]) -> int:
    return max(0, value_of(design, fit) - bases.discount(design))


def surcharge_on(state: State, faction: FactionState, design: Design) -> int:
    """The percentage that its next ship of that design would cost more."""
    is_prototype = not design.base and design.id not in faction.designs_had
    return state.house.prototype_surcharge if is_prototype else 0


def prices_of(state: State, faction: FactionState, design: Design, fit: list[Word], count: int) -> list[int]:
    price = price_of(design, state.find_fittings(fit))
    return [price + (price * surcharge_on(state, faction, design) + 50) // 100] + [price] * (count - 1)


def check_into(state: State, design: Design, into: Word | None) -> None:
    if design.base and into:
        message = f"{design.name} is a base, and joins no fleet"
        raise state.audit.refuse(BASE_IMMOBILE, into.span, message, "remove `into`")


def instalment_problem(state: State, name: str, pay: int, owed: int) -> Obstacle | None:
    if pay > owed:
        hint = f"write `pay: {owed}`, or leave `pay` out"
        return Obstacle(OVERPAID, f"{name} needs {owed:,}, and this pays {pay:,}", hint)
    if pay < owed and not state.house.instalments:
        message = f"{name} needs {owed:,}, and under `instalments: false` {pay:,} will not do"
        return Obstacle(INSTALMENTS_OFF, message, "pay the whole price in one turn")
    return None


def lay_hull(
    state: State,
    faction: FactionState,
    name: str,
    design: Design,
    planet: Planet,
    fit: Sequence[Word],
    into: Word | None,
) -> Ship:
    hull = state.lay_down(faction, name, design, fit)
    return state.update(
        hull,
        status="building",
        launched=None,
        system=planet.system.id,
        planet=planet.name,
        into=str(into or ""),
    )


def orbit_problem(state: State, ship: Ship, planet: Planet) -> Obstacle | None:
    system, zone = state.whereabouts(ship)
    if (system, zone) == (planet.system, "inner"):
        return None
    where = f"at {system.name}" if system is not planet.system else f"at the rim of {system.name}"
    hint = f"move its fleet to the inner system of {planet.system.name} first"
    return Obstacle(NOT_TOGETHER, f"{ship.name} is {where}, not in orbit of {planet.name}", hint)


def dock(state: State, faction: FactionState, name: Word, at: Word, deed: str) -> tuple[Ship, Planet]:
    """The ship and the planet that an order names, if the one can dock at the other."""
    ship, planet = state.audit.both(
        lambda: lookup.own_ship(state, faction, name), lambda: lookup.planet(state, at)
    )
    postponement.check_free(state, ship.name, [ship], name.span, deed)
    state.audit.require(orbit_problem(state, ship, planet), at.span)
    return ship, planet


def docks_for(state: State, faction: FactionState, ship: Ship) -> list[Planet]:
    """The planets at which it could now dock, and be paid for."""
    if postponement.engaged_problem(state, ship.name, [ship], "dock"):
        return []
    planets = state.whereabouts(ship)[0].planets
    return [
        each
        for each in planets
        if not (
            orbit_problem(state, ship, each)
            or control_problem(state, faction, each)
            or yard_problem(state, each)
        )
    ]


def deliver(state: State, turn: Span) -> None:
    for hull in list(state.ships.values()):
        if hull.status != "building" or hull.paid < hull.price:
            continue
        system, fleet = state.system_by_id[hull.system], None
        if state.is_undecided(system):
            continue
        if hull.design.base:
            system.bases.append(hull.id)
        else:
            fleet = state.fleets.get(hull.faction, {}).get(fold(hull.into))
            if fleet and fleet.system is system:
                state.join(fleet, [hull.id])
            else:
                name = hull.into if hull.into and not fleet else hull.name
                fleet = state.new_fleet(hull.faction, name, system, "inner", [hull.id])
        state.update(hull, status="active", launched=state.turn, into="", system="" if fleet else system.id)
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
