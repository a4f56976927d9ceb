"""A jump-lanes faction's order form: every order's offers, and the limits that they share."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from flagbridge.chronicle.calls import Stage
from flagbridge.games.base.offers import FUNDS, SHIPYARDS, offers_of, place_of
from flagbridge.games.jump_lanes.forms import cap_of, member, spare_ships
from flagbridge.games.jump_lanes.order_sheet import fleet_remark
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import economy
from flagbridge.games.jump_lanes.rules.command import LEAST_SHIPS, PEAK_LOADS, SENIORITY, limits_of, loads_of
from flagbridge.games.jump_lanes.rules.state import Fleet
from flagbridge.games.jump_lanes.turn_files import ORDERS
from flagbridge.names import counted
from flagbridge.publish.forms import order_form
from flagbridge.publish.forms.order_form import FleetButton, Limit


@dataclass(frozen=True, kw_only=True)
class Post:
    rank: str
    bridge: bool
    # The most of each load.
    limits: Mapping[str, int]


@dataclass(frozen=True, kw_only=True)
class Command:
    """The figures from which `command.js` warns that a fleet would go out of command."""

    # By id. A ship has its fleet, its bridge and its loads, and an officer has a ship and a rank.
    members: Mapping[str, Mapping[str, str | int]]
    # The first that a fleet has someone in is the one that counts.
    posts: tuple[Post, ...]
    # The fewest ships that need an officer.
    least_ships: int
    # The loads for which the greatest ship's counts, and not the sum.
    peaks: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Form(order_form.Form):
    # None if no fleet is ever out of command.
    command: Command | None = None


def form(realm: Realm, stage: Stage) -> Form:
    hulls_too = realm.state.ships.values()
    return Form(
        offers=offers_of(ORDERS, realm),
        fleets=tuple(_button(realm, fleet) for fleet in realm.fleets),
        limits=dict(_limits(realm)),
        names={
            "ships": tuple(ship.name for ship in hulls_too),
            "fleets": tuple(fleet.name for fleet in realm.state.all_fleets()),
            "officers": tuple(officer.name for officer in realm.officers),
            "bodies": tuple(ship.body for ship in hulls_too if ship.body),
        },
        surcharge=realm.state.house.prototype_surcharge,
        command=_command(realm) if realm.state.house.command_limits else None,
        if_empty="With no orders your fleets hold, and you spend nothing.",
    )


def _button(realm: Realm, fleet: Fleet) -> FleetButton:
    note = f"{counted(len(fleet.ships), 'ship')}, {fleet.system.name}{' rim' * (fleet.zone == 'rim')}"
    place, remark = place_of(fleet.system.id), fleet_remark(realm, fleet)
    return FleetButton(id=fleet.id, label=fleet.name, note=note, place=place, remark=remark)


def _limits(realm: Realm) -> Iterator[tuple[str, Limit]]:
    passed = f"You have only {realm.funds:,} to spend this turn"
    yield FUNDS, Limit(amount=realm.faction.treasury, passed=passed, label="Funds")
    for planet in realm.capped_planets:
        most = economy.cap(realm.state, planet)
        passed = f"{planet.name} can spend only {most:,} this turn"
        yield cap_of(planet), Limit(amount=most, passed=passed, label=planet.name, heading=SHIPYARDS)
    for rank, posts in realm.books.posts.items():
        yield rank, Limit(amount=posts.vacant, passed=f"No more posts are vacant for the rank of {rank}")
    for fleet in realm.fleets:
        yield (
            spare_ships(fleet),
            Limit(amount=len(fleet.ships) - 1, passed=f"One ship must stay in {fleet.name}"),
        )


def _command(realm: Realm) -> Command:
    members: dict[str, Mapping[str, str | int]] = {
        member(officer): {"ship": officer.ship, "rank": officer.rank} for officer in realm.officers
    }
    for fleet in realm.fleets:
        for ship in realm.state.ships_of(fleet):
            loads = loads_of([(ship.design, ship.mass)], realm.state.house.capital_mass)
            members[ship.id] = {"fleet": fleet.name, "bridge": ship.flag_bridge, **loads}
    posts = tuple(
        Post(rank=rank, bridge=bridge, limits=limits_of(rank, bridge)) for rank, bridge in SENIORITY
    )
    return Command(members=members, posts=posts, least_ships=LEAST_SHIPS, peaks=PEAK_LOADS)
