"""The sheet's figures."""

from collections.abc import Iterator
from functools import partial

from flagbridge.chronicle.entities import Design
from flagbridge.games.base.offers import fitting_name, repair_price
from flagbridge.games.base.order_sheet import described, price_lists
from flagbridge.games.base.reports import condition_of
from flagbridge.games.jump_lanes.order_sheet import fleets
from flagbridge.games.jump_lanes.order_sheet.realm import Realm
from flagbridge.games.jump_lanes.records import Fleet, Ship
from flagbridge.games.jump_lanes.rules.shipyards import price_of, refit_cost, surcharge_on
from flagbridge.games.jump_lanes.rules.state import upkeep_of
from flagbridge.names import counted
from flagbridge.publish.forms.order_sheet import Item, Section


def sections(realm: Realm) -> list[Section]:
    return [
        Section("Funds", [_funds(realm)]),
        Section("Each planet’s cap", list(_caps(realm))),
        Section("Owed on hulls", [_hull(realm, hull) for hull in realm.hulls]),
        Section("Damage", [_damage(realm, ship) for ship in realm.ships if ship.damage]),
        Section("Officers", list(_officers(realm))),
        Section("Fleets and their moves", [_fleet(realm, fleet) for fleet in realm.fleets]),
        *price_lists(realm.navies, partial(_price, realm)),
        Section("Fittings: prices", list(_fittings(realm)), reference=True),
    ]


def _funds(realm: Realm) -> Item:
    books = realm.faction
    note = f"{books.opening:,} in hand + {books.income:,} income − {books.upkeep:,} upkeep"
    if realm.funds < 0:
        note += "; in debt, you can spend nothing"
    elif not realm.house["carry_over"]:
        note += "; what is not spent lapses"
    return Item("To spend", f"{realm.funds:,}", note)


def _caps(realm: Realm) -> Iterator[Item]:
    for planet, _ in realm.yards:
        note = f"bombarded; usually {planet.production:,}" if planet.output < planet.production else ""
        yield Item(planet.name, f"{planet.output:,}", note)


def _hull(realm: Realm, hull: Ship) -> Item:
    lost = "" if realm.system_of(hull).controller == realm.viewer else ", which you do not hold"
    return Item(hull.name, f"{hull.owed:,} of {hull.price:,}", f"{hull.design.name}, at {hull.planet}{lost}")


def _damage(realm: Realm, ship: Ship) -> Item:
    where = "in orbit" if realm.yards_for(ship) else "not in orbit"
    note = f"{repair_price(ship, realm.house)}; {where} of a planet of yours"
    return Item(
        ship.name, condition_of(ship), "it must fight before it is repaired" if ship.engaged else note
    )


def _officers(realm: Realm) -> Iterator[Item]:
    vacant = [counted(posts.vacant, rank) for rank, posts in realm.faction.posts.items() if posts.vacant]
    yield Item("Vacant posts", ", ".join(vacant) or "none")
    yield from (Item(each.name, "ashore", each.rank) for each in realm.officers if not each.ship)


def _fleet(realm: Realm, fleet: Fleet) -> Item:
    here = realm.start.systems[fleet.system]
    ships = ", ".join(f"{ship.name} ({described(ship)})" for ship in realm.ships_of(fleet))
    details = [
        fleets.remark(realm, fleet),
        f"Here: {realm.known_of(here)}",
        *(f"To {system.name}: {realm.known_of(system)}" for system in realm.destinations(fleet)),
    ]
    return Item(fleet.name, f"{here.name}, {fleet.zone}", ships, tuple(filter(None, details)))


def _price(realm: Realm, design: Design) -> Item:
    price = price_of(design, ())
    note = f"upkeep {upkeep_of(design.mass, realm.house['upkeep_rounding']):,}"
    if realm.is_prototype(design):
        note += f", your first {price + surcharge_on(price, realm.house['prototype_surcharge']):,}"
    return Item(design.name, f"{price:,}", note)


def _fittings(realm: Realm) -> Iterator[Item]:
    for fitting in realm.start.fittings:
        yield Item(fitting_name(fitting.name), f"{fitting.points:,}", f"{refit_cost([fitting]):,} as a refit")
