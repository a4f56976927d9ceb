"""The next turn's file, whose figures come from playing it on trial."""

from collections import defaultdict
from collections.abc import Container
from pathlib import Path

from flagbridge import games, pipeline
from flagbridge.chronicle.calls import BATTLES
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.views import View
from flagbridge.games.base.acts import Order, Outcome
from flagbridge.games.base.drafts import Advice, StandIn
from flagbridge.games.base.lines import indented, remark
from flagbridge.names import fold, listing
from flagbridge.publish.forms.order_sheet import as_text
from flagbridge.source import files
from flagbridge.source.common import Act, Turn
from flagbridge.source.turn_editing import WHY_OPEN
from flagbridge.source.writing import comment, inline
from flagbridge.workbench import saving
from flagbridge.workbench.dice import Dice
from flagbridge.workbench.founding import SCHEMAS, schema_comment
from flagbridge.workbench.opening import Opened, allowed_view, open_campaign
from flagbridge.workbench.unsaved import UnsavedTurn


def order_sheet_text(root: Path, faction: str, *, gm: bool) -> list[str]:
    """That faction's order sheet, as lines for a chat."""
    opened = open_campaign(root, gm=gm)
    seen = pipeline.view_of(
        opened.chronicle, allowed_view(opened.campaign.gm_plays, View(faction=faction, gm=gm))
    )
    return list(as_text(pipeline.order_sheet_of(seen), seen.now.factions[seen.viewer].name))


def draft(opened: Opened, turn: Turn) -> tuple[UnsavedTurn, list[str]]:
    """The GM's file round the orders that are in, and warnings. A file that is `collecting` is kept."""
    campaign, now, call = opened.campaign, opened.chronicle.now, opened.chronicle.call
    drafts = games.load(campaign.rules).drafts
    # Goes that wait for a battle are received later. Any other faction whose orders are not in holds.
    later = call.so_far.yet_to_play if call and call.so_far and call.stage is BATTLES else ()
    holders = {each.id for each in now.players if not turn.has_all_orders(each.name) and each.id not in later}
    stand_ins = [each for each in drafts.stand_ins(now) if each.faction in holders]
    unsaved = _on_trial(opened, turn, stand_ins)
    ahead = unsaved.played(rest_hold=True)
    # Where the GM is still to type the orders, any fleet may yet leave.
    has_orders = bool(turn.order_files or any(turn.orders.values()))
    if has_orders and (rolls := drafts.rolls(ahead.chronicle.now, Dice(campaign.root, turn.turn).roll)):
        unsaved.rolls += rolls
        ahead = unsaved.played(rest_hold=True)
    cause = _why_open(ahead, has_orders=has_orders)
    unsaved.is_open = bool(cause)
    if not turn.at().file:
        advice = _advice(opened, turn, ahead.chronicle.now, holders, later)
        lines = [schema_comment("turn")] if (campaign.root / SCHEMAS / "turn.json").is_file() else []
        unsaved.data = ("\n".join([*lines, *_page(now, turn.turn, cause, advice)]) + "\n").encode()
    warnings = [_stood_in(opened, each) for each in stand_ins]
    if has_orders and not later:
        warnings += _holding(turn, ahead.chronicle.now)
    if cause:
        warnings.append(f"the turn is open, since {cause}. `flagbridge next` says what it needs")
    return unsaved, warnings


def _on_trial(opened: Opened, turn: Turn, stand_ins: list[StandIn]) -> UnsavedTurn:
    """The coming turn, left open."""
    campaign, orders = opened.campaign, defaultdict(list)
    for each in stand_ins:
        orders[opened.chronicle.now.factions[each.faction].name].append(each.order)
    if file := turn.at().file:
        data = files.read(campaign.root, file)
    else:
        file = saving.free_name(campaign.root, f"turns/{turn.turn:03}")
        data = (
            f"turn: {turn.turn}\nopen: true\norders: {inline({} if campaign.gm_plays else orders)}\n".encode()
        )
    unsaved = UnsavedTurn(opened, turn.turn, file, data, is_new=True)
    if campaign.gm_plays:
        unsaved.stand_ins = orders
    return unsaved


def _advice(opened: Opened, turn: Turn, ahead: Position, holders: set[str], later: Container[str]) -> Advice:
    now, call = opened.chronicle.now, opened.chronicle.call
    advice = games.load(opened.campaign.rules).drafts.advice(now, (call and call.start) or now, ahead)
    if opened.campaign.gm_plays:
        # Even the list of prices tells which navies the others use.
        advice.lines, advice.prices = {}, ()
    advice.lines = {
        each.id: [
            *_where_orders_are(turn, each.name, is_awaited=each.id in later),
            *(advice.lines.get(each.id, ()) if each.id in holders else ()),
        ]
        for each in now.players
    }
    return advice


def _stood_in(opened: Opened, stand_in: StandIn) -> str:
    if not opened.campaign.gm_plays:
        return stand_in.warning
    name = opened.chronicle.now.factions[stand_in.faction].name
    return f"{name} had an order that it could not leave out, and a stand-in for that is in the turn's annex"


def _where_orders_are(turn_in_hand: Turn, faction: str, *, is_awaited: bool) -> list[str]:
    if file := turn_in_hand.order_files.get(fold(faction)):
        return [comment(f"Its {'orders' if file.is_whole else 'builds'} are in {file.at().file}")]
    return [comment("Its go is still to be received")] if is_awaited else []


def _holding(turn: Turn, ahead: Position) -> list[str]:
    late = [each.name for each in ahead.players if not (turn.has_all_orders(each.name) or each.eliminated)]
    verbs = "has not handed in, and holds" if len(late) == 1 else "have not handed in, and hold"
    return [f"{listing(late, most=len(late))} {verbs}"] if late else []


def _why_open(ahead: Opened, *, has_orders: bool) -> str:
    """It is written in the GM's file, so where the GM plays it names nothing."""
    drafts, now = games.load(ahead.campaign.rules).drafts, ahead.chronicle.now
    if ahead.campaign.gm_plays:
        may_need_dice = not has_orders and drafts.has_guards(now)
        return "a battle is due" if now.due_now else "no orders are in" if may_need_dice else ""
    places = listing(dict.fromkeys(battle.system.name for battle in now.due_now))
    causes = [f"as things stand a battle is due at {places}"] if places else []
    if has_orders:
        causes += [opening.summary for opening in drafts.openings(now)]
    elif drafts.has_guards(now):
        causes.append("`flagbridge next` must roll for the guards once the orders are typed")
    return listing(causes)


def _page(now: Position, number: int, why_open: str, advice: Advice) -> list[str]:
    lines = [f"turn: {number}", "title:", "notes:", "orders_due:   # when the next turn's orders are due"]
    tabletop = advice.records_battles
    if why_open:
        lines += [*remark(f"{WHY_OPEN} {why_open}."), "open: true"]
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
