"""Where the turn stands, who or what is awaited, and the one thing to do next. None of it tells an order."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from flagbridge import games
from flagbridge.chronicle.calls import BATTLES, CallForOrders
from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.names import as_sentence, listing
from flagbridge.source import destination
from flagbridge.workbench import results
from flagbridge.workbench.opening import Opened, open_campaign

_RECEIVE = "paste the players' messages into `flagbridge receive -`"
_RESULTS = (
    "paste the sides' results into `flagbridge receive -`, or see `flagbridge next` to write them yourself"
)


class Status(NamedTuple):
    headline: str
    details: list[str]
    next_step: str


def status(root: Path, *, gm: bool) -> Status:
    opened = open_campaign(root, gm=gm)
    chronicle, call = opened.chronicle, opened.chronicle.call
    details = [*(_who_is_in(call) if call else ()), *_battles(opened)]
    if call and call.orders_due and call.awaited:
        details.append(f"Due: {call.orders_due}")
    headline, next_step = _standing(opened)
    if opened.has_errors:
        next_step = "run `flagbridge check`, since some orders that are in have errors"
    return Status(f"{chronicle.title}: {headline}", details, next_step)


def publishing_command(root: Path) -> str:
    return f"flagbridge {'publish' if os.path.lexists(root / destination.FILE) else 'build'}"


def progress(opened: Opened) -> str:
    """For the GM, in one line: what the campaign waits for, and any command that would move it on."""
    headline, next_step = _standing(opened)
    return f"{headline}: {next_step}" if next_step.startswith("run") else headline


def for_the_chat(opened: Opened) -> list[str]:
    """Who is in and who is not, for every player to read. So it does not say who is fighting, or where."""
    call, now = opened.chronicle.call, opened.chronicle.now
    if call and call.stage is not BATTLES:
        return [f"{call.title}. {' '.join(_who_is_in(call))}"]
    if not (call or now.open):
        return ["The campaign is over."]
    battles = results.standing(opened.chronicle)
    if any(each.disagreement for each in battles):
        return ["Two results do not agree. If you have fought a battle, look at its briefing."]
    if battles or not now.open:
        return [f"Turn {now.turn + (not now.open)} waits for the results of its battles."]
    return [f"Turn {now.turn} has all its results, and waits for the GM."]


def _standing(opened: Opened) -> tuple[str, str]:
    """Where the turn stands, and the next step."""
    campaign, chronicle = opened.campaign, opened.chronicle
    call, now = chronicle.call, chronicle.now
    if chronicle.is_finished:
        return "the campaign is over", f"run `{publishing_command(campaign.root)}`, for the whole archive"
    if now.due_now and now.open:
        return f"turn {now.turn} is open, and a battle is due", _RESULTS
    if call and call.so_far and call.stage is BATTLES:
        return f"in turn {call.turn} a battle is due", _RESULTS
    if now.open and not (call and call.awaited):
        openings = games.load(campaign.rules).drafts.openings(opened.seen.now)
        close = "to see what the players may still try" if openings else "to close it"
        return f"turn {now.turn} is open, and no battle is due", f"run `flagbridge next` {close}"
    if call is None:
        return f"turn {now.turn + 1} cannot begin", "run `flagbridge check`"
    if not call.awaited:
        return f"all the orders for turn {call.turn} are in", "run `flagbridge next`"
    waits = f"turn {call.turn} waits for the {call.stage.name} of {_names(call, call.awaited)}"
    if opened.awaits_gm:
        return waits, "give your own orders from your private link, since nobody's are taken before yours"
    if campaign.invited or campaign.labels:
        return waits, _RECEIVE
    return (
        waits,
        "give each player a link with `flagbridge invite`, or type their orders after `flagbridge next`",
    )


def _names(call: CallForOrders, factions: Iterable[str]) -> str:
    return listing((call.names[faction] for faction in factions), most=len(call.names))


def _who_is_in(call: CallForOrders) -> Iterator[str]:
    if call.handed_in:
        yield f"In: {_names(call, call.handed_in)}."
    if call.changed_late:
        yield f"The GM changed the orders of {_names(call, call.changed_late)} after another's were in."
    if call.awaited:
        yield f"{'Next to go' if call.stage.in_turn else 'Still to come'}: {_names(call, call.awaited)}."


def _battles(opened: Opened) -> Iterator[str]:
    factions = opened.seen.now.factions
    for battle, awaited, disagreement in results.standing(opened.seen):
        names = (
            "whoever commands the neutrals" if each == NEUTRAL else factions[each].name for each in awaited
        )
        state = f"waits for the result of {listing(names)}" if awaited else f"is disputed: {disagreement}"
        yield as_sentence(f"the battle at {battle.system.name} {state}")
