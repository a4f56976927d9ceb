"""The house rule `jump_range`: how long a move takes on hexes, and fleets that are on their way."""

import math

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import SMALL_NEWS, Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.engine.audit import Obstacle
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.codes import IN_TRANSIT
from flagbridge.games.jump_lanes.hexes import Hex
from flagbridge.games.jump_lanes.records import Voyage
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System


@event
class SetOut(Event):
    kind = "set_out"
    weight = SMALL_NEWS + 30

    fleet: Own[Ref]
    origin: Own[Ref]
    bound_for: Own[Ref]
    arrives: Own[int]
    ships: Own[tuple[Ref, ...]]


@event
class Arrived(events.Jump):
    kind = "voyage_over"
    weight = SMALL_NEWS + 30


def turns_between(state: State, origin: System, to: System) -> int | None:
    """None if no move leads from the one to the other."""
    if state.lanes.has_edge(origin.id, to.id):
        return 1
    if not (state.house.jump_range and origin.hex and to.hex) or origin is to:
        return None
    return math.ceil(origin.hex.distance(to.hex) / state.house.jump_range)


def reach(state: State, origin: System) -> dict[System, int]:
    """Each system to which a fleet could move, nearest first, with the turns that it would take."""
    found = dict.fromkeys(state.neighbours(origin), 1)
    if state.house.jump_range and (start := origin.hex):
        for system in sorted(state.systems.values(), key=lambda each: start.distance(each.hex or start)):
            if turns := turns_between(state, origin, system):
                found[system] = turns
    return found


def put_in_transit(state: State, fleet: Fleet, voyage: Voyage) -> None:
    fleet.system.fleets.remove(fleet)
    fleet.system = System("", f"a point on the way to {state.system_by_id[voyage.to].name}", fleets=[fleet])
    fleet.zone, fleet.voyage, fleet.guard = "rim", voyage, None
    fleet.entered_from = state.system_by_id[voyage.origin]


def set_out(state: State, fleet: Fleet, to: System, zone: str, turns: int) -> None:
    origin, arrives = fleet.system, state.turn + turns - 1
    put_in_transit(state, fleet, Voyage(origin.id, to.id, zone, state.turn, arrives))
    ships = state.refs(fleet.ships)
    state.journal.tell(
        SetOut(
            faction=fleet.faction,
            fleet=fleet.ref,
            origin=origin.ref,
            bound_for=to.ref,
            arrives=arrives,
            ships=ships,
        )
    )


def hex_of(state: State, fleet: Fleet) -> Hex | None:
    """Where it ends this turn."""
    if not (voyage := fleet.voyage):
        return fleet.system.hex
    origin, to = state.system_by_id[voyage.origin].hex, state.system_by_id[voyage.to].hex
    return voyage.reached(origin, to, state.house.jump_range) if origin and to else None


def transit_problem(
    state: State, name: str, fleet: Fleet | None, *, once_gone: bool = False
) -> Obstacle | None:
    """For a fleet, or its ship or officer of that name. With `once_gone`, not on the turn when it leaves."""
    if not (fleet and (voyage := fleet.voyage)) or (once_gone and voyage.left == state.turn):
        return None
    message = (
        f"{name} is in transit, and reaches {state.system_by_id[voyage.to].name} on turn {voyage.arrives}"
    )
    before = ", or put it before the `move`" * (voyage.left == state.turn)
    return Obstacle(IN_TRANSIT, message, f"leave this until turn {voyage.arrives + 1}{before}")
