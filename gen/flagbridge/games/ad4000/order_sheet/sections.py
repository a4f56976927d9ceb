"""The sheet's figures."""

from collections.abc import Iterator

from flagbridge.engine.designs import value_of
from flagbridge.games.ad4000.numbers import is_production_turn, next_production
from flagbridge.games.ad4000.order_sheet import travel
from flagbridge.games.ad4000.order_sheet.realm import Realm
from flagbridge.games.ad4000.records import Fleet
from flagbridge.games.base.offers import fitting_name, repair_price
from flagbridge.games.base.order_sheet import described, price_lists
from flagbridge.games.base.reports import condition_of
from flagbridge.names import counted
from flagbridge.publish.forms.order_sheet import Item, Section


def sections(realm: Realm) -> list[Section]:
    damaged = [ship for ship in realm.ships if ship.damage]
    fittings = [Item(fitting_name(each.name), f"{each.points:,}") for each in realm.start.fittings]
    return [
        Section("Standing", list(_standing(realm))),
        Section(
            "Damage",
            [
                Item(
                    each.name, condition_of(each), f"{repair_price(each, realm.house)}, at {realm.home.name}"
                )
                for each in damaged
            ],
        ),
        Section("Fleets and their moves", [_fleet(realm, fleet) for fleet in realm.fleets]),
        *price_lists(realm.navies, lambda design: Item(design.name, f"{value_of(design, ()):,}")),
        Section("Fittings: prices", [] if realm.classic else fittings, reference=True),
    ]


def _standing(realm: Realm) -> Iterator[Item]:
    faction = realm.faction
    if faction.eliminated:
        yield Item("Eliminated", note="you can only bring fleets out of hyperspace")
        return
    if faction.home_captured:
        yield Item(realm.home.name, "captured", "with no ship there after your go, you are out")
    if faction.treasury is not None:
        yield Item("Stockpile", f"{faction.treasury:,}")
    if is_production_turn(realm.turn):
        made = counted(faction.income or 0, "ship" if realm.classic else "point")
        yield Item(f"Produced on turn {realm.turn}", made, "counted already")
    yield Item("Next production", f"turn {next_production(realm.turn + 1)}")
    yield Item("Fleets in hyperspace", f"{realm.warps} of {realm.house['max_warps']}", "one departure a go")


def _fleet(realm: Realm, fleet: Fleet) -> Item:
    button, stars = travel.button(realm, fleet), realm.start.systems
    if fleet.warp:
        moves = [f"At {stars[star].name}: {realm.known_of(stars[star])}" for star in fleet.warp.exits]
    else:
        here = stars[fleet.system]
        moves = [f"Here: {realm.known_of(here)}"]
        if realm.can_leave(fleet, here.id):
            moves.append(f"To {realm.twin(here).name}: {realm.known_of(realm.twin(here))}")
    ships = ", ".join(f"{ship.name} ({described(ship)})" for ship in realm.ships_of(fleet))
    return Item(button.label, button.note, ships, tuple(filter(None, [button.remark, *moves])))
