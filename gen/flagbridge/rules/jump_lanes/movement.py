"""Jumps, zones, the forced jump back, and ships changing fleets."""

from flagbridge.names import counted, fold, listing
from flagbridge.problems import Span
from flagbridge.rules.jump_lanes import lookup
from flagbridge.rules.jump_lanes.state import Fleet, System, Theatre
from flagbridge.rules.power import Power
from flagbridge.source import jump_lanes as source
from flagbridge.source.fields import Word


def _owed(theatre: Theatre, fleet: Fleet) -> System | None:
    """Where the fleet must jump back to this turn."""
    return fleet.jump_back[0] if fleet.jump_back and fleet.jump_back[1] <= theatre.turn else None


def _check_free_to_act(theatre: Theatre, fleet: Fleet, span: Span) -> bool:
    if (back := _owed(theatre, fleet)) is None:
        return True
    message = f"{fleet.name} was intercepted and did not win, so it must first jump back to {back.name}"
    hint = f"order `move: {fleet.name}` with `to: {back.name}` before anything else, or give it no orders"
    return theatre.audit.breach("must-jump-back", span, message, hint)


def move(theatre: Theatre, power: Power, order: source.Move) -> None:
    audit = theatre.audit
    if order.to and order.to.key in theatre.systems:
        audit.spoil(theatre.systems[order.to.key].tag)
    fleet, to = audit.both(
        lambda: _mover(theatre, power, order),
        lambda: lookup.system(theatre, order.to) if order.to else None,
    )
    here, zone_left = fleet.system, fleet.zone
    if to and to is _owed(theatre, fleet):
        _jump_back(theatre, fleet, to, order.zone or _usual_zone(fleet, to), ordered=True)
    else:
        if _check_free_to_act(theatre, fleet, order.at("to", "zone")) and to:
            _check_jump(theatre, fleet, to, order)
        fleet.jump_back = None
        if to and to is not here:
            _jump(theatre, fleet, to, order.zone or _usual_zone(fleet, to), "move")
        else:
            fleet.zone = order.zone or fleet.zone
            ships = theatre.refs(fleet.ships)
            theatre.journal.tell(
                "zone", power.id, fleet=fleet.ref, system=here.ref, zone=fleet.zone, ships=ships
            )
    if fleet.zone == "inner" and (fleet.system, fleet.zone) != (here, zone_left):
        theatre.brings(power.id, fleet.system, order.at("zone", "to"))


def _mover(theatre: Theatre, power: Power, order: source.Move) -> Fleet:
    fleet = lookup.own_fleet(theatre, power, order.move)
    here = fleet.system
    theatre.audit.spoil(here.tag)
    if order.to and theatre.systems.get(order.to.key) not in here.lanes:
        theatre.audit.spoil(*(system.approach for system in here.lanes))
    return fleet


def _usual_zone(fleet: Fleet, system: System) -> str:
    return "inner" if system.controller == fleet.faction else "rim"


def _check_jump(theatre: Theatre, fleet: Fleet, to: System, order: source.Move) -> None:
    breach, here, ships = theatre.audit.breach, fleet.system, theatre.ships_of(fleet)
    if again := [ship.name for ship in ships if ship.id in theatre.jumped]:
        who = fleet.name if len(again) == len(ships) else listing(again)
        hint = "a jump takes the whole turn: move this order to the next one"
        if not breach("one-jump", order.move.span, f"{who} already jumped this turn", hint):
            return
    if to is here:
        hint = "to change zone, leave out `to`"
        breach("no-lane", order.at("to"), f"{fleet.name} is already at {here.name}", hint)
    elif to not in here.lanes:
        theatre.audit.depend(f"lanes:{fold(here.name)}", f"lanes:{fold(to.name)}")
        lanes = listing(system.name for system in here.lanes)
        hint = (
            f"{here.name} has {'lanes' if len(here.lanes) > 1 else 'a lane'} to {lanes}"
            if lanes
            else f"{here.name} has no lanes"
        )
        breach(
            "no-lane", order.at("to"), f"{fleet.name} is at {here.name}, which has no lane to {to.name}", hint
        )
    if stuck := [ship.name for ship in ships if not ship.ftl]:
        message = (
            f"{fleet.name} has {counted(len(stuck), 'ship')} with no working FTL drive: {listing(stuck)}"
        )
        breach(
            "no-ftl",
            order.move.span,
            message,
            "first `transfer` such ships into a fleet that stays, or repair them",
        )


