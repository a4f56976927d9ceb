"""The form's orders for arriving, departing, and moving within a sector."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from flagbridge.games.ad4000.order_sheet.realm import Realm
from flagbridge.games.ad4000.records import Fleet, System
from flagbridge.games.base.offers import name_for, one_of, place_of, ship_option, writes
from flagbridge.names import counted
from flagbridge.publish.forms.order_form import Duty, FleetButton, Limit, Offer, Option, Question

_DEPARTURE, _WARPS = "departure", "warps"


def _arrival(fleet: Fleet) -> str:
    return f"arrival of {fleet.id}"


def limits(realm: Realm) -> dict[str, Limit]:
    most = realm.house["max_warps"]
    passed = f"You may have {counted(most, 'fleet')} in hyperspace: first bring one out"
    return {
        _DEPARTURE: Limit(amount=1, passed="One departure a go, and a move counts as one"),
        _WARPS: Limit(amount=most - realm.warps, passed=passed, label="Warps free"),
    }


def _is_lost_by_waiting(realm: Realm) -> bool:
    return bool(realm.house["overshoot"] == "lost" or realm.faction.eliminated)


def duties(realm: Realm) -> Iterator[Duty]:
    lost = _is_lost_by_waiting(realm)
    for fleet in realm.fleets:
        if fleet.warp and fleet.warp.last_chance and fleet.warp.exits:
            message = f"{fleet.name} {'is lost unless it arrives' if lost else 'must arrive'} in this go."
            yield Duty(takes=_arrival(fleet), message=message, binding=not lost)


def button(realm: Realm, fleet: Fleet) -> FleetButton:
    ships, warp = counted(fleet.strength, "ship"), fleet.warp
    if not warp:
        here = realm.start.systems[fleet.system]
        remark = "It must fight here before it can leave." if realm.has_enemies(here.id) else ""
        return FleetButton(id=fleet.id, label=here.name, note=ships, place=place_of(here), remark=remark)
    remark = f"{counted(warp.space, 'step')} out of {realm.start.systems[warp.origin].name} at your next go."
    if warp.retreat:
        remark = "In retreat: it arrives by itself."
    elif warp.last_chance:
        remark += " It is lost unless it arrives." if _is_lost_by_waiting(realm) else " It must arrive."
    return FleetButton(id=fleet.id, label=fleet.name, note=f"{ships} in hyperspace", remark=remark)


def _star(realm: Realm, star: System, key: str) -> Option:
    known, place = realm.known_of(star), place_of(star)
    return Option(id=star.id, label=star.name, note=known, place=place, writes=writes(**{key: star.name}))


def _offer(verb: str, says: str, label: str, fleets: Iterable[Option], **more: Any) -> Offer:
    return Offer(
        id=verb, verb=verb, says=says, label=label, questions=(one_of("fleet", "Fleet", fleets),), **more
    )


def _exit(realm: Realm, fleet: Fleet, star: System) -> Option:
    if not realm.can_leave(fleet, star.id):
        return _star(realm, star, "at")
    stay = Option(id="stay", label="stay", preset=True, unsaid=True)
    again = Option(
        id="depart",
        label="depart again",
        writes=writes(from_=star.name),
        uses=((_DEPARTURE, 1), (_WARPS, 1)),
        then=(replace(_party(realm, fleet), in_sequel=True),),
    )
    onward = one_of("onward", "It is then to", [stay, again], ", and {}", in_sequel=True)
    return replace(_star(realm, star, "at"), then=(onward,))


def arrive(realm: Realm) -> Offer:
    def option(fleet: Fleet, exits: tuple[str, ...]) -> Option:
        stars = (_exit(realm, fleet, realm.start.systems[star]) for star in exits)
        return Option(
            id=fleet.id,
            label=fleet.name,
            writes=writes(arrive=fleet.name),
            takes=(_arrival(fleet),),
            uses=((_WARPS, -1),),
            then=(one_of("at", "At", stars, " at {}"),),
        )

    fleets = (
        option(fleet, fleet.warp.choices) for fleet in realm.fleets if fleet.warp and fleet.warp.choices
    )
    return _offer("arrive", "Bring out", "Arrive", fleets, on_map=True, sequel=("depart", "arrive"))


def _party(realm: Realm, fleet: Fleet) -> Question:
    if realm.classic:
        label = f"Ships, of {fleet.strength}"
        return Question(
            key="ships", label=label, kind="number", most=fleet.strength, says=" with {} of its ships"
        )
    ships = (ship_option(ship, "ships", preset=True) for ship in realm.ships_of(fleet) if ship.ftl)
    return one_of("ships", "Ships", ships, " with {}", kind="some")


def departures(realm: Realm) -> Iterator[Offer]:
    moves, jumps = [], []
    name = replace(name_for("depart", "fleets", ", as {}", "Fleet"), label="Its name in hyperspace")
    for fleet in (each for each in realm.fleets if not each.warp and realm.can_leave(each, each.system)):
        star, party = realm.start.systems[fleet.system], _party(realm, fleet)
        leaving = Option(id=fleet.id, label=star.name, place=place_of(star))
        across = one_of("to", "To", [_star(realm, realm.twin(star), "to")], " to {}")
        uses = ((_DEPARTURE, 1),)
        moves.append(replace(leaving, writes=writes(move=star.name), uses=uses, then=(across, party)))
        jumps.append(
            replace(leaving, writes=writes(from_=star.name), uses=(*uses, (_WARPS, 1)), then=(party, name))
        )
    yield _offer("move", "Move from", "Move", moves, on_map=True)
    yield _offer("depart", "Depart from", "Depart into hyperspace", jumps)
