"""The figures on a 4000 A.D. player's order sheet."""

from collections.abc import Iterator

from flagbridge.engine.designs import value_of
from flagbridge.games.ad4000.numbers import is_production_turn, next_production
from flagbridge.games.ad4000.orders import depart
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.records import Fleet
from flagbridge.games.ad4000.rules import hyperspace, leaving
from flagbridge.games.base.offers import fitting_name, place_of
from flagbridge.games.base.order_sheet import damage_of, described, price_lists
from flagbridge.games.base.repair import repair_price
from flagbridge.names import counted
from flagbridge.publish.forms.order_form import FleetButton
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
                    each.name,
                    damage_of(each),
                    f"{repair_price(each, realm.state.house)}, at {realm.home.name}",
                )
                for each in damaged
            ],
        ),
        Section("Fleets and their moves", [_fleet(realm, fleet) for fleet in realm.fleets]),
        *price_lists(realm.navies, lambda design: Item(design.name, f"{value_of(design, ()):,}")),
        Section("Fittings: prices", [] if realm.state.classic else fittings, reference=True),
    ]


def _standing(realm: Realm) -> Iterator[Item]:
    faction, state = realm.books, realm.state
    if faction.eliminated:
        yield Item("Eliminated", note="you can only bring fleets out of hyperspace")
        return
    if faction.home_captured:
        yield Item(realm.home.name, "captured", "with no ship there after your go, you are out")
    if faction.treasury is not None:
        yield Item("Stockpile", f"{faction.treasury:,}")
    if is_production_turn(state.turn):
        made = counted(faction.income or 0, "ship" if realm.state.classic else "point")
        yield Item(f"Produced on turn {state.turn}", made, "counted already")
    yield Item("Next production", f"turn {next_production(state.turn + 1)}")
    yield Item(
        "Fleets in hyperspace",
        f"{len(depart.warps(state, realm.faction))} of {state.house.max_warps}",
        "one departure a go",
    )


def _fleet(realm: Realm, fleet: Fleet) -> Item:
    if fleet.warp:
        moves = [
            f"At {realm.stars[star].name}: {realm.known_of(realm.stars[star])}" for star in fleet.warp.exits
        ]
    else:
        here = realm.stars[fleet.system]
        moves, twin = [f"Here: {realm.known_of(here)}"], realm.state.twin(here)
        if realm.can_leave(fleet, here):
            moves.append(f"To {twin.name}: {realm.known_of(twin)}")
    ships = ", ".join(f"{ship.name} ({described(ship)})" for ship in realm.ships_of(fleet))
    about = fleet_button(realm, fleet)
    return Item(about.label, about.note, ships, tuple(filter(None, [about.remark, *moves])))


def fleet_button(realm: Realm, fleet: Fleet) -> FleetButton:
    ships, warp = counted(fleet.strength, "ship"), fleet.warp
    if not warp:
        here = realm.stars[fleet.system]
        is_held = leaving.enemy_problem(realm.state, realm.faction, here)
        remark = "It must fight here before it can leave." if is_held else ""
        return FleetButton(id=fleet.id, label=here.name, note=ships, place=place_of(here.id), remark=remark)
    remark = f"{counted(warp.space, 'step')} out of {realm.stars[warp.origin].name} at your next go."
    if warp.retreat:
        remark = "In retreat: it arrives by itself."
    elif warp.last_chance:
        is_lost = hyperspace.is_lost_by_waiting(realm.state, realm.faction)
        remark += " It is lost unless it arrives." if is_lost else " It must arrive."
    return FleetButton(id=fleet.id, label=fleet.name, note=f"{ships} in hyperspace", remark=remark)
