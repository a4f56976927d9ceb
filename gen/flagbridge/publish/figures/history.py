"""The chronicle read by thing instead of by turn: service records and control histories."""

from functools import cached_property
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle, Side
from flagbridge.chronicle.entities import Fleet, Ref, Ship
from flagbridge.chronicle.events import BattleFought, Event
from flagbridge.chronicle.record import Chronicle

# A thing's kind and id, which outlast its name and its owner.
Identity = tuple[str, str]


def identity(ref: Ref) -> Identity:
    return ref.kind, ref.id


class Action(NamedTuple):
    battle: Battle
    side: Side

    @property
    def result(self) -> str:
        return "won" if self.side.won else "lost" if self.battle.winner else "drawn"


class Tenure(NamedTuple):
    """A spell of one faction's control. With no faction, the system was neutral or empty."""

    faction: str
    first: int
    last: int
    unknown: bool = False
    # Only if the reader did not watch throughout. Then `first` too is only a sighting.
    last_seen: int | None = None

    @property
    def glimpsed(self) -> bool:
        return self.last_seen is not None


class Casualty(NamedTuple):
    ship: Ship
    fate: str
    turn: int
    system: str
    battle: Battle | None = None


class History:
    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle = chronicle

    def actions(self, ref: Ref) -> list[Action]:
        """The battles of a faction, or of anyone who took part."""
        return self._actions.get(identity(ref), [])

    def record(self, ref: Ref) -> list[Event | Action]:
        """What concerns a thing, in order. For those who fought in it, a battle is an `Action`."""
        return self._records.get(identity(ref), [])

    @cached_property
    def _actions(self) -> dict[Identity, list[Action]]:
        found: dict[Identity, list[Action]] = {}
        for battle in self._chronicle.battles.values():
            for side in battle.sides:
                fleets = (force.fleet for force in side.forces if force.fleet)
                for key in (*map(identity, (*side.cast, *fleets)), ("faction", side.faction)):
                    found.setdefault(key, []).append(Action(battle, side))
        return found

    @cached_property
    def _records(self) -> dict[Identity, list[Event | Action]]:
        found: dict[Identity, list[Event | Action]] = {}
        for position in self._chronicle.positions:
            for event in position.events:
                for key in set(map(identity, event.refs())):
                    found.setdefault(key, []).append(event)
                if isinstance(event, BattleFought):
                    battle = self._chronicle.battles[event.battle.id]
                    for side in battle.sides:
                        for ref in side.cast:
                            found.setdefault(identity(ref), []).append(Action(battle, side))
        return found

    @cached_property
    def tenures(self) -> dict[str, list[Tenure]]:
        found: dict[str, list[Tenure]] = {}
        out_of_sight: set[str] = set()
        for position in self._chronicle.positions:
            turn, after_gap = position.turn, out_of_sight
            out_of_sight = {
                system.id
                for system in position.systems.values()
                if system.holder_unknown or system.last_seen not in (None, turn)
            }
            for system in position.systems.values():
                spells = found.setdefault(system.id, [])
                holder, unknown = system.controller, system.holder_unknown
                if not spells or (spells[-1].faction, spells[-1].unknown) != (holder, unknown):
                    spells[-1:] = [spell._replace(last=turn) for spell in spells[-1:]]
                    spells.append(Tenure(holder, turn, self._chronicle.now.turn, unknown))
                patchy = system.id in after_gap or system.id in out_of_sight or spells[-1].glimpsed
                if patchy and not unknown and holder != self._chronicle.viewer:
                    spells[-1] = spells[-1]._replace(last_seen=system.last_seen)
        return found

    @cached_property
    def fleets_changed(self) -> dict[str, int]:
        """For each system that ever had a fleet, the last turn that left other fleets there than it found."""
        found: dict[str, int] = {}
        before: set[tuple[str, object]] = set()
        for position in self._chronicle.positions:
            standing = {(fleet.system, fleet.presence) for fleet in position.fleets}
            found.update({system: position.turn for system, _ in standing ^ before})
            before = standing
        return found

    @cached_property
    def casualties(self) -> list[Casualty]:
        """Each ship under the flag that lost it, latest first. Scrapping is no loss."""
        found = [
            Casualty(loss.ship, loss.fate, battle.turn, battle.system.id, battle)
            for battle in self._chronicle.battles.values()
            for side in battle.sides
            for loss in side.losses
            if loss.is_total
        ]
        in_battle = {each.ship.id for each in found if each.fate != "captured"}
        found += [
            Casualty(ship, ship.status, ship.ended or 0, ship.system)
            for ship in self._chronicle.ships.values()
            if ship.status in ("destroyed", "dispersed") and ship.id not in in_battle
        ]
        return sorted(found, key=lambda each: -each.turn)

    @cached_property
    def fleet_of(self) -> dict[str, Fleet]:
        return {ship: fleet for fleet in self._chronicle.now.fleets for ship in fleet.ships}

    @cached_property
    def hulls(self) -> dict[str, list[Ship]]:
        """Every ship there has been, by its design's id."""
        found: dict[str, list[Ship]] = {}
        for ship in self._chronicle.ships.values():
            found.setdefault(ship.design.id, []).append(ship)
        return found
