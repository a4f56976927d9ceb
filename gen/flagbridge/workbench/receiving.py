"""Takes a player's orders: sees whether they may be given now, tries them, and stores them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.coming import Coming, Stage
from flagbridge.chronicle.record import Chronicle
from flagbridge.engine.collecting import in_words
from flagbridge.names import fold, listing
from flagbridge.problems import Problem
from flagbridge.source import files
from flagbridge.source.campaign import Campaign
from flagbridge.source.common import OrderFile, Turn
from flagbridge.source.writing import inline
from flagbridge.workbench import CannotDo, intake, saving, summary
from flagbridge.workbench.intake import Orders, Refused
from flagbridge.workbench.opening import open_campaign

# The lines of a stored file that come before its orders.
_HEADING = 3
_MOST_REASONS = 10


class Held(Exception):
    """Only the GM can let these orders in."""

    def __init__(self, reason: str, remedy: str) -> None:
        super().__init__(reason)
        self.remedy = remedy


class Receipt(NamedTuple):
    # For the player.
    reply: str
    # Where the orders are stored. Empty if they were not taken.
    file: str = ""
    # For the GM: how to let in orders that only the GM can.
    remedy: str = ""
    # For the GM: what the campaign now waits for. Empty if it has errors.
    progress: str = ""


def receive(root: Path, message: bytes, sender: str, *, force: bool) -> Receipt:
    with saving.locked(root):
        reader = pipeline.new_reader()
        campaign, chronicle, _ = open_campaign(root, reader)
        inbox = Inbox(campaign, chronicle, sender, force=force)
        try:
            receipt = inbox.receive(message)
        except Refused as refusal:
            return Receipt(_refusal(inbox.name, refusal.args))
        except Held as held:
            return Receipt(_refusal(inbox.name, held.args), remedy=held.remedy)
        after, problems = pipeline.play(root, reader=reader)
    if after is None or any(problem.severity == "error" for problem in problems):
        return receipt
    return receipt._replace(progress=summary.progress(after))


def _refusal(faction: str, reasons: Sequence[str]) -> str:
    more = ["There are more faults after these."] if len(reasons) > _MOST_REASONS else []
    return "\n\n".join([f"This message from {faction} was not accepted.", *reasons[:_MOST_REASONS], *more])


class Inbox:
    """One faction's orders, on their way into a campaign that has no errors in its played turns."""

    def __init__(self, campaign: Campaign, chronicle: Chronicle, sender: str, *, force: bool) -> None:
        self.campaign, self.now, self.coming = campaign, chronicle.now, chronicle.coming
        self.force = force
        self.names = chronicle.player_names()
        ids = {fold(name): faction for faction, name in self.names.items()}
        if fold(sender) not in ids:
            raise CannotDo(f"there is no faction {sender}: choose from {listing(self.names.values(), 'or')}")
        self.faction = ids[fold(sender)]
        self.name = self.names[self.faction]

    def receive(self, message: bytes) -> Receipt:
        """Raises `Refused` or `Held`, having stored nothing."""
        meant = self.coming.turn if self.coming else self.now.turn + 1
        sent = intake.orders_in(message, self.campaign.rules, meant, self.name)
        turn = self._turn(sent.entry.turn)
        stored = turn.order_files.get(fold(self.name))
        old_file = self._file_held(turn)
        only_builds = self._is_only_builds(sent, stored)
        if old_file and (only_builds or stored is None or stored.is_whole):
            what = "builds" if only_builds else "orders"
            self._need_force(f"{self.name}'s {what} for turn {turn.turn} are already in.", "replaces them")
        old = self._read(old_file) if old_file and stored else None
        old_builds, old_go = (old.builds, old.go) if old else ([], [])
        # A message replaces only its own part of the file.
        before = [] if only_builds or sent.builds else old_builds
        after = old_go if only_builds else []
        has_go = not only_builds or bool(stored and stored.is_whole)
        file = old_file or saving.free_name(self.campaign.root, f"turns/{turn.turn:03}-{self.faction}")
        text = self._text(turn.turn, [*before, *sent.lines, *after], has_go=has_go)
        whole = intake.read(text, file, self.campaign.rules)
        doubts = self._try(turn, whole, sent=range(len(before), len(before) + len(sent.lines)))
        changes_builds = (only_builds or sent.builds) and sent.builds != old_builds
        if changes_builds and not self._at(turn, Stage.BUILDS):
            self._need_force(f"The builds for turn {turn.turn} are over.", "changes them")
        saving.save(self.campaign.root, {file: text.encode()})
        return Receipt(self._reply(whole.entry, doubts), file)

    def _need_force(self, reason: str, effect: str) -> None:
        if not self.force:
            raise Held(reason, f"nothing was stored; `--force` {effect}")

    def _at(self, turn: Turn, stage: Stage) -> bool:
        return self.coming is not None and (self.coming.turn, self.coming.stage) == (turn.turn, stage)

    def _turn(self, number: int) -> Turn:
        coming = self.coming
        if played := self.campaign.turn(number):
            if coming is None or coming.turn != number:
                self._need_force(f"Turn {number} has been played.", "changes a turn that is played")
            elif self.faction not in (*coming.awaited, *self.now.to_go):
                self._need_force(f"{self.name}'s go in turn {number} has been played.", "changes it")
            return played
        if coming is None or self.campaign.coming is None:
            raise Held("The campaign is over.", "nothing was stored, since there is no next turn")
        if number != coming.turn:
            raise Refused(f"They are for turn {number}, and orders are now for turn {coming.turn}.")
        if self.now.open:
            raise Refused(f"Turn {self.now.turn} is still open. Send them again once its battles are fought.")
        return self.campaign.coming

    def _file_held(self, turn: Turn) -> str:
        """The file that has this faction's orders for the turn, even if it cannot be read."""
        key = fold(self.name)
        if turn.has_typed(self.name):
            reason = f"{self.name}'s orders for turn {turn.turn} are already in."
            raise Held(
                reason, f"nothing was stored; to replace them, first take them out of {turn.at().file}"
            )
        labels = self.campaign.labels
        return next((each.file for each in labels if (each.turn, fold(each.faction)) == (turn.turn, key)), "")

    def _is_only_builds(self, sent: Orders, stored: OrderFile | None) -> bool:
        """Whether these are the builds that come before the goes, and not a go."""
        if sent.stage is Stage.BUILDS and sent.go:
            raise Refused("It is headed `stage: builds`, and has other orders. Send those with your go.")
        if sent.stage:
            return sent.stage is Stage.BUILDS
        coming = self.coming
        if not coming or coming.turn != sent.entry.turn or sent.go:
            return False
        # Builds that are sent a second time must not pass for a go in which nothing is done.
        return coming.stage is Stage.BUILDS or bool(sent.builds and stored and not stored.is_whole)

    def _read(self, file: str) -> Orders:
        return intake.read("\n".join(files.lines_of(self.campaign.root, file)), file, self.campaign.rules)

    def _text(self, turn: int, orders: list[str], *, has_go: bool) -> str:
        lines = [f"turn: {turn}", f"faction: {inline(self.name)}", "orders:" if orders else "orders: []"]
        lines += [f"- {order}" for order in orders]
        return "\n".join([*lines, *([] if has_go else ["builds_only: true"])]) + "\n"

    def _try(self, turn: Turn, orders: Orders, sent: range) -> list[str]:
        """Returns the warnings. Only the orders just `sent` are quoted: the GM may have edited the rest."""
        reached, found = pipeline.try_orders(self.campaign, turn.with_orders([orders.entry]), self.faction)
        file = orders.entry.at().file
        stage, awaited = (reached.stage, reached.awaited) if reached else (None, ())
        if reached and reached.leaves_out(self.faction):
            raise Refused(f"{self.name} has left the campaign, and gives no orders.")
        played = stage is Stage.ORDERS or (stage, awaited) == (Stage.GO, (self.faction,))

        def told(problem: Problem) -> str:
            index = problem.span.line - _HEADING - 1
            line = orders.lines[index] if problem.span.file == file and index in sent else ""
            return intake.explained(problem, line and f"line {problem.span.line}, {line}")

        def is_own(problem: Problem) -> bool:
            if problem.span.file == file:
                index = problem.span.line - _HEADING - 1
                return index in sent if problem.severity == "warning" else index >= 0
            # An order that is missing is blamed on the one, in an earlier turn, that called for it.
            earlier = self.campaign.turn_of.get(problem.span.file, turn.turn) < turn.turn
            return played and earlier and problem.severity == "error"

        own = list(filter(is_own, found))
        if errors := [told(problem) for problem in own if problem.severity == "error"]:
            raise Refused(*errors)
        if orders.entry.is_whole and not played:
            raise Refused(self._why_not_now(reached))
        return list(map(told, own))

    def _why_not_now(self, reached: Coming | None) -> str:
        if reached and reached.stage is Stage.BUILDS:
            return "Every player's builds come first. Send only your builds now, or `orders: []` for none."
        if reached and reached.awaited:
            return f"It is {self.names[reached.awaited[0]]}'s go. Send yours when it comes round."
        if reached and reached.stage is Stage.BATTLES:
            return "A battle must be fought before your go. Send it again after that."
        return f"{self.name} has no go to make in this turn."

    def _reply(self, orders: OrderFile, doubts: list[str]) -> str:
        what = "orders" if orders.is_whole else "builds"
        listed = [f"  {in_words(order)}" for order in orders.orders] or ["  none"]
        parts = ["\n".join([f"{self.name}'s {what} for turn {orders.turn} are in:", *listed])]
        if not orders.is_whole:
            parts.append("Send your go when it comes round.")
        if doubts:
            parts += ["They are legal, but check that you meant this:", *doubts]
        return "\n\n".join(parts)
