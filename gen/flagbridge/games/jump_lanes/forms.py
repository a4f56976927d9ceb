"""The parts of the order form that several of this game's orders use."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from flagbridge.chronicle import entities
from flagbridge.chronicle.entities import Design, Fitting
from flagbridge.chronicle.ledger import LineKind
from flagbridge.engine.designs import value_of
from flagbridge.engine.faction import FactionState
from flagbridge.games.base import offers
from flagbridge.games.base.offers import FUNDS, choice, offer, place_of, ship_option, writes
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.records import Officer, Ship
from flagbridge.games.jump_lanes.rules import movement, officers, transit
from flagbridge.games.jump_lanes.rules.command import loads_of
from flagbridge.games.jump_lanes.rules.economy import is_capped
from flagbridge.games.jump_lanes.rules.state import Fleet, Planet, State, System, upkeep_of
from flagbridge.names import counted, fold
from flagbridge.publish.forms.order_form import Offer, Option, Question

OFFICERS, DIPLOMACY = "Officers", "Diplomacy"
ZONES = {
    "inner": ("inner system", "Fights any enemy there, and can take the system"),
    "rim": ("rim", "Passes through, unless it is intercepted"),
}


@dataclass(frozen=True)
class Effect:
    """What an option does to the ships and officers by which `command.js` judges each fleet."""

    # Their ids. An order that alters none makes a new one.
    alters: tuple[str, ...] = ()
    # A number is added to that field, and anything else replaces it.
    gives: tuple[tuple[str, str | int], ...] = ()


def effect(*alters: str, **gives: str | int) -> Effect:
    return Effect(alters, tuple(gives.items()))


def in_being(fleet: Fleet) -> str:
    """The claim that an order for a fleet needs, and that merging it away takes."""
    return f"fleet {fleet.id}"


def staying(fleet: Fleet) -> str:
    """The claim that a move takes."""
    return f"move {fleet.id}"


def in_port(fleet: Fleet) -> str:
    """The claim that a move of several turns takes."""
    return f"voyage of {fleet.id}"


def spare_ships(fleet: Fleet) -> str:
    """The limit that keeps one ship in a fleet."""
    return f"ships of {fleet.id}"


def in_its_fleet(ship: Ship) -> str:
    """The claim that a transfer takes."""
    return f"transfer {ship.id}"


def watch_of(force: Fleet | Ship) -> str:
    """One claim for putting it on guard and for standing it down."""
    return f"watch of {force.ref.kind} {force.id}"


def cap_of(planet: Planet) -> str:
    return f"cap of {fold(planet.name)}"


def in_dock(ship: Ship) -> str:
    """One claim for a repair and a refit, since what a refit should add depends on what has been mended."""
    return f"dock for {ship.id}"


def member(officer: Officer) -> str:
    """An officer's id on the form, since a ship may have the same one."""
    return f"officer {officer.id}"


def fleet_offer(verb: str, fleets: Iterable[Option], **more: Any) -> Offer:
    return offer(verb, "", choice("fleet", "Fleet", fleets), **more)


def fleet_option(fleet: Fleet, **more: Any) -> Option:
    more = {"needs": (in_being(fleet),), "place": place_of(fleet.system.id)} | more
    return Option(id=fleet.id, label=fleet.name, note=counted(len(fleet.ships), "ship"), **more)


def base_option(realm: Realm, base: Ship, key: str, **more: Any) -> Option:
    return ship_option(base, key, note=f"at {realm.state.whereabouts(base)[0].name}", **more)


def faction_option(faction: FactionState, key: str, **more: Any) -> Option:
    return Option(id=faction.id, label=faction.name, writes=writes(**{key: faction.name}), **more)


def joining_option(fleet: Fleet, *ships: str, **more: Any) -> Option:
    """A fleet for ships to join."""
    return fleet_option(
        fleet, writes=writes(into=fleet.name), effect=effect(*ships, fleet=fleet.name), **more
    )


