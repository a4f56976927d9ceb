"""What a reader may see, cut from the chronicle before any page is planned."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from flagbridge.chronicle.articles import published
from flagbridge.chronicle.calls import CallForOrders
from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.fog import Fog
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.public import is_delayed, public_positions, without_sightings
from flagbridge.chronicle.record import Chronicle, NoSuchView
from flagbridge.names import fold, listing


@dataclass(frozen=True)
class View:
    through: int | None = None
    # A faction's name.
    faction: str | None = None
    gm: bool = False

    @property
    def is_public(self) -> bool:
        return self.faction is None and not self.gm


def cut(chronicle: Chronicle, view: View, fog_of: Callable[[str], Fog[Any]]) -> Chronicle:
    last = (chronicle.now if view.through is None else chronicle.at(view.through)).turn
    call = chronicle.call if chronicle.call and chronicle.call.turn <= last + 1 else None
    viewer = "" if view.faction is None else _player(chronicle, view.faction, view.through)
    id_in_view: Callable[[Ref], str] = attrgetter("id")
    if view.is_public:
        positions = public_positions(chronicle, view.through, fog_of)
        is_behind = is_delayed(chronicle) and chronicle.publish_delay != "end"
        # A site that has not yet reached the set-up shows its chart, but no prose that is dated to it.
        last = positions[-1].turn - (is_behind and positions[-1].map_only)
        call = replace(call, start=None, orders={}, so_far=None) if call and not is_behind else None
    else:
        positions = list(chronicle.before(last + 1))
        if call and view.through is None:
            positions += _under_way(call, is_newcomer=bool(viewer) and viewer not in chronicle.now.factions)
        if viewer:
            fog = fog_of(viewer)
            positions, id_in_view = [fog.see(position) for position in positions], fog.known.id_of
            call = call and _call_as_known(call, chronicle, fog, positions[-1].turn, fog_of)
        else:
            positions = [without_sightings(position) for position in positions]
    if not view.gm:
        positions = [_without_gm_notes(position) for position in positions]
    seen = replace(chronicle, positions=tuple(positions), articles=(), viewer=viewer, gm=view.gm, call=call)
    replies = tuple(each for each in chronicle.replies if each.faction == viewer and view.through is None)
    articles = tuple(published(chronicle, seen, id_in_view, last, everything=view == View(gm=True)))
    files = {article.file for article in articles}
    for index, position in enumerate(positions):
        battles = (each if each.writeup in files else replace(each, writeup="") for each in position.battles)
        positions[index] = replace(position, battles=tuple(battles))
    return replace(seen, positions=tuple(positions), articles=articles, replies=replies)


def _under_way(call: CallForOrders, *, is_newcomer: bool) -> list[Position]:
    """The coming turn as an open one, if goes have been made in it or the reader has no earlier turn."""
    if call.so_far:
        return [call.so_far]
    return [call.start] if is_newcomer and call.start else []


def _call_as_known(
    call: CallForOrders,
    chronicle: Chronicle,
    fog: Fog[Any],
    last_seen: int,
    fog_of: Callable[[str], Fog[Any]],
) -> CallForOrders:
    """`fog` has seen the view's positions, up to the turn `last_seen`."""
    orders = {faction: given for faction, given in call.orders.items() if faction == fog.viewer}
    if call.start is None:
        return replace(call, orders=orders, so_far=None)
    # A fog goes only forwards, so one that has seen this turn already will not do.
    has_seen_it = last_seen == call.turn
    earlier, fog = (chronicle.before(call.turn), fog_of(fog.viewer)) if has_seen_it else ((), fog)
    return replace(call, start=start_as_known(earlier, call.start, fog), orders=orders, so_far=None)


def start_as_known(earlier: Iterable[Position], start: Position, fog: Fog[Any]) -> Position:
    """The position from which a faction gives orders. `earlier` are those that its fog has yet to see."""
    for position in earlier:
        fog.see(position, in_passing=True)
    return _without_gm_notes(fog.see(start))


def _player(chronicle: Chronicle, name: str, through: int | None) -> str:
    names = chronicle.player_names(through)
    for faction, known in names.items():
        if fold(known) == fold(name):
            return faction
    turn = chronicle.now.turn if through is None else through
    raise NoSuchView(
        f"there is no faction {name} on turn {turn}: choose from {listing(names.values(), 'or')}"
    )


def _without_gm_notes(position: Position) -> Position:
    events = tuple(replace(event, gm_note=None) if event.gm_note else event for event in position.events)
    return replace(position, gm_note=None, events=events)
