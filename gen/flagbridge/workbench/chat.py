"""Takes every sealed message in a pasted chat, and says what came of them in words that all may read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from flagbridge import games, pipeline
from flagbridge.chronicle.calls import ORDERS
from flagbridge.names import fold, listing
from flagbridge.source import invitations
from flagbridge.source.sealed import Sealed, Unopened, sealed_in
from flagbridge.workbench import results, saving, status
from flagbridge.workbench.correspondence import Correspondence, oldest_live_turn, reasons_in_words
from flagbridge.workbench.inbox import Held, Inbox, TooSoon
from flagbridge.workbench.intake import Refused
from flagbridge.workbench.opening import Opened, open_campaign, reopened

_RESULT = "result"


class Digest(NamedTuple):
    # Safe to post where every player reads. Empty if the text has no sealed message.
    lines: list[str]
    # Whether a message that still matters was refused, or could not be opened.
    has_failures: bool
    # For the GM: what the campaign now waits for. Empty if it has errors.
    progress: str
    remedies: Sequence[str] = ()


def receive(root: Path, text: str, *, force: bool, gm: bool) -> Digest:
    """With `force`, it also takes late orders for the last turn that was played."""
    with saving.locked(root):
        chat = _Chat(root, force=force, gm=gm)
        found = list(dict.fromkeys(sealed_in(text, invitations.read(root).values())))
        if not found:
            return Digest([], has_failures=True, progress="")
        chat.take_all([each for each in found if isinstance(each, Sealed)])
        after = reopened(chat.opened, chat.reader) if chat.opened.has_errors else chat.opened
    opened = after or chat.opened
    unopened = dict.fromkeys(each for each in _not_sent_again(found) if _may_matter(opened, each))
    lines = [*chat.news(), *(_why_unopened(opened, each) for each in unopened), *status.for_the_chat(opened)]
    # Two campaigns may share a chat, so the other's messages are a failure only if there is nothing else.
    is_all_unopened = not any(isinstance(each, Sealed) for each in found)
    lost = [each for each in unopened if is_all_unopened or _is_ours(opened, each)]
    progress = status.progress(after) if after else ""
    return Digest(lines, bool(chat.refused or chat.early or lost), progress, chat.remedies)


class _Chat:
    def __init__(self, root: Path, *, force: bool, gm: bool) -> None:
        self.root, self.force, self.reader = root, force, pipeline.new_reader()
        self.opened = open_campaign(root, self.reader, gm=gm)
        self.ids = {fold(name): faction for faction, name in self.opened.chronicle.player_names().items()}
        self.correspondence = Correspondence(root)
        self.taken: list[Sealed] = []
        self.refused: list[Sealed] = []
        self.late: list[Sealed] = []
        self.early: list[Sealed] = []
        # For the GM: how to let in what only the GM can.
        self.remedies: list[str] = []

    def take_all(self, messages: list[Sealed]) -> None:
        topics: dict[tuple[str, int, str], list[Sealed]] = {}
        known = (each for each in messages if fold(each.faction) in self.ids)
        for message in sorted(known, key=self._place_in_play):
            topics.setdefault((message.faction, message.turn, message.stage), []).append(message)
        try:
            for rivals in topics.values():
                self._take_latest(sorted(rivals, key=lambda each: -each.made))
        finally:
            self.correspondence.save(self.opened.chronicle)

    def _place_in_play(self, message: Sealed) -> tuple[int, int, int]:
        """Results come first, since the goes that follow a battle wait for it."""
        stages = games.load(self.opened.campaign.rules).grammar.order_file.stages
        stage = stages.index(message.stage) if message.stage in stages else -1
        seat = 0 if _is_result(message) else list(self.ids).index(fold(message.faction))
        is_go = stage > 0
        if not is_go and self.opened.campaign.is_gms(message.faction):
            seat = -1
        return message.turn, stage, seat

    def _take_latest(self, rivals: list[Sealed]) -> None:
        """The latest that is legal is stored, just as if each had been received when it was made."""
        latest = rivals[0]
        before = self.correspondence.latest(latest.faction, latest.turn, latest.stage)
        if not self._is_wanted(latest):
            is_new = latest.made > before.made and latest.turn == self.opened.chronicle.now.turn
            if is_new and not _is_result(latest):
                reply = f"Turn {latest.turn} had already been played."
                self.correspondence.note(before._replace(made=latest.made, reply=reply))
                self.late.append(latest)
            return
        # If the GM has deleted the file that a message was stored in, pasting it again brings it back.
        after = before = before if self._is_stored(latest) else before._replace(taken=0)
        for message in (each for each in rivals if each.made > before.taken):
            try:
                reply = self._take(message)
            except TooSoon:
                self.early.append(message)
                break
            except (Refused, Held) as refusal:
                if message is latest and isinstance(refusal, Held):
                    self.remedies.append(f"{message.faction}'s message was held: {refusal.remedy}")
                if message is latest and message.made >= before.made:
                    after = after._replace(made=message.made, reply=reasons_in_words(refusal.args))
                    self.refused.append(message)
                continue
            self.taken.append(message)
            after = after._replace(taken=message.made)
            after = after._replace(made=message.made, reply=reply) if message.made >= after.made else after
            break
        if after != before:
            self.correspondence.note(after)

    def _is_wanted(self, message: Sealed) -> bool:
        chronicle = self.opened.chronicle
        if _is_result(message):
            has_battles = bool(chronicle.in_play.due or chronicle.in_play.open)
            return has_battles and message.turn >= oldest_live_turn(chronicle)
        call = chronicle.call
        if call and message.turn >= call.turn:
            return True
        # Once anyone has answered a turn, what was late for it stays out.
        return self.force and message.turn == chronicle.now.turn and not (call and call.handed_in)

    def _is_stored(self, message: Sealed) -> bool:
        campaign = self.opened.campaign
        turn = campaign.turn(message.turn) or campaign.next_turn
        return _is_result(message) or (turn is not None and turn.has_handed_in(message.faction))

    def _take(self, message: Sealed) -> str:
        """Stores it, and returns whatever its player must still be told."""
        faction = self.ids[fold(message.faction)]
        if _is_result(message):
            results.take(self.opened, faction, message.text)
            reply = ""
        else:
            stored = Inbox(self.opened, faction, force=self.force, latest_wins=True).receive(message.text)
            reply = stored.reply if stored.has_doubts else ""
        call = self.opened.chronicle.call
        is_gms = self.opened.campaign.is_gms(message.faction)
        if (
            call
            and (call.turn, call.stage, message.stage) == (message.turn, ORDERS, ORDERS.name)
            and not is_gms
        ):
            # Orders that are given at the same time do not depend on each other, so no replay is needed.
            chronicle = replace(self.opened.chronicle, call=call.answered_by(faction))
            self.opened = replace(self.opened, campaign=self.reader.read(self.root), chronicle=chronicle)
        else:
            self.opened = open_campaign(self.root, self.reader, gm=self.opened.gm)
        return reply

    def news(self) -> Iterator[str]:
        if self.taken:
            yield f"Taken: {_listed(self.taken)}."
        if self.refused:
            yield f"Not accepted: {_listed(self.refused)}. Your own page will say why."
        if self.early:
            yield f"Not taken until the GM's own orders are in: {_listed(self.early)}."
        if self.late:
            yield f"Too late for turn {self.late[0].turn}: {_listed(self.late)}."


def _is_result(message: Sealed) -> bool:
    return message.stage.startswith(_RESULT)


def _listed(messages: list[Sealed]) -> str:
    """A stage is the sender's own word, so only one that we know is repeated."""
    kinds = (each.stage.partition(" ")[0] for each in messages)
    named = (kind if kind in (_RESULT, "builds", "go") else "orders" for kind in kinds)
    things = list(
        dict.fromkeys(f"{each.faction}'s {kind}" for each, kind in zip(messages, named, strict=True))
    )
    return listing(things, most=len(things))


def _not_sent_again(found: list[Sealed | Unopened]) -> Iterator[Unopened]:
    last = {each.faction: place for place, each in enumerate(found) if isinstance(each, Sealed)}
    for place, each in enumerate(found):
        if isinstance(each, Unopened):
            senders = [each.faction] if each.faction else [n for n in last if f": {n}, turn " in each.label]
            if all(last.get(sender, -1) < place for sender in senders):
                yield each


def _is_ours(opened: Opened, word: Unopened) -> bool:
    return bool(word.faction) or not word.label or fold(opened.chronicle.title) in fold(word.label)


def _may_matter(opened: Opened, word: Unopened) -> bool:
    now = opened.chronicle.now
    return not _is_ours(opened, word) or word.turn is None or word.turn >= now.turn + (not now.open)


def _why_unopened(opened: Opened, word: Unopened) -> str:
    named = f"The message “{word.label}”" if word.label else "A message"
    if word.faction:
        return f"{named} from {word.faction} was cut short or altered. Copy it again, and send all of it."
    if not word.label:
        return f"{named} is from another campaign, or a link that has ended."
    if _is_ours(opened, word):
        return f"{named} was made with a link that has ended. Send it again from your new link."
    return f"{named} is from another campaign."
