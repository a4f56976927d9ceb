"""A fleet's page. Nothing on it depends on a turn that did not touch the fleet."""

from collections.abc import Iterable
from typing import NamedTuple

from flagbridge.chronicle.entities import Fleet, Ref, Ship
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.fleet_logs import FleetLog
from flagbridge.chronicle.record import Chronicle
from flagbridge.publish.archive import Archive
from flagbridge.publish.history import Action
from flagbridge.publish.pages.dossier import Dossier, dossier
from flagbridge.publish.route_map import Leg, RouteMap, route_map


class Stop(NamedTuple):
    # The turn on which it got there.
    turn: int
    system: str


class Spell(NamedTuple):
    """A ship's or a commander's time with the fleet. `last` is the turn on which that ended."""

    who: Ref
    first: int
    last: int | None = None


class Ending(NamedTuple):
    turn: int
    # Whether a battle took all its ships.
    lost: bool
    # The fleets that its ships joined, and the ships that sailed on alone.
    heirs: list[Ref]
    alone: list[Ref]


class FleetPage(NamedTuple):
    dossier: Dossier
    # Only while it is in service.
    present: Fleet | None
    ships: list[Ship]
    ending: Ending | None
    # These three are latest first.
    past_ships: list[Spell]
    commanders: list[Spell]
    actions: list[Action]
    stops: list[Stop]
    route: RouteMap | None


class _Muster(NamedTuple):
    """Who was with a fleet as it went into a battle, or at the end of a turn."""

    turn: int
    ships: tuple[Ref, ...]
    commander: Ref | None


def fleet_page(archive: Archive, log: FleetLog) -> FleetPage:
    chronicle, game = archive.chronicle, archive.game
    events = [each for each in archive.history.record(log.ref) if isinstance(each, Event)]
    actions = [*archive.history.actions(log.ref), *(a for e in events[-1:] for a in game.actions_after(e))]
    legs = [(event.turn, leg) for event in events if (leg := game.leg(event))]
    present = log.stages[-1].fleet if log.ended is None else None
    musters = _musters(chronicle, log)
    ships = _spells(((each.turn, each.ships) for each in musters), log.ended)
    commanders = _spells(((m.turn, (m.commander,) if m.commander else ()) for m in musters), log.ended)
    return FleetPage(
        dossier=dossier(archive, log.ref),
        present=present,
        ships=[archive.now.ships[ship] for ship in present.ships] if present else [],
        ending=None if log.ended is None else _ending(archive, log, log.ended, ships, actions),
        past_ships=[spell for spell in ships if spell.last is not None],
        commanders=commanders,
        actions=actions[::-1],
        stops=_stops(log, legs),
        route=_route(archive, log, legs, actions),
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


def _spells(rolls: Iterable[tuple[int, tuple[Ref, ...]]], ended: int | None) -> list[Spell]:
    over: list[Spell] = []
    serving: dict[str, tuple[Ref, int]] = {}
    for turn, refs in rolls:
        here = {ref.id: (ref, serving[ref.id][1] if ref.id in serving else turn) for ref in refs}
        over[:0] = [Spell(ref, first, turn) for key, (ref, first) in serving.items() if key not in here]
        serving = here
    return [*(Spell(ref, first, ended) for ref, first in serving.values()), *over]


def _ending(archive: Archive, log: FleetLog, turn: int, spells: list[Spell], actions: list[Action]) -> Ending:
    ships = {spell.who.id for spell in spells if spell.last == turn}
    losses = (loss for battle, side in actions if battle.turn == turn for loss in side.losses)
    lost = bool(ships) and ships <= {loss.ship.id for loss in losses if loss.fate != "damaged"}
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
    """On the map as it was at the last leg, so that the GM's later changes leave it alone."""
    if not legs:
        return None
    return route_map(
        archive.map,
        archive.chronicle.at(legs[-1][0]),
        [leg for _, leg in legs],
        {action.battle.system.id for action in actions},
        archive.liveries.css_class(log.ref.faction),
    )
