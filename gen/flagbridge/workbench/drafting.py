"""The next turn's file, whose figures come from playing it on trial, and an open turn's battles."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from flagbridge import games, pipeline
from flagbridge.chronicle.calls import BATTLES
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle
from flagbridge.chronicle.views import View
from flagbridge.games.base.acts import Order, Outcome
from flagbridge.games.base.drafts import Advice, StandIn
from flagbridge.games.base.lines import indented, remark
from flagbridge.names import fold, listing
from flagbridge.publish.forms.order_sheet import as_text
from flagbridge.source import tree
from flagbridge.source.campaign import Campaign
from flagbridge.source.common import Act, Turn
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
        if now.over or campaign.next_turn is None:
            raise CannotDo(f"the campaign ended on turn {now.turn}, so there is no next turn")
        if campaign.next_turn.at().file:
            return Reminder("", _to_stop_collecting(campaign, campaign.next_turn))
        if (campaign.invited or campaign.labels) and not (campaign.next_turn.order_files or force):
            raise CannotDo(
                f"nobody has handed in orders for turn {now.turn + 1}, so nothing was written. Take them "
                "with `flagbridge receive`. To type them yourself, or to play the turn with none, add --force"
            )
        made = _draft(campaign, campaign.next_turn, chronicle)
        saving.save(root, {made.file: made.text.encode()})
        return made


def order_sheet_text(root: Path, faction: str) -> list[str]:
    """That faction's order sheet, as lines for a chat."""
    seen = pipeline.view_of(open_campaign(root).chronicle, View(faction=faction))
    return list(as_text(pipeline.order_sheet_of(seen), seen.now.factions[seen.viewer].name))


def _draft(campaign: Campaign, turn: Turn, chronicle: Chronicle) -> Draft:
    """The GM's file, round the orders that are in."""
    now, call = chronicle.now, chronicle.call
    file = saving.free_name(campaign.root, f"turns/{turn.turn:03}")
    drafts = games.load(campaign.rules).drafts
    # Goes that wait for a battle are received later. Any other faction whose orders are not in holds.
    later = call.so_far.yet_to_play if call and call.so_far and call.stage is BATTLES else ()
    holders = {each.id for each in now.players if not turn.has_all_orders(each.name) and each.id not in later}
    stand_ins = [each for each in drafts.stand_ins(now) if each.faction in holders]
    ahead = _played(campaign, file, _trial(campaign.rules, turn, now, file, stand_ins))
    cause = _why_open(campaign, ahead)
    advice = drafts.advice(now, (call and call.start) or now, ahead)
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
    return said if ahead.due and ahead.yet_to_play else [*said, *_holding(turn, ahead)]


def _trial(rules: str, turn_in_hand: Turn, now: Position, file: str, stand_ins: list[StandIn]) -> Turn:
    """The coming turn, left open, with the orders that are in written into it so that the rest hold."""
    lines = [f"turn: {turn_in_hand.turn}", "open: true", "orders:"]
    for player in now.players:
        orders = [each.order for each in stand_ins if each.faction == player.id]
        lines.append(f"  {inline(player.name)}: {inline(orders)}")
    turn = pipeline.new_reader().read_turn(rules, tree.parse("\n".join(lines).encode(), file), [])
    assert turn
    return turn.model_copy(
        update={"orders": turn.with_orders(list(turn_in_hand.order_files.values())).orders}
    )


def _where_orders_are(turn_in_hand: Turn, faction: str, *, is_awaited: bool) -> list[str]:
    if file := turn_in_hand.order_files.get(fold(faction)):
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
    if campaign.next_turn and campaign.next_turn.orders:
        causes += [opening.summary for opening in games.load(campaign.rules).drafts.openings(ahead)]
    return listing(causes)


def _still_to_do(campaign: Campaign, chronicle: Chronicle) -> str:
    """What an open turn needs from the GM."""
    now, call = chronicle.now, chronicle.call
    openings = games.load(campaign.rules).drafts.openings(now)
    steps = []
    if openings:
        steps.append(
            "ask the players which of these they try. For each that is tried, remove its `# `, "
            "add it to the outcomes with the dice, and run `flagbridge next` again"
        )
    if now.due_now:
        then = (
            "go on receiving goes"
            if now.yet_to_play and campaign.turns[-1].order_files
            else "remove `open: true`"
        )
        steps.append(f"add the battles' entries at the end of its outcomes, fill them in, and {then}")
    elif openings:
        steps.append("remove `open: true` to close it")
    elif call and call.awaited:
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
    lines = [line for each in drafts.openings(now) for line in (*remark(each.summary), comment(each.entry))]
    lines += [line for battle in now.due_now for line in drafts.battle_entry(now, battle, turn)]
    if not lines:
        return ""
    # An entry starts two columns after its dash.
    depth = turn.outcomes[0].at().column - 3 if turn.outcomes else 2
    heading = [] if turn.gives("outcomes") else ["outcomes:"]
    return "\n".join([*heading, *indented(lines, depth if 0 <= depth <= 8 else 2)]) + "\n"


def _played(campaign: Campaign, file: str, turn: Turn) -> Position:
    """The position after this as one more turn."""
    chronicle, problems = pipeline.replay(replace(campaign, turns=[*campaign.turns, turn], next_turn=None))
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
    lines += ["# Other orders, each written after a dash:", *_shapes(advice, Order)]
    lines += [*advice.prices, "orders:"]
    for player in now.players:
        lines += [f"  {inline(player.name)}:", *indented(advice.lines.get(player.id, ()), 4), ""]
    if tabletop:
        lines += ["# While the turn is open, `flagbridge next` prints the entries for the battles due."]
    return [
        *lines,
        "# Other outcomes:" if tabletop else "# Outcomes:",
        *_shapes(advice, Outcome),
        "outcomes:",
    ]


def _shapes(advice: Advice, base: type[Act]) -> list[str]:
    return [f"#   {kind.shape}" for kind in advice.kinds if issubclass(kind, base) and kind.shape]
