"""The form's orders for officers, the figures that decide who is in command, and new names."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from flagbridge.games.base import offers as shared
from flagbridge.games.base.offers import name_for, one_of, ship_option, writes
from flagbridge.games.jump_lanes.numbers import RANKS
from flagbridge.games.jump_lanes.order_sheet.fleets import renaming
from flagbridge.games.jump_lanes.order_sheet.realm import Realm
from flagbridge.games.jump_lanes.records import Officer, Ship
from flagbridge.games.jump_lanes.rules.command import LEAST_SHIPS, PEAK_LOADS, limits_of, loads_of
from flagbridge.publish.forms.order_form import Command, Limit, Member, Offer, Option, Post, Question

_ASHORE = Option(id="shore", label="a post ashore", sets=(("ship", ""),))


def _id(officer: Officer) -> str:
    """An officer and a ship may have the same id."""
    return f"officer {officer.id}"


def limits(realm: Realm) -> dict[str, Limit]:
    return {
        rank: Limit(amount=posts.vacant, passed=f"No more posts are vacant for the rank of {rank}")
        for rank, posts in realm.faction.posts.items()
    }


def command(realm: Realm) -> Command:
    members = {_id(officer): Member(ship=officer.ship, rank=officer.rank) for officer in realm.officers}
    for fleet in realm.fleets:
        for ship in realm.ships_of(fleet):
            load = loads_of([(ship.design, ship.mass)], realm.house["capital_mass"])
            members[ship.id] = Member(fleet=fleet.name, load=load, bridge=ship.flag_bridge)
    posts = tuple(
        Post(rank=rank, bridge=bridge, limits=limits_of(rank, bridge))
        for rank in reversed(RANKS)
        for bridge in (True, False)
    )
    return Command(members=members, posts=posts, least_ships=LEAST_SHIPS, peaks=PEAK_LOADS)


def offers(realm: Realm) -> Iterator[Offer]:
    vacant = [rank for rank, posts in realm.faction.posts.items() if posts.vacant]
    at_home = [ship for ship in realm.ships if realm.system_of(ship).controller == realm.viewer]
    ranks = (
        Option(id=rank, label=rank, writes=writes(rank=rank), uses=((rank, 1),), sets=(("rank", rank),))
        for rank in vacant
    )
    yield _offer(
        "commission",
        one_of("rank", "Rank", ranks),
        name_for("commission", "officers", " {}"),
        _posting(realm, at_home, ", assigned to {}", ashore=True),
    )
    yield _offer("promote", one_of("officer", "Officer", _promotions(realm, vacant)))
    yield _offer("assign", one_of("officer", "Officer", _assignments(realm, at_home)))


def _offer(verb: str, *questions: Question) -> Offer:
    label = verb.capitalize()
    return Offer(id=verb, verb=verb, label=label, says=label, heading="Officers", questions=questions)


def _option(realm: Realm, officer: Officer, **more: Any) -> Option:
    post = f"on {realm.start.ships[officer.ship].name}" if officer.ship else "ashore"
    note = f"{officer.rank}, {post}"
    return Option(id=_id(officer), label=officer.name, note=note, alters=(_id(officer),), **more)


def _posting(realm: Realm, ships: Iterable[Ship], says: str, *, ashore: bool) -> Question:
    options = [
        ship_option(
            ship,
            "ship",
            note=ship.design.name + ", flag bridge" * ship.flag_bridge,
            group=realm.fleet_of[ship.id].name if ship.id in realm.fleet_of else "Bases",
            sets=(("ship", ship.id),),
        )
        for ship in ships
    ]
    return one_of("ship", "Post", [_ASHORE] * ashore + options, says)


def _promotions(realm: Realm, vacant: list[str]) -> Iterator[Option]:
    """One to each rank, since a promotion can close the post that a second would need."""
    for rank, above in pairwise(RANKS):
        to = Option(id=above, label=above, sets=(("rank", above),))
        for officer in realm.officers:
            if officer.rank == rank and above in vacant:
                yield _option(
                    realm,
                    officer,
                    writes=writes(promote=officer.name),
                    uses=((above, 1),),
                    takes=(f"promotion to {above}",),
                    then=(one_of("rank", "To", [to], " to {}"),),
                )


def _assignments(realm: Realm, at_home: list[Ship]) -> Iterator[Option]:
    for officer in realm.officers:
        ships = at_home
        if officer.ship:
            here = realm.system_of(realm.start.ships[officer.ship])
            ships = [
                ship for ship in realm.ships if realm.system_of(ship) is here and ship.id != officer.ship
            ]
        if ships or officer.ship:
            yield _option(
                realm,
                officer,
                writes=writes(assign=officer.name),
                takes=(f"posting of {officer.id}",),
                then=(_posting(realm, ships, " to {}", ashore=bool(officer.ship)),),
            )


def rename(realm: Realm) -> Offer:
    ships = [
        ship_option(
            ship,
            "rename",
            group="Ships",
            writes=writes(rename=ship.name, kind="ship"),
            takes=(renaming(ship.name),),
            then=(name_for("to", "ships", " as {}"),),
        )
        for ship in (*realm.ships, *realm.hulls)
    ]
    officers = [
        _option(
            realm,
            officer,
            group="Officers",
            writes=writes(rename=officer.name, kind="officer"),
            takes=(f"name of {officer.id}",),
            then=(name_for("to", "officers", " as {}"),),
        )
        for officer in realm.officers
    ]
    return shared.rename("Rename a ship or officer", [*ships, *officers])
