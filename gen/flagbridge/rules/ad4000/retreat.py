"""Where the loser of a tabletop battle goes."""

from typing import Any

from flagbridge.chronicle.battles import Battle
from flagbridge.names import listing
from flagbridge.rules.ad4000 import homes, hyperspace
from flagbridge.rules.ad4000.state import Galaxy, Ships, Star, steps
from flagbridge.rules.power import Power
from flagbridge.source import ad4000 as source


def refuges(galaxy: Galaxy, power: Power, star: Star) -> list[Star]:
    """The nearest stars in other sectors that are friendly or empty."""
    safe = [
        each
        for each in galaxy.stars.values()
        if each.sector != star.sector and not galaxy.enemies_at(each, power.id)
    ]
    nearest = min((steps(star.sector, each.sector) for each in safe), default=0)
    return [each for each in safe if steps(star.sector, each.sector) == nearest]


def _destination(galaxy: Galaxy, power: Power, star: Star, entry: source.Battle) -> Star | None:
    twin = galaxy.twin(star)
    blocked = bool(galaxy.enemies_at(twin, power.id))
    options = refuges(galaxy, power, star) if blocked else [twin]
    names = listing((each.name for each in options), "or", 24)
    asked = (
        [galaxy.stars[entry.retreat_to.key]]
        if entry.retreat_to and entry.retreat_to.key in galaxy.stars
        else []
    )
    galaxy.audit.depend(*(tag for each in (twin, *options, *asked) for tag in (each.tag, each.approach())))
    if entry.retreat_to is None:
        if len(options) > 1 and any(ship.ftl for ship in galaxy.ships_of(star.fleets[power.id])):
            message = (
                f"an enemy holds {twin.name}, so {power.name} must choose where to retreat through hyperspace"
            )
            raise galaxy.audit.refuse(
                "bad-retreat", entry.battle.span, message, f"add `retreat_to:` with {names}"
            )
        return options[0] if options else None
    chosen = galaxy.find_star(entry.retreat_to)
    if chosen not in options:
        why = (
            "is not among the nearest stars that are friendly or empty"
            if blocked
            else f"is ruled out: {twin.name} is free"
        )
        hint = f"retreat to {names}" if names else "remove `retreat_to`: there is nowhere to go"
        report = galaxy.audit.error if chosen is star else galaxy.audit.breach
        if not report("bad-retreat", entry.retreat_to.span, f"{chosen.name} {why}", hint):
            raise galaxy.audit.echo()
    return chosen


def retreat(galaxy: Galaxy, power: Power, star: Star, battle: Battle, entry: source.Battle) -> None:
    to = _destination(galaxy, power, star, entry)
    ships = star.fleets.pop(power.id)
    if to and to.sector == star.sector:
        galaxy.put(to, power.id, ships)
        to.brought = entry.battle.span
        galaxy.show("retreat", power.id, ships, origin=star.ref, system=to.ref, battle=battle.ref)
        homes.accept_surrenders(galaxy, to)
        return
    able = Ships([ship.id for ship in galaxy.ships_of(ships) if ship.ftl and to])
    stranded = Ships([ship for ship in ships.named if ship not in able.named])
    if able and to:
        voyage = hyperspace.launch(
            galaxy, power, f"Retreat from {star.name}", able, star, entry.at("retreat_to", "battle")
        )
        voyage.bound_for = to
        facts: dict[str, Any] = {
            "fleet": voyage.ref,
            "origin": star.ref,
            "battle": battle.ref,
            "count": len(able),
        }
        due = galaxy.turn + steps(star.sector, to.sector)
        galaxy.journal.tell("flee", power.id, ships=galaxy.refs(able), to=to.ref, due=due, **facts)
        galaxy.journal.sight("flee", power.id, galaxy.powers, ships=(), to=None, due=None, **facts)
    if stranded:
        galaxy.show("stranded", power.id, stranded, system=star.ref, battle=battle.ref)
        galaxy.destroy(stranded, star)
