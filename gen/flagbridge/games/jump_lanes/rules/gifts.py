"""`give` and `rename`: the two entries whose name may be of several kinds."""

from typing import Any

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.chronicle.events import Renamed
from flagbridge.codes import AMBIGUOUS_NAME, BAD_VALUE, DUPLICATE_NAME
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.records import Officer
from flagbridge.games.jump_lanes.rules import control, lookup, officers
from flagbridge.games.jump_lanes.rules.state import Fleet, State
from flagbridge.names import fold, listing
from flagbridge.source.fields import Word


def _one_kind(
    state: State, name: Word, wanted: str | None, found: dict[str, Any], known: dict[str, list[str]]
) -> str:
    kinds = [kind for kind, thing in found.items() if thing and wanted in (None, kind)]
    if len(kinds) > 1:
        hint = f"add {listing((f'`kind: {kind}`' for kind in kinds), 'or')}"
        raise state.audit.refuse(
            AMBIGUOUS_NAME, name.span, f"{name} could be the {listing(kinds, 'or the')}", hint
        )
    if not kinds:
        names = [each for kind in known if wanted in (None, kind) for each in known[kind]]
        raise state.audit.unknown(
            name, f"there is no {wanted or listing(found, 'or')} here named {name}", names
        )
    return kinds[0]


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
    kind = _one_kind(state, old, order.kind, found, known)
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
        was, renamed = serving[old.key].name, state.post(serving[old.key], name=str(new)).ref
    state.journal.tell(Renamed(faction=faction.id, was=was, thing=renamed))


def _rename_fleet(state: State, fleet: Fleet, name: str) -> None:
    old = fold(fleet.name)
    state.name_fleet(fleet, fleet.faction, name)
    for hull, into in state.destined.items():
        if fold(into) == old and state.ships[hull].faction == fleet.faction:
            state.destined[hull] = fleet.name


def give(state: State, entry: entries.Give) -> None:
    name = entry.give
    taker = state.find_faction(entry.to)
    living = [officer for officer in state.officers.values() if officer.status != "killed"]

    def officer_of(faction: FactionState, key: str) -> Officer | None:
        # A prisoner comes first: a namesake may have been commissioned since.
        own = [officer for officer in living if officer.faction == faction.id and fold(officer.name) == key]
        return min(own, key=lambda officer: officer.status != "captured", default=None)

    found: dict[str, Any] = {
        "system": state.systems.get(name.key),
        "fleet": lookup.fleets_named(state, name),
        "officer": lookup.find_in_any_faction(state, name, officer_of),
    }
    known = {
        "system": [system.name for system in state.systems.values()],
        "fleet": [fleet.name for fleet in state.all_fleets()],
        "officer": [officer.name for officer in living],
    }
    kind = _one_kind(state, name, entry.kind, found, known)
    thing = found[kind] if kind == "system" else lookup.only(state, name, found[kind])
    holder = thing.controller if kind == "system" else getattr(thing, "held_by", "") or thing.faction
    if holder == taker.id:
        raise state.audit.refuse(
            BAD_VALUE,
            entry.to.span,
            f"{taker.name} already has {thing.name}",
            "name the faction that receives it",
        )
    if kind == "system":
        control.cede(state, thing, taker, name.span)
    elif kind == "fleet":
        _give_fleet(state, thing, taker, name)
    else:
        _give_officer(state, thing, taker, name)


def _give_fleet(state: State, fleet: Fleet, taker: FactionState, name: Word) -> None:
    giver = state.factions[fleet.faction]
    if giver.id == NEUTRAL:
        hint = "`give` the system, or bring in ships with `reinforce`"
        raise state.audit.refuse(BAD_VALUE, name.span, "a home defence cannot be given away", hint)
    aboard = list(fleet.ships)
    ships = tuple(state.hand_over(ship, taker, prize=False).ref for ship in state.ships_of(fleet))
    state.name_fleet(fleet, taker.id, fleet.name)
    if fleet.zone == "inner":
        state.brings(taker.id, fleet.system, name.span)
    state.journal.tell(
        events.ShipsGiven(
            faction=taker.id, giver=giver.ref, ships=ships, fleet=fleet.ref, system=fleet.system.ref
        ),
        also=[giver.id],
    )
    state.put_ashore(aboard)


def _give_officer(state: State, officer: Officer, taker: FactionState, name: Word) -> None:
    giver = state.factions[officer.held_by or officer.faction]
    kind: type[events.OfficerHandedOver]
    if officer.status == "captured" and taker.id != officer.faction:
        given, kind = state.post(officer, held_by=taker.id), events.PrisonerGiven
    else:
        officers.check_name_free(state, taker, officer.name, name.span)
        kind = events.OfficerFreed if officer.status == "captured" else events.OfficerGiven
        given = state.post(officer, faction=taker.id, status="serving", ship="", held_by="", ended=None)
    state.journal.tell(kind(faction=taker.id, giver=giver.ref, officer=given.ref), also=[giver.id])
