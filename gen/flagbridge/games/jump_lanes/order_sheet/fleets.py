"""The form's orders for fleets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from flagbridge.games.base.offers import name_for, one_of, place_of, ship_option, writes
from flagbridge.games.jump_lanes.order_sheet.realm import Realm
from flagbridge.games.jump_lanes.records import Fleet, Ship, System
from flagbridge.names import counted, fold, listing
from flagbridge.publish.forms.order_form import FleetButton, Limit, Offer, Option, Question

_ZONES = {
    "inner": ("inner system", "Fights any enemy there, and can take the system"),
    "rim": ("rim", "Passes through, unless it is intercepted"),
}


def in_being(fleet: Fleet) -> str:
    """The claim that an order for a fleet needs, and that merging it away takes."""
    return f"fleet {fleet.id}"


def staying(fleet: Fleet) -> str:
    """The claim that a move takes."""
    return f"move {fleet.id}"


def renaming(name: str) -> str:
    """A lone ship and its fleet of the same name are renamed together, so one order claims both."""
    return f"name {fold(name)}"


def limits(realm: Realm) -> dict[str, Limit]:
    return {
        in_being(fleet): Limit(amount=fleet.strength - 1, passed=f"One ship must stay in {fleet.name}")
        for fleet in realm.fleets
    }


def remark(realm: Realm, fleet: Fleet) -> str:
    assert fleet.command
    officer, stuck = fleet.command.officer, listing(ship.name for ship in realm.stuck(fleet))
    remarks = [f"Under {officer.name}."] if officer else []
    remarks += [] if fleet.command.in_command else ["Out of command."]
    if fleet.engaged:
        remarks.append("It is held in the battle that was put off, though others may join it.")
    elif fleet.jump_back:
        back, left = realm.start.systems[fleet.jump_back].name, f", leaving {stuck}" if stuck else ""
        remarks.append(f"It must jump back to {back}{left}. With no order it goes to the rim.")
    elif stuck:
        remarks.append(f"It cannot jump with {stuck}, for want of a working FTL drive.")
    return " ".join(remarks)


def button(realm: Realm, fleet: Fleet) -> FleetButton:
    here = realm.start.systems[fleet.system]
    note = f"{counted(fleet.strength, 'ship')}, {here.name}{' rim' * (fleet.zone == 'rim')}"
    return FleetButton(
        id=fleet.id, label=fleet.name, note=note, place=place_of(here), remark=remark(realm, fleet)
    )


def offers(realm: Realm) -> Iterator[Offer]:
    free = [fleet for fleet in realm.fleets if not fleet.jump_back]
    company = {fleet: [o for o in free if o.system == fleet.system and o is not fleet] for fleet in free}
    several = [fleet for fleet in free if fleet.strength > 1 and not fleet.engaged]
    merges = (_merge(realm, fleet, company[fleet]) for fleet in free if company[fleet] and not fleet.engaged)
    yield _offer("merge", "Merge", merges, label="Merge")
    transfers = (_transfer(realm, fleet, company[fleet]) for fleet in several if company[fleet])
    yield _offer("transfer", "Transfer from", transfers, label="Transfer")
    splits = (_split(realm, fleet) for fleet in several)
    yield _offer("transfer", "Split", splits, id="split", label="Split", sequel=("move", "into"))
    moves = (_move(realm, fleet) for fleet in realm.fleets if not fleet.engaged)
    yield _offer("move", "Move", moves, label="Move", on_map=True, sequel=("merge", "move"))
    yield _offer(
        "rename", "Rename", (_rename(realm, each) for each in free), id="rename-fleet", label="Rename"
    )


def _offer(verb: str, says: str, fleets: Iterable[Option], **more: Any) -> Offer:
    more = {"id": verb} | more
    return Offer(verb=verb, says=says, questions=(one_of("fleet", "Fleet", fleets),), **more)


def _option(realm: Realm, fleet: Fleet, **more: Any) -> Option:
    place, more = place_of(realm.start.systems[fleet.system]), {"needs": (in_being(fleet),)} | more
    return Option(id=fleet.id, label=fleet.name, note=counted(fleet.strength, "ship"), place=place, **more)


def _jump(realm: Realm, system: System, *first: Question, in_sequel: bool = False) -> Option:
    """Abroad the zone is left for the player to choose, since much hangs on it."""
    home = system.controller == realm.viewer
    zones = (
        Option(id=zone, label=label, note=note, writes=writes(zone=zone), preset=home and zone == "inner")
        for zone, (label, note) in _ZONES.items()
    )
    return Option(
        id=system.id,
        label=system.name,
        note=realm.known_of(system),
        place=place_of(system),
        writes=writes(to=system.name),
        then=(*first, one_of("zone", "How far in", zones, ", {}", in_sequel=in_sequel)),
    )


def _on_arrival(realm: Realm, fleet: Fleet, system: System) -> tuple[Question, ...]:
    there = [
        _joining(
            realm, each, takes=(in_being(fleet),), needs=(in_being(each), staying(each)), alters=fleet.ships
        )
        for each in realm.fleets
        if each.system == system.id and not (each.jump_back or fleet.jump_back)
    ]
    apart = Option(id="apart", label="no other fleet", preset=True, unsaid=True)
    return (
        (one_of("into", "There it joins", [apart, *there], ", to join {}", in_sequel=True),) if there else ()
    )


def _move(realm: Realm, fleet: Fleet) -> Option:
    jumps = ((_jump(realm, each), _on_arrival(realm, fleet, each)) for each in realm.destinations(fleet))
    options = [replace(jump, then=(*jump.then, *joining)) for jump, joining in jumps]
    if not fleet.jump_back:
        here, zone = realm.start.systems[fleet.system], "inner" if fleet.zone == "rim" else "rim"
        label = f"{here.name}’s {_ZONES[zone][0]}"
        options.append(Option(id=here.id, label=label, note=realm.known_of(here), writes=writes(zone=zone)))
    where = one_of("to", "To", options, " to {}")
    return _option(realm, fleet, writes=writes(move=fleet.name), takes=(staying(fleet),), then=(where,))


def _joining(realm: Realm, fleet: Fleet, **more: Any) -> Option:
    return _option(realm, fleet, writes=writes(into=fleet.name), sets=(("fleet", fleet.name),), **more)


def _merge(realm: Realm, fleet: Fleet, others: list[Fleet]) -> Option:
    holds_back = bool(realm.stuck(fleet))
    options = (
        _joining(realm, each, needs=(in_being(each), *[staying(each)] * holds_back)) for each in others
    )
    return _option(
        realm,
        fleet,
        writes=writes(merge=fleet.name),
        takes=(in_being(fleet),),
        alters=fleet.ships,
        then=(one_of("into", "Into", options, " into {}"),),
    )


def _ships(fleet: Fleet, ships: Iterable[Ship], into: Fleet | None = None) -> Question:
    def leaving(ship: Ship) -> Option:
        option = ship_option(
            ship, "transfer", takes=(f"transfer {ship.id}",), uses=((in_being(fleet), 1),), alters=(ship.id,)
        )
        return replace(option, needs=(*option.needs, staying(into))) if into and not ship.ftl else option

    return one_of("ships", "Ships", map(leaving, ships), ": {}", kind="some")


def _transfer(realm: Realm, fleet: Fleet, others: list[Fleet]) -> Option:
    options = (_joining(realm, each, then=(_ships(fleet, realm.ships_of(fleet), each),)) for each in others)
    return _option(realm, fleet, then=(one_of("into", "Into", options, " to {}"),))


def _split(realm: Realm, fleet: Fleet) -> Option:
    here, ships = realm.start.systems[fleet.system], realm.ships_of(fleet)
    able = [ship for ship in ships if ship.ftl]
    name = replace(name_for("into", "fleets", " as {}", "Task Force", sets="fleet"), label="New fleet’s name")

    def where(staying_ships: tuple[Question, ...], jumping_ships: tuple[Question, ...]) -> Question:
        stay = Option(id=here.id, label=f"stay at {here.name}", preset=True, then=staying_ships)
        jumps = [
            replace(_jump(realm, each, *jumping_ships, in_sequel=True), label=f"jump to {each.name}")
            for each in realm.neighbours(fleet)
            if able
        ]
        return one_of("to", "It is to", [stay, *jumps], ", to {}", in_sequel=True)

    if able == ships:
        return _option(realm, fleet, then=(_ships(fleet, ships), name, where((), ())))
    # Which ships may go depends on whether they are to jump.
    return _option(realm, fleet, then=(name, where((_ships(fleet, ships),), (_ships(fleet, able),))))


def _rename(realm: Realm, fleet: Fleet) -> Option:
    return _option(
        realm,
        fleet,
        writes=writes(rename=fleet.name, kind="fleet"),
        takes=(renaming(fleet.name),),
        then=(name_for("to", "fleets", " as {}"),),
    )
