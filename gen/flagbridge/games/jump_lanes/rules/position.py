"""The state, frozen into the chronicle's records."""

from collections import Counter
from dataclasses import replace

from flagbridge.chronicle import entities
from flagbridge.chronicle.entities import NEUTRAL, Officer
from flagbridge.chronicle.record import Position
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes.rules import neutrals, officers
from flagbridge.games.jump_lanes.rules.command import command_of
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System


def position_of(state: State) -> Position:
    aboard: dict[Fleet | None, list[Officer]] = {}
    for officer in state.officers.values():
        aboard.setdefault(state.fleet_of.get(officer.ship), []).append(officer)
    fleets = [_fleet(state, fleet, aboard.get(fleet, [])) for fleet in state.all_fleets()]
    systems = [_system(state, system) for system in state.systems.values()]
    held = Counter(system.controller for system in systems)
    factions = (*state.players, state.factions[NEUTRAL])
    return Position(
        state.turn,
        state.house,
        {faction.id: _faction(state, faction, held[faction.id], fleets) for faction in factions},
        {system.id: system for system in state.shared(systems)},
        tuple(state.shared(fleets)),
        dict(state.ships),
        dict(state.officers),
        state.designs,
        presence={faction: frozenset(places) for faction, places in state.presence.items()},
    )


def _fleet(state: State, fleet: Fleet, aboard: list[Officer]) -> entities.Fleet:
    ships = state.ships_of(fleet)
    return entities.Fleet(
        fleet.id,
        fleet.name,
        fleet.faction,
        fleet.system.id,
        len(ships),
        tuple(fleet.ships),
        fleet.zone,
        sum(ship.mass for ship in ships),
        sum(ship.value for ship in ships),
        command_of(ships, aboard, state.house["capital_mass"]),
        fleet.jump_back[0].id if fleet.jump_back else "",
    )


def _system(state: State, system: System) -> entities.System:
    return entities.System(
        system.id,
        system.name,
        system.controller,
        tuple(
            entities.Planet(p.name, p.production, p.output, max(0, p.production - p.bombarded))
            for p in system.planets
        ),
        tuple(other.id for other in system.lanes),
        system.pos,
        neutrals.budget(state, system) if system.has_home_defence else None,
    )


def _faction(
    state: State, faction: FactionState, systems: int, fleets: list[entities.Fleet]
) -> entities.Faction:
    own = [fleet for fleet in fleets if fleet.faction == faction.id]
    strength, value = sum(fleet.strength for fleet in own), sum(fleet.value or 0 for fleet in own)
    if faction.id == NEUTRAL:
        return entities.Faction(faction.id, faction.name, faction.title, strength=strength, value=value)
    return replace(
        faction.record(),
        systems=systems,
        upkeep=-faction.total("upkeep"),
        strength=strength,
        value=value,
        posts=officers.posts(state, faction),
        allies=tuple(other for other in state.factions if (faction.id, other) in state.alliances),
    )
