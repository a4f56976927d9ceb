"""`give` and `rename`: the two entries whose name may be of several kinds."""

from typing import Any

from flagbridge.chronicle.things import NEUTRAL, Officer
from flagbridge.names import fold, listing
from flagbridge.rules.jump_lanes import control, lookup, officers
from flagbridge.rules.jump_lanes.state import Fleet, Theatre
from flagbridge.rules.power import Power
from flagbridge.source import jump_lanes as source
from flagbridge.source.fields import Word


def _one_kind(
    theatre: Theatre, name: Word, wanted: str | None, found: dict[str, Any], known: dict[str, list[str]]
) -> str:
    kinds = [kind for kind, thing in found.items() if thing and wanted in (None, kind)]
    if len(kinds) > 1:
        hint = f"add {listing((f'`kind: {kind}`' for kind in kinds), 'or')}"
        raise theatre.audit.refuse(
            "ambiguous-name", name.span, f"{name} could be the {listing(kinds, 'or the')}", hint
        )
    if not kinds:
        names = {each: () for kind in known if wanted in (None, kind) for each in known[kind]}
        raise theatre.audit.unknown(
            name, f"there is no {wanted or listing(found, 'or')} here named {name}", names
        )
    return kinds[0]


def rename(theatre: Theatre, power: Power, order: source.Rename) -> None:
    old, new = order.rename, order.to
    fleets, serving = theatre.fleets.get(power.id, {}), lookup.serving(theatre, power)
    ship, fleet = theatre.ships.get(power.ships.get(old.key, "")), fleets.get(old.key)
    namesake = fleet if ship and fleet and fleet.ships == [ship.id] else None
    found = {
        "ship": ship,
        "fleet": None if namesake and not order.kind else fleet,
        "officer": serving.get(old.key),
    }
    known = {
        "ship": [theatre.ships[each].name for each in power.ships.values()],
        "fleet": [each.name for each in fleets.values()],
        "officer": [each.name for each in serving.values()],
    }
    kind = _one_kind(theatre, old, order.kind, found, known)
    if ship and kind == "ship":
        was, renamed = ship.name, theatre.rename_ship(ship, new).ref
        if namesake:
            _rename_fleet(theatre, namesake, new)
    elif fleet and kind == "fleet":
        if fleets.get(new.key, fleet) is not fleet:
            message = f"{power.name} already has a fleet named {new}"
            raise theatre.audit.refuse(
                "duplicate-name", new.span, message, "choose another name, or `merge` them"
            )
        was = fleet.name
        _rename_fleet(theatre, fleet, new)
        renamed = fleet.ref
    else:
        if new.key != old.key:
            officers.check_name_free(theatre, power, new, new.span)
        was, renamed = serving[old.key].name, theatre.post(serving[old.key], name=str(new)).ref
    theatre.journal.tell("rename", power.id, was=was, thing=renamed)


def _rename_fleet(theatre: Theatre, fleet: Fleet, name: str) -> None:
    old = fold(fleet.name)
    theatre.name_fleet(fleet, fleet.faction, name)
    for hull, into in theatre.destined.items():
        if fold(into) == old and theatre.ships[hull].faction == fleet.faction:
            theatre.destined[hull] = fleet.name


def give(theatre: Theatre, entry: source.Give) -> None:
    name = entry.give
    theatre.audit.spoil(f"system:{name.key}")
    for _, fleet in lookup.fleets_named(theatre, name):
        theatre.audit.spoil(*fleet.tags, fleet.system.tag)
    taker = theatre.find_power(entry.to)
    living = [officer for officer in theatre.officers.values() if officer.status != "killed"]

    def officer_of(power: Power, key: str) -> Officer | None:
        # A prisoner comes first: a namesake may have been commissioned since.
        own = [officer for officer in living if officer.faction == power.id and fold(officer.name) == key]
        return min(own, key=lambda officer: officer.status != "captured", default=None)

    found: dict[str, Any] = {
        "system": theatre.systems.get(name.key),
        "fleet": lookup.fleets_named(theatre, name),
        "officer": lookup.anyones(theatre, name, officer_of),
    }
    known = {
        "system": [system.name for system in theatre.systems.values()],
        "fleet": [fleet.name for fleet in theatre.all_fleets()],
        "officer": [officer.name for officer in living],
    }
    kind = _one_kind(theatre, name, entry.kind, found, known)
    thing = found[kind] if kind == "system" else lookup.only(theatre, name, found[kind])
    holder = thing.controller if kind == "system" else getattr(thing, "held_by", "") or thing.faction
    if holder == taker.id:
        raise theatre.audit.refuse(
            "bad-value",
            entry.to.span,
            f"{taker.name} already has {thing.name}",
            "name the faction that receives it",
        )
    if kind == "system":
        control.cede(theatre, thing, taker, name.span)
    elif kind == "fleet":
        _give_fleet(theatre, thing, taker, name)
    else:
        _give_officer(theatre, thing, taker, name)


def _give_fleet(theatre: Theatre, fleet: Fleet, taker: Power, name: Word) -> None:
    giver = theatre.powers[fleet.faction]
    if giver.id == NEUTRAL:
        hint = "`give` the system, or bring in ships with `reinforce`"
        raise theatre.audit.refuse("bad-value", name.span, "a home defence cannot be given away", hint)
    aboard = list(fleet.ships)
    ships = tuple(theatre.hand_over(ship, taker, prize=False).ref for ship in theatre.ships_of(fleet))
    theatre.name_fleet(fleet, taker.id, fleet.name)
    if fleet.zone == "inner":
        theatre.brings(taker.id, fleet.system, name.span)
    theatre.journal.tell(
        "ships_given",
        taker.id,
        also=[giver.id],
        giver=giver.ref,
        ships=ships,
        fleet=fleet.ref,
        system=fleet.system.ref,
    )
    theatre.put_ashore(aboard)


def _give_officer(theatre: Theatre, officer: Officer, taker: Power, name: Word) -> None:
    giver = theatre.powers[officer.held_by or officer.faction]
    if officer.status == "captured" and taker.id != officer.faction:
        given, kind = theatre.post(officer, held_by=taker.id), "prisoner_given"
    else:
        officers.check_name_free(theatre, taker, officer.name, name.span)
        kind = "officer_freed" if officer.status == "captured" else "officer_given"
        given = theatre.post(officer, faction=taker.id, status="serving", ship="", held_by="", ended=None)
    theatre.journal.tell(kind, taker.id, also=[giver.id], giver=giver.ref, officer=given.ref)