def _jump(theatre: Theatre, fleet: Fleet, to: System, zone: str, kind: str) -> None:
    origin = fleet.system
    origin.fleets.remove(fleet)
    to.fleets.append(fleet)
    fleet.system, fleet.zone, fleet.entered_from = to, zone, origin
    theatre.jumped.update(fleet.ships)
    ships = theatre.refs(fleet.ships)
    theatre.journal.tell(
        kind, fleet.faction, fleet=fleet.ref, origin=origin.ref, system=to.ref, zone=zone, ships=ships
    )


def _jump_back(theatre: Theatre, fleet: Fleet, to: System, zone: str, *, ordered: bool = False) -> None:
    here, zone_left = fleet.system, fleet.zone
    stuck = [ship for ship in theatre.ships_of(fleet) if not ship.ftl or ship.id in theatre.jumped]
    fleet.jump_back = None
    for ship in stuck:
        theatre.detach(ship.id)
    if fleet.ships:
        _jump(theatre, fleet, to, zone, "move" if ordered else "jump_back")
    for ship in stuck:
        alone = theatre.new_fleet(fleet.faction, ship.name, here, zone_left, [ship.id])
        alone.entered_from = to
        theatre.journal.tell("left_behind", fleet.faction, ship=ship.ref, fleet=fleet.ref, system=here.ref)


def force_jumps_back(theatre: Theatre) -> None:
    for fleet in theatre.all_fleets():
        if back := _owed(theatre, fleet):
            _jump_back(theatre, fleet, back, "rim")


def detect_arrivals(theatre: Theatre) -> None:
    """Factions move at the same time, so who sees an arrival is settled once all have."""
    for fleet in theatre.all_fleets():
        if count := sum(ship in theatre.jumped for ship in fleet.ships):
            onlookers = theatre.factions_in(fleet.system)
            theatre.journal.sight(
                "detected", fleet.faction, onlookers, system=fleet.system.ref, zone=fleet.zone, count=count
            )
    theatre.note_presence()


def _check_joining(theatre: Theatre, name: str, fleet: Fleet, into: Fleet, span: Span) -> None:
    if fleet.system is not into.system:
        message = f"{name} is at {fleet.system.name}, and {into.name} is at {into.system.name}"
        hint = "bring them to one system first; orders are carried out as written"
        theatre.audit.spoil(fleet.system.tag, into.system.tag)
        theatre.audit.breach("not-together", span, message, hint)


def transfer(theatre: Theatre, power: Power, order: source.Transfer) -> None:
    named: dict[str, Word] = {}

    def include(name: Word) -> None:
        ship = theatre.find_ship(power, name)
        if ship.design.base:
            raise lookup.immobile(theatre, ship, name)
        named[ship.id] = name

    if joined := theatre.fleets.get(power.id, {}).get(order.into.key):
        theatre.audit.spoil(*joined.tags)
    theatre.audit.every(include, order.transfer)
    sources = {theatre.fleet_of[ship]: name for ship, name in reversed(named.items())}
    first = theatre.fleet_of[next(iter(named))]
    into = theatre.fleets[power.id].get(order.into.key)
    if into:
        theatre.audit.touch(*into.tags)
        _check_free_to_act(theatre, into, order.into.span)
    else:
        into = theatre.new_fleet(power.id, order.into, first.system, first.zone)
        into.entered_from = first.entered_from
    for fleet, name in sources.items():
        if fleet is not into and _check_free_to_act(theatre, fleet, name.span):
            _check_joining(theatre, name, fleet, into, name.span)
    theatre.join(into, named)
    theatre.journal.tell(
        "transfer", power.id, ships=theatre.refs(named), fleet=into.ref, system=into.system.ref
    )


def merge(theatre: Theatre, power: Power, order: source.Merge) -> None:
    fleet, into = theatre.audit.every(
        lambda name: lookup.own_fleet(theatre, power, name), (order.merge, order.into)
    )
    if fleet is into:
        message = f"{fleet.name} cannot merge into itself"
        raise theatre.audit.refuse("bad-value", order.into.span, message, "name the fleet that it joins")
    if _check_free_to_act(theatre, fleet, order.merge.span) and _check_free_to_act(
        theatre, into, order.into.span
    ):
        _check_joining(theatre, fleet.name, fleet, into, order.into.span)
    ships = theatre.refs(fleet.ships)
    theatre.journal.tell(
        "merge", power.id, merged=fleet.ref, fleet=into.ref, system=into.system.ref, ships=ships
    )
    theatre.join(into, fleet.ships)
