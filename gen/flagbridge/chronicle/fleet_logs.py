"""The chronicle read by fleet. A position forgets a fleet once it is gone, and its log does not."""

from dataclasses import dataclass, field
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle, Force
from flagbridge.chronicle.entities import Fleet, Ref
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle


class Stage(NamedTuple):
    """A fleet at the end of a turn on which it changed."""

    turn: int
    fleet: Fleet


class Sortie(NamedTuple):
    battle: Battle
    force: Force


@dataclass(slots=True)
class FleetLog:
    # As it was last named.
    ref: Ref
    formed: int
    # What it goes by while it has no name of its own: its only ship, or the place where it stands.
    namesake: Ref | None
    # None while it is in service.
    ended: int | None = None
    # Empty if it was formed and gone within one turn.
    stages: list[Stage] = field(default_factory=list)
    sorties: list[Sortie] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.ref.id


def fleet_logs(chronicle: Chronicle) -> dict[str, FleetLog]:
    """Of every fleet that the reader can name, by id."""
    logs: dict[str, FleetLog] = {}
    before: dict[str, Fleet] = {}

    def note(ref: Ref, turn: int, namesake: Ref | None) -> FleetLog:
        if (log := logs.get(ref.id)) is None:
            log = logs[ref.id] = FleetLog(ref, turn, namesake)
        log.ref, log.namesake = ref, log.namesake and namesake
        return log

    for position in chronicle.positions:
        turn, fleets = position.turn, {fleet.id: fleet for fleet in position.fleets if fleet.id}
        for ref in position.fleets_in_events():
            if ref.id not in before and ref.id not in fleets:
                note(ref, turn, _ship_named(position, ref)).ended = turn
        for battle in position.battles:
            for force in (force for side in battle.sides for force in side.forces):
                if force.fleet and force.fleet.id:
                    log = note(force.fleet, turn, _namesake_in_battle(battle, force))
                    log.sorties.append(Sortie(battle, force))
                    log.ended = None if log.id in fleets else turn
        for key, fleet in fleets.items():
            if (old := before.get(key)) is not fleet and old != fleet:
                log = note(fleet.ref, turn, _namesake(position, fleet))
                log.stages.append(Stage(turn, fleet))
                log.ended = None
        for key in before.keys() - fleets.keys():
            logs[key].ended = turn
        before = fleets
    return logs


def _namesake(position: Position, fleet: Fleet) -> Ref | None:
    if not fleet.has_own_name:
        return position.systems[fleet.system].ref
    if len(fleet.ships) == 1 and (ship := position.ships[fleet.ships[0]]).name == fleet.name:
        return ship.ref
    return None


def _namesake_in_battle(battle: Battle, force: Force) -> Ref | None:
    if not force.has_own_name:
        return battle.system
    if force.fleet and len(force.ships) == 1 and force.ships[0].name == force.fleet.name:
        return force.ships[0].ref
    return None


def _ship_named(position: Position, fleet: Ref) -> Ref | None:
    ships = position.ships.values()
    return next((s.ref for s in ships if s.name == fleet.name and s.faction == fleet.faction), None)
