"""Systems, fleets and officers that are handed to another faction."""

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.records import Officer
from flagbridge.games.jump_lanes.rules import control, lookup, officers
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System
from flagbridge.names import fold, unused
from flagbridge.source.fields import Word


def give(state: State, entry: entries.Give) -> None:
    name, taker = entry.give, state.find_player(entry.to, or_neutral=True)
    gift = _find_gift(state, entry)
    if _holder(gift) == taker.id:
        message = f"{taker.name} already has {gift.name}"
        raise state.audit.refuse(BAD_VALUE, entry.to.span, message, "name the faction that receives it")
    if taker.id == NEUTRAL and not isinstance(gift, System):
        message = f"only a system can go to Neutral, and {gift.name} is not one"
        raise state.audit.refuse(BAD_VALUE, entry.to.span, message, "name a player's faction")
    if isinstance(gift, System):
        control.cede(state, gift, taker, name.span)
    elif isinstance(gift, Fleet):
        _give_fleet(state, gift, taker, name)
    else:
        _give_officer(state, gift, taker, name)


def _find_gift(state: State, entry: entries.Give) -> System | Fleet | Officer:
    name = entry.give
    living = [officer for officer in state.officers.values() if officer.status in ("serving", "captured")]

    def officer_of(faction: FactionState, key: str) -> Officer | None:
        # A prisoner comes first: a namesake may have been commissioned since.
        own = [officer for officer in living if officer.faction == faction.id and fold(officer.name) == key]
        return min(own, key=lambda officer: officer.status != "captured", default=None)

    fleets, namesakes = lookup.fleets_named(state, name), lookup.find_in_any_faction(state, name, officer_of)
    found = {"system": state.systems.get(name.key), "fleet": fleets, "officer": namesakes}
    known = {
        "system": [system.name for system in state.systems.values()],
        "fleet": [fleet.name for fleet in state.all_fleets()],
        "officer": [officer.name for officer in living],
    }
    kind = lookup.kind_meant(state, name, entry.kind, found, known)
    if kind == "system":
        return state.systems[name.key]
    if kind == "fleet":
        return lookup.only(state, name, fleets)
    return lookup.only(state, name, namesakes)


def _holder(gift: System | Fleet | Officer) -> str:
    if isinstance(gift, System):
        return gift.controller or NEUTRAL
    return gift.faction if isinstance(gift, Fleet) else gift.held_by or gift.faction


def _give_fleet(state: State, fleet: Fleet, taker: FactionState, name: Word) -> None:
    if fleet.faction == NEUTRAL:
        hint = "`give` the system, or bring in ships with `reinforce`"
        raise state.audit.refuse(BAD_VALUE, name.span, "a home defence cannot be given away", hint)
    control.pass_ships(state, state.ships_of(fleet), taker, name.span, fleet)
    state.put_ashore(fleet.ships)


def _give_officer(state: State, officer: Officer, taker: FactionState, name: Word) -> None:
    if _will_serve(officer, taker):
        officers.check_name_free(state, taker, officer.name, name.span)
    pass_officer(state, officer, taker)


def _will_serve(officer: Officer, taker: FactionState) -> bool:
    return officer.status != "captured" or taker.id == officer.faction


def pass_officer(state: State, officer: Officer, taker: FactionState, ship: str = "") -> None:
    giver = state.factions[officer.held_by or officer.faction]
    kind: type[events.OfficerHandedOver]
    if _will_serve(officer, taker):
        kind = events.OfficerFreed if officer.status == "captured" else events.OfficerGiven
        name = unused(officer.name, lookup.serving(state, taker))
        given = state.update_officer(
            officer, name=name, faction=taker.id, status="serving", ship=ship, held_by="", ended=None
        )
    else:
        given, kind = state.update_officer(officer, held_by=taker.id), events.PrisonerGiven
    state.journal.tell(kind(faction=taker.id, giver=giver.ref, officer=given.ref), also=[giver.id])
