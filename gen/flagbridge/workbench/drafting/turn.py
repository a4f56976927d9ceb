"""The next turn's file. Its figures come from playing that turn on trial."""

import itertools
import os
from dataclasses import replace
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.record import Position
from flagbridge.names import listing
from flagbridge.problems import Problem
from flagbridge.source import tree
from flagbridge.source.campaign import Campaign
from flagbridge.source.writing import inline
from flagbridge.workbench import CannotDo, saving
from flagbridge.workbench.drafting import ad4000, jump_lanes
from flagbridge.workbench.drafting.lines import Orders, indented, remark
from flagbridge.workbench.founding import SCHEMAS, schema_comment

_GAMES = {"jump-lanes": jump_lanes.orders, "4000ad": ad4000.orders}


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

    forced = ad4000.forced_arrivals(now) if campaign.rules == "4000ad" else []
    trial = [f"turn: {number}", "open: true", "orders:"]
    for player in now.players:
        orders = [order for fleet, order in forced if fleet.faction == player.id]
        trial.append(f"  {inline(player.name)}: {inline(orders)}")
    ahead = _played(campaign, file, "\n".join(trial))

    lines = [schema_comment("turn")] if (campaign.root / SCHEMAS / "turn.json").is_file() else []
    text = "\n".join([*lines, *_page(now, ahead, _GAMES[campaign.rules](now, ahead))]) + "\n"
    warnings = [
        f"{now.factions[fleet.faction].name}'s {fleet.name} must arrive this turn. "
        f"{order['at']} is only a stand-in: put the player's choice in its place"
        for fleet, order in forced
    ]
    if ahead.due:
        warnings.append(f"the turn is open, since {_due(ahead)}")
    return Draft(file, text, warnings)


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


def _page(now: Position, ahead: Position, orders: Orders) -> list[str]:
    lines = [f"turn: {ahead.turn}", "title:", "notes:"]
    tabletop = now.house_rules.get("battles") != "classic"
    if ahead.due:
        lines += [*remark(f"Open, since {_due(ahead)}."), "open: true"]
    elif tabletop:
        lines += ["# open: true   # while battles are still to be fought"]
    lines += ["", "# To give an order below, remove its `# ` and edit it. With no orders a faction holds."]
    lines += ["# Other orders, each written after a dash:", *(f"#   {form}" for form in orders.order_forms)]
    lines += [*orders.prices, "orders:"]
    for player in now.players:
        lines += [f"  {inline(player.name)}:", *indented(orders.lines[player.id], 4), ""]
    if tabletop:
        lines += ["# While the turn is open, `flagbridge next` prints the entries for the battles due."]
    forms = (*orders.outcome_forms, "{end: agreed}")
    lines += ["# Other outcomes:" if tabletop else "# Outcomes:", *(f"#   {form}" for form in forms)]
    return [*lines, "outcomes:"]
