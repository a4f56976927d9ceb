"""What a faction learns: it sees only where it or an ally has a ship or base, and remembers the rest."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from flagbridge.chronicle import battles, fog
from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.secrecy import Access
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.chart import Chart
from flagbridge.games.jump_lanes.knowledge import Knowledge
from flagbridge.games.jump_lanes.records import BaseContact, Faction, Fleet, Position, System


def _retired(position: Position) -> set[str]:
    return {faction.id for faction in position.players if faction.eliminated}


class Fog(fog.Fog[Position]):
    known: Knowledge

    def __init__(self, viewer: str) -> None:
        super().__init__(viewer)
        self.known = Knowledge(viewer)
        self._chart = Chart(viewer)
        # All by system, as last seen.
        self._systems: dict[str, System] = {}
        self._real: Mapping[str, System] = {}
        self._contacts: dict[str, list[Fleet]] = {}
        self._bases: dict[str, list[BaseContact]] = {}

    def see(self, position: Position, *, in_passing: bool = False) -> Position:
        position = self._chart.cut(position)
        seen = super().see(position, in_passing=in_passing)
        reports = tuple(self._reports(position, seen))
        self._systems, self._real = dict(seen.systems), position.systems
        return replace(
            seen,
            factions=self._with_what_was_seen(position, seen),
            officers=self.known.officers(position),
            base_contacts=self._base_contacts(position),
            events=seen.events + reports,
            chances=tuple(
                self.known.copy(each, Access.ONLOOKER)
                for each in position.chances
                if each.by.faction == self.viewer
            ),
        )

    def veil(self, position: Position) -> Position:
        return self._chart.cut(position)

    def briefing(self, position: Position, battle: battles.Battle) -> battles.Battle | None:
        """The players who have no side in a battle command its neutrals, if they have explored its system."""
        sides = [side.faction for side in battle.sides]
        playing = [each.id for each in position.players if not each.eliminated]
        system = position.systems.get(battle.system.id)
        # What is shared at the end of the turn is told now, since someone must command them.
        is_told = position.house_rules.exploration == "shared" or (system and self._chart.knows(system))
        if NEUTRAL in sides and is_told and self.viewer in playing and self.viewer not in sides:
            return self.known.command(battle)
        return super().briefing(position, battle)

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
        gone = _retired(position)

        def as_known(real: System) -> System:
            old = self._systems.get(real.id)
            if real.unexplored:
                return self.known.copy(real, Access.ONLOOKER, unseen=True, unexplored=True)
            if real.controller == self.viewer:
                return self.known.copy(real, Access.OWNER, seen=turn)
            if position.is_setup or real.id in watched:
                return self._held_by(real, real.controller, turn)
            if real.id in ceded:
                return self._held_by(real, ceded[real.id], turn)
            if old is None or old.unseen or old.controller in gone:
                return self.known.copy(real, Access.ONLOOKER, unseen=True)
            if old.lost or old.controller == self.viewer:
                return self.known.copy(real, Access.ONLOOKER, lost=True, seen=old.seen if old.lost else turn)
            # Positions share the record of a system that has not changed.
            return old if real is self._real.get(real.id) else self._held_by(real, old.controller, old.seen)

        return {system.id: as_known(system) for system in position.systems.values()}

    def _held_by(self, real: System, holder: str, seen: int | None) -> System:
        """Every change to a budget is announced, so that of a system thought neutral is never out of date."""
        budget = 0 if holder else real.budget
        return self.known.copy(real, Access.ONLOOKER, controller=holder, budget=budget, seen=seen)

    def _reports(self, position: Position, seen: Position) -> Iterator[Event]:
        """What the map teaches, now that it is up to date."""
        ceded, turn = self._ceded(position), position.turn
        for system in seen.systems.values():
            old = self._systems.get(system.id)
            learned = not system.unseen and system.id not in ceded
            is_news = old and not (old.unexplored and not system.controller)
            if old and is_news and learned and system.controller not in (old.controller, self.viewer):
                kind = events.SystemLost if old.controller == self.viewer else events.HolderFound
                yield kind(faction=system.controller, system=system.ref, turn=turn, sighting=True)
            for planet in system.planets:
                if points := min(planet.production, planet.next_cut):
                    hit = system.ref._replace(name=planet.name)
                    yield events.BombardmentFelt(planet=hit, points=points, turn=turn, sighting=True)

    def contacts(self, position: Position) -> list[Fleet]:
        watched = self._watched(position)
        self._contacts |= {system: [] for system in watched}
        retired = _retired(position)
        for system, contacts in self._contacts.items():
            # Everyone is told when a player retires, or a home defence is abolished.
            gone = retired if position.systems[system].budget else {*retired, NEUTRAL}
            contacts[:] = [contact for contact in contacts if contact.faction not in gone]
        for fleet in sorted(position.fleets, key=lambda fleet: (fleet.faction, fleet.zone, fleet.strength)):
            if fleet.faction != self.viewer and fleet.system in watched:
                self._contacts[fleet.system].append(
                    self.known.copy(fleet, Access.ONLOOKER, seen=position.turn)
                )
        return [contact for system in position.systems for contact in self._contacts.get(system, ())]

    def _base_contacts(self, position: Position) -> tuple[BaseContact, ...]:
        watched = self._watched(position)
        self._bases |= {system: [] for system in watched}
        bases = Counter(
            (ship.system, ship.faction) for ship in position.ships.values() if ship.is_standing_base
        )
        for (system, faction), count in sorted(bases.items()):
            if faction != self.viewer and system in watched:
                self._bases[system].append(BaseContact(system, faction, count, position.turn))
        remembered = (contact for system in position.systems for contact in self._bases.get(system, ()))
        retired = _retired(position)
        return tuple(contact for contact in remembered if contact.faction not in retired)

    def _with_what_was_seen(self, position: Position, seen: Position) -> dict[str, Faction]:
        """Of another faction it can count the systems on its own map, and it knows its own allies."""
        held = Counter(system.controller for system in seen.systems.values())

        def filled(faction: Faction) -> Faction:
            allied = self.viewer in position.factions[faction.id].allies
            return replace(faction, systems=held[faction.id], allies=(self.viewer,) if allied else ())

        return {each.id: filled(each) if each.foreign else each for each in seen.factions.values()}
