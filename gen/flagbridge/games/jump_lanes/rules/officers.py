"""Officers' posts, appointments and fates."""

from collections import Counter
from dataclasses import replace
from functools import partial

from flagbridge.codes import BAD_VALUE, DUPLICATE_NAME, NOT_IN_BATTLE, NOT_TOGETHER
from flagbridge.engine.faction import FactionState
from flagbridge.engine.losses import Result, ship_in
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.codes import NO_VACANCY, NOT_CONTROLLED
from flagbridge.games.jump_lanes.numbers import (
    COMMODORE_POSTS,
    JUNIORS_PER_POST,
    POSTS_STEP,
    POSTS_THRESHOLD,
    RANKS,
)
from flagbridge.games.jump_lanes.records import Battle, Fate, Officer, Posts, Ship, Side
from flagbridge.games.jump_lanes.rules import lookup
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.names import counted, fold, listing
from flagbridge.problems import Span
from flagbridge.source.fields import Word

_MORE_POSTS = {
    "commodore": f"each full {POSTS_STEP} of ship mass above {POSTS_THRESHOLD:,} opens another",
    "rear admiral": f"there is one for each {JUNIORS_PER_POST} serving commodores",
    "admiral": f"there is one for each {JUNIORS_PER_POST} serving rear admirals",
}


