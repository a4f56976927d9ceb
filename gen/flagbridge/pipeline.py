"""Read, replay, view, render, write: the only place where the stages meet."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from flagbridge import games
from flagbridge.chronicle.calls import CallForOrders
from flagbridge.chronicle.record import Chronicle, Reply
from flagbridge.chronicle.views import View, cut, start_as_known
from flagbridge.engine.loop import Playthrough, Replay
from flagbridge.engine.loop import Rehearsal as Rehearsal
from flagbridge.names import fold
from flagbridge.problems import Problem, has_errors
from flagbridge.source import invitations, replies
from flagbridge.source.campaign import Campaign, Reader
from flagbridge.source.common import Act, Turn
from flagbridge.source.files import lines_of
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
    """The problems in a player's orders, for that player to read.

    The rules run on a state that is made from the faction's view, so no message can name a secret.
    """
    rules, fog = games.load(game).rules, games.load(game).fog(sender)
    assert rules.recall and rules.obey and call.start
    state = rules.recall(start_as_known(rehearsal.before, call.start, fog), sender)
    state.from_player = True
    rules.obey(state, state.factions[sender], orders, call.stage)
    return state.audit.problems


def _playthrough(campaign: Campaign) -> Playthrough:
    assert campaign.setup
    return Playthrough(games.load(campaign.rules).rules, campaign.setup)


def play(root: Path, through: int | None = None, reader: Reader | None = None) -> Replay:
    """Reads and replays a campaign. With `through`, faults in later turns' files do not count."""
    campaign = (reader or new_reader()).read(root)
    problems = campaign.problems
    if through is not None:
        problems = [each for each in problems if campaign.turn_of.get(each.span.file, 0) <= through]
        campaign = replace(campaign, turns=campaign.turns_before(through + 1), next_turn=None)
    if campaign.setup is None or has_errors(problems):
        return Replay(None, unsilenced(root, problems))
    chronicle, found = replay(campaign)
    return Replay(chronicle, unsilenced(root, problems + found))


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
    root: Path, reader: Reader | None = None, through: int | None = None, replays: ReplayCache | None = None
) -> Replay:
    """Also checks the prose. With `through`, illegal orders in later turns do not count.

    Later files must still be legible, since they say which writeups to hold back.
    """
    reader = reader or new_reader()
    campaign = reader.read(root)
    if campaign.setup is None or has_errors(campaign.problems):
        return Replay(None, unsilenced(root, campaign.problems))
    chronicle, found = (replays or ReplayCache()).replay(campaign)
    problems = campaign.problems + found
    if chronicle and through is not None and through <= chronicle.now.turn:
        warnings = (each for each in problems if each.severity == "warning")
        problems = [each for each in warnings if campaign.turn_of.get(each.span.file, 0) <= through]
    if chronicle is None or has_errors(problems):
        return Replay(chronicle, unsilenced(root, problems))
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
    return Replay(chronicle, unsilenced(root, problems))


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
