"""The turn loop: plays any game's turns in order, and keeps the position after each."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from flagbridge.chronicle.calls import BATTLES, CallForOrders, GivenOrder, Stage
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle
from flagbridge.codes import CAMPAIGN_OVER
from flagbridge.engine import closing, favours, results
from flagbridge.engine.articles import articles_of, reports_of, with_writeups
from flagbridge.engine.audit import Audit
from flagbridge.engine.collecting import as_given, ids
from flagbridge.engine.faction import FactionState
from flagbridge.engine.journal import prose
from flagbridge.engine.state import CommonState
from flagbridge.names import fold
from flagbridge.problems import Problem
from flagbridge.source.campaign import Campaign
from flagbridge.source.common import Setup, Turn


class Rules(NamedTuple):
    """The functions take the game's own kinds of set-up, state and turn."""

    set_up: Callable[[Any], CommonState]
    play: Callable[[Any, Any], None]
    position: Callable[[Any], Position]
    # Checks the orders that are in for a turn that is not yet played, and sets the state's `call`.
    collect: Callable[[Any, Any], None] | None = None
    # A state with only what one faction knows, from its view of a position and its id.
    recall: Callable[[Any, str], CommonState] | None = None
    # Carries out the orders that a faction gives at one stage.
    obey: Callable[[Any, FactionState, Sequence[Any], Stage], None] | None = None
    # Checks one side's result against nothing but that side's own ships.
    vet: results.Vet | None = None

    def trial(self, start: Position, sender: str, orders: Sequence[Any], stage: Stage) -> Audit:
        """Tries a player's orders. `start` is from that faction's view, so no problem can name a secret."""
        assert self.recall and self.obey
        state = self.recall(start, sender)
        state.from_player = True
        self.obey(state, state.factions[sender], orders, stage)
        return state.audit


class Replay(NamedTuple):
    """With errors, the chronicle stops before the turn that has them; it is None if the set-up does."""

    chronicle: Chronicle | None
    problems: list[Problem]


class Rehearsal(NamedTuple):
    """A turn, played as far as its orders allow."""

    before: Sequence[Position]
    # Each point that it reached at which orders are given, and what it then waits for.
    calls: Sequence[CallForOrders]
    waits_for: CallForOrders | None

    def calls_on(self, faction: str) -> list[CallForOrders]:
        return [call for call in self.calls if not call.stage.in_turn or call.awaited == (faction,)]


