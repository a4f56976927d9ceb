"""Officers' posts, appointments and fates."""

from collections import Counter
from dataclasses import replace

from flagbridge.chronicle.battles import Fate, Side
from flagbridge.chronicle.things import RANKS, Officer, Posts, Ship
from flagbridge.names import counted, fold, listing
from flagbridge.problems import Span
from flagbridge.rules.jump_lanes import lookup
from flagbridge.rules.jump_lanes.state import Theatre
from flagbridge.rules.losses import Result, ship_in
from flagbridge.rules.power import Power
from flagbridge.source import jump_lanes as source
from flagbridge.source.fields import Word

_MORE_POSTS = {
    "commodore": "each full 400 of ship mass above 2,250 opens another",
    "rear admiral": "there is one for each 3 serving commodores",
    "admiral": "there is one for each 3 serving rear admirals",
}


def posts(theatre: Theatre, power: Power) -> dict[str, Posts]:
    mass = sum(
        theatre.ships[ship].mass
        for fleet in theatre.fleets.get(power.id, {}).values()
        for ship in fleet.ships
    )
    own = [officer for officer in theatre.officers.values() if officer.faction == power.id]
    serving = Counter(officer.rank for officer in own if officer.status == "serving")
    filled = serving if theatre.house["replace_lost_officers"] else Counter(officer.rank for officer in own)
    allowed = (
        3 + max(0, mass - 2250) // 400,
        max(1, serving["commodore"] // 3),
        max(1, serving["rear admiral"] // 3),
    )
    return {
        rank: Posts(n, filled[rank], max(0, n - filled[rank])) for rank, n in zip(RANKS, allowed, strict=True)
    }


def check_name_free(theatre: Theatre, power: Power, name: str, span: Span) -> None:
    if fold(name) in lookup.serving(theatre, power):
        message = f"{power.name} already has an officer named {name}"
        raise theatre.audit.refuse("duplicate-name", span, message, "give one of them another name")


def enlist(theatre: Theatre, power: Power, name: Word, rank: str, ship: Ship | None) -> Officer:
    check_name_free(theatre, power, name, name.span)
    officer_id = theatre.ids.mint("officer", power.name, name, turn=theatre.turn)
    officer = Officer(
        officer_id, str(name), power.id, rank, ship=ship.id if ship else "", commissioned=theatre.turn
    )
    theatre.officers[officer_id] = officer
    return officer


def _check_vacancy(theatre: Theatre, power: Power, rank: str, span: Span) -> None:
    theatre.audit.depend(f"posts:{power.id}")
    now = posts(theatre, power)[rank]
    if not now.vacant:
        message = f"{power.name} has {counted(now.posts, f'{rank} post')}, with {now.filled} filled"
        theatre.audit.breach("no-vacancy", span, message, f"wait for a vacancy: {_MORE_POSTS[rank]}")


def _check_boarding(theatre: Theatre, name: str, aboard: str, ship: Ship, span: Span) -> None:
    system, _ = theatre.whereabouts(ship)
    if aboard:
        here, _ = theatre.whereabouts(theatre.ships[aboard])
        theatre.audit.touch(f"ship:{aboard}")
        if here is not system:
            message = f"{name} is at {here.name}, and {ship.name} is at {system.name}"
            theatre.audit.breach("not-together", span, message, "bring the two ships to one system first")
    elif system.controller != ship.faction:
        message = f"{name} is ashore, and {ship.name} is at {system.name}, which its faction does not control"
        theatre.audit.breach(
            "not-controlled", span, message, "board while the ship is in one of its own systems"
        )


def commission(theatre: Theatre, power: Power, order: source.Commission) -> None:
    theatre.audit.forgo(f"posts:{power.id}")
    check_name_free(theatre, power, order.commission, order.commission.span)
    ship = theatre.find_ship(power, order.ship) if order.ship else None
    _check_vacancy(theatre, power, order.rank, order.at("rank"))
    if ship:
        _check_boarding(theatre, order.commission, "", ship, order.at("ship"))
    officer = enlist(theatre, power, order.commission, order.rank, ship)
    theatre.journal.tell("commission", power.id, officer=officer.ref, rank=order.rank, ship=ship and ship.ref)


def promote(theatre: Theatre, power: Power, order: source.Promote) -> None:
    if order.promote.key not in lookup.serving(theatre, power):
        theatre.audit.forgo(f"posts:{power.id}")
    officer = lookup.own_officer(theatre, power, order.promote)
    if officer.rank == RANKS[-1]:
        message = f"{officer.name} is an admiral, and there is no higher rank"
        raise theatre.audit.refuse("bad-value", order.promote.span, message, "remove this order")
    rank = RANKS[RANKS.index(officer.rank) + 1]
    _check_vacancy(theatre, power, rank, order.promote.span)
    theatre.post(officer, rank=rank)
    theatre.journal.tell("promote", power.id, officer=officer.ref, rank=rank)


def assign(theatre: Theatre, power: Power, order: source.Assign) -> None:
    officer, ship = theatre.audit.both(
        lambda: lookup.own_officer(theatre, power, order.assign),
        lambda: theatre.find_ship(power, order.ship) if order.ship else None,
    )
    if ship:
        _check_boarding(theatre, officer.name, officer.ship, ship, order.at("ship"))
    theatre.post(officer, ship=ship.id if ship else "")
    theatre.journal.tell("assign", power.id, officer=officer.ref, ship=ship and ship.ref)


def _officer_in(theatre: Theatre, side: Side, name: Word) -> Officer:
    if officer := next((each for each in side.officers if fold(each.name) == name.key), None):
        return officer
    power = theatre.powers[side.faction]
    if namesakes := [each for each in theatre.officers.values() if fold(each.name) == name.key]:
        theatre.audit.touch(*(f"officer:{each.id}" for each in namesakes))
        hint = f"its officers there were {listing(each.name for each in side.officers) or 'none'}"
        raise theatre.audit.refuse(
            "not-in-battle", name.span, f"{name} was not with {power.name} in this battle", hint
        )
    raise theatre.audit.unknown(
        name, f"{power.name} has no officer named {name}", {o.name: () for o in side.officers}
    )


def read_fates(theatre: Theatre, side: Side, result: Result) -> Side:
    """The side, with what became of its officers. Changes nothing."""
    fates: dict[str, Fate] = {}
    entry: source.Losses | None = result.entries.get(side.faction)
    audit = theatre.audit

    def kill(name: Word) -> None:
        officer = _officer_in(theatre, side, name)
        fates[officer.id] = Fate(officer.ref, "killed", theatre.ships[officer.ship].ref)

    def rescue(name: Word, ship_name: Word) -> None:
        officer, ship = audit.both(
            lambda: _officer_in(theatre, side, name), lambda: ship_in(theatre, side, ship_name)
        )
        if officer.id in fates:
            raise theatre.audit.refuse(
                "bad-value", name.span, f"{name} is also listed as killed", "keep one of the two"
            )
        if loss := result.fate_of(ship):
            message = f"{ship.name} was {loss.fate}, so it cannot have rescued {officer.name}"
            raise theatre.audit.refuse("not-in-battle", ship_name.span, message, "name a ship that survived")
        fates[officer.id] = Fate(officer.ref, "rescued", ship.ref)

    if entry:
        audit.both(
            lambda: audit.every(kill, entry.killed),
            lambda: audit.every(lambda pair: rescue(*pair), entry.rescued.items()),
        )
    for officer in side.officers:
        if officer.id not in fates and (loss := result.fate_of(theatre.ships[officer.ship])):
            fates[officer.id] = Fate(officer.ref, "captured" if loss.captor else "killed", loss.ship.ref)
    return replace(side, fates=tuple(fates.values()))


def apply_fates(theatre: Theatre, side: Side) -> None:
    captors = {loss.ship.id: loss.captor for loss in side.losses}
    for ref, fate, ship in side.fates:
        officer = theatre.officers[ref.id]
        if fate == "rescued":
            theatre.post(officer, ship=ship.id)
        else:
            held_by = captors[ship.id] if fate == "captured" else ""
            theatre.post(officer, status=fate, ship="", held_by=held_by, ended=theatre.turn)
