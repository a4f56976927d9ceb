"""What a faction has at the start of a turn, and what it knows of the systems round it."""

from collections import Counter
from functools import cache, cached_property
from operator import attrgetter

import networkx as nx

from flagbridge.games.base import realm
from flagbridge.games.jump_lanes import records
from flagbridge.games.jump_lanes.rules import lookup
from flagbridge.games.jump_lanes.rules.recall import recall
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System
from flagbridge.games.jump_lanes.rules.yards import yard_problem
from flagbridge.names import counted


class Realm(realm.Realm):
    start: records.Position
    state: State
    ships: list[records.Ship]

    def __init__(self, start: records.Position, viewer: str) -> None:
        super().__init__(start, viewer, recall(start, viewer))
        self.books = start.factions[viewer]
        self.hulls = self.state.hulls(self.faction)
        # Whatever is in transit takes no orders, and so is left out.
        self.fleets = [fleet for fleet in self.state.all_fleets() if not fleet.voyage]
        self.ships = [ship for ship in self.ships if self.state.whereabouts(ship)[0].id]
        self.officers = list(lookup.serving(self.state, self.faction).values())
        self.planets = self.state.planets_of(self.faction)
        working = (each for each in self.planets if not yard_problem(self.state, each))
        self.capped_planets = list(working) if self.state.house.planet_cap else []
        self.known_of = cache(self._known_of)
        self.bases = [ship for ship in self.ships if ship.design.base]
        self.others = [each for each in self.state.players if not (each is self.faction or each.eliminated)]

    def record_of(self, fleet: Fleet) -> records.Fleet:
        return next(each for each in self.start.fleets if each.id == fleet.id)

    @cached_property
    def _yards(self) -> list[System]:
        is_yard = attrgetter("yard" if self.state.house.yards else "production")
        return [planet.system for planet in self.planets if is_yard(planet)]

    @cached_property
    def _jumps_to_a_yard(self) -> dict[str, int]:
        layers = nx.bfs_layers(self.start.lanes, sorted({system.id for system in self._yards}))
        return {system: jumps for jumps, layer in enumerate(layers) for system in layer}

    def _way_to_a_yard(self, system: records.System) -> str:
        steps, unit = self._jumps_to_a_yard.get(system.id), ("jump", "jumps")
        if self.state.house.jump_range and system.hex:
            steps = min((system.hex.distance(each.hex) for each in self._yards if each.hex), default=None)
            unit = ("hex", "hexes")
        if steps is None:
            return "cut off from your yards"
        return f"{counted(steps, *unit)} from your yards" if steps else "has a yard"

    def _known_of(self, place: System) -> str:
        """Who holds it and who is there, as last seen, and how far it is from a yard."""
        system, ships = self.start.systems[place.id], Counter[tuple[str, str]]()
        for fleet in self.start.fleets:
            if fleet.system == system.id and fleet.faction != self.faction.id:
                ships[self.start.factions[fleet.faction].name, fleet.zone] += fleet.strength
        facts = [self._holder(system), *[f"scores {system.vp:,} a turn"] * bool(system.vp)]
        facts += [f"{name} {counted(count, 'ship')}, {zone}" for (name, zone), count in ships.items()]
        facts += [
            f"{self.start.factions[contact.faction].name} {counted(contact.bases, 'base')}"
            for contact in self.start.base_contacts
            if contact.system == system.id
        ]
        if system.seen not in (None, self.start.turn):
            facts.append(f"seen on turn {system.seen}" if system.seen else "as at the set-up")
        return "; ".join([*facts, self._way_to_a_yard(system)])

    def _holder(self, system: records.System) -> str:
        makes = f", makes {system.production:,}" if system.production else ""
        if system.unexplored:
            return "Unexplored"
        if system.controller == self.faction.id:
            return "Yours"
        if system.controller:
            return f"Held by {self.start.factions[system.controller].name}{makes}"
        if system.holder_unknown:
            return f"Holder unknown{makes}"
        return f"Neutral{makes}, {f'defence up to {system.defence:,}' if system.defence else 'undefended'}"
