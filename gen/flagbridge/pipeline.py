"""Read, replay, view, render, write: the only place where the stages meet."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from flagbridge import games
from flagbridge.chronicle.calls import CallForOrders
from flagbridge.chronicle.record import Chronicle, NoSuchView, Reply
from flagbridge.chronicle.views import View, cut, start_as_known
from flagbridge.engine.loop import Playthrough, Replay
from flagbridge.engine.loop import Rehearsal as Rehearsal
from flagbridge.names import fold
from flagbridge.problems import Problem, has_errors
from flagbridge.source import discretion, invitations, replies
from flagbridge.source.campaign import Campaign, Reader
from flagbridge.source.common import Act, Turn
from flagbridge.source.files import YAML, lines_of
from flagbridge.source.grammar import vocabulary_of
from flagbridge.source.meant import unsilenced

if TYPE_CHECKING:
    from flagbridge.publish.forms.order_sheet import OrderSheet
    from flagbridge.publish.prose.library import Library
    from flagbridge.publish.site import Site


def new_reader() -> Reader:
    return Reader(games.grammars())


def replay(campaign: Campaign) -> Replay:
    """Plays every turn. The files must have been read without error."""
    return _playthrough(campaign).finish(campaign)


def rehearse(campaign: Campaign, turn: Turn) -> Rehearsal:
    """Plays the campaign up to that turn, and then that turn as far as its orders allow."""
    return _playthrough(campaign).rehearse(campaign.turns_before(turn.turn), turn)


def try_orders(
    game: str, rehearsal: Rehearsal, call: CallForOrders, sender: str, orders: Sequence[Act]
) -> list[Problem]:
    """The problems in a player's orders, for that player to read."""
    assert call.start
    start = start_as_known(rehearsal.before, call.start, games.load(game).fog(sender))
    return games.load(game).rules.trial(start, sender, orders, call.stage).problems


def own_problems(
    game: str, rehearsal: Rehearsal, sender: str, orders: Sequence[Act], *, has_go: bool
) -> list[Problem]:
    """Tries a player's orders at each point of the turn at which it gives any."""
    calls = (call for call in rehearsal.calls_on(sender) if has_go or call.stage.is_first)
    return [problem for call in calls for problem in try_orders(game, rehearsal, call, sender, orders)]


def discreet(campaign: Campaign, problems: list[Problem], known: Iterable[Problem] = ()) -> list[Problem]:
    """The problems as a GM who plays may read them. `known` are any more that they may read in full."""
    if not (campaign.gm_plays and problems):
        return problems
    of_setup = (
        each
        for each in problems
        if each.span.file.startswith("content/") and each.span.file.lower().endswith(YAML)
    )
    own = (
        _gms_own_problems(campaign, problems) if campaign.setup and not has_errors(campaign.problems) else ()
    )
    codes = vocabulary_of(games.grammars()).codes()
    return discretion.discreet(campaign, problems, [*campaign.problems, *of_setup, *own, *known], codes)


def _gms_own_problems(campaign: Campaign, problems: list[Problem]) -> Iterator[Problem]:
    """Those in the GM's orders, found again as they would be for any player."""
    files = {problem.span.file for problem in problems}
    for turn in filter(None, [*campaign.turns, campaign.next_turn]):
        orders = next((each for name, each in turn.orders.items() if campaign.is_gms(name)), ())
        if orders and orders[-1].at().file in files:
            rehearsal = rehearse(campaign, turn)
            factions = (
                rehearsal.calls[0].start.factions if rehearsal.calls and rehearsal.calls[0].start else {}
            )
            for own in (each for each in factions.values() if campaign.is_gms(each.name)):
                yield from own_problems(campaign.rules, rehearsal, own.id, orders, has_go=True)


def _playthrough(campaign: Campaign) -> Playthrough:
    assert campaign.setup
    return Playthrough(games.load(campaign.rules).rules, campaign.setup)


def play(root: Path, through: int | None = None, reader: Reader | None = None, *, gm: bool = False) -> Replay:
    """Reads and replays a campaign. With `through`, faults in later turns' files do not count.

    Only with `gm` may a problem tell a GM who plays a secret.
    """
    campaign = (reader or new_reader()).read(root)
    if through is not None:
        problems = [each for each in campaign.problems if campaign.turn_of.get(each.span.file, 0) <= through]
        turns = campaign.turns_before(through + 1)
        campaign = replace(campaign, turns=turns, next_turn=None, problems=problems)
    return played(campaign, gm=gm)


def played(campaign: Campaign, *, gm: bool = False) -> Replay:
    """Replays a campaign, unless its files have errors."""
    is_legible = campaign.setup is not None and not has_errors(campaign.problems)
    chronicle, found = replay(campaign) if is_legible else (None, [])
    problems = unsilenced(campaign.root, campaign.problems + found)
    return Replay(chronicle, problems if gm else discreet(campaign, problems))