def posts(state: State, faction: FactionState) -> dict[str, Posts]:
    if faction.eliminated:
        return dict.fromkeys(RANKS, Posts(0, 0, 0))
    mass = sum(
        state.ships[ship].mass for fleet in state.fleets.get(faction.id, {}).values() for ship in fleet.ships
    )
    own = [officer for officer in state.officers.values() if officer.faction == faction.id]
    serving = Counter(officer.rank for officer in own if officer.status == "serving")
    filled = serving if state.house["replace_lost_officers"] else Counter(officer.rank for officer in own)
    allowed = (
        COMMODORE_POSTS + max(0, mass - POSTS_THRESHOLD) // POSTS_STEP,
        max(1, serving["commodore"] // JUNIORS_PER_POST),
        max(1, serving["rear admiral"] // JUNIORS_PER_POST),
    )
    return {
        rank: Posts(n, filled[rank], max(0, n - filled[rank])) for rank, n in zip(RANKS, allowed, strict=True)
    }


def check_name_free(state: State, faction: FactionState, name: str, span: Span) -> None:
    if fold(name) in lookup.serving(state, faction):
        message = f"{faction.name} already has an officer named {name}"
        raise state.audit.refuse(DUPLICATE_NAME, span, message, "give one of them another name")


def enlist(state: State, faction: FactionState, name: Word, rank: str, ship: Ship | None) -> Officer:
    check_name_free(state, faction, name, name.span)
    return new_officer(state, faction, name, rank, ship)


def new_officer(state: State, faction: FactionState, name: Word, rank: str, ship: Ship | None) -> Officer:
    officer_id = state.new_id("officer", faction.name, name)
    officer = Officer(
        id=officer_id,
        name=str(name),
        faction=faction.id,
        rank=rank,
        ship=ship.id if ship else "",
        commissioned=state.turn,
    )
    state.officers[officer_id] = officer
    return officer


def _check_vacancy(state: State, faction: FactionState, rank: str, span: Span) -> None:
    now = posts(state, faction)[rank]
    if not now.vacant:
        message = f"{faction.name} has {counted(now.posts, f'{rank} post')}, with {now.filled} filled"
        state.audit.breach(NO_VACANCY, span, message, f"wait for a vacancy: {_MORE_POSTS[rank]}")


def _check_boarding(state: State, name: str, aboard: str, ship: Ship, span: Span) -> None:
    system, _ = state.whereabouts(ship)
    if aboard:
        here, _ = state.whereabouts(state.ships[aboard])
        if here is not system:
            message = f"{name} is at {here.name}, and {ship.name} is at {system.name}"
            state.audit.breach(NOT_TOGETHER, span, message, "bring the two ships to one system first")
    elif system.controller != ship.faction:
        message = f"{name} is ashore, and {ship.name} is at {system.name}, which its faction does not control"
        state.audit.breach(NOT_CONTROLLED, span, message, "board while the ship is in one of its own systems")


def commission(state: State, faction: FactionState, order: entries.Commission) -> None:
    check_name_free(state, faction, order.commission, order.commission.span)
    ship = lookup.own_ship(state, faction, order.ship) if order.ship else None
    _check_vacancy(state, faction, order.rank, order.at("rank"))
    if ship:
        _check_boarding(state, order.commission, "", ship, order.at("ship"))
    officer = enlist(state, faction, order.commission, order.rank, ship)
    state.journal.tell(
        events.Commissioned(
            faction=faction.id, officer=officer.ref, rank=order.rank, ship=ship.ref if ship else None
        )
    )


def promote(state: State, faction: FactionState, order: entries.Promote) -> None:
    officer = lookup.own_officer(state, faction, order.promote)
    if officer.rank == RANKS[-1]:
        message = f"{officer.name} is an admiral, and there is no higher rank"
        raise state.audit.refuse(BAD_VALUE, order.promote.span, message, "remove this order")
    rank = RANKS[RANKS.index(officer.rank) + 1]
    _check_vacancy(state, faction, rank, order.promote.span)
    state.update_officer(officer, rank=rank)
    state.journal.tell(events.Promoted(faction=faction.id, officer=officer.ref, rank=rank))


def assign(state: State, faction: FactionState, order: entries.Assign) -> None:
    officer, ship = state.audit.both(
        lambda: lookup.own_officer(state, faction, order.assign),
        lambda: lookup.own_ship(state, faction, order.ship) if order.ship else None,
    )
    if ship:
        _check_boarding(state, officer.name, officer.ship, ship, order.at("ship"))
    state.update_officer(officer, ship=ship.id if ship else "")
    state.journal.tell(
        events.Assigned(faction=faction.id, officer=officer.ref, ship=ship.ref if ship else None)
    )


def _officer_in(state: State, side: Side, name: Word) -> Officer:
    if officer := next((each for each in side.officers if fold(each.name) == name.key), None):
        return officer
    faction = state.factions[side.faction]
    if any(fold(each.name) == name.key for each in state.officers.values()):
        hint = f"its officers there were {listing(each.name for each in side.officers) or 'none'}"
        raise state.audit.refuse(
            NOT_IN_BATTLE, name.span, f"{name} was not with {faction.name} in this battle", hint
        )
    raise state.audit.unknown(
        name, f"{faction.name} has no officer named {name}", [each.name for each in side.officers]
    )


def read_fates(state: State, side: Side, result: Result) -> Side:
    """The side, with what became of its officers. Changes nothing."""
    fates: dict[str, Fate] = {}
    entry = result.entries.get(side.faction)
    audit = state.audit

    def kill(name: Word) -> None:
        officer = _officer_in(state, side, name)
        fates[officer.id] = Fate(officer.ref, "killed", state.ships[officer.ship].ref)

    def rescue(name: Word, ship_name: Word) -> None:
        officer, ship = audit.both(
            lambda: _officer_in(state, side, name), lambda: ship_in(state, side, ship_name)
        )
        if officer.id in fates:
            raise state.audit.refuse(
                BAD_VALUE, name.span, f"{name} is also listed as killed", "keep one of the two"
            )
        if loss := result.fate_of(ship):
            message = f"{ship.name} was {loss.fate}, so it cannot have rescued {officer.name}"
            raise state.audit.refuse(NOT_IN_BATTLE, ship_name.span, message, "name a ship that survived")
        fates[officer.id] = Fate(officer.ref, "rescued", ship.ref)

    if isinstance(entry, entries.Losses):
        audit.both(
            lambda: audit.every(kill, entry.killed),
            lambda: audit.every(lambda pair: rescue(*pair), entry.rescued.items()),
        )
    for officer in side.officers:
        if officer.id not in fates and (loss := result.fate_of(state.ships[officer.ship])):
            fates[officer.id] = Fate(officer.ref, "captured" if loss.captor else "killed", loss.ship.ref)
    return replace(side, fates=tuple(fates.values()))


def apply_fates(state: State, battle: Battle, side: Side) -> None:
    captors = {loss.ship.id: loss.captor for loss in side.losses}
    for ref, fate, ship in side.fates:
        officer = state.officers[ref.id]
        if fate == "rescued":
            state.update_officer(officer, ship=ship.id)
        else:
            held_by = captors[ship.id] if fate == "captured" else ""
            state.update_officer(officer, status=fate, ship="", held_by=held_by, ended=state.turn)
            _report_loss(state, battle, officer, held_by)


def _report_loss(state: State, battle: Battle, officer: Officer, captor: str) -> None:
    kind = (
        partial(events.OfficerCaptured, captor=state.factions[captor].ref) if captor else events.OfficerKilled
    )
    state.journal.tell(
        kind(faction=officer.faction, officer=officer.ref, rank=officer.rank, battle=battle.ref),
        also=state.with_allies(side.faction for side in battle.sides),
    )
