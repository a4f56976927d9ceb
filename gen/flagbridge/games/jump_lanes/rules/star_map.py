"""Systems, planets, lanes and alliances, as the set-up declares them and later turns change them."""

from collections.abc import Sequence
from copy import deepcopy

import networkx as nx

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.codes import BAD_VALUE, DUPLICATE_NAME, UNLIKELY
from flagbridge.engine import slips
from flagbridge.engine.declarations import once_each
from flagbridge.games.jump_lanes import entries, events
from flagbridge.games.jump_lanes.rules import control, exploration, lookup, victory, yards
from flagbridge.games.jump_lanes.rules.state import Planet, State, System
from flagbridge.names import fold, listing
from flagbridge.problems import Span
from flagbridge.source.fields import Word


def declare(state: State, listed: Sequence[entries.System]) -> None:
    listed = once_each(state, listed, "system")
    known = {key: system.name for key, system in state.systems.items()}
    # The entries of new systems that are not in doubt as misspellings.
    added: dict[str, Span] = {}
    # `Graph.copy` would not keep the order of each system's lanes.
    lanes_before, state.lanes = state.lanes, deepcopy(state.lanes)
    for entry in listed:
        if entry.name.key not in known:
            system = System(state.ids.mint("system", entry.name), str(entry.name))
            state.systems[entry.name.key] = state.system_by_id[system.id] = system
            state.lanes.add_node(system.id)
            # Nobody means a system to have a lane to itself.
            others = (name for name in known.values() if fold(name) not in map(fold, entry.lanes))
            if slips.check_new_name(state.audit, entry.name, "system", others):
                added[system.id] = entry.name.span
            if not state.setting_up:
                state.journal.announce(events.SystemAdded(system=system.ref))
        elif entry.gives("lanes"):
            # All are cleared before any is drawn, so that naming a lane at one end is enough.
            state.lanes.remove_edges_from(list(state.lanes.edges(state.systems[entry.name.key].id)))
    for entry in listed:
        state.carry_out(entry, _describe, entry.name.key in known)
        for name in entry.lanes:
            state.carry_out(entry, _draw_lane, name)
    closed = _note_closures(state, listed, lanes_before)
    if not state.house.jump_range:
        _check_joined(state, lanes_before, added | closed)
    if not state.setting_up:
        _announce_lanes(state, lanes_before)


def _describe(state: State, known: bool, entry: entries.System) -> None:
    system = state.systems[entry.name.key]
    system.pos, system.hex = entry.pos or system.pos, entry.hex or system.hex
    exploration.declare(state, system, entry, is_new=not known)
    if entry.gives("production") or entry.gives("planets"):
        before = system.production
        _set_planets(state, system, entry)
        if known:
            state.journal.announce(
                events.ProductionChanged(system=system.ref, points=system.production, was=before)
            )
    yards.declare(state, system, entry)
    victory.declare(state, system, entry)
    if entry.gives("defended") and entry.defended != system.defended:
        system.defended = entry.defended
        if known:
            state.journal.announce(events.DefenceChanged(system=system.ref, defended=entry.defended))
    if system.defence and not system.has_home_defence:
        control.disband_defence(state, system)
    if entry.owner and not (entry.owner.key == NEUTRAL and not system.controller):
        owner = state.find_player(entry.owner, or_neutral=True)
        if state.setting_up:
            system.controller = owner.id
        elif owner.id != system.controller:
            control.cede(state, system, owner, entry.at("owner"))


def _set_planets(state: State, system: System, entry: entries.System) -> None:
    old = {fold(planet.name): planet for planet in system.planets}
    if entry.production is None:
        wanted = [(each.name, each.production) for each in once_each(state, entry.planets, "planet")]
    elif len(old) == 1:
        system.planets[0].production = entry.production
        return
    else:
        wanted = [(Word.at(system.name, entry.name.span), entry.production)]
    for name, _ in wanted:
        if name.key in state.planets and name.key not in old:
            message = f"{state.planets[name.key].system.name} already has a planet named {name}"
            raise state.audit.refuse(DUPLICATE_NAME, name.span, message, "rename one of them")
    for ship in state.ships.values():
        if ship.status == "building" and fold(ship.planet) in old.keys() - {name.key for name, _ in wanted}:
            message = f"this would remove {ship.planet}, where {ship.name} is building"
            hint = "keep that planet in `planets` until the hull is delivered or scrapped"
            raise state.audit.refuse(BAD_VALUE, entry.at("planets", "production"), message, hint)
    _check_dropped(state, system, [name for name, _ in wanted], entry.at("planets", "production"))
    for key in old:
        del state.planets[key]
    system.planets = []
    for name, production in wanted:
        planet = state.planets[name.key] = old.get(name.key) or Planet(str(name), system, production)
        planet.production = production
        system.planets.append(planet)


def _check_dropped(state: State, system: System, wanted: list[Word], span: Span) -> None:
    had = [fold(planet.name) for planet in system.planets]
    dropped = [planet.name for planet in system.planets if fold(planet.name) not in map(fold, wanted)]
    spelt_well = [
        slips.check_new_name(state.audit, name, "planet", dropped) for name in wanted if name.key not in had
    ]
    if dropped and all(spelt_well):
        message = f"this replaces all of {system.name}'s planets, and so deletes {listing(dropped)}"
        state.audit.warn(UNLIKELY, span, message, "list every planet that stays under `planets`")


def _note_closures(
    state: State, listed: Sequence[entries.System], before: "nx.Graph[str]"
) -> dict[str, Span]:
    """Returns, for each system that has lost a lane, the entry that closed it."""
    blamed = {}
    for entry in listed:
        system = state.systems[entry.name.key].id
        for other in before.adj.get(system, ()) if entry.gives("lanes") else ():
            state.closed_lanes[frozenset((system, other))] = entry.at("lanes")
            if not state.lanes.has_edge(system, other):
                blamed[system] = blamed[other] = entry.at("lanes")
    state.closed_lanes = {
        ends: at for ends, at in state.closed_lanes.items() if not state.lanes.has_edge(*ends)
    }
    return blamed


def _islands(lanes: "nx.Graph[str]") -> list[set[str]]:
    """The groups of systems that no lane joins to the largest."""
    return sorted(nx.connected_components(lanes), key=len, reverse=True)[1:]


def _check_joined(state: State, before: "nx.Graph[str]", blamed: dict[str, Span]) -> None:
    already = set().union(*_islands(before))
    for island in _islands(state.lanes):
        span = next((span for system, span in blamed.items() if system in island), None)
        if span and island.isdisjoint(already):
            names = listing(system.name for system in state.systems.values() if system.id in island)
            hint = "add one under `lanes`" + (
                "" if state.setting_up else ", which replaces all of a system's old ones"
            )
            state.audit.warn(UNLIKELY, span, f"no lane joins {names} to the rest of the map", hint)


def _draw_lane(state: State, name: Word, entry: entries.System) -> None:
    system, other = state.systems[entry.name.key], lookup.system(state, name)
    if other is system:
        raise state.audit.refuse(BAD_VALUE, name.span, f"{name} cannot have a lane to itself", "remove it")
    state.lanes.add_edge(system.id, other.id)


def _announce_lanes(state: State, before: "nx.Graph[str]") -> None:
    for system in state.systems.values():
        for other in {**before.adj.get(system.id, {}), **state.lanes.adj[system.id]}:
            opened = state.lanes.has_edge(system.id, other)
            if system.id < other and opened != before.has_edge(system.id, other):
                lane = events.LaneChanged(
                    system=system.ref, other=state.system_by_id[other].ref, opened=opened
                )
                state.journal.announce(lane)
