"""The last position as the public `state --json` document."""

from typing import Any

from flagbridge import games
from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import Fleet
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle
from flagbridge.workbench.summary import systems_held


def state_json(chronicle: Chronicle) -> dict[str, Any]:
    now, reports = chronicle.now, games.load(chronicle.game.rules).reports
    return {
        "format": 1,
        "turn": now.turn,
        "open": now.open,
        "winners": [now.factions[winner].name for winner in now.winners],
        "pending": list(dict.fromkeys(battle.system.name for battle in now.due)),
        "factions": {
            each.name: {"systems": systems_held(now, each)}
            if each.foreign
            else _faction(each) | reports.faction_json(now, each)
            for each in now.players
        },
        "systems": {
            system.name: {
                "controller": now.factions[system.controller].name if system.controller else None,
                "url": addresses.page("system", system.id),
                **({"known": not system.holder_unknown} if chronicle.viewer else {}),
            }
            for system in now.systems.values()
        },
        "fleets": [_fleet(now, fleet) | reports.fleet_json(now, fleet) for fleet in now.fleets],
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
                "armour_lost": ship.damage.armour_lost,
            }
            for ship in chronicle.ships.values()
            if not now.factions[ship.faction].foreign
        ],
        **reports.other_json(chronicle),
    }


def _known(**figures: object) -> dict[str, Any]:
    return {key: value for key, value in figures.items() if value is not None}


def _faction(faction: Faction) -> dict[str, Any]:
    return _known(
        treasury=faction.treasury,
        income=faction.income,
        spent=faction.spent,
        systems=faction.systems,
        vp=faction.vp,
        eliminated=faction.eliminated,
    )


def _fleet(now: Position, fleet: Fleet) -> dict[str, Any]:
    return {
        "name": fleet.name or None,
        "faction": now.factions[fleet.faction].name,
        "system": now.systems[fleet.system].name if fleet.system else None,
        "strength": fleet.strength,
        "ships": [now.ships[ship].name for ship in fleet.ships],
        **_known(mass=fleet.mass, value=fleet.value),
    }
