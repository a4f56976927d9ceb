"""What a faction has at the start of a turn, and what it knows of the systems round it."""

from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

import networkx as nx

from flagbridge.chronicle.coming import Stage
from flagbridge.chronicle.entities import Design
from flagbridge.games.base.order_sheet import Outlook, designs_by_navy
from flagbridge.games.jump_lanes.records import Fleet, Planet, Position, Ship, System
from flagbridge.games.jump_lanes.rules.shipyards import is_prototype
from flagbridge.names import counted


class Yard(NamedTuple):
    planet: Planet
    system: System


class Realm(Outlook[Position]):
    house: dict[str, Any]

    def __init__(self, start: Position, faction: str, stage: Stage) -> None:
        super().__init__(start, faction, stage)
        self.faction = start.factions[faction]
        self.funds = self.faction.treasury or 0
        own = [ship for ship in start.ships.values() if ship.faction == faction]
        # Bases too.
        self.ships = [ship for ship in own if ship.status == "active"]
        self.hulls = [ship for ship in own if ship.status == "building"]
        self.fleets = [fleet for fleet in start.fleets if fleet.faction == faction]
        self.fleet_of = {ship: fleet for fleet in self.fleets for ship in fleet.ships}
        self.officers = [
            each for each in start.officers.values() if each.faction == faction and each.status == "serving"
        ]
        self.yards = [
            Yard(planet, system)
            for system in start.systems.values()
            if system.controller == faction
            for planet in system.planets
        ]
        self.navies = designs_by_navy(start, faction, start.designs.values())

    def ships_of(self, fleet: Fleet) -> list[Ship]:
        return [self.start.ships[ship] for ship in fleet.ships]

    def stuck(self, fleet: Fleet) -> list[Ship]:
        return [ship for ship in self.ships_of(fleet) if not ship.ftl]

    def system_of(self, ship: Ship) -> System:
        fleet = self.fleet_of.get(ship.id)
        return self.start.systems[fleet.system if fleet else ship.system]

    def yards_for(self, ship: Ship) -> list[Yard]:
        """Those that it is in orbit of, and is free to dock at."""
        if ship.engaged:
            return []
        fleet, system = self.fleet_of.get(ship.id), self.system_of(ship)
        return (
            [] if fleet and fleet.zone != "inner" else [each for each in self.yards if each.system is system]
        )

    def is_prototype(self, design: Design) -> bool:
        return bool(self.house["prototype_surcharge"]) and is_prototype(design, self.faction.designs_had)

    def neighbours(self, fleet: Fleet) -> list[System]:
        return [self.start.systems[other] for other in self.start.lanes[fleet.system]]

    def destinations(self, fleet: Fleet) -> list[System]:
        if fleet.jump_back:
            return [self.start.systems[fleet.jump_back]]
        return [] if fleet.engaged or self.stuck(fleet) else self.neighbours(fleet)

    @cached_property
    def _jumps_to_a_yard(self) -> dict[str, int]:
        yards = {yard.system.id for yard in self.yards if yard.planet.production}
        layers = nx.bfs_layers(self.start.lanes, sorted(yards))
        return {system: jumps for jumps, layer in enumerate(layers) for system in layer}

    def way_to_a_yard(self, system: System) -> str:
        jumps = self._jumps_to_a_yard.get(system.id)
        if jumps is None:
            return "cut off from your yards"
        return f"{counted(jumps, 'jump')} from your yards" if jumps else "has a yard"

    def known_of(self, system: System) -> str:
        """Who holds it and who is there, as last seen, and how far it is from a yard."""
        ships: Counter[tuple[str, str]] = Counter()
        for fleet in self.start.fleets:
            if fleet.system == system.id and fleet.faction != self.viewer:
                ships[self.start.factions[fleet.faction].name, fleet.zone] += fleet.strength
        facts = [self._holder(system)]
        facts += [f"{name} {counted(count, 'ship')}, {zone}" for (name, zone), count in ships.items()]
        facts += [
            f"{self.start.factions[contact.faction].name} {counted(contact.bases, 'base')}"
            for contact in self.start.base_contacts
            if contact.system == system.id
        ]
        if system.seen not in (None, self.turn):
            facts.append(f"seen on turn {system.seen}" if system.seen else "as at the set-up")
        return "; ".join([*facts, self.way_to_a_yard(system)])

    def _holder(self, system: System) -> str:
        makes = f", makes {system.production:,}" if system.production else ""
        if system.controller == self.viewer:
            return "Yours"
        if system.controller:
            return f"Held by {self.start.factions[system.controller].name}{makes}"
        if system.holder_unknown:
            return f"Holder unknown{makes}"
        return f"Neutral{makes}, {f'defence up to {system.defence:,}' if system.defence else 'undefended'}"