class ReplayCache:
    """For a preview: plays all but the last turn while the GM types, so that a save need play only that."""

    def __init__(self) -> None:
        self._campaign: Campaign | None = None
        self._paused: Playthrough | None = None

    def replay(self, campaign: Campaign) -> Replay:
        ready = self._paused if self._paused and self._paused.leads_to(campaign) else _playthrough(campaign)
        self._campaign, self._paused = campaign, None
        return ready.finish(campaign)

    def advance(self) -> bool:
        """Plays one turn ahead of need. False if there is none left."""
        campaign = self._campaign
        if campaign is None or campaign.setup is None:
            return False
        self._paused = self._paused or _playthrough(campaign)
        return self._paused.play_next(campaign.turns[:-1])


def check(
    root: Path,
    reader: Reader | None = None,
    through: int | None = None,
    replays: ReplayCache | None = None,
    *,
    gm: bool = False,
) -> Replay:
    """Also checks the prose. With `through`, illegal orders in later turns do not count.

    Later files must still be legible, since they say which writeups to hold back.
    """
    reader = reader or new_reader()
    campaign = reader.read(root)
    chronicle, problems = _checked(campaign, reader, through, replays or ReplayCache())
    problems = unsilenced(root, problems)
    if gm or not (campaign.gm_plays and problems):
        return Replay(chronicle, problems)
    known = []
    if chronicle and not has_errors(each for each in problems if not each.span.file.endswith(".md")):
        with suppress(NoSuchView):
            known += _library(root, view_of(chronicle, View(through, campaign.gm_plays))).problems
        known += invitations.problems(root, chronicle.player_names().values())
    return Replay(chronicle, discreet(campaign, problems, known))


def _checked(campaign: Campaign, reader: Reader, through: int | None, replays: ReplayCache) -> Replay:
    root = campaign.root
    if campaign.setup is None or has_errors(campaign.problems):
        return Replay(None, campaign.problems)
    chronicle, found = replays.replay(campaign)
    problems = campaign.problems + found
    if chronicle and through is not None and through <= chronicle.now.turn:
        warnings = (each for each in problems if each.severity == "warning")
        problems = [each for each in warnings if campaign.turn_of.get(each.span.file, 0) <= through]
    if chronicle is None or has_errors(problems):
        return Replay(chronicle, problems)
    if through is not None and campaign.turns and through < campaign.turns[-1].turn:
        # The order sheets too are as they stood, before anything was written for the next turn.
        blank = reader.blank_turn(campaign.rules, through + 1)
        then, _ = replay(replace(campaign, turns=campaign.turns_before(through + 1), next_turn=blank))
        chronicle = replace(chronicle, call=then.call if then else None)
    if through is None:
        problems += invitations.problems(root, chronicle.player_names().values())
        exchanges, unread = replies.read(root)
        chronicle, problems = replace(chronicle, replies=_replies(chronicle, exchanges)), problems + unread
    everything = view_of(chronicle, View(through, gm=True))
    for problem in _library(root, everything).problems:
        unplayed = campaign.turn_of.get(problem.span.file, 0) > chronicle.now.turn
        problems.append(replace(problem, unplayed=unplayed))
    return Replay(chronicle, problems)


def _replies(chronicle: Chronicle, exchanges: list[replies.Exchange]) -> tuple[Reply, ...]:
    """Those that the players still need. One about the last turn stays until its faction writes again."""
    ids = {fold(name): faction for faction, name in chronicle.player_names().items()}
    latest = {fold(each.faction): each.turn for each in sorted(exchanges, key=lambda each: each.turn)}
    return tuple(
        Reply(ids[key], f"{each.stage.partition(' ')[0]} for turn {each.turn}", each.reply, each.is_refused)
        for each in exchanges
        if (key := fold(each.faction)) in ids
        and each.reply
        and each.turn >= max(chronicle.now.turn, latest[key])
    )


def view_of(chronicle: Chronicle, view: View) -> Chronicle:
    return cut(chronicle, view, games.load(chronicle.game.rules).fog)


def site_of(root: Path, chronicle: Chronicle, view: View, public_attachments: Container[str] = ()) -> "Site":
    """A view in a folder of the public site links to that site's `public_attachments`, and copies none."""
    from flagbridge.publish.site import Site
    from flagbridge.publish.theme.loading import Theme

    seen = view_of(chronicle, view)
    pages = games.load(seen.game.rules).pages(seen)
    sheet = order_sheet_of(seen) if seen.viewer else None
    return Site(pages, _library(root, seen), Theme(root, pages.templates), sheet, public_attachments)


def order_sheet_of(seen: Chronicle) -> "OrderSheet":
    """The order sheet of the faction whose view this is."""
    from flagbridge.games.base.order_sheet import order_sheet

    game = games.load(seen.game.rules)
    return order_sheet(seen, game.ordering, game.rules, game.grammar.order_file)


def _library(root: Path, chronicle: Chronicle) -> "Library":
    from flagbridge.publish.prose.library import Library

    return Library(chronicle, root, cache(partial(lines_of, root)))
