"""The next turn's file, whose figures come from playing it on trial, and an open turn's battles."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from flagbridge import games, pipeline
from flagbridge.chronicle.coming import Stage
from flagbridge.chronicle.record import Chronicle, Position
from flagbridge.chronicle.views import View
from flagbridge.games.base.drafts import Advice, StandIn
from flagbridge.games.base.lines import indented, remark
from flagbridge.names import fold, listing
from flagbridge.publish.forms.order_sheet import as_text
from flagbridge.source import tree
from flagbridge.source.campaign import Campaign
from flagbridge.source.common import Turn
from flagbridge.source.writing import comment, inline
from flagbridge.workbench import CannotDo, HasErrors, saving
from flagbridge.workbench.founding import SCHEMAS, schema_comment
from flagbridge.workbench.opening import open_campaign
from flagbridge.workbench.summary import progress


class Draft(NamedTuple):
    file: str
    text: str
    # What the GM must look at before the turn is published.
    warnings: list[str]


class Reminder(NamedTuple):
    """What the GM must do to a turn's file that is there already."""

    # YAML to paste into it.
    entries: str
    notes: list[str]


def next_turn(root: Path, *, force: bool) -> Draft | Reminder:
    """Writes the next turn's file, unless the last one is unfinished."""
    with saving.locked(root):
        campaign, chronicle, problems = open_campaign(root)
        now = chronicle.now
        if now.open:
            file = root / campaign.turns[-1].at().file
            return Reminder(
                _entries_due(campaign, now), [f"{file} is open: {_still_to_do(campaign, chronicle)}"]
            )
        if any(problem.severity == "error" for problem in problems):
            # Once the turn is played, errors in its orders would stop everything.
            raise HasErrors([replace(problem, unplayed=False) for problem in problems])
        if now.over or campaign.coming is None:
            raise CannotDo(f"the campaign ended on turn {now.turn}, so there is no next turn")
        if campaign.coming.at().file:
            return Reminder("", _to_stop_collecting(campaign, campaign.coming))
        if (campaign.invited or campaign.labels) and not (campaign.coming.order_files or force):
            raise CannotDo(
                f"nobody has handed in orders for turn {now.turn + 1}, so nothing was written. Take them "
                "with `flagbridge receive`. To type them yourself, or to play the turn with none, add --force"
            )
        made = _draft(campaign, campaign.coming, chronicle)
        saving.save(root, {made.file: made.text.encode()})
        return made


def order_sheet_text(root: Path, faction: str) -> list[str]:
    """That faction's order sheet, as lines for a chat."""
    seen = pipeline.view_of(open_campaign(root).chronicle, View(faction=faction))
    return list(as_text(pipeline.order_sheet_of(seen), seen.now.factions[seen.viewer].name))


def _draft(campaign: Campaign, turn: Turn, chronicle: Chronicle) -> Draft:
    """The GM's file, round the orders that are in."""
    now, coming = chronicle.now, chronicle.coming
    file = saving.free_name(campaign.root, f"turns/{turn.turn:03}")
    drafts = games.load(campaign.rules).drafts
    # Goes that wait for a battle are received later. Any other faction whose orders are not in holds.
    later = coming.so_far.to_go if coming and coming.so_far and coming.stage is Stage.BATTLES else ()
    holders = {each.id for each in now.players if not turn.has_all_orders(each.name) and each.id not in later}
    stand_ins = [each for each in drafts.stand_ins(now) if each.faction in holders]
    ahead = _played(campaign, file, _trial(campaign.rules, turn, now, file, stand_ins))
    cause = _why_open(campaign, ahead)
    advice = drafts.advice(now, ahead)
    advice.lines = {
        each.id: [
            *_where_orders_are(turn, each.name, is_awaited=each.id in later),
            *(advice.lines.get(each.id, ()) if each.id in holders else ()),
        ]
        for each in now.players
    }
    lines = [schema_comment("turn")] if (campaign.root / SCHEMAS / "turn.json").is_file() else []
    text = "\n".join([*lines, *_page(now, turn.turn, cause, advice)]) + "\n"
    warnings = [each.warning for each in stand_ins]
    if turn.order_files and not later:
        warnings += _holding(turn, ahead)
    if cause:
        warnings.append(f"the turn is open, since {cause}. `flagbridge next` prints the entries")
    return Draft(file, text, warnings)


def _to_stop_collecting(campaign: Campaign, turn: Turn) -> list[str]:
    """What to tell a GM whose file of the coming turn is written already."""
    typed = turn.model_copy(update={"collecting": False, "open": True})
    ahead = _played(campaign, turn.at().file, typed)
    cause = _why_open(campaign, ahead)
    edit = f"change it to `open: true`, since {cause}" if cause else "remove that line"
    said = [f"{campaign.root / turn.at().file} says `collecting: true`. To play the turn, {edit}"]
    return said if ahead.due and ahead.to_go else [*said, *_holding(turn, ahead)]


