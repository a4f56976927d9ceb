"""New names for ships, fleets and officers."""

from flagbridge.chronicle.events import Renamed
from flagbridge.codes import DUPLICATE_NAME
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import entries
from flagbridge.games.jump_lanes.rules import lookup, officers
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.names import fold


def rename(state: State, faction: FactionState, order: entries.Rename) -> None:
    old, new = order.rename, order.to
    fleets, serving = state.fleets.get(faction.id, {}), lookup.serving(state, faction)
    ship, fleet = state.ships.get(faction.ships.get(old.key, "")), fleets.get(old.key)
    namesake = fleet if ship and fleet and fleet.ships == [ship.id] else None
    found = {
        "ship": ship,
        "fleet": None if namesake and not order.kind else fleet,
        "officer": serving.get(old.key),
    }
    known = {
        "ship": [state.ships[each].name for each in faction.ships.values()],
        "fleet": [each.name for each in fleets.values()],
        "officer": [each.name for each in serving.values()],
    }
    kind = lookup.kind_meant(state, old, order.kind, found, known, faction)
    if ship and kind == "ship":
        was, renamed = ship.name, state.rename_ship(ship, new).ref
        if namesake:
            _rename_fleet(state, namesake, new)
    elif fleet and kind == "fleet":
        if fleets.get(new.key, fleet) is not fleet:
            message = f"{faction.name} already has a fleet named {new}"
            raise state.audit.refuse(
                DUPLICATE_NAME, new.span, message, "choose another name, or `merge` them"
            )
        was = fleet.name
        _rename_fleet(state, fleet, new)
        renamed = fleet.ref
    else:
        if new.key != old.key:
            officers.check_name_free(state, faction, new, new.span)
        was, renamed = serving[old.key].name, state.update_officer(serving[old.key], name=str(new)).ref
    state.journal.tell(Renamed(faction=faction.id, was=was, thing=renamed))


def _rename_fleet(state: State, fleet: Fleet, name: str) -> None:
    old = fold(fleet.name)
    state.name_fleet(fleet, fleet.faction, name)
    for hull, into in state.fleet_to_join.items():
        if fold(into) == old and state.ships[hull].faction == fleet.faction:
            state.fleet_to_join[hull] = fleet.name
