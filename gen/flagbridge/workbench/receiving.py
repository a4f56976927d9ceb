"""Takes one typed message, whose sender the GM names."""

import time
from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.calls import BATTLES, ORDERS
from flagbridge.names import fold, listing
from flagbridge.workbench import CannotDo, results, saving, status
from flagbridge.workbench.correspondence import Correspondence, reasons_in_words
from flagbridge.workbench.inbox import Held, Inbox
from flagbridge.workbench.intake import Refused
from flagbridge.workbench.opening import Opened, open_campaign, reopened

_ON_THEIR_PAGE = "The reply will be on their own page."


class Receipt(NamedTuple):
    # For the player.
    reply: str
    # Where the message is stored. Empty if it was not taken.
    file: str = ""
    # For the GM: how to let in orders that only the GM can.
    remedy: str = ""
    # For the GM: what the campaign now waits for. Empty if it has errors.
    progress: str = ""


def receive(root: Path, text: str, sender: str, *, force: bool, gm: bool) -> Receipt:
    with saving.locked(root):
        reader = pipeline.new_reader()
        opened = open_campaign(root, reader, gm=gm)
        names = opened.chronicle.player_names()
        faction = next((faction for faction, name in names.items() if fold(name) == fold(sender)), None)
        if faction is None:
            raise CannotDo(f"there is no faction {sender}: choose from {listing(names.values(), 'or')}")
        try:
            receipt = _take(opened, faction, text, force=force)
        except Held as refusal:
            return Receipt(f"{_not_accepted(names[faction])}\n\n{refusal}", remedy=refusal.remedy)
        except Refused as refusal:
            return _refused(opened, names[faction], text, reasons_in_words(refusal.args))
        after = reopened(opened, reader)
    return receipt._replace(progress=status.progress(after) if after else "")


def _take(opened: Opened, faction: str, text: str, *, force: bool) -> Receipt:
    name = opened.chronicle.player_names()[faction]
    if results.is_result(text):
        file, reply = results.take(opened, faction, text)
        turn, stage = _meant(opened, text)
    else:
        file, turn, stage, reply, _ = Inbox(opened, faction, force=force).receive(text)
    is_shown = opened.may_show(name)
    if opened.campaign.invited or not is_shown:
        _note(opened, name, turn, stage, "" if is_shown else reply, is_taken=True)
    return Receipt(reply if is_shown else f"This message from {name} is in. {_ON_THEIR_PAGE}", file)


def _refused(opened: Opened, name: str, text: str, reasons: str) -> Receipt:
    if opened.may_show(name):
        return Receipt(f"{_not_accepted(name)}\n\n{reasons}")
    _note(opened, name, *_meant(opened, text), reasons, is_taken=False)
    return Receipt(f"{_not_accepted(name)} {_ON_THEIR_PAGE}")


def _not_accepted(name: str) -> str:
    return f"This message from {name} was not accepted."


def _meant(opened: Opened, text: str) -> tuple[int, str]:
    """The turn and the stage that a message is most likely for."""
    call, last = opened.chronicle.call, opened.chronicle.now
    if results.is_result(text):
        return call.turn if call and not last.open else last.turn, "result"
    return (
        (call.turn, ORDERS.name if call.stage is BATTLES else call.stage.name)
        if call
        else (last.turn, ORDERS.name)
    )


def _note(opened: Opened, name: str, turn: int, stage: str, reply: str, *, is_taken: bool) -> None:
    """Once a message is taken, no sealed one that was made before now may replace it."""
    correspondence, now = Correspondence(opened.campaign.root), time.time_ns() // 1_000_000
    earlier = correspondence.latest(name, turn, stage)
    correspondence.note(earlier._replace(made=now, taken=now if is_taken else earlier.taken, reply=reply))
    correspondence.save(opened.chronicle)
