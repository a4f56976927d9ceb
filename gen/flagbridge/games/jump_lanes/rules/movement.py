"""Jumps, zones, the forced jump back, and ships changing fleets."""

from flagbridge.codes import BAD_VALUE, NO_FTL, NOT_TOGETHER, UNLIKELY
from flagbridge.engine import slips
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.codes import MUST_JUMP_BACK, NO_LANE, ONE_JUMP
from flagbridge.games.jump_lanes.rules import lookup, postponement
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System
from flagbridge.names import counted, fold, listing
from flagbridge.problems import Span
from flagbridge.source.fields import Word


def _jump_back_due(state: State, fleet: Fleet) -> System | None:
    """Where the fleet must jump back to this turn."""
    return fleet.jump_back.to if fleet.jump_back and fleet.jump_back.turn <= state.turn else None


def _check_free_to_act(state: State, fleet: Fleet, span: Span) -> bool:
    if (back := _jump_back_due(state, fleet)) is None:
        return True
    message = f"{fleet.name} was intercepted and did not win, so it must first jump back to {back.name}"
    hint = f"order `move: {fleet.name}` with `to: {back.name}` before anything else, or give it no orders"
    return state.audit.breach(MUST_JUMP_BACK, span, message, hint)


def move(state: State, faction: FactionState, order: entries.Move) -> None:
    fleet, to = state.audit.both(
        lambda: lookup.own_fleet(state, faction, order.move),
        lambda: lookup.system(state, order.to) if order.to else None,
    )
    here, zone_left = fleet.system, fleet.zone
    if to or order.zone != zone_left:
        postponement.check_free(state, fleet.name, state.ships_of(fleet), order.move.span, "move")
    if to and to is _jump_back_due(state, fleet):
        _jump_back(state, fleet, to, order.zone or _usual_zone(fleet, to), ordered=True)
    else:
        if _check_free_to_act(state, fleet, order.at("to", "zone")) and to:
            _check_jump(state, fleet, to, order)
        fleet.jump_back = None
        if to and to is not here:
            _jump(state, fleet, to, order.zone or _usual_zone(fleet, to), events.Moved)
        else:
            fleet.zone = order.zone or fleet.zone
            ships = state.refs(fleet.ships)
            state.journal.tell(
                events.ZoneChanged(
                    faction=faction.id, fleet=fleet.ref, system=here.ref, zone=fleet.zone, ships=ships
                )
            )
    if blank := order.blank("to"):
        message = f"`to` is blank, so {fleet.name} stays at {here.name}"
        state.audit.warn(UNLIKELY, blank, message, "name the system that it jumps to, or remove `to`")
    if fleet.zone == "inner" and (fleet.system, fleet.zone) != (here, zone_left):
        state.note_arrival(faction.id, fleet.system, order.at("zone", "to"))


def _usual_zone(fleet: Fleet, system: System) -> str:
    return "inner" if system.controller == fleet.faction else "rim"


def _check_jump(state: State, fleet: Fleet, to: System, order: entries.Move) -> None:
    breach, here, ships = state.audit.breach, fleet.system, state.ships_of(fleet)
    if again := [ship.name for ship in ships if ship.id in state.jumped]:
        who = fleet.name if len(again) == len(ships) else listing(again)
        hint = "a jump takes the whole turn: move this order to the next one"
        if not breach(ONE_JUMP, order.move.span, f"{who} already jumped this turn", hint):
            return
    if to is here:
        hint = "to change zone, leave out `to`"
        breach(NO_LANE, order.at("to"), f"{fleet.name} is already at {here.name}", hint)
    elif not state.lanes.has_edge(here.id, to.id):
        lanes = listing(system.name for system in state.neighbours(here))
        hint = (
            f"{here.name} has {'lanes' if len(state.lanes[here.id]) > 1 else 'a lane'} to {lanes}"
            if lanes
            else f"{here.name} has no lanes"
        )
        breach(
            NO_LANE, order.at("to"), f"{fleet.name} is at {here.name}, which has no lane to {to.name}", hint
        )
    if stuck := [ship.name for ship in ships if not ship.ftl]:
        message = (
            f"{fleet.name} has {counted(len(stuck), 'ship')} with no working FTL drive: {listing(stuck)}"
        )
        mendable = all(ship.design.ftl for ship in ships)
        hint = "first `transfer` such ships into a fleet that stays" + (
            ", or repair them" if mendable else ""
        )
        breach(NO_FTL, order.move.span, message, hint)


def _jump(state: State, fleet: Fleet, to: System, zone: str, kind: type[events.Jump]) -> None:
    origin = fleet.system
    origin.fleets.remove(fleet)
    to.fleets.append(fleet)
    fleet.system, fleet.zone, fleet.entered_from = to, zone, origin
    state.jumped.update(fleet.ships)
    ships = state.refs(fleet.ships)
    state.journal.tell(
        kind(faction=fleet.faction, fleet=fleet.ref, origin=origin.ref, system=to.ref, zone=zone, ships=ships)
    )


