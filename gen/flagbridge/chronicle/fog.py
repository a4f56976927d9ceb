"""The fog of war: each position as one faction knew it.

Every record is built anew from the fields that the faction may know, so a field with no mark is hidden.
"""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.entities import Fleet, System
from flagbridge.chronicle.events import BattleFought, Event
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.knowledge import Knowledge
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.secrecy import Access

P = TypeVar("P", bound=Position)


class Fog(Generic[P]):
    """As it stands, for an open board: every system and fleet is in sight. A game may show fewer."""

    def __init__(self, viewer: str) -> None:
        self.viewer = viewer
        self.known = Knowledge(viewer)

    def see(self, position: P, *, in_passing: bool = False) -> P:
        """Call this for each position in turn. `in_passing`, it leaves out what no later turn remembers."""
        known = self.known
        known.open_turn(position)
        # Battles come first, since an event can name only a battle that has been seen.
        witnessed = {
            event.battle.id
            for event in position.events
            if isinstance(event, BattleFought) and event.has_party(self.viewer)
        }
        battles = tuple(known.witness(battle) for battle in position.battles if battle.id in witnessed)
        due = tuple(filter(None, (self.briefing(position, battle) for battle in position.due)))
        events = tuple(
            self._event(event)
            for event in (() if in_passing else position.events)
            if event.has_party(self.viewer) or self.viewer in event.onlookers
        )
        systems = self.systems(position)
        factions = {
            each.id: known.copy(each, Access.OWNER) if each.id == self.viewer else self.foreign_faction(each)
            for each in (() if in_passing else position.factions.values())
        }
        ships = known.ships()
        fleets = () if in_passing else position.fleets
        own_fleets = [self._own_fleet(fleet) for fleet in fleets if fleet.faction == self.viewer]
        return known.copy(
            position,
            Access.ONLOOKER,
            factions=factions,
            systems=systems,
            fleets=(*own_fleets, *self.contacts(position)),
            ships=ships,
            events=events,
            battles=battles,
            due=due,
        )

    def veil(self, position: P) -> P:
        """For open books: the position, less what even those must not show. Call it for each in turn."""
        return position

    def briefing(self, position: P, battle: Battle) -> Battle | None:
        """A battle that is due, if this faction has a part in it. Asking again gives the same."""
        is_side = any(side.faction == self.viewer for side in battle.sides)
        return self.known.witness(battle) if is_side else None

    def systems(self, position: P) -> Mapping[str, System]:
        return {
            system.id: self.known.copy(system, self.known.access_to(system.controller))
            for system in position.systems.values()
        }

    def contacts(self, position: P) -> Iterable[Fleet]:
        """Other factions' fleets."""
        foreign = (fleet for fleet in position.fleets if fleet.faction != self.viewer)
        return [self.known.copy(fleet, Access.ONLOOKER) for fleet in foreign]

    def foreign_faction(self, faction: Faction) -> Faction:
        return self.known.copy(faction, Access.ONLOOKER, foreign=True)

    def _event(self, event: Event) -> Event:
        if not event.has_party(self.viewer):
            return self.known.copy(event, Access.ONLOOKER, sighting=True)
        if event.shows_notes_to(self.viewer):
            return self.known.copy(event, Access.OWNER, note=event.note, ruling=event.ruling)
        return self.known.copy(event, Access.OWNER)

    def _own_fleet(self, fleet: Fleet) -> Fleet:
        ships = tuple(map(self.known.ship_id, fleet.ships))
        return self.known.copy(fleet, Access.OWNER, id=self.known.alias(fleet.ref), ships=ships)
