"""The chronicle read by thing instead of by turn: service records and control histories."""

from functools import cached_property
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle, Side
from flagbridge.chronicle.entities import Design, Fleet, Officer, Ship
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.record import Chronicle

# What a battle may lead to in its system, besides the events that name it.
_SEQUELS = frozenset(
    [
        "control",
        "system_lost",
        "hull_lost",
        "disbanded",
        "bombard",
        "withdraw",
        "home_captured",
        "home_retaken",
    ]
)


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


class Casualty(NamedTuple):
    ship: Ship
    fate: str
    turn: int
    system: str
    battle: Battle | None = None


class History:
    def __init__(self, chronicle: Chronicle) -> None:
        self._chronicle = chronicle

    @cached_property
    def actions(self) -> dict[tuple[str, str], list[Action]]:
        """The battles of each ship, officer and faction."""
        found: dict[tuple[str, str], list[Action]] = {}
        for battle in self._chronicle.battles.values():
            for side in battle.sides:
                for key in (*(ref[:2] for ref in side.cast), ("faction", side.faction)):
                    found.setdefault(key, []).append(Action(battle, side))
        return found

    @cached_property
    def records(self) -> dict[tuple[str, str], list[Event | Action]]:
        """What concerns each thing, in order. For those who fought in it, a battle is an `Action`."""
        found: dict[tuple[str, str], list[Event | Action]] = {}
        for position in self._chronicle.positions:
            for event in position.events:
                for key in {ref[:2] for ref in event.refs()}:
                    found.setdefault(key, []).append(event)
                if event.kind == "battle":
                    battle = self._chronicle.battles[event.facts["battle"].id]
                    for side in battle.sides:
                        for ref in side.cast:
                            found.setdefault(ref[:2], []).append(Action(battle, side))
        return found

    @cached_property
    def tenures(self) -> dict[str, list[Tenure]]:
        found: dict[str, list[Tenure]] = {}
        for position in self._chronicle.positions:
            for system in position.systems.values():
                spells = found.setdefault(system.id, [])
                if not spells or (spells[-1].faction, spells[-1].unknown) != (system.controller, system.lost):
                    spells[-1:] = [spell._replace(last=position.turn) for spell in spells[-1:]]
                    spells.append(
                        Tenure(system.controller, position.turn, self._chronicle.now.turn, system.lost)
                    )
        return found

    @cached_property
    def casualties(self) -> list[Casualty]:
        """Each ship under the flag that lost it, latest first. Scrapping is no loss."""
        found = [
            Casualty(loss.ship, loss.fate, battle.turn, battle.system.id, battle)
            for battle in self._chronicle.battles.values()
            for side in battle.sides
            for loss in side.losses
            if loss.fate != "damaged"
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
    def aboard(self) -> dict[str, list[Officer]]:
        found: dict[str, list[Officer]] = {}
        for officer in self._chronicle.now.officers.values():
            found.setdefault(officer.ship, []).append(officer)
        return found

    @cached_property
    def moored(self) -> dict[str, list[Ship]]:
        """Each system's bases, and the hulls that it is building."""
        found: dict[str, list[Ship]] = {}
        for ship in self._chronicle.ships.values():
            if ship.ended is None and (ship.design.base or ship.status == "building"):
                found.setdefault(ship.system, []).append(ship)
        return found

    @cached_property
    def classes(self) -> list[list[tuple[Design, list[Ship]]]]:
        """For each design's name, its versions and the ships built to each."""
        found: dict[str, dict[Design, list[Ship]]] = {}
        for ship in self._chronicle.ships.values():
            found.setdefault(ship.design.id, {}).setdefault(ship.design, []).append(ship)
        return [list(versions.items()) for versions in found.values()]

    def report(self, battle: Battle) -> Event:
        events = self._chronicle.positions[battle.turn].events
        return next(each for each in events if each.kind == "battle" and each.facts["battle"].id == battle.id)

    def aftermath(self, battle: Battle) -> list[Event]:
        """What followed in that system, up to its next battle."""
        events, found = self._chronicle.positions[battle.turn].events, []
        for event in events[events.index(self.report(battle)) + 1 :]:
            where = event.facts.get("system") or event.facts.get("planet")
            here = where is not None and where.id == battle.system.id
            if here and event.kind == "battle":
                break
            cause = event.facts.get("battle")
            if (cause and cause.id == battle.id) or (here and event.kind in _SEQUELS):
                found.append(event)
        return found
