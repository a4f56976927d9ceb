"""Takes a player's orders: sees whether they may be given now, tries them, and stores them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.calls import CallForOrders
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
        self.campaign, self.now, self.call = campaign, chronicle.now, chronicle.call
        self.force = force
        self.names = chronicle.player_names()
        ids = {fold(name): faction for faction, name in self.names.items()}
        if fold(sender) not in ids:
            raise CannotDo(f"there is no faction {sender}: choose from {listing(self.names.values(), 'or')}")
        self.faction = ids[fold(sender)]
        self.name = self.names[self.faction]

    def receive(self, message: bytes) -> Receipt:
        """Raises `Refused` or `Held`, having stored nothing."""
        meant = self.call.turn if self.call else self.now.turn + 1
        sent = intake.orders_in(intake.text_of(message), self.campaign.rules, meant, self.name)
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
        if changes_builds and not self._is_time_for_builds(turn):
            self._need_force(f"The builds for turn {turn.turn} are over.", "changes them")
        saving.save(self.campaign.root, {file: text.encode()})
        return Receipt(self._reply(whole.entry, doubts), file)

    def _need_force(self, reason: str, effect: str) -> None:
        if not self.force:
            raise Held(reason, f"nothing was stored; `--force` {effect}")

    def _is_time_for_builds(self, turn: Turn) -> bool:
        return self.call is not None and self.call.turn == turn.turn and self.call.stage.is_first

    def _turn(self, number: int) -> Turn:
        call = self.call
        if played := self.campaign.turn(number):
            if call is None or call.turn != number:
                self._need_force(f"Turn {number} has been played.", "changes a turn that is played")
            elif self.faction not in (*call.awaited, *self.now.yet_to_play):
                self._need_force(f"{self.name}'s go in turn {number} has been played.", "changes it")
            return played
        if call is None or self.campaign.next_turn is None:
            raise Held("The campaign is over.", "nothing was stored, since there is no next turn")
        if number != call.turn:
            raise Refused(f"They are for turn {number}, and orders are now for turn {call.turn}.")
        if self.now.open:
            raise Refused(f"Turn {self.now.turn} is still open. Send them again once its battles are fought.")
        return self.campaign.next_turn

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
        if sent.stage:
            says_builds = sent.stage == sent.entry.stages[0]
            if says_builds and sent.go:
                raise Refused(
                    f"It is headed `stage: {sent.stage}`, and has other orders. Send those with your go."
                )
            return says_builds
        call = self.call
        if not call or call.turn != sent.entry.turn or sent.go:
            return False
        # Builds that are sent a second time must not pass for a go in which nothing is done.
        return call.stage.is_first or bool(sent.builds and stored and not stored.is_whole)

    def _read(self, file: str) -> Orders:
        return intake.read("\n".join(files.lines_of(self.campaign.root, file)), file, self.campaign.rules)

    def _text(self, turn: int, orders: list[str], *, has_go: bool) -> str:
        lines = [f"turn: {turn}", f"faction: {inline(self.name)}", "orders:" if orders else "orders: []"]
        lines += [f"- {order}" for order in orders]
        return "\n".join([*lines, *([] if has_go else ["builds_only: true"])]) + "\n"

    def _try(self, turn: Turn, orders: Orders, sent: range) -> list[str]:
        """Returns the warnings. Only the orders just `sent` are quoted: the GM may have edited the rest."""
        entry, file = orders.entry, orders.entry.at().file
        rehearsal = pipeline.rehearse(self.campaign, turn.with_orders([entry]))
        if rehearsal.waits_for and rehearsal.waits_for.leaves_out(self.faction):
            raise Refused(f"{self.name} has left the campaign, and gives no orders.")

        def index_of(problem: Problem) -> int | None:
            """None for an order that is missing, which is blamed on no line."""
            return problem.span.line - _HEADING - 1 if problem.span.file == file else None

        def told(problem: Problem) -> str:
            index = index_of(problem)
            line = (
                f"line {problem.span.line}, {orders.lines[index]}"
                if index is not None and index in sent
                else ""
            )
            return intake.explained(problem, line)

        found: list[Problem] = []
        has_had_go = False
        for call in rehearsal.calls:
            is_own = not call.stage.in_turn or call.awaited == (self.faction,)
            if is_own and (call.stage.is_first or entry.is_whole):
                found += pipeline.try_orders(self.campaign.rules, rehearsal, call, self.faction, entry.orders)
                has_had_go = not call.stage.is_first
        if errors := [told(problem) for problem in found if problem.severity == "error"]:
            raise Refused(*errors)
        if entry.is_whole and not has_had_go:
            raise Refused(self._why_not_now(rehearsal.waits_for))
        return [told(problem) for problem in found if index_of(problem) in sent]

    def _why_not_now(self, waits_for: CallForOrders | None) -> str:
        if waits_for and waits_for.stage.too_early:
            return waits_for.stage.too_early
        if waits_for and waits_for.awaited:
            return f"It is {self.names[waits_for.awaited[0]]}'s go. Send yours when it comes round."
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
