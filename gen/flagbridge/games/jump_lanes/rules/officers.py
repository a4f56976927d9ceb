"""Officers' posts, appointments and fates."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from flagbridge.codes import BAD_VALUE, DUPLICATE_NAME, NOT_IN_BATTLE, NOT_TOGETHER
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.engine.losses import Result, ship_in
from flagbridge.games.jump_lanes import events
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
from flagbridge.names import counted, fold, listing, unused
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
    filled = serving if state.house.replace_lost_officers else Counter(officer.rank for officer in own)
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


def vacancy_problem(state: State, faction: FactionState, rank: str) -> Obstacle | None:
    now = posts(state, faction)[rank]
    if now.vacant:
        return None
    message = f"{faction.name} has {counted(now.posts, f'{rank} post')}, with {now.filled} filled"
    return Obstacle(NO_VACANCY, message, f"wait for a vacancy: {_MORE_POSTS[rank]}")


def boarding_problem(state: State, name: str, aboard: str, ship: Ship) -> Obstacle | None:
    """For the officer of that name. `aboard` is the id of their ship, or empty if they are ashore."""
    system, _ = state.whereabouts(ship)
    if aboard and (here := state.whereabouts(state.ships[aboard])[0]) is not system:
        message = f"{name} is at {here.name}, and {ship.name} is at {system.name}"
        return Obstacle(NOT_TOGETHER, message, "bring the two ships to one system first")
    if not aboard and system.controller != ship.faction:
        message = f"{name} is ashore, and {ship.name} is at {system.name}, which its faction does not control"
        return Obstacle(NOT_CONTROLLED, message, "board while the ship is in one of its own systems")
    return None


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


def read_fates(
    state: State, side: Side, result: Result, killed: Sequence[Word], rescued: Mapping[Word, Word]
) -> Side:
    """The side, with what became of its officers. Changes nothing."""
    fates: dict[str, Fate] = {}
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

    audit.both(
        lambda: audit.every(kill, killed), lambda: audit.every(lambda pair: rescue(*pair), rescued.items())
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
            state.put_officer(replace(officer, ship=ship.id))
        else:
            held_by = captors[ship.id] if fate == "captured" else ""
            state.put_officer(
                replace(
                    officer,
                    status="captured" if held_by else "killed",
                    ship="",
                    held_by=held_by,
                    ended=state.turn,
                )
            )
            _report_loss(state, battle, officer, held_by)


def _report_loss(state: State, battle: Battle, officer: Officer, captor: str) -> None:
    kind = (
        partial(events.OfficerCaptured, captor=state.factions[captor].ref) if captor else events.OfficerKilled
    )
    state.journal.tell(
        kind(faction=officer.faction, officer=officer.ref, rank=officer.rank, battle=battle.ref),
        also=state.with_allies(side.faction for side in battle.sides),
    )


def will_serve(officer: Officer, taker: FactionState) -> bool:
    return officer.status != "captured" or taker.id == officer.faction


def pass_officer(state: State, officer: Officer, taker: FactionState, ship: str = "") -> None:
    giver = state.factions[officer.held_by or officer.faction]
    kind: type[events.OfficerHandedOver]
    if will_serve(officer, taker):
        kind = events.OfficerFreed if officer.status == "captured" else events.OfficerGiven
        name = unused(officer.name, lookup.serving(state, taker))
        given = state.put_officer(
            replace(officer, name=name, faction=taker.id, status="serving", ship=ship, held_by="", ended=None)
        )
    else:
        given, kind = state.put_officer(replace(officer, held_by=taker.id)), events.PrisonerGiven
    state.journal.tell(kind(faction=taker.id, giver=giver.ref, officer=given.ref), also=[giver.id])
