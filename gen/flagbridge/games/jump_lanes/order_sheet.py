"""The figures on a jump-lanes faction's order sheet."""

from collections.abc import Iterator
from functools import partial

from flagbridge.chronicle.entities import Design
from flagbridge.games.base.offers import fitting_name
from flagbridge.games.base.order_sheet import damage_of, described, price_lists
from flagbridge.games.base.repair import repair_price
from flagbridge.games.jump_lanes.forms import usual_upkeep
from flagbridge.games.jump_lanes.orders import move, refit
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.reports import vacancies
from flagbridge.games.jump_lanes.rules import economy, guards
from flagbridge.games.jump_lanes.rules.shipyards import docks_for, price_of, prices_of, surcharge_on
from flagbridge.games.jump_lanes.rules.state import Fleet
from flagbridge.publish.forms.order_sheet import Item, Section


def sections(realm: Realm) -> list[Section]:
    return [
        Section("Funds", [funds_item(realm)]),
        Section("Alliances", list(alliance_items(realm))),
        Section("Each planet’s cap", list(cap_items(realm))),
        Section("Owed on hulls", [_hull(realm, hull) for hull in realm.hulls]),
        Section("Damage", [_damage(realm, ship) for ship in realm.ships if ship.damage]),
        Section("Officers", list(_officers(realm))),
        Section("Fleets and their moves", [_fleet(realm, fleet) for fleet in realm.fleets]),
        Section("In transit", list(transit_items(realm))),
        Section("Bases on guard", list(_bases_on_guard(realm))),
        *price_lists(realm.navies, partial(_price, realm)),
        Section("Fittings: prices", list(_fittings(realm)), reference=True),
    ]


def funds_item(realm: Realm) -> Item:
    books, funds = realm.books, realm.faction.treasury
    note = f"{books.opening:,} in hand + {books.income:,} income − {books.upkeep:,} upkeep"
    if funds < 0:
        note += "; in debt, you can spend nothing"
    elif not realm.state.house.carry_over:
        note += "; what is not spent lapses"
    return Item("To spend", f"{funds:,}", note)


def alliance_items(realm: Realm) -> Iterator[Item]:
    for other in realm.others:
        if other.id in realm.books.allies:
            yield Item(other.name, "allied")
        elif other.id in realm.books.offers_from:
            yield Item(other.name, "offers an alliance", "offer one in return, and it holds from next turn")
        elif other.id in realm.books.offers_to:
            yield Item(other.name, "has been offered an alliance", "the offer stands until you renounce it")


def _bases_on_guard(realm: Realm) -> Iterator[Item]:
    for base in realm.bases:
        if base.guard:
            yield Item(base.name, realm.state.whereabouts(base)[0].name, guards.in_words(base.guard))


def cap_items(realm: Realm) -> Iterator[Item]:
    for planet in realm.capped_planets:
        most, usual = economy.cap(realm.state, planet), economy.usual_cap(realm.state, planet)
        cause = {"idle": "idle", "blockade": "blockaded"}.get(planet.system.halt, "bombarded")
        note = f"{cause}; usually {usual:,}" if most < usual else ""
        if planet.yard and planet.yard.mass is not None:
            note = f"builds up to mass {planet.yard.mass:,}"
        yield Item(planet.name, f"{most:,}", note)


def transit_items(realm: Realm) -> Iterator[Item]:
    for fleet in realm.state.all_fleets():
        if voyage := fleet.voyage:
            ships = ", ".join(ship.name for ship in realm.state.ships_of(fleet))
            yield Item(fleet.name, f"{realm.start.systems[voyage.to].name}, on turn {voyage.arrives}", ships)


def _hull(realm: Realm, hull: Ship) -> Item:
    lost = (
        "" if realm.state.whereabouts(hull)[0].controller == realm.faction.id else ", which you do not hold"
    )
    return Item(hull.name, f"{hull.owed:,} of {hull.price:,}", f"{hull.design.name}, at {hull.planet}{lost}")


def _damage(realm: Realm, ship: Ship) -> Item:
    where = "in orbit" if docks_for(realm.state, realm.faction, ship) else "not in orbit"
    dock = "yard" if realm.state.house.yards else "planet"
    note = f"{repair_price(ship, realm.state.house)}; {where} of a {dock} of yours"
    return Item(ship.name, damage_of(ship), "it must fight before it is repaired" if ship.engaged else note)


def _officers(realm: Realm) -> Iterator[Item]:
    yield Item("Vacant posts", vacancies(realm.books) or "none")
    yield from (Item(each.name, "ashore", each.rank) for each in realm.officers if not each.ship)


def _fleet(realm: Realm, fleet: Fleet) -> Item:
    here, reached = fleet.system, move.destinations(realm.state, fleet, this_turn=True)
    ships = ", ".join(f"{ship.name} ({described(ship)})" for ship in realm.state.ships_of(fleet))
    details = [
        fleet_remark(realm, fleet),
        f"Here: {realm.known_of(here)}",
        *(f"To {system.name}: {realm.known_of(system)}" for system in reached),
    ]
    return Item(fleet.name, f"{here.name}, {fleet.zone}", ships, tuple(filter(None, details)))


def _price(realm: Realm, design: Design) -> Item:
    notes = [usual_upkeep(realm.state, design)]
    if surcharge_on(realm.state, realm.faction, design):
        notes.append(f"your first {prices_of(realm.state, realm.faction, design, [], 1)[0]:,}")
    return Item(design.name, f"{price_of(design, ()):,}", ", ".join(filter(None, notes)))


def _fittings(realm: Realm) -> Iterator[Item]:
    for fitting in realm.start.fittings:
        yield Item(
            fitting_name(fitting.name), f"{fitting.points:,}", f"{refit.refit_cost([fitting]):,} as a refit"
        )


def fleet_remark(realm: Realm, fleet: Fleet) -> str:
    """What a player should know before giving it an order."""
    command = realm.record_of(fleet).command
    assert command
    remarks = [
        f"Under {command.officer.name}." if command.officer else "",
        "" if command.in_command else "Out of command.",
        "Out of supply." if realm.record_of(fleet).supplied is False else "",
        f"It is {guards.in_words(fleet.guard)}, until it jumps." if fleet.guard else "",
    ]
    return " ".join(filter(None, [*remarks, move.constraint(realm.state, fleet)]))
