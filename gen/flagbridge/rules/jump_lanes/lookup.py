"""From the names in an entry to the things that they mean."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from flagbridge.chronicle.things import Officer, Ship
from flagbridge.names import fold, listing
from flagbridge.rules.audit import Refusal
from flagbridge.rules.jump_lanes.state import Fleet, Planet, System, Theatre
from flagbridge.rules.power import Power
from flagbridge.rules.world import due_out
from flagbridge.source.fields import Word

T = TypeVar("T")


def system(theatre: Theatre, name: Word) -> System:
    if name.key in theatre.planets and name.key not in theatre.systems:
        home = theatre.planets[name.key].system
        theatre.audit.spoil(home.tag)
        message = f"{name} is a planet, and a system belongs here"
        raise theatre.audit.refuse("unknown-name", name.span, message, f"write its system, {home.name}")
    return theatre.audit.find(name, theatre.systems, "system", lambda each: each.name)


def planet(theatre: Theatre, name: Word) -> Planet:
    if name.key in theatre.planets or name.key not in theatre.systems:
        return theatre.audit.find(name, theatre.planets, "planet", lambda each: each.name)
    home = theatre.systems[name.key]
    if len(home.planets) == 1:
        return home.planets[0]
    if not home.planets:
        raise theatre.audit.refuse("unknown-name", name.span, f"{home.name} has no planet", "name a planet")
    hint = f"name one of them: {listing((each.name for each in home.planets), 'or')}"
    raise theatre.audit.refuse("ambiguous-name", name.span, f"{home.name} has several planets", hint)


def base_named(theatre: Theatre, power: Power, key: str) -> Ship | None:
    ship = theatre.ships.get(power.ships.get(key, ""))
    return ship if ship and ship.design.base and ship.status == "active" else None


def immobile(theatre: Theatre, base: Ship, name: Word) -> Refusal:
    message = f"{base.name} is a base: it never moves, and belongs to no fleet"
    return theatre.audit.refuse("base-immobile", name.span, message, "name a ship or a fleet instead")


def own_fleet(theatre: Theatre, power: Power, name: Word) -> Fleet:
    fleets = theatre.fleets.get(power.id, {})
    if fleet := fleets.get(name.key) or fleets.get(name.key.removeprefix(f"{fold(power.name)}/")):
        theatre.audit.touch(*fleet.tags)
        return fleet
    if base := base_named(theatre, power, name.key):
        raise immobile(theatre, base, name)
    hint = theatre.anothers(name, lambda other: theatre.fleets.get(other.id, {}))
    if within := theatre.fleet_of.get(power.ships.get(name.key, "")):
        theatre.audit.spoil(*within.tags)
        hint = (
            f"{name} is a ship of {within.name}; name that fleet, or first `transfer` the ship into a new one"
        )
    elif name.key in power.ships:
        hint = f"{name} is still building; {due_out(theatre.ships[power.ships[name.key]])}"
    elif fate := theatre.fates.get((power.id, name.key)):
        hint = fate
    known = {fleet.name: fleet.tags for fleet in fleets.values()}
    raise theatre.audit.unknown(name, f"{power.name} has no fleet named {name}", known, hint)


def serving(theatre: Theatre, power: Power) -> dict[str, Officer]:
    officers = theatre.officers.values()
    return {
        fold(each.name): each for each in officers if each.faction == power.id and each.status == "serving"
    }


def own_officer(theatre: Theatre, power: Power, name: Word) -> Officer:
    officers = serving(theatre, power)
    if name.key not in officers:
        known = {officer.name: (f"officer:{officer.id}",) for officer in officers.values()}
        hint = theatre.anothers(name, lambda other: serving(theatre, other))
        for lost in theatre.officers.values():
            if lost.faction == power.id and fold(lost.name) == name.key:
                hint = f"{lost.name} was {lost.status} on turn {lost.ended}"
        raise theatre.audit.unknown(name, f"{power.name} has no serving officer named {name}", known, hint)
    theatre.audit.touch(f"officer:{officers[name.key].id}")
    return officers[name.key]


def anyones(theatre: Theatre, name: Word, own: Callable[[Power, str], T | None]) -> list[tuple[Power, T]]:
    """What each faction has by that name, which may be written `Faction/Name`."""

    def readings() -> Iterator[list[tuple[Power, str]]]:
        # Names can have a slash in them, so the whole is tried first.
        yield [(power, name.key) for power in theatre.powers.values()]
        for cut in (index for index, mark in enumerate(name.key) if mark == "/"):
            owner, key = name.key[:cut].strip(), name.key[cut + 1 :].strip()
            yield [(power, key) for power in theatre.powers.values() if fold(power.name) == owner]

    for reading in readings():
        if found := [(power, thing) for power, key in reading if (thing := own(power, key))]:
            return found
    return []


def only(theatre: Theatre, name: Word, found: list[tuple[Power, T]]) -> T:
    if len(found) > 1:
        message = f"{listing(power.name for power, _ in found)} each have something named {name}"
        hint = f"write {listing((f'`{power.name}/{name}`' for power, _ in found), 'or')}"
        for _, thing in found:
            theatre.audit.spoil(*([*thing.tags, thing.system.tag] if isinstance(thing, Fleet) else []))
        raise theatre.audit.refuse("ambiguous-name", name.span, message, hint)
    return found[0][1]


def fleets_named(theatre: Theatre, name: Word) -> list[tuple[Power, Fleet]]:
    def own(power: Power, key: str) -> Fleet | None:
        return theatre.fleets.get(power.id, {}).get(key)

    return anyones(theatre, name, own) or anyones(theatre, respelt(name), own)


def any_force(theatre: Theatre, name: Word) -> Fleet | Ship:
    """A fleet or a base, of any faction."""
    if fleets := fleets_named(theatre, name):
        fleet = only(theatre, name, fleets)
        theatre.audit.touch(*fleet.tags, fleet.system.tag)
        return fleet
    if bases := anyones(theatre, name, lambda power, key: base_named(theatre, power, key)):
        return only(theatre, name, bases)
    if (home := unmustered_defence(theatre, name)) and not theatre.audit.in_doubt([home.tag]):
        theatre.audit.touch(home.tag)
        hint = f"put `garrison: {home.name}` and its ships before this entry"
        raise theatre.audit.refuse("garrison-missing", name.span, f"{name} has not been recorded", hint)
    known = {fleet.name: (*fleet.tags, fleet.system.tag) for fleet in theatre.all_fleets()}
    raise theatre.audit.unknown(name, f"there is no fleet named {name}", known)


def any_fleet(theatre: Theatre, name: Word) -> Fleet:
    force = any_force(theatre, name)
    if isinstance(force, Ship):
        raise immobile(theatre, force, name)
    return force


def respelt(name: Word) -> Word:
    """`Tarn Home Defense` as the engine spells it."""
    stem = name[: -len("defense")]
    return Word.at(f"{stem}Defence", name.span) if name.key.endswith(" home defense") else name


def unmustered_defence(theatre: Theatre, name: Word) -> System | None:
    key = respelt(name).key.removeprefix("neutral/")
    home = theatre.systems.get(key.removesuffix(" home defence")) if key.endswith(" home defence") else None
    return home if home and home.unmustered else None
