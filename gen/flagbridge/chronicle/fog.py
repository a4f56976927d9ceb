"""The fog of war: each position as one faction knew it.

Records of other factions are built up from what is known, not copied and then blanked, so that a field
added later is hidden until someone decides otherwise.
"""

from collections import Counter
from dataclasses import replace
from typing import Any

from flagbridge.chronicle.entities import Faction, Fleet, Ref, System
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.knowledge import Knowledge
from flagbridge.chronicle.record import Game, Position


class Fog:
    def __init__(self, game: Game, viewer: str) -> None:
        self.game, self.viewer = game, viewer
        self.known = Knowledge(viewer)
        self.systems: dict[str, System] = {}
        self.contacts: dict[str, list[Fleet]] = {}

    def see(self, position: Position) -> Position:
        """Call this for each position in turn."""
        known, me = self.known, position.factions.get(self.viewer)
        eyes = {self.viewer, *(me.allies if me else ())}
        watched = {system for faction in eyes for system in position.presence.get(faction, ())}
        known.open_turn(position)
        battles = tuple(
            known.witness(b) for b in position.battles if eyes & {side.faction for side in b.sides}
        )
        due = tuple(
            known.witness(b) for b in position.due if self.viewer in {side.faction for side in b.sides}
        )
        events = self._events(position, eyes)
        ledger = (
            tuple(line._replace(about=line.about and known.own_ref(line.about)) for line in me.ledger)
            if me
            else ()
        )
        ships, officers = known.ships(), known.officers()
        if self.game.open_board:
            self.systems = dict(position.systems)
        else:
            events += self._survey(position, watched, events)
        fleets = (*self._own_fleets(position), *self._contacts(position, watched))
        held = Counter(system.controller for system in self.systems.values())
        factions = {
            faction.id: replace(faction, ledger=ledger)
            if faction is me
            else self._foreign(faction, held[faction.id])
            for faction in position.factions.values()
        }
        return Position(
            position.turn,
            position.house_rules,
            factions,
            self.systems,
            fleets,
            ships,
            officers,
            {ship.design.id: ship.design for ship in ships.values()},
            tuple(events),
            battles,
            due,
            title=position.title,
            date=position.date,
            notes=position.notes,
            open=position.open,
            over=position.over,
            winners=position.winners,
        )

    def _events(self, position: Position, eyes: set[str]) -> list[Event]:
        events = []
        for event in position.events:
            shared = event.sighting or event.kind == "battle"
            if event.known_to is not None and event.known_to.isdisjoint(eyes if shared else [self.viewer]):
                continue
            if event.sighting and event.faction == self.viewer:
                continue
            facts = {name: self._vet(fact) for name, fact in event.facts.items()}
            if event.kind == "intercept":
                # The totals would give away the other side's thrust.
                facts |= {"chase": None, "flight": None}
            mine = event.faction in ("", self.viewer)
            note, ruling = (event.note, event.ruling) if mine else (None, None)
            events.append(
                Event(event.kind, event.turn, event.faction, facts, None, event.sighting, note, None, ruling)
            )
        detected = sorted(
            (e for e in events if e.kind == "detected"), key=lambda e: (e.faction, *e.facts.values())
        )
        return [detected.pop(0) if event.kind == "detected" else event for event in events]

    def _vet(self, fact: Any) -> Any:
        if type(fact) is Ref:
            return self.known.vet(fact)
        return tuple(map(self._vet, fact)) if type(fact) is tuple else fact

    def _survey(self, position: Position, watched: set[str], events: list[Event]) -> list[Event]:
        """Brings the chart up to date, and returns what that teaches."""
        turn, reports, systems = position.turn, [], {}
        ceded = {event.facts["system"].id: event.faction for event in events if event.kind == "ceded"}

        def report(kind: str, faction: str, **facts: Any) -> None:
            reports.append(Event(kind, turn, faction, facts, sighting=True))

        for real in position.systems.values():
            old = self.systems.get(real.id)
            was = old.controller if old else ""
            own = real.controller == self.viewer
            if own or not turn or real.id in watched:
                control: dict[str, Any] = {
                    "controller": real.controller,
                    "defence": real.defence,
                    "seen": turn,
                }
            elif real.id in ceded:
                control = {"controller": ceded[real.id], "seen": turn}
            elif old is None or was == self.viewer:
                control = {"lost": old is not None, "seen": old and turn}
            else:
                control = {"controller": was, "defence": old.defence, "seen": old.seen, "lost": old.lost}
            planets = (
                real.planets
                if own
                else tuple(p._replace(output=p.production, next_output=p.production) for p in real.planets)
            )
            system = systems[real.id] = System(
                real.id, real.name, planets=planets, lanes=real.lanes, pos=real.pos, **control
            )
            if old and system.controller != was and not own and real.id not in ceded:
                report("system_lost" if was == self.viewer else "held_by", system.controller, system=real.ref)
            for planet in planets:
                if planet.next_output < planet.production:
                    hit = real.ref._replace(name=planet.name)
                    report("bombarded", "", planet=hit, points=planet.production - planet.next_output)
        self.systems = systems
        return reports

    def _own_fleets(self, position: Position) -> list[Fleet]:
        known = self.known
        return [
            replace(
                fleet,
                id=known.alias(fleet.ref),
                ships=tuple(map(known.ship_id, fleet.ships)),
                command=known.own_command(fleet.command),
            )
            for fleet in position.fleets
            if fleet.faction == self.viewer
        ]

    def _contacts(self, position: Position, watched: set[str]) -> list[Fleet]:
        foreign = [fleet for fleet in position.fleets if fleet.faction != self.viewer]
        if self.game.open_board:
            return [
                Fleet(
                    "",
                    "",
                    f.faction,
                    f.system,
                    f.strength,
                    warp=f.warp._replace(exits=()) if f.warp and f.warp.retreat else f.warp,
                )
                for f in foreign
            ]
        self.contacts |= {system: [] for system in watched}
        for fleet in sorted(foreign, key=lambda fleet: (fleet.faction, fleet.zone, fleet.strength)):
            if fleet.system in watched:
                contact = Fleet(
                    "", "", fleet.faction, fleet.system, fleet.strength, zone=fleet.zone, seen=position.turn
                )
                self.contacts[fleet.system].append(contact)
        return [contact for system in position.systems for contact in self.contacts.get(system, ())]

    def _foreign(self, faction: Faction, held: int) -> Faction:
        seen = Faction(
            faction.id, faction.name, faction.title, faction.player, faction.colour, held, foreign=True
        )
        if self.game.open_board:
            return replace(
                seen,
                systems=faction.systems,
                strength=faction.strength,
                home=faction.home,
                home_captured=faction.home_captured,
                eliminated=faction.eliminated,
            )
        return replace(seen, allies=(self.viewer,) if self.viewer in faction.allies else ())
