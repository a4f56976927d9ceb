"""From the names in an entry to the things that they mean."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from flagbridge.codes import AMBIGUOUS_NAME, UNKNOWN_NAME
from flagbridge.engine.audit import Refusal
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes.codes import BASE_IMMOBILE, GARRISON_MISSING
from flagbridge.games.jump_lanes.records import Officer, Ship
from flagbridge.games.jump_lanes.rules.state import Fleet, Planet, State, System
from flagbridge.games.jump_lanes.rules.transit import transit_problem
from flagbridge.names import fold, listing
from flagbridge.source.fields import Word

T = TypeVar("T")


def system(state: State, name: Word) -> System:
    if name.key in state.planets and name.key not in state.systems:
        home = state.planets[name.key].system
        message = f"{name} is a planet, and a system belongs here"
        raise state.audit.refuse(UNKNOWN_NAME, name.span, message, f"write its system, {home.name}")
    return state.audit.find(name, state.systems, "system", lambda each: each.name)


def planet(state: State, name: Word) -> Planet:
    if name.key in state.planets or name.key not in state.systems:
        return state.audit.find(name, state.planets, "planet", lambda each: each.name)
    home = state.systems[name.key]
    if len(home.planets) == 1:
        return home.planets[0]
    if state.from_player and home.known_to is not None:
        message = f"{home.name} is unexplored, so its planets are not known"
        raise state.audit.refuse(UNKNOWN_NAME, name.span, message, "first send a ship there")
    if not home.planets:
        raise state.audit.refuse(UNKNOWN_NAME, name.span, f"{home.name} has no planet", "name a planet")
    hint = f"name one of them: {listing((each.name for each in home.planets), 'or')}"
    raise state.audit.refuse(AMBIGUOUS_NAME, name.span, f"{home.name} has several planets", hint)


def _still_building_hint(hull: Ship) -> str:
    """A hint for an order that names a hull as if it were in service."""
    if owed := hull.owed:
        return (
            f"{owed:,} of its {hull.price:,} is owed: `fund` it, "
            "and it enters service at the end of the turn in which it is paid up"
        )
    return "it is paid up, and enters service at the end of this turn: put this order off to the next"


def own_ship(state: State, faction: FactionState, name: Word) -> Ship:
    """A ship or base in service. `state.find_ship` takes a hull as well."""
    ship = state.find_ship(faction, name)
    if ship.status == "building":
        raise state.audit.refuse(
            UNKNOWN_NAME, name.span, f"{ship.name} is still building", _still_building_hint(ship)
        )
    if not state.setting_up:
        state.audit.require(transit_problem(state, ship.name, state.fleet_of.get(ship.id)), name.span)
    return ship


def base_named(state: State, faction: FactionState, key: str) -> Ship | None:
    ship = state.ships.get(faction.ships.get(key, ""))
    return ship if ship and ship.design.base and ship.status == "active" else None


def immobile(state: State, base: Ship, name: Word) -> Refusal:
    message = f"{base.name} is a base: it never moves, and belongs to no fleet"
    return state.audit.refuse(BASE_IMMOBILE, name.span, message, "name a ship or a fleet instead")


def own_fleet(state: State, faction: FactionState, name: Word) -> Fleet:
    fleets = state.fleets.get(faction.id, {})
    if fleet := fleets.get(name.key) or fleets.get(name.key.removeprefix(f"{fold(faction.name)}/")):
        state.audit.require(transit_problem(state, fleet.name, fleet), name.span)
        return fleet
    if base := base_named(state, faction, name.key):
        raise immobile(state, base, name)
    hint = state.reinforcement_hint(name, faction) or state.wrong_owner_hint(
        name, lambda other: state.fleets.get(other.id, {})
    )
    if within := state.fleet_of.get(faction.ships.get(name.key, "")):
        hint = (
            f"{name} is a ship of {within.name}; name that fleet, or first `transfer` the ship into a new one"
        )
    elif name.key in faction.ships:
        hint = f"{name} is still building; {_still_building_hint(state.ships[faction.ships[name.key]])}"
    elif fate := faction.past_names.ships.get(name.key):
        hint = fate
    known = [fleet.name for fleet in fleets.values()]
    raise state.audit.unknown(name, f"{faction.name} has no fleet named {name}", known, hint)


def serving(state: State, faction: FactionState) -> dict[str, Officer]:
    officers = state.officers.values()
    return {
        fold(each.name): each for each in officers if each.faction == faction.id and each.status == "serving"
    }


def own_officer(state: State, faction: FactionState, name: Word) -> Officer:
    officers = serving(state, faction)
    if name.key not in officers:
        known = [officer.name for officer in officers.values()]
        hint = state.wrong_owner_hint(name, lambda other: serving(state, other))
        for lost in state.officers.values():
            if lost.faction == faction.id and fold(lost.name) == name.key:
                hint = f"{lost.name} was {lost.status} on turn {lost.ended}"
        raise state.audit.unknown(name, f"{faction.name} has no serving officer named {name}", known, hint)
    return officers[name.key]


def find_in_any_faction(
    state: State, name: Word, own: Callable[[FactionState, str], T | None]
) -> list[tuple[FactionState, T]]:
    """What each faction has by that name, which may be written `Faction/Name`."""

    def readings() -> Iterator[list[tuple[FactionState, str]]]:
        # Names can have a slash in them, so the whole is tried first.
        yield [(faction, name.key) for faction in state.factions.values()]
        for cut in (index for index, mark in enumerate(name.key) if mark == "/"):
            owner, key = name.key[:cut].strip(), name.key[cut + 1 :].strip()
            yield [(faction, key) for faction in state.factions.values() if fold(faction.name) == owner]

    for reading in readings():
        if found := [(faction, thing) for faction, key in reading if (thing := own(faction, key))]:
            return found
    return []


def only(state: State, name: Word, found: list[tuple[FactionState, T]]) -> T:
    """The one thing that `find_in_any_faction` found."""
    if len(found) > 1:
        message = f"{listing(faction.name for faction, _ in found)} each have something named {name}"
        hint = f"write {listing((f'`{faction.name}/{name}`' for faction, _ in found), 'or')}"
        raise state.audit.refuse(AMBIGUOUS_NAME, name.span, message, hint)
    return found[0][1]


def kind_meant(
    state: State,
    name: Word,
    wanted: str | None,
    found: Mapping[str, object],
    known: Mapping[str, list[str]],
    faction: FactionState | None = None,
) -> str:
    """For a name that may be of several kinds. By kind, `found` has what bears it, and `known` every name."""
    kinds = [kind for kind, thing in found.items() if thing and wanted in (None, kind)]
    if len(kinds) > 1:
        message = f"{name} could be the {listing(kinds, 'or the')}"
        hint = f"add {listing((f'`kind: {kind}`' for kind in kinds), 'or')}"
        raise state.audit.refuse(AMBIGUOUS_NAME, name.span, message, hint)
    if not kinds:
        names = [each for kind in known if wanted in (None, kind) for each in known[kind]]
        message = f"there is no {wanted or listing(found, 'or')} here named {name}"
        raise state.audit.unknown(name, message, names, state.reinforcement_hint(name, faction))
    return kinds[0]


def fleets_named(state: State, name: Word) -> list[tuple[FactionState, Fleet]]:
    def own(faction: FactionState, key: str) -> Fleet | None:
        return state.fleets.get(faction.id, {}).get(key)

    return find_in_any_faction(state, name, own) or find_in_any_faction(state, respelt(name), own)


def _bases_named(state: State, name: Word) -> list[tuple[FactionState, Ship]]:
    return find_in_any_faction(state, name, lambda faction, key: base_named(state, faction, key))


def interceptor(state: State, name: Word) -> Fleet | Ship:
    """The only name that may be a base's as well as a fleet's."""
    force = any_force(state, name)
    if others := [faction for faction, _ in _bases_named(state, name) if faction.id != force.faction]:
        owner, other = state.factions[force.faction].name, others[0].name
        message = f"this is taken for {owner}'s fleet, but {other} has a base named {name} too"
        hint = f"write `{owner}/{name}` or `{other}/{name}`"
        state.audit.warn(AMBIGUOUS_NAME, name.span, message, hint)
    return force


def any_force(state: State, name: Word) -> Fleet | Ship:
    """A fleet or a base, of any faction."""
    if fleets := fleets_named(state, name):
        fleet = only(state, name, fleets)
        state.audit.require(transit_problem(state, fleet.name, fleet), name.span)
        return fleet
    if bases := _bases_named(state, name):
        return only(state, name, bases)
    if home := unrecorded_defence(state, name):
        hint = f"put `garrison: {home.name}` and its ships before this entry"
        raise state.audit.refuse(GARRISON_MISSING, name.span, f"{name} has not been recorded", hint)
    known = [fleet.name for fleet in state.all_fleets()]
    raise state.audit.unknown(name, f"there is no fleet named {name}", known, state.reinforcement_hint(name))


def any_fleet(state: State, name: Word) -> Fleet:
    force = any_force(state, name)
    if isinstance(force, Ship):
        raise immobile(state, force, name)
    return force


def respelt(name: Word) -> Word:
    """`Tarn Home Defense` as the engine spells it."""
    stem = name[: -len("defense")]
    return Word.at(f"{stem}Defence", name.span) if name.key.endswith(" home defense") else name


def unrecorded_defence(state: State, name: Word) -> System | None:
    key = respelt(name).key.removeprefix("neutral/")
    home = state.systems.get(key.removesuffix(" home defence")) if key.endswith(" home defence") else None
    return home if home and home.awaits_garrison else None