def _jump_back(state: State, fleet: Fleet, to: System, zone: str, *, ordered: bool = False) -> None:
    here, zone_left = fleet.system, fleet.zone
    stuck = [ship for ship in state.ships_of(fleet) if not ship.ftl or ship.id in state.jumped]
    fleet.jump_back = None
    for ship in stuck:
        state.detach(ship.id)
    if fleet.ships:
        if closed := state.closed_lanes.get(frozenset((here.id, to.id))):
            message = (
                f"this closes the lane by which {fleet.name} jumps back to {to.name} on turn {state.turn}"
            )
            hint = "it jumps all the same; to stop that, give it another `move` with `waive: must-jump-back`"
            state.audit.warn(UNLIKELY, closed, message, hint)
        _jump(state, fleet, to, zone, events.Moved if ordered else events.JumpedBack)
    for ship in stuck:
        alone = state.new_fleet(fleet.faction, ship.name, here, zone_left, [ship.id])
        alone.entered_from = to
        state.journal.tell(
            events.LeftBehind(faction=fleet.faction, ship=ship.ref, fleet=fleet.ref, system=here.ref)
        )


def force_jumps_back(state: State) -> None:
    for fleet in state.all_fleets():
        if back := _jump_back_due(state, fleet):
            _jump_back(state, fleet, back, "rim")


def detect_arrivals(state: State) -> None:
    """Factions move at the same time, so who sees an arrival is settled once all have."""
    arrivals = [
        (fleet, count)
        for fleet in state.all_fleets()
        if (count := sum(ship in state.jumped for ship in fleet.ships))
    ]
    # The order in which a faction lists its fleets is its own affair.
    arrivals.sort(key=lambda each: (each[0].faction, each[0].system.id, each[0].zone, each[1]))
    for fleet, count in arrivals:
        detected = events.Detected(
            faction=fleet.faction, system=fleet.system.ref, zone=fleet.zone, count=count
        )
        present = [each for each in state.factions_in(fleet.system) if each != fleet.faction]
        state.journal.sight(detected, state.with_allies(present))
    state.note_presence()


def _check_joining(state: State, name: str, fleet: Fleet, into: Fleet, span: Span) -> None:
    if fleet.system is not into.system:
        message = f"{name} is at {fleet.system.name}, and {into.name} is at {into.system.name}"
        hint = "bring them to one system first; orders are carried out as written"
        state.audit.breach(NOT_TOGETHER, span, message, hint)


def check_fleet_name(state: State, faction: FactionState, name: Word) -> None:
    """For an `into`, which starts a fleet if none has the name. A hull may already be bound for one."""
    known = [fleet.name for fleet in state.fleets.get(faction.id, {}).values()]
    known += [into for hull, into in state.fleet_to_join.items() if state.ships[hull].faction == faction.id]
    if name.key not in map(fold, known):
        slips.check_new_name(state.audit, name, "fleet", known)


def transfer(state: State, faction: FactionState, order: entries.Transfer) -> None:
    named: dict[str, Word] = {}

    def include(name: Word) -> None:
        ship = lookup.own_ship(state, faction, name)
        if ship.design.base:
            raise lookup.immobile(state, ship, name)
        if fold(state.fleet_of[ship.id].name) != order.into.key:
            postponement.check_free(state, ship.name, [ship], name.span, "leave its fleet")
        named[ship.id] = name

    state.audit.every(include, order.transfer)
    sources = {state.fleet_of[ship]: name for ship, name in reversed(named.items())}
    first = state.fleet_of[next(iter(named))]
    into = state.fleets[faction.id].get(order.into.key)
    formed = into is None
    left = tuple(
        dict.fromkeys(state.fleet_of[ship].ref for ship in named if state.fleet_of[ship] is not into)
    )
    if into:
        _check_free_to_act(state, into, order.into.span)
    else:
        check_fleet_name(state, faction, order.into)
        into = state.new_fleet(faction.id, order.into, first.system, first.zone)
        into.entered_from = first.entered_from
    for fleet, name in sources.items():
        if fleet is not into and _check_free_to_act(state, fleet, name.span):
            _check_joining(state, name, fleet, into, name.span)
    state.join(into, named)
    state.journal.tell(
        events.Transferred(
            faction=faction.id,
            ships=state.refs(named),
            fleet=into.ref,
            system=into.system.ref,
            left=left,
            formed=formed,
        )
    )


def merge(state: State, faction: FactionState, order: entries.Merge) -> None:
    fleet, into = state.audit.every(
        lambda name: lookup.own_fleet(state, faction, name), (order.merge, order.into)
    )
    if fleet is into:
        message = f"{fleet.name} cannot merge into itself"
        raise state.audit.refuse(BAD_VALUE, order.into.span, message, "name the fleet that it joins")
    postponement.check_free(state, fleet.name, state.ships_of(fleet), order.merge.span, "join another fleet")
    if _check_free_to_act(state, fleet, order.merge.span) and _check_free_to_act(
        state, into, order.into.span
    ):
        _check_joining(state, fleet.name, fleet, into, order.into.span)
    ships = state.refs(fleet.ships)
    state.journal.tell(
        events.Merged(
            faction=faction.id, merged=fleet.ref, fleet=into.ref, system=into.system.ref, ships=ships
        )
    )
    state.join(into, fleet.ships)