class Playthrough:
    """A campaign being played. It can pause between turns, and go on with a later reading of the files."""

    def __init__(self, rules: Rules, setup: Setup) -> None:
        self._rules, self._setup = rules, setup
        self._state = rules.set_up(setup)
        self._turns: list[Turn] = []
        self._positions = [] if self._state.audit.failed else [_first_position(rules, self._state)]

    def leads_to(self, campaign: Campaign) -> bool:
        """A reader gives the very same entries again for files that have not changed."""
        same = map(operator.is_, self._turns, campaign.turns)
        return campaign.setup is self._setup and sum(same) == len(self._turns)

    def play_next(self, turns: Sequence[Turn]) -> bool:
        """False if there is no more of them that can be played."""
        if self._state.audit.failed or len(self._turns) >= len(turns):
            return False
        self._turns.append(turns[len(self._turns)])
        if position := _play(self._rules, self._state, self._turns[-1], self._setup):
            self._positions.append(position)
        return True

    def finish(self, campaign: Campaign) -> Replay:
        while self.play_next(campaign.turns):
            pass
        setup, state = self._setup, self._state
        if not self._positions:
            return Replay(None, state.audit.problems)
        chronicle = Chronicle(
            setup.title,
            state.game,
            tuple(with_writeups(position, campaign) for position in self._positions),
            (*articles_of(campaign), *reports_of(campaign, self._positions)),
            setup.url,
            campaign.publish_delay,
            str(setup.gm_plays or ""),
            setup.line_breaks,
        )
        if state.audit.failed:
            return Replay(chronicle, state.audit.problems)
        played = list(state.audit.problems)
        call, problems = self._look_ahead(campaign)
        # It is looked for only now, since the GM may join after the start.
        if setup.gm_plays and campaign.next_turn and not favours.gms_faction(state, setup.gm_plays):
            state.audit.attempt(setup, partial(state.find_faction, setup.gm_plays))
            return Replay(chronicle, [*played, state.audit.problems[-1]])
        reports = reports_of(campaign, [call.so_far] if call and call.so_far else [])
        return Replay(
            replace(chronicle, call=call, articles=(*chronicle.articles, *reports)), played + problems
        )

    def _look_ahead(self, campaign: Campaign) -> tuple[CallForOrders | None, list[Problem]]:
        """Plays on from the last turn, so nothing can be played after this."""
        state, turn = self._state, campaign.next_turn
        if turn is None or turn.turn != state.turn + 1:
            return None, []
        if state.over:
            entries = [*turn.order_files.values(), *turn.results, *([turn] if turn.at().file else [])]
            message, hint = f"the campaign ended on turn {state.turn}", "remove this file"
            return None, [
                Problem(CAMPAIGN_OVER.name, each.at("turn"), message, hint, unplayed=True) for each in entries
            ]
        if state.open:
            call, found = state.call or CallForOrders(turn=turn.turn, stage=BATTLES), []
        else:
            found = self._collect(turn)
            if state.call is None:
                return None, found
            call = state.call
        before = campaign.turn(call.turn - 1)
        given = turn if call.turn == turn.turn else campaign.turns[-1]
        names = {faction.id: faction.name for faction in state.players}
        call = replace(
            call,
            names=names,
            changed_late=ids(favours.changed_late(state, given)),
            orders_due=before.orders_due if before else "",
            orders=self._not_yet_played(given, call),
        )
        # With nothing written for the turn, a debt that it will bring is no problem yet.
        found = [each for each in found if each.span.file] if turn.at().file or turn.order_files else []
        return call, [replace(each, unplayed=True) for each in found]

    def _collect(self, turn: Turn) -> list[Problem]:
        state, first = self._state, len(self._state.audit.problems)
        state.start_turn(turn.turn, is_open=True)
        if self._rules.collect:
            self._rules.collect(state, turn.model_copy(update={"outcomes": []}) if turn.collecting else turn)
        return state.audit.problems[first:]

    def _not_yet_played(self, turn: Turn, call: CallForOrders) -> dict[str, tuple[GivenOrder, ...]]:
        shown = self._positions[-1] if self._positions[-1].turn == turn.turn else call.so_far
        orders = {name.key: given for name, given in turn.orders.items()}
        return {
            faction.id: tuple(map(as_given, orders.get(fold(faction.name), ())))
            for faction in self._state.players
            if faction.id in call.handed_in and (shown is None or faction.id in shown.yet_to_play)
        }

    def rehearse(self, earlier: Sequence[Turn], turn: Turn) -> Rehearsal:
        while self.play_next(earlier):
            pass
        self._collect(turn)
        return Rehearsal(self._positions, self._state.calls, self._state.call)


def _first_position(rules: Rules, state: CommonState) -> Position:
    return replace(rules.position(state), is_setup=True, due=tuple(state.due))


def _play(rules: Rules, state: CommonState, turn: Turn, setup: Setup) -> Position | None:
    audit = state.audit
    if state.over:
        hint = f"remove this turn, or {state.ending.undoing}" if state.ending else "remove this turn"
        audit.error(CAMPAIGN_OVER, turn.at("turn"), f"the campaign ended on turn {state.turn}", hint)
        return None
    state.start_turn(turn.turn, turn.open)
    rules.play(state, turn)
    favours.announce(state, turn, setup.gm_plays)
    position = rules.position(state)
    if state.ending and not (turn.open or state.over or audit.failed):
        state.ending.conclude(state, position)
    if not turn.open:
        for name, tally in audit.independently(turn.expect.items()):
            state.carry_out(tally, closing.check_tally, position, name)
    if audit.failed:
        return None
    if not position.yet_to_play:
        results.warn_of_strays(state, turn.results)
    return replace(
        position,
        events=tuple(state.journal.events),
        battles=tuple(state.battles),
        due=tuple(replace(each, indent=turn.indent) if turn.open else each for each in state.due),
        title=turn.title,
        date=turn.date,
        notes=prose(turn.notes),
        gm_note=prose(turn.gm_note),
        open=turn.open,
        over=state.over,
        winners=state.winners,
    )
