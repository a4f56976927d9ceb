"""The state, frozen into the chronicle's records."""

from collections import Counter
from dataclasses import replace

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import records
from flagbridge.games.jump_lanes.rules import alliances, neutrals, officers, supply, victory
from flagbridge.games.jump_lanes.rules.command import command_of
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System


def position_of(state: State) -> records.Position:
    aboard: dict[Fleet | None, list[records.Officer]] = {}
    for officer in state.officers.values():
        aboard.setdefault(state.fleet_of.get(officer.ship), []).append(officer)
    fleets = [_fleet(state, fleet, aboard.get(fleet, [])) for fleet in state.all_fleets()]
    systems = [_system(state, system) for system in state.systems.values()]
    held = Counter(system.controller for system in systems)
    factions = (*state.players, state.factions[NEUTRAL])
    return records.Position(
        turn=state.turn,
        house_rules=state.house,
        factions={each.id: _faction(state, each, held[each.id], fleets) for each in factions},
        systems={system.id: system for system in state.shared(systems)},
        lanes=state.lanes,
        fleets=tuple(state.shared(fleets)),
        ships=dict(state.ships),
        officers=dict(state.officers),
        designs=state.designs,
        fittings=tuple(state.fittings.values()),
        chances=state.chances,
        attempts=state.attempts,
        presence={faction: frozenset(places) for faction, places in state.presence.items()},
    )


def _fleet(state: State, fleet: Fleet, aboard: list[records.Officer]) -> records.Fleet:
    ships = state.ships_of(fleet)
    return records.Fleet(
        id=fleet.id,
        name=fleet.name,
        faction=fleet.faction,
        system=fleet.system.id,
        zone=fleet.zone,
        strength=len(ships),
        ships=tuple(fleet.ships),
        mass=sum(ship.mass for ship in ships),
        value=sum(ship.value for ship in ships),
        command=command_of(ships, aboard, state.house),
        entered_from=fleet.entered_from.id if fleet.entered_from else "",
        jump_back=fleet.jump_back.to.id if fleet.jump_back else "",
        engaged=state.is_engaged(fleet),
        guard=fleet.guard,
        voyage=fleet.voyage,
        supplied=supply.is_supplied(state, fleet),
    )


def _system(state: State, system: System) -> records.System:
    return records.System(
        id=system.id,
        name=system.name,
        controller=system.controller,
        planets=tuple(
            records.Planet(
                name=each.name,
                production=each.production,
                cut=each.cut,
                next_cut=each.bombarded,
                yard=each.yard if state.house.yards else None,
                halt=system.halt,
                next_halt=system.halt_after(state.turn),
            )
            for each in system.planets
        ),
        pos=system.pos,
        hex=system.hex,
        vp=system.vp,
        idle_until=system.idle_until if system.idle_until > state.turn else 0,
        known_to=None if system.known_to is None else frozenset(system.known_to),
        budget=neutrals.budget(state, system) if system.defended else 0,
    )


def _faction(
    state: State, faction: FactionState, systems: int, fleets: list[records.Fleet]
) -> records.Faction:
    own = [fleet for fleet in fleets if fleet.faction == faction.id]
    strength, value = sum(fleet.strength for fleet in own), sum(fleet.value or 0 for fleet in own)
    if faction.id == NEUTRAL:
        return records.Faction(
            id=faction.id, name=faction.name, title=faction.title, strength=strength, value=value
        )
    return replace(
        faction.record(records.Faction),
        systems=systems,
        vp=state.vp[faction.id] if victory.keeps_score(state) else None,
        upkeep=-faction.total("upkeep"),
        strength=strength,
        value=value,
        posts=officers.posts(state, faction),
        designs_had=frozenset(faction.designs_had),
        allies=tuple(other for other in state.factions if (faction.id, other) in state.alliances),
        offers_to=tuple(other for other in state.factions if (faction.id, other) in state.offers),
        offers_from=tuple(other for other in state.factions if (other, faction.id) in state.offers),
        parts_from=tuple(other for other in state.factions if alliances.is_ending(state, faction.id, other)),
    )
