"""A fleet's page. Nothing on it depends on a turn that did not touch the fleet."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.fleet_logs import FleetLog
from flagbridge.chronicle.record import Chronicle
from flagbridge.publish.archive import Archive
from flagbridge.publish.figures.history import Action
from flagbridge.publish.maps.route import Leg, RouteMap, route_map
from flagbridge.publish.pages import Page
from flagbridge.publish.pages.long_lists import LongList


class Stop(NamedTuple):
    # The turn on which it got there.
    turn: int
    system: str


class Spell(NamedTuple):
    """A commander's time with the fleet. `last` is the turn on which that ended."""

    who: Ref
    first: int
    last: int | None = None


class Change(NamedTuple):
    """A turn on which ships came or went."""

    turn: int
    joined: list[Ref]
    # Those lost in battle, and those that went for any other reason.
    lost: list[Ref]
    left: list[Ref]
    # At the end of the turn.
    ships: tuple[Ref, ...]


class Ending(NamedTuple):
    turn: int
    # Whether a battle took all its ships.
    lost: bool
    # The fleets that its ships joined, and the ships that sailed on alone.
    heirs: list[Ref]
    alone: list[Ref]


class _Muster(NamedTuple):
    """Who was with a fleet as it went into a battle, or at the end of a turn."""

    turn: int
    ships: tuple[Ref, ...]
    commander: Ref | None


class FleetPage:
    def __init__(self, archive: Archive, log: FleetLog) -> None:
        game, history = archive.game, archive.history
        self.dossier = archive.dossier(log.ref)
        self.present = log.stages[-1].fleet if log.ended is None else None
        self.ships = [archive.now.ships[ship] for ship in self.present.ships] if self.present else []

        events = [each for each in history.record(log.ref) if isinstance(each, Event)]
        actions = [*history.actions(log.ref), *(game.actions_after(events[-1]) if events else ())]
        legs = [(event.turn, leg) for event in events if (leg := game.leg(event))]
        self.actions = actions[::-1]
        self.stops, self.route = _stops(log, legs), _route(archive, log, legs, actions)

        musters = _musters(archive.chronicle, log)
        changes = _changes(musters, log.ended, history.actions(log.ref))
        self.commanders = _commanders(musters, log.ended)[::-1]
        self.ending = None if log.ended is None else _ending(archive, log, log.ended, changes)
        self.changes = _line_up(log, changes)


def further_pages(archive: Archive, log: FleetLog) -> Iterator[Page]:
    # Few fleets last long enough to need any, and each one's changes would take time to work out.
    if LongList("changes", [*log.stages, *log.sorties, log.ended]).addresses:
        changes = _changes(_musters(archive.chronicle, log), log.ended, archive.history.actions(log.ref))
        yield from _line_up(log, changes).pages()


def _line_up(log: FleetLog, changes: list[Change]) -> LongList:
    """That the last ships left is told by the fleet's ending."""
    return LongList(
        "changes", [each for each in changes[::-1] if each.ships or each.joined or each.lost], log.ref
    )


def _musters(chronicle: Chronicle, log: FleetLog) -> list[_Muster]:
    found = [
        _Muster(battle.turn, tuple(ship.ref for ship in force.ships), force.commander)
        for battle, force in log.sorties
    ]
    for turn, fleet in log.stages:
        ships = chronicle.at(turn).ships
        found.append(_Muster(turn, tuple([ships[ship].ref for ship in fleet.ships]), fleet.commander))
    return sorted(found, key=lambda each: each.turn)


def _changes(musters: list[_Muster], ended: int | None, actions: list[Action]) -> list[Change]:
    losses = {
        (battle.turn, loss.ship.id) for battle, side in actions for loss in side.losses if loss.is_total
    }
    changes: list[Change] = []
    before: dict[str, Ref] = {}
    closing = [] if ended is None else [_Muster(ended, (), None)]
    for turn, group in groupby([*musters, *closing], key=lambda each: each.turn):
        rolls = [{ship.id: ship for ship in each.ships} for each in group]
        served = {key: ship for roll in (before, *rolls) for key, ship in roll.items()}
        joined = [ship for key, ship in served.items() if key not in before]
        before = rolls[-1]
        gone = [ship for key, ship in served.items() if key not in before]
        if joined or gone:
            lost = [ship for ship in gone if (turn, ship.id) in losses]
            left = [ship for ship in gone if ship not in lost]
            changes.append(Change(turn, joined, lost, left, tuple(before.values())))
    return changes


def _commanders(musters: list[_Muster], ended: int | None) -> list[Spell]:
    runs = [[*run] for _, run in groupby(musters, key=lambda each: each.commander and each.commander.id)]
    ends = [*(run[0].turn for run in runs[1:]), ended]
    return [
        Spell(who, run[0].turn, end)
        for run, end in zip(runs, ends, strict=False)
        if (who := run[-1].commander)
    ]


def _ending(archive: Archive, log: FleetLog, turn: int, changes: list[Change]) -> Ending:
    last = changes[-1] if changes else Change(turn, [], [], [], ())
    ships, lost = {ship.id for ship in last.left}, bool(last.lost and not last.left)
    heirs = [
        fleet.ref
        for fleet in archive.chronicle.at(turn).fleets
        if fleet.faction == log.ref.faction and not ships.isdisjoint(fleet.ships)
    ]
    named = [ref for ref in heirs if archive.addresses.has_own_page(ref)]
    return Ending(turn, lost, named, [ref for ref in heirs if ref not in named])


def _stops(log: FleetLog, legs: list[tuple[int, Leg]]) -> list[Stop]:
    seen = [Stop(turn, system) for turn, leg in legs for system in leg]
    seen += [Stop(battle.turn, battle.system.id) for battle, _ in log.sorties]
    seen += [Stop(turn, fleet.last_system) for turn, fleet in log.stages if fleet.last_system]
    stops: list[Stop] = []
    for stop in sorted(seen, key=lambda each: each.turn):
        if not stops or stops[-1].system != stop.system:
            stops.append(stop)
    return stops


def _route(
    archive: Archive, log: FleetLog, legs: list[tuple[int, Leg]], actions: list[Action]
) -> RouteMap | None:
    """The fleet's route, on the map as it was at the last leg, so that later changes leave it alone."""
    if not legs:
        return None
    return route_map(
        archive.map,
        archive.chronicle.at(legs[-1][0]),
        [leg for _, leg in legs],
        {action.battle.system.id for action in actions},
        archive.liveries.css_class(log.ref.faction),
    )
