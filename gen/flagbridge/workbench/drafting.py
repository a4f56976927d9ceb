"""The next turn's file, whose figures come from playing it on trial, and an open turn's battles."""

import itertools
import os
from dataclasses import replace
from typing import NamedTuple

from flagbridge import games, pipeline
from flagbridge.chronicle.record import Position
from flagbridge.games.base.drafts import Advice
from flagbridge.games.base.lines import indented, remark
from flagbridge.names import listing
from flagbridge.problems import Problem
from flagbridge.source import tree
from flagbridge.source.campaign import Campaign
from flagbridge.source.writing import inline
from flagbridge.workbench import CannotDo, saving
from flagbridge.workbench.founding import SCHEMAS, schema_comment


class Draft(NamedTuple):
    file: str
    text: str
    # What the GM must look at before the turn is published.
    warnings: list[str]


def draft(campaign: Campaign, now: Position) -> Draft:
    if now.over:
        raise CannotDo(f"the campaign ended on turn {now.turn}, so there is no next turn")
    number = now.turn + 1
    names = (f"turns/{number:03}{f'-{n}' if n > 1 else ''}.yaml" for n in itertools.count(1))
    file = next(name for name in names if not os.path.lexists(campaign.root / name))

    drafts = games.load(campaign.rules).drafts
    stand_ins = drafts.stand_ins(now)
    trial = [f"turn: {number}", "open: true", "orders:"]
    for player in now.players:
        orders = [each.order for each in stand_ins if each.faction == player.id]
        trial.append(f"  {inline(player.name)}: {inline(orders)}")
    ahead = _played(campaign, file, "\n".join(trial))

    lines = [schema_comment("turn")] if (campaign.root / SCHEMAS / "turn.json").is_file() else []
    text = "\n".join([*lines, *_page(now, ahead, drafts.advice(now, ahead))]) + "\n"
    warnings = [each.warning for each in stand_ins]
    if ahead.due:
        warnings.append(f"the turn is open, since {_due(ahead)}")
    return Draft(file, text, warnings)


def battles_due(campaign: Campaign, now: Position) -> str:
    """YAML to follow the outcomes that the open turn's file already has, indented as they are."""
    if not now.due:
        return ""
    turn, drafts = campaign.turns[-1], games.load(campaign.rules).drafts
    lines = [line for battle in now.due for line in drafts.battle_entry(now, battle, turn)]
    # An entry starts two columns after its dash.
    depth = turn.outcomes[0].at().column - 3 if turn.outcomes else 2
    heading = [] if turn.gives("outcomes") else ["outcomes:"]
    return "\n".join([*heading, *indented(lines, depth if 0 <= depth <= 8 else 2)]) + "\n"


def save(campaign: Campaign, made: Draft) -> None:
    saving.create(campaign.root, {made.file: made.text.encode()})


def _played(campaign: Campaign, file: str, text: str) -> Position:
    """The position after this text as one more turn."""
    problems: list[Problem] = []
    turn = pipeline.new_reader().read_turn(campaign.rules, tree.parse(text.encode(), file), problems)
    if turn and campaign.setup:
        longer = replace(campaign, turns=[*campaign.turns, turn])
        chronicle, problems = pipeline.replay(longer)
        if chronicle and chronicle.now.turn == turn.turn:
            return chronicle.now
    cause = next(problem for problem in problems if problem.severity == "error")
    raise CannotDo(f"{file} was not written, since it would not be legal: {cause.message}; {cause.hint}")


def _due(ahead: Position) -> str:
    places = listing(dict.fromkeys(battle.system.name for battle in ahead.due))
    return f"as things stand a battle is due at {places}"


def _page(now: Position, ahead: Position, advice: Advice) -> list[str]:
    lines = [f"turn: {ahead.turn}", "title:", "notes:"]
    tabletop = advice.records_battles
    if ahead.due:
        lines += [*remark(f"Open, since {_due(ahead)}."), "open: true"]
    elif tabletop:
        lines += ["# open: true   # while battles are still to be fought"]
    lines += ["", "# To give an order below, remove its `# ` and edit it. With no orders a faction holds."]
    lines += ["# Other orders, each written after a dash:", *(f"#   {form}" for form in advice.order_forms)]
    lines += [*advice.prices, "orders:"]
    for player in now.players:
        lines += [f"  {inline(player.name)}:", *indented(advice.lines.get(player.id, ()), 4), ""]
    if tabletop:
        lines += ["# While the turn is open, `flagbridge next` prints the entries for the battles due."]
    forms = (*advice.outcome_forms, "{end: agreed}")
    lines += ["# Other outcomes:" if tabletop else "# Outcomes:", *(f"#   {form}" for form in forms)]
    return [*lines, "outcomes:"]
