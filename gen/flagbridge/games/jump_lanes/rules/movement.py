"""What the orders for fleets share. And the forced jump back, and who sees an arrival."""

from collections.abc import Sequence

from flagbridge.codes import NO_FTL, NOT_TOGETHER, UNLIKELY
from flagbridge.engine import slips
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.codes import MUST_JUMP_BACK
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules import transit
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System
from flagbridge.names import counted, fold, listing
from flagbridge.problems import Span
from flagbridge.source.fields import Word


def jump_back_due(state: State, fleet: Fleet) -> System | None:
    """Where the fleet must jump back to this turn."""
    return fleet.jump_back.to if fleet.jump_back and fleet.jump_back.turn <= state.turn else None


def usual_zone(fleet: Fleet, system: System) -> str:
    return "inner" if system.controller == fleet.faction else "rim"


def jump(state: State, fleet: Fleet, to: System, zone: str | None, kind: type[events.Jump]) -> None:
    """With no `zone`, that depends on who holds the system when the fleet gets there."""
    if (turns := transit.turns_between(state, fleet.system, to) or 1) > 1:
        transit.set_out(state, fleet, to, zone or "", turns)
    else:
        _arrive(state, fleet, fleet.system, to, zone, kind)


def _arrive(
    state: State, fleet: Fleet, origin: System, to: System, zone: str | None, kind: type[events.Jump]
) -> None:
    zone = zone or usual_zone(fleet, to)
    fleet.system.fleets.remove(fleet)
    to.fleets.append(fleet)
    fleet.system, fleet.zone, fleet.entered_from, fleet.guard, fleet.voyage = to, zone, origin, None, None
    state.jumped.update(fleet.ships)
    ships = state.refs(fleet.ships)
    state.journal.tell(
        kind(faction=fleet.faction, fleet=fleet.ref, origin=origin.ref, system=to.ref, zone=zone, ships=ships)
    )


def advance_voyages(state: State, turn: Span) -> None:
    """After the orders, so that a fleet takes none on the turn when it arrives."""
    for fleet in state.all_fleets():
        if (voyage := fleet.voyage) and voyage.arrives > state.turn:
            fleet.voyage = voyage._replace(turns_gone=state.turn - voyage.left + 1)
        elif voyage:
            origin, to = state.system_by_id[voyage.origin], state.system_by_id[voyage.to]
            _arrive(state, fleet, origin, to, voyage.zone, transit.Arrived)
            if fleet.zone == "inner":
                state.note_arrival(fleet.faction, to, turn)


def jump_back(state: State, fleet: Fleet, to: System, zone: str | None, *, ordered: bool = False) -> None:
    here, zone_left = fleet.system, fleet.zone
    stuck = [ship for ship in state.ships_of(fleet) if not ship.ftl or ship.id in state.jumped]
    fleet.jump_back = None
    for ship in stuck:
        state.detach(ship.id)
    if fleet.ships:
        if (closed := state.closed_lanes.get(frozenset((here.id, to.id)))) and not state.house.jump_range:
            message = (
                f"this closes the lane by which {fleet.name} jumps back to {to.name} on turn {state.turn}"
            )
            hint = "it jumps all the same; to stop that, give it another `move` with `waive: must-jump-back`"
            state.audit.warn(UNLIKELY, closed, message, hint)
        jump(state, fleet, to, zone, events.Moved if ordered else events.JumpedBack)
    for ship in stuck:
        alone = state.new_fleet(fleet.faction, ship.name, here, zone_left, [ship.id])
        alone.entered_from = to
        state.journal.tell(
            events.LeftBehind(faction=fleet.faction, ship=ship.ref, fleet=fleet.ref, system=here.ref)
        )


def force_jumps_back(state: State) -> None:
    for fleet in state.all_fleets():
        if back := jump_back_due(state, fleet):
            jump_back(state, fleet, back, "rim")


def detect_arrivals(state: State) -> None:
    """Factions move at the same time, so who sees an arrival is settled once all have."""
    arrivals = [
        (fleet, count)
        for fleet in state.all_fleets()
        if not fleet.voyage and (count := sum(ship in state.jumped for ship in fleet.ships))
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


def jump_back_problem(state: State, fleet: Fleet) -> Obstacle | None:
    """For a fleet that would do anything but jump back."""
    if (back := jump_back_due(state, fleet)) is None:
        return None
    message = f"{fleet.name} was intercepted and did not win, so it must first jump back to {back.name}"
    hint = f"order `move: {fleet.name}` with `to: {back.name}` before anything else, or give it no orders"
    return Obstacle(MUST_JUMP_BACK, message, hint)


def drive_problem(name: str, ships: Sequence[Ship]) -> Obstacle | None:
    """For a fleet of that name that would jump with these ships."""
    if stuck := [ship.name for ship in ships if not ship.ftl]:
        message = f"{name} has {counted(len(stuck), 'ship')} with no working FTL drive: {listing(stuck)}"
        repair = ", or repair them" if all(ship.design.ftl for ship in ships) else ""
        return Obstacle(NO_FTL, message, f"first `transfer` such ships into a fleet that stays{repair}")
    return None


def joining_problem(name: str, fleet: Fleet, into: Fleet) -> Obstacle | None:
    """For a fleet, or its ship of that name, that would join another."""
    if fleet.system is into.system:
        return None
    message = f"{name} is at {fleet.system.name}, and {into.name} is at {into.system.name}"
    return Obstacle(
        NOT_TOGETHER, message, "bring them to one system first; orders are carried out as written"
    )


def joinable(state: State, faction: str, system: System) -> list[Fleet]:
    """Its fleets there that other ships can join."""
    own = state.fleets.get(faction, {}).values()
    return [fleet for fleet in own if fleet.system is system and not jump_back_problem(state, fleet)]


def check_fleet_name(state: State, faction: FactionState, name: Word) -> None:
    """For an `into`, which starts a fleet if none has the name. A hull may already be bound for one."""
    known = [fleet.name for fleet in state.fleets.get(faction.id, {}).values()]
    known += [hull.into for hull in state.hulls(faction) if hull.into]
    if name.key not in map(fold, known):
        slips.check_new_name(state.audit, name, "fleet", known)
