"""The turn loop: plays any game's turns in order, and keeps the position after each."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from flagbridge.chronicle.events import Prose
from flagbridge.chronicle.record import Article, Chronicle, Position
from flagbridge.problems import Problem
from flagbridge.rules import closing
from flagbridge.rules.journal import prose
from flagbridge.rules.world import World
from flagbridge.source.campaign import Campaign
from flagbridge.source.common import Setup, Turn


class RuleSet(NamedTuple):
    set_up: Callable[[Any], World]
    play: Callable[[Any, Any], None]
    position: Callable[[Any], Position]


class Replay(NamedTuple):
    """With errors, the chronicle stops before the turn that has them; it is None if the set-up does."""

    chronicle: Chronicle | None
    problems: list[Problem]


def replay(rules: RuleSet, campaign: Campaign, setup: Setup) -> Replay:
    world = rules.set_up(setup)
    if world.audit.failed:
        return Replay(None, world.audit.problems)
    positions = [rules.position(world)]
    for turn in campaign.turns:
        position = _play(rules, world, turn)
        if position is None:
            break
        battles = (
            replace(b, writeup=campaign.writeup_file(b.writeup) or "") if b.writeup else b
            for b in position.battles
        )
        positions.append(replace(position, battles=tuple(battles)))
    chronicle = Chronicle(
        setup.title,
        world.game,
        tuple(positions),
        _articles(campaign),
        setup.url,
        setup.publish_delay,
        world.house_defaults,
    )
    return Replay(chronicle, world.audit.problems)


def _play(rules: RuleSet, world: World, turn: Turn) -> Position | None:
    audit = world.audit
    if world.over:
        hint = "remove this turn, or the `end` before it" if world.ending else "remove this turn"
        audit.error("campaign-over", turn.at("turn"), f"the campaign ended on turn {world.turn}", hint)
        return None
    world.start_turn(turn.turn, turn.open)
    rules.play(world, turn)
    position = rules.position(world)
    if world.ending and not (turn.open or world.over or audit.failed):
        world.carry_out(world.ending, closing.end_campaign, position)
    if audit.failed:
        audit.doubt("anything")
    if not turn.open:
        for name, tally in turn.expect.items():
            world.carry_out(tally, closing.check_tally, position, name)
    if audit.failed:
        return None
    return replace(
        position,
        events=tuple(world.journal.events),
        battles=tuple(world.battles),
        due=tuple(world.due),
        title=turn.title,
        date=turn.date,
        notes=prose(turn.notes),
        gm_note=prose(turn.gm_note),
        open=turn.open,
        over=world.over,
        winners=world.winners,
    )


def _articles(campaign: Campaign) -> tuple[Article, ...]:
    of_battles = {campaign.writeup_file(battle.writeup) for _, battle in campaign.battles() if battle.writeup}
    return tuple(
        Article(
            file,
            Prose(writeup.body.text, writeup.body.span),
            writeup.front.title,
            writeup.front.author,
            str(writeup.front.about or ""),
            writeup.front.about.span if writeup.front.about else None,
            writeup.front.turn,
            writeup.front.faction.key if writeup.front.faction else "",
            file in of_battles,
            writeup.front.faction.span if writeup.front.faction else None,
        )
        for file, writeup in campaign.writeups.items()
    )
