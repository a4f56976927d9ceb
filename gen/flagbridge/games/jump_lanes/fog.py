"""What a faction learns: it sees only where it or an ally has a ship or base, and remembers the rest."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from flagbridge.chronicle import fog
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.secrecy import Access
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.knowledge import Knowledge
from flagbridge.games.jump_lanes.records import Faction, Fleet, Position, System


class Fog(fog.Fog[Position]):
    known: Knowledge

    def __init__(self, viewer: str) -> None:
        super().__init__(viewer)
        self.known = Knowledge(viewer)
        # Both by system, as last seen.
        self._systems: dict[str, System] = {}
        self._contacts: dict[str, list[Fleet]] = {}

    def see(self, position: Position) -> Position:
        seen = super().see(position)
        reports = tuple(self._reports(position, seen))
        self._systems = dict(seen.systems)
        return replace(
            seen,
            factions=self._with_what_was_seen(position, seen),
            officers=self.known.officers(position),
            events=seen.events + reports,
        )

    def _watched(self, position: Position) -> set[str]:
        own = position.factions.get(self.viewer)
        eyes = (self.viewer, *(own.allies if own else ()))
        return {system for faction in eyes for system in position.presence.get(faction, ())}

    def _ceded(self, position: Position) -> dict[str, str]:
        """The new holder of each system that this faction gave or was given."""
        return {
            event.system.id: event.faction
            for event in position.events
            if isinstance(event, events.SystemCeded) and event.has_party(self.viewer)
        }

    def systems(self, position: Position) -> dict[str, System]:
        watched, ceded, turn = self._watched(position), self._ceded(position), position.turn

        def as_known(real: System) -> System:
            copy, old = self.known.copy, self._systems.get(real.id)
            if real.controller == self.viewer:
                return copy(real, Access.OWNER, seen=turn)
            if not turn or real.id in watched:
                return copy(
                    real, Access.ONLOOKER, controller=real.controller, defence=real.defence, seen=turn
                )
            if real.id in ceded:
                return copy(real, Access.ONLOOKER, controller=ceded[real.id], seen=turn)
            if old is None:
                return copy(real, Access.ONLOOKER)
            if old.controller == self.viewer:
                return copy(real, Access.ONLOOKER, lost=True, seen=turn)
            return copy(
                real,
                Access.ONLOOKER,
                controller=old.controller,
                defence=old.defence,
                seen=old.seen,
                lost=old.lost,
            )

        return {system.id: as_known(system) for system in position.systems.values()}

    def _reports(self, position: Position, seen: Position) -> Iterator[Event]:
        """What the map teaches, now that it is up to date."""
        ceded, turn = self._ceded(position), position.turn
        for system in seen.systems.values():
            old = self._systems.get(system.id)
            if old and system.controller not in (old.controller, self.viewer) and system.id not in ceded:
                kind = events.SystemLost if old.controller == self.viewer else events.HolderFound
                yield kind(faction=system.controller, system=system.ref, turn=turn, sighting=True)
            for planet in system.planets:
                if points := planet.production - planet.next_output:
                    hit = system.ref._replace(name=planet.name)
                    yield events.BombardmentFelt(planet=hit, points=points, turn=turn, sighting=True)

    def contacts(self, position: Position) -> list[Fleet]:
        watched = self._watched(position)
        self._contacts |= {system: [] for system in watched}
        for fleet in sorted(position.fleets, key=lambda fleet: (fleet.faction, fleet.zone, fleet.strength)):
            if fleet.faction != self.viewer and fleet.system in watched:
                self._contacts[fleet.system].append(
                    self.known.copy(fleet, Access.ONLOOKER, seen=position.turn)
                )
        return [contact for system in position.systems for contact in self._contacts.get(system, ())]

    def _with_what_was_seen(self, position: Position, seen: Position) -> dict[str, Faction]:
        """Of another faction it can count the systems on its own map, and it knows its own allies."""
        held = Counter(system.controller for system in seen.systems.values())

        def filled(faction: Faction) -> Faction:
            allied = self.viewer in position.factions[faction.id].allies
            return replace(faction, systems=held[faction.id], allies=(self.viewer,) if allied else ())

        return {each.id: filled(each) if each.foreign else each for each in seen.factions.values()}
