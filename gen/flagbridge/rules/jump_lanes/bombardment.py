"""Firing on planets, and leaving afterwards."""

from flagbridge.chronicle.things import NEUTRAL, Ship
from flagbridge.names import fold, listing
from flagbridge.problems import Span
from flagbridge.rules.jump_lanes import lookup
from flagbridge.rules.jump_lanes.state import Fleet, Theatre
from flagbridge.source import jump_lanes as source
from flagbridge.source.fields import Word

ORTILLERY = 9


def _check_clear(theatre: Theatre, fleet: Fleet, span: Span, deed: str) -> None:
    system = fleet.system
    if enemies := [
        each for each in theatre.factions_in(system, "inner") if theatre.hostile(fleet.faction, each)
    ]:
        who = listing(
            "its home defence" if each == NEUTRAL else theatre.powers[each].name for each in enemies
        )
        message = f"{fleet.name} cannot {deed} while the inner system of {system.name} is held by {who}"
        theatre.audit.breach("contested", span, message, f"record `battle: {system.name}` before this entry")


def _gunner(theatre: Theatre, fleet: Fleet, name: Word) -> Ship:
    for ship in theatre.ships_of(fleet):
        if fold(ship.name) == name.key:
            return ship
    ship = theatre.find_ship(theatre.powers[fleet.faction], name)
    hint = f"its ships are {listing(each.name for each in theatre.ships_of(fleet))}"
    raise theatre.audit.refuse("not-together", name.span, f"{ship.name} is not in {fleet.name}", hint)


def bombard(theatre: Theatre, entry: source.Bombard) -> None:
    audit = theatre.audit
    planet, fleet = audit.both(
        lambda: lookup.planet(theatre, entry.bombard), lambda: lookup.any_fleet(theatre, entry.by)
    )
    audit.depend("orders", "alliances")
    if (fleet.system, fleet.zone) != (planet.system, "inner"):
        where = f"the rim of {fleet.system.name}" if fleet.system is planet.system else fleet.system.name
        hint = f"move it to {planet.system.name} with `zone: inner`"
        audit.breach(
            "not-in-orbit", entry.by.span, f"{fleet.name} is at {where}, not in orbit of {planet.name}", hint
        )
    else:
        _check_clear(theatre, fleet, entry.by.span, "bombard")
    named = audit.every(lambda name: _gunner(theatre, fleet, name), entry.ships)
    ships = list(dict.fromkeys(named)) or theatre.ships_of(fleet)
    if spent := [ship.name for ship in ships if ship.id in theatre.fired]:
        hint = "divide the fleet's ships between the entries with `ships`"
        raise audit.refuse(
            "already-fired", entry.at("ships", "by"), f"{listing(spent)} already fired this turn", hint
        )
    weight = {ship.name: sum(ship.beams) + ORTILLERY * ship.design.ortillery for ship in ships}
    most = sum(weight.values())
    points = most if entry.points is None else entry.points
    if points > most:
        working = listing(f"{name} {each}" for name, each in weight.items())
        message = f"these ships can take {most:,} off {planet.name}, not {points:,}"
        audit.breach(
            "bombard-excess", entry.at("points"), message, f"write `points: {most}`, or leave it out", working
        )
    theatre.fired.update(ship.id for ship in ships)
    planet.bombarded += points
    refs = tuple(ship.ref for ship in ships)
    theatre.journal.tell(
        "bombard", fleet.faction, fleet=fleet.ref, planet=planet.ref, points=points, ships=refs
    )


def withdraw(theatre: Theatre, entry: source.Withdraw) -> None:
    fleet = lookup.any_fleet(theatre, entry.withdraw)
    theatre.audit.depend("orders", "alliances")
    if fleet.faction == NEUTRAL:
        message = "neutrals never leave the inner system"
        raise theatre.audit.refuse("bad-value", entry.withdraw.span, message, "remove this entry")
    if fleet.zone == "inner":
        _check_clear(theatre, fleet, entry.withdraw.span, "withdraw")
    fleet.zone = "rim"
    theatre.journal.tell("withdraw", fleet.faction, fleet=fleet.ref, system=fleet.system.ref)
