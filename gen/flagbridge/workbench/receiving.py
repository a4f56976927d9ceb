"""Takes one typed message, whose sender the GM names."""

import time
from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.names import fold, listing
from flagbridge.workbench import CannotDo, results, saving, status
from flagbridge.workbench.correspondence import Correspondence, reasons_in_words
from flagbridge.workbench.inbox import Held, Inbox
from flagbridge.workbench.intake import Refused
from flagbridge.workbench.opening import Opened, open_campaign, reopened


class Receipt(NamedTuple):
    # For the player.
    reply: str
    # Where the message is stored. Empty if it was not taken.
    file: str = ""
    # For the GM: how to let in orders that only the GM can.
    remedy: str = ""
    # For the GM: what the campaign now waits for. Empty if it has errors.
    progress: str = ""


def receive(root: Path, text: str, sender: str, *, force: bool) -> Receipt:
    with saving.locked(root):
        reader = pipeline.new_reader()
        opened = open_campaign(root, reader)
        names = opened.chronicle.player_names()
        faction = next((faction for faction, name in names.items() if fold(name) == fold(sender)), None)
        if faction is None:
            raise CannotDo(f"there is no faction {sender}: choose from {listing(names.values(), 'or')}")
        try:
            file, reply = _take(opened, faction, text, force=force)
        except (Refused, Held) as refusal:
            reply = (
                f"This message from {names[faction]} was not accepted.\n\n{reasons_in_words(refusal.args)}"
            )
            return Receipt(reply, remedy=refusal.remedy if isinstance(refusal, Held) else "")
        after = reopened(root, reader)
    return Receipt(reply, file, progress=status.progress(after) if after else "")


def _take(opened: Opened, faction: str, text: str, *, force: bool) -> tuple[str, str]:
    if results.is_result(text):
        taken = results.take(opened, faction, text)
        return taken.file, taken.reply
    stored = Inbox(opened, faction, force=force).receive(text)
    if opened.campaign.invited:
        # No sealed message that was made before now may replace these orders.
        correspondence, now = Correspondence(opened.campaign.root), time.time_ns() // 1_000_000
        earlier = correspondence.latest(opened.chronicle.player_names()[faction], stored.turn, stored.stage)
        correspondence.note(earlier._replace(made=now, taken=now, reply=""))
        correspondence.save(opened.chronicle)
    return stored.file, stored.reply