def _trial(rules: str, coming: Turn, now: Position, file: str, stand_ins: list[StandIn]) -> Turn:
    """The coming turn, left open, with the orders that are in written into it so that the rest hold."""
    lines = [f"turn: {coming.turn}", "open: true", "orders:"]
    for player in now.players:
        orders = [each.order for each in stand_ins if each.faction == player.id]
        lines.append(f"  {inline(player.name)}: {inline(orders)}")
    turn = pipeline.new_reader().read_turn(rules, tree.parse("\n".join(lines).encode(), file), [])
    assert turn
    return turn.model_copy(update={"orders": turn.with_orders(list(coming.order_files.values())).orders})


def _where_orders_are(coming: Turn, faction: str, *, is_awaited: bool) -> list[str]:
    if file := coming.order_files.get(fold(faction)):
        return [comment(f"Its {'orders' if file.is_whole else 'builds'} are in {file.at().file}")]
    return [comment("Its go is still to be received")] if is_awaited else []


def _holding(turn: Turn, ahead: Position) -> list[str]:
    late = [each.name for each in ahead.players if not (turn.has_all_orders(each.name) or each.eliminated)]
    verbs = "has not handed in, and holds" if len(late) == 1 else "have not handed in, and hold"
    return [f"{listing(late, most=len(late))} {verbs}"] if late else []


def _why_open(campaign: Campaign, ahead: Position) -> str:
    places = listing(dict.fromkeys(battle.system.name for battle in ahead.due_now))
    causes = [f"as things stand a battle is due at {places}"] if places else []
    # Where the GM is still to type the orders, any fleet may yet leave.
    if campaign.coming and campaign.coming.orders:
        causes += [option.summary for option in games.load(campaign.rules).drafts.options(ahead)]
    return listing(causes)


def _still_to_do(campaign: Campaign, chronicle: Chronicle) -> str:
    """What an open turn needs from the GM."""
    now, coming = chronicle.now, chronicle.coming
    options = games.load(campaign.rules).drafts.options(now)
    steps = []
    if options:
        steps.append(
            "ask the players which of these they try. For each that is tried, remove its `# `, "
            "add it to the outcomes with the dice, and run `flagbridge next` again"
        )
    if now.due_now:
        then = (
            "go on receiving goes" if now.to_go and campaign.turns[-1].order_files else "remove `open: true`"
        )
        steps.append(f"add the battles' entries at the end of its outcomes, fill them in, and {then}")
    elif options:
        steps.append("remove `open: true` to close it")
    elif coming and coming.awaited:
        steps.append(
            f"{progress(chronicle)}. Take that with `flagbridge receive`, "
            "or remove `open: true` to close the turn with the rest holding"
        )
    else:
        steps.append("no battle is due, so remove `open: true` to close it")
    return ". Then ".join(steps)


def _entries_due(campaign: Campaign, now: Position) -> str:
    """YAML to follow the outcomes that the open turn's file already has, indented as they are."""
    turn, drafts = campaign.turns[-1], games.load(campaign.rules).drafts
    lines = [line for each in drafts.options(now) for line in (*remark(each.summary), comment(each.entry))]
    lines += [line for battle in now.due_now for line in drafts.battle_entry(now, battle, turn)]
    if not lines:
        return ""
    # An entry starts two columns after its dash.
    depth = turn.outcomes[0].at().column - 3 if turn.outcomes else 2
    heading = [] if turn.gives("outcomes") else ["outcomes:"]
    return "\n".join([*heading, *indented(lines, depth if 0 <= depth <= 8 else 2)]) + "\n"


def _played(campaign: Campaign, file: str, turn: Turn) -> Position:
    """The position after this as one more turn."""
    chronicle, problems = pipeline.replay(replace(campaign, turns=[*campaign.turns, turn], coming=None))
    if chronicle and chronicle.now.turn == turn.turn:
        return chronicle.now
    cause = next(problem for problem in problems if problem.severity == "error")
    raise CannotDo(f"{file} was not written, since it would not be legal: {cause.message}; {cause.hint}")


def _page(now: Position, number: int, why_open: str, advice: Advice) -> list[str]:
    lines = [f"turn: {number}", "title:", "notes:", "orders_due:   # when the next turn's orders are due"]
    tabletop = advice.records_battles
    if why_open:
        lines += [*remark(f"Open, since {why_open}."), "open: true"]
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
