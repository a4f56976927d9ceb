"""The turn loop: plays any game's turns in order, and keeps the position after each."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from flagbridge.chronicle.record import Chronicle, Position
from flagbridge.codes import CAMPAIGN_OVER
from flagbridge.engine import closing
from flagbridge.engine.articles import articles_of, with_writeups
from flagbridge.engine.journal import prose
from flagbridge.engine.state import CommonState
from flagbridge.problems import Problem
from flagbridge.source.campaign import Campaign
from flagbridge.source.common import Setup, Turn


class Rules(NamedTuple):
    """The functions take the game's own kinds of set-up, state and turn."""

    set_up: Callable[[Any], CommonState]
    play: Callable[[Any, Any], None]
    position: Callable[[Any], Position]


class Replay(NamedTuple):
    """With errors, the chronicle stops before the turn that has them; it is None if the set-up does."""

    chronicle: Chronicle | None
    problems: list[Problem]


class Playthrough:
    """A campaign being played. It can pause between turns, and go on with a later reading of the files."""

    def __init__(self, rules: Rules, setup: Setup) -> None:
        self._rules, self._setup = rules, setup
        self._state = rules.set_up(setup)
        self._turns: list[Turn] = []
        self._positions = [] if self._state.audit.failed else [rules.position(self._state)]

    def leads_to(self, campaign: Campaign) -> bool:
        """A reader gives the very same entries again for files that have not changed."""
        same = map(operator.is_, self._turns, campaign.turns)
        return campaign.setup is self._setup and sum(same) == len(self._turns)

    def play_next(self, turns: Sequence[Turn]) -> bool:
        """False if there is no more of them that can be played."""
        if self._state.audit.failed or len(self._turns) >= len(turns):
            return False
        self._turns.append(turns[len(self._turns)])
        if position := _play(self._rules, self._state, self._turns[-1]):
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
            articles_of(campaign),
            setup.url,
            setup.publish_delay,
            state.house_defaults,
        )
        return Replay(chronicle, state.audit.problems)


def _play(rules: Rules, state: CommonState, turn: Turn) -> Position | None:
    audit = state.audit
    if state.over:
        hint = "remove this turn, or the `end` before it" if state.ending else "remove this turn"
        audit.error(CAMPAIGN_OVER, turn.at("turn"), f"the campaign ended on turn {state.turn}", hint)
        return None
    state.start_turn(turn.turn, turn.open)
    rules.play(state, turn)
    position = rules.position(state)
    if state.ending and not (turn.open or state.over or audit.failed):
        state.carry_out(state.ending, closing.end_campaign, position)
    if not turn.open:
        for name, tally in audit.independently(turn.expect.items()):
            state.carry_out(tally, closing.check_tally, position, name)
    if audit.failed:
        return None
    return replace(
        position,
        events=tuple(state.journal.events),
        battles=tuple(state.battles),
        due=tuple(state.due),
        title=turn.title,
        date=turn.date,
        notes=prose(turn.notes),
        gm_note=prose(turn.gm_note),
        open=turn.open,
        over=state.over,
        winners=state.winners,
    )
