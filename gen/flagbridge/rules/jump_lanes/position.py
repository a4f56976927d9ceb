"""The theatre, frozen into the chronicle's records."""

from collections import Counter
from dataclasses import replace

from flagbridge.chronicle import things
from flagbridge.chronicle.record import Position
from flagbridge.chronicle.things import NEUTRAL, Officer
from flagbridge.rules.jump_lanes import neutrals, officers
from flagbridge.rules.jump_lanes.command import command_of
from flagbridge.rules.jump_lanes.state import Fleet, System, Theatre
from flagbridge.rules.power import Power


def position_of(theatre: Theatre) -> Position:
    aboard: dict[Fleet | None, list[Officer]] = {}
    for officer in theatre.officers.values():
        aboard.setdefault(theatre.fleet_of.get(officer.ship), []).append(officer)
    fleets = [_fleet(theatre, fleet, aboard.get(fleet, [])) for fleet in theatre.all_fleets()]
    systems = [_system(theatre, system) for system in theatre.systems.values()]
    held = Counter(system.controller for system in systems)
    powers = (*theatre.players, theatre.powers[NEUTRAL])
    return Position(
        theatre.turn,
        theatre.house,
        {power.id: _faction(theatre, power, held[power.id], fleets) for power in powers},
        {system.id: system for system in theatre.shared(systems)},
        tuple(theatre.shared(fleets)),
        dict(theatre.ships),
        dict(theatre.officers),
        theatre.designs,
        presence={faction: frozenset(places) for faction, places in theatre.presence.items()},
    )


def _fleet(theatre: Theatre, fleet: Fleet, aboard: list[Officer]) -> things.Fleet:
    ships = theatre.ships_of(fleet)
    return things.Fleet(
        fleet.id,
        fleet.name,
        fleet.faction,
        fleet.system.id,
        len(ships),
        tuple(fleet.ships),
        fleet.zone,
        sum(ship.mass for ship in ships),
        sum(ship.value for ship in ships),
        command_of(ships, aboard, theatre.house["capital_mass"]),
        fleet.jump_back[0].id if fleet.jump_back else "",
    )


def _system(theatre: Theatre, system: System) -> things.System:
    return things.System(
        system.id,
        system.name,
        system.controller,
        tuple(
            things.Planet(p.name, p.production, p.output, max(0, p.production - p.bombarded))
            for p in system.planets
        ),
        tuple(other.id for other in system.lanes),
        system.pos,
        neutrals.budget(theatre, system) if system.has_home_defence else None,
    )


def _faction(theatre: Theatre, power: Power, systems: int, fleets: list[things.Fleet]) -> things.Faction:
    own = [fleet for fleet in fleets if fleet.faction == power.id]
    strength, value = sum(fleet.strength for fleet in own), sum(fleet.value or 0 for fleet in own)
    if power.id == NEUTRAL:
        return things.Faction(power.id, power.name, power.title, strength=strength, value=value)
    return replace(
        power.record(),
        systems=systems,
        upkeep=-power.total("upkeep"),
        strength=strength,
        value=value,
        posts=officers.posts(theatre, power),
        allies=tuple(other for other in theatre.powers if (power.id, other) in theatre.alliances),
    )
