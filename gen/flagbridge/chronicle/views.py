"""What a reader may see, cut from the chronicle before any page is planned."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from flagbridge.chronicle.articles import published
from flagbridge.chronicle.coming import Coming
from flagbridge.chronicle.events import Change
from flagbridge.chronicle.fog import Fog
from flagbridge.chronicle.record import Chronicle, NoSuchView, Position
from flagbridge.chronicle.secrecy import Access, fields_known
from flagbridge.names import fold, listing


@dataclass(frozen=True)
class View:
    through: int | None = None
    # A faction's name.
    faction: str | None = None
    gm: bool = False


def cut(chronicle: Chronicle, view: View, fog_of: Callable[[str], Fog[Any]]) -> Chronicle:
    last = (chronicle.now if view.through is None else chronicle.at(view.through)).turn
    finished = chronicle.now.over and not chronicle.now.open
    delayed = view == View() and not finished and chronicle.publish_delay > 0
    if delayed:
        last = max(0, last - chronicle.publish_delay)
    coming = None if delayed or (chronicle.coming and chronicle.coming.turn > last + 1) else chronicle.coming
    positions = list(chronicle.before(last + 1)) or [_map_only(chronicle.setup)]
    viewer = "" if view.faction is None else _player(positions[-1], view.faction)
    if coming and coming.so_far and view.through is None and (viewer or view.gm):
        positions.append(coming.so_far)
    if viewer:
        fog = fog_of(viewer)
        positions = [fog.see(position) for position in positions]
        coming = coming and _coming_as_known(coming, chronicle, fog, fog_of)
    else:
        if coming and not view.gm:
            coming = replace(coming, start=None, orders={}, so_far=None)
        positions = [replace(p, events=tuple(e for e in p.events if not e.sighting)) for p in positions]
        if positions[-1].open and not view.gm:
            positions[-1] = _sealed(positions[-2], positions[-1])
    if not view.gm:
        positions = [_without_gm_notes(position) for position in positions]
    seen = replace(
        chronicle, positions=tuple(positions), articles=(), viewer=viewer, gm=view.gm, coming=coming
    )
    id_in_view = fog.known.id_of if viewer else attrgetter("id")
    articles = tuple(published(chronicle, seen, id_in_view, last, everything=view == View(gm=True)))
    files = {article.file for article in articles}
    for index, position in enumerate(positions):
        battles = (each if each.writeup in files else replace(each, writeup="") for each in position.battles)
        positions[index] = replace(position, battles=tuple(battles))
    return replace(seen, positions=tuple(positions), articles=articles)


def _coming_as_known(
    coming: Coming, chronicle: Chronicle, fog: Fog[Any], fog_of: Callable[[str], Fog[Any]]
) -> Coming:
    """`fog` has seen all the positions of the view."""
    orders = {faction: given for faction, given in coming.orders.items() if faction == fog.viewer}
    if coming.start is None:
        return replace(coming, orders=orders, so_far=None)
    if coming.so_far or coming.turn == chronicle.now.turn:
        # A fog goes only forwards, and that one has seen this turn already.
        fog = fog_of(fog.viewer)
        for position in chronicle.before(coming.turn):
            fog.see(position)
    start = _without_gm_notes(fog.see(coming.start))
    return replace(coming, start=start, orders=orders, so_far=None)


def _player(position: Position, name: str) -> str:
    for player in position.players:
        if fold(player.name) == fold(name):
            return player.id
    names = listing((player.name for player in position.players), "or")
    raise NoSuchView(f"there is no faction {name} on turn {position.turn}: choose from {names}")


def _without_gm_notes(position: Position) -> Position:
    events = tuple(replace(event, gm_note=None) if event.gm_note else event for event in position.events)
    return replace(position, gm_note=None, events=events)


def _map_only(setup: Position) -> Position:
    """Built anew, like a faction's view, so that whatever else a game keeps in a position is left out."""
    systems = {key: each.without_forces() for key, each in setup.systems.items()}
    held = Counter(system.controller for system in systems.values())
    factions = {
        key: each.sealed(type(each)(id=each.id, name=each.name, systems=held[each.id]))
        for key, each in setup.factions.items()
    }
    public = {name: getattr(setup, name) for name in fields_known(setup, Access.ONLOOKER)}
    return type(setup)(**public, factions=factions, systems=systems, map_only=True)


def _sealed(before: Position, turn: Position) -> Position:
    """An open turn with its battles due and its changes, and all else as the last turn left it."""
    systems = {key: each.sealed(before.systems.get(key, each)) for key, each in turn.systems.items()}
    factions = {
        key: each.sealed(before.factions.get(key) or type(each)(id=each.id, name=each.name))
        for key, each in turn.factions.items()
    }
    public = {name: getattr(turn, name) for name in fields_known(turn, Access.ONLOOKER)}
    public |= {"over": False, "winners": ()}
    return replace(
        before,
        **public,
        factions=factions,
        systems=systems,
        ships={ship.id: ship for ship in before.ships.values() if ship.ended is None},
        events=tuple(event for event in turn.events if isinstance(event, Change)),
        battles=(),
        due=turn.due,
        sealed=True,
    )