def jump_option(
    realm: Realm, fleet: Fleet, system: System, *first: Question, in_sequel: bool = False
) -> Option:
    """Abroad the zone is left for the player to choose, since much hangs on it."""
    turns = transit.turns_between(realm.state, fleet.system, system) or 1
    dives = movement.usual_zone(fleet, system) == "inner"
    zones = (
        Option(id=zone, label=label, note=note, writes=writes(zone=zone), preset=dives and zone == "inner")
        for zone, (label, note) in ZONES.items()
    )
    return Option(
        id=system.id,
        label=system.name,
        note=f"{turns} turns. " * (turns > 1) + realm.known_of(system),
        place=place_of(system.id),
        writes=writes(to=system.name),
        takes=(in_port(fleet),) * (turns > 1),
        then=(*first, choice("zone", "How far in", zones, ", {}", in_sequel=in_sequel)),
    )


def purses(realm: Realm, planet: Planet, kind: LineKind) -> tuple[str, ...]:
    """The limits that such a payment there counts against."""
    return (FUNDS, cap_of(planet)) if is_capped(realm.state, kind) else (FUNDS,)


def planet_option(
    realm: Realm, planet: Planet, kind: LineKind, *then: Question, key: str = "at", price: int = 0
) -> Option:
    """A planet at which to make that kind of payment, written under `key`."""
    return Option(
        id=fold(planet.name),
        label=planet.name,
        writes=writes(**{key: planet.name}),
        price=price,
        pays_from=purses(realm, planet, kind),
        then=then,
    )


def usual_upkeep(state: State, design: Design) -> str:
    """Empty in a campaign that has none."""
    upkeep = upkeep_of(design.mass, value_of(design, ()), state.house)
    return "" if state.house.upkeep_percent == 0 else f"upkeep {upkeep:,}"


def at_planet(planets: Iterable[Option]) -> Question:
    return choice("at", "At", planets, " at {}")


def pay_now(realm: Realm) -> tuple[Question, ...]:
    return (Question(key="pay", label="Pay now", kind="pay"),) if realm.state.house.instalments else ()


def fittings(realm: Realm, ship: entities.Ship, price: Callable[[Fitting], int]) -> Question:
    loads = partial(loads_of, capital_mass=realm.state.house.capital_mass)
    before = loads([(ship.design, 0)])

    def option(fitting: Fitting, plain: Option) -> Option:
        added = {load: after - before[load] for load, after in loads([(ship.design, fitting.mass)]).items()}
        bridge = {"bridge": True} if fitting.name == "flag bridge" else {}
        gives = {load: amount for load, amount in added.items() if amount} | bridge
        return replace(
            plain, price=price(fitting), note=counted(price(fitting), "point"), effect=effect(**gives)
        )

    on_sale = {fitting.name: fitting for fitting in realm.start.fittings}
    question = offers.fittings(ship, on_sale.values())
    return replace(question, options=tuple(option(on_sale[each.id], each) for each in question.options))


def officer_option(realm: Realm, officer: Officer, **more: Any) -> Option:
    post = f"on {realm.state.ships[officer.ship].name}" if officer.ship else "ashore"
    note = f"{officer.rank}, {post}"
    return Option(id=member(officer), label=officer.name, note=note, effect=effect(member(officer)), **more)


def postings(realm: Realm, aboard: str, says: str, *, ashore: bool) -> Question:
    """The ships that an officer could board from the one with the id `aboard`, or from the shore."""
    state = realm.state
    ships = [
        ship_option(
            ship,
            "ship",
            note=ship.design.name + ", flag bridge" * ship.flag_bridge,
            group=state.fleet_of[ship.id].name if ship.id in state.fleet_of else "Bases",
            effect=effect(ship=ship.id),
        )
        for ship in realm.ships
        if ship.id != aboard and not officers.boarding_problem(state, "", aboard, ship)
    ]
    shore = [Option(id="shore", label="a post ashore", effect=effect(ship=""))] if ashore else []
    return choice("ship", "Post", shore + ships, says)
