"""The last position as the public `state --json` document."""

from typing import Any

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Faction, Fleet
from flagbridge.chronicle.record import Chronicle


def state_json(chronicle: Chronicle) -> dict[str, Any]:
    now, ships = chronicle.now, chronicle.ships
    state: dict[str, Any] = {
        "format": 1,
        "turn": now.turn,
        "open": now.open,
        "winners": [now.factions[winner].name for winner in now.winners],
        "pending": list(dict.fromkeys(battle.system.name for battle in now.due)),
        "factions": {faction.name: _faction(chronicle, faction) for faction in now.players},
        "systems": {
            system.name: {
                "controller": now.factions[system.controller].name if system.controller else None,
                "url": addresses.page("system", system.id),
            }
            for system in now.systems.values()
        },
        "fleets": [_fleet(chronicle, fleet) for fleet in now.fleets],
        "ships": [
            {
                "id": ship.id,
                "url": addresses.page("ship", ship.id),
                "name": ship.name,
                "faction": now.factions[ship.faction].name,
                "design": ship.design.name,
                "status": ship.status,
                "mass": ship.mass,
                "value": ship.value,
                "damage": ship.damage.hull_lost,
            }
            for ship in ships.values()
        ],
    }
    if chronicle.game.officers:
        state["officers"] = [
            {
                "id": officer.id,
                "url": addresses.page("officer", officer.id),
                "name": officer.name,
                "faction": now.factions[officer.faction].name,
                "rank": officer.rank,
                "status": officer.status,
                "ship": ships[officer.ship].name if officer.ship else None,
            }
            for officer in now.officers.values()
        ]
    return state


def _known(**figures: object) -> dict[str, Any]:
    return {key: value for key, value in figures.items() if value is not None}


def _faction(chronicle: Chronicle, faction: Faction) -> dict[str, Any]:
    vacancies = {rank: posts.vacant for rank, posts in faction.posts.items()}
    return _known(
        treasury=faction.treasury,
        income=faction.income,
        upkeep=faction.upkeep,
        spent=faction.spent,
        systems=faction.systems,
        eliminated=faction.eliminated,
        vacancies=vacancies if chronicle.game.officers else None,
    )


def _fleet(chronicle: Chronicle, fleet: Fleet) -> dict[str, Any]:
    now = chronicle.now
    entry = {
        "name": fleet.name,
        "faction": now.factions[fleet.faction].name,
        "system": now.systems[fleet.system].name if fleet.system else None,
        "strength": fleet.strength,
        "ships": [now.ships[ship].name for ship in fleet.ships],
        **_known(zone=fleet.zone or None, mass=fleet.mass, value=fleet.value),
    }
    if command := fleet.command:
        entry["commander"] = command.officer.name if command.officer else None
        entry["in_command"] = command.in_command
    if warp := fleet.warp:
        exits = [now.systems[star].name for star in warp.exits]
        entry["warp"] = {"from": now.systems[warp.origin].name, "space": warp.space, "exits": exits}
    return entry
