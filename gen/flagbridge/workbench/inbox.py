"""One faction's orders, on their way in: sees whether they may be given now, tries them, and stores them."""

from collections.abc import Mapping
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.calls import BATTLES, ORDERS, CallForOrders
from flagbridge.engine.collecting import in_words
from flagbridge.names import fold
from flagbridge.problems import Problem
from flagbridge.source import files
from flagbridge.source.common import OrderFile, Turn
from flagbridge.source.writing import inline
from flagbridge.workbench import intake, saving
from flagbridge.workbench.intake import Orders, Refused
from flagbridge.workbench.opening import Opened

# The lines of a stored file that come before its orders.
_HEADING = 3


class Held(Exception):
    """Only the GM can let these orders in."""

    def __init__(self, reason: str, remedy: str) -> None:
        super().__init__(reason)
        self.remedy = remedy


class TooSoon(Held):
    """The GM plays, and their own orders are not yet in."""


class Stored(NamedTuple):
    file: str
    turn: int
    stage: str
    # For the player: the orders as they were taken, and whatever they should check.
    reply: str
    has_doubts: bool


class Inbox:
    """For a campaign that has no errors in its played turns."""

    def __init__(self, opened: Opened, faction: str, *, force: bool, latest_wins: bool = False) -> None:
        """With `latest_wins`, orders replace the earlier ones unasked, until another player has answered."""
        self.campaign, self.chronicle = opened.campaign, opened.chronicle
        self.now, self.call, self.names = (
            self.chronicle.now,
            self.chronicle.call,
            self.chronicle.player_names(),
        )
        self.faction, self.name = faction, self.names[faction]
        self.force, self.latest_wins = force, latest_wins
        self.is_gms = self.campaign.is_gms(self.name)
        self.is_too_soon = opened.awaits_gm and not self.is_gms

    def receive(self, message: str) -> Stored:
        """Raises `Refused` or `Held`, having stored nothing."""
        meant = self.call.turn if self.call else self.now.turn + 1
        sent = intake.orders_in(message, self.campaign.rules, meant, self.name)
        turn = self._turn(sent.entry.turn)
        if self.is_too_soon and self.call and turn.turn == self.call.turn:
            raise TooSoon(
                "The GM plays too, and their orders come first.", "nothing was stored; give your own"
            )
        stored = turn.order_files.get(fold(self.name))
        old_file = self._file_held(turn)
        only_builds = self._is_only_builds(sent, stored)
        if old_file and (only_builds or stored is None or stored.is_whole) and not self._may_replace(turn):
            what = "builds" if only_builds else "orders"
            self._need_force(f"{self.name}'s {what} for turn {turn.turn} are already in.", "replaces them")
        old = self._read(old_file) if old_file and stored else None
        old_builds, old_go = (old.builds, old.go) if old else ([], [])
        # A message replaces only its own part of the file.
        before = [] if only_builds or sent.builds else old_builds
        after = old_go if only_builds else []
        has_go = not only_builds or bool(stored and stored.is_whole)
        file = old_file or saving.free_name(self.campaign.root, f"turns/{turn.turn:03}-{self.faction}")
        text = self._text(turn.turn, [*before, *_with_gms_keys(sent, old), *after], has_go=has_go)
        whole = intake.read(text, file, self.campaign.rules)
        doubts = self._try(turn, whole.entry, dict(enumerate(sent.lines, _HEADING + 1 + len(before))))
        if (only_builds or sent.builds) and whole.builds != old_builds and not self._is_time_for_builds(turn):
            self._need_force(f"The builds for turn {turn.turn} are over.", "changes them")
        if self.is_gms and self._is_late_change(turn, old, whole):
            self._need_force("Another player's orders are in.", "changes yours, and every faction is told so")
            text += "changed_late: true\n"
        elif stored and stored.changed_late:
            text += "changed_late: true\n"
        saving.save(self.campaign.root, {file: text.encode()})
        builds, go = sent.entry.stages or (ORDERS.name, ORDERS.name)
        return Stored(
            file,
            turn.turn,
            builds if only_builds else go,
            self._reply(whole.entry, doubts, sent.passed_over),
            bool(doubts or sent.passed_over),
        )

    def _need_force(self, reason: str, effect: str) -> None:
        if not self.force:
            raise Held(reason, f"nothing was stored; `--force` {effect}")

    def _may_replace(self, turn: Turn) -> bool:
        call = self.call
        if not (self.latest_wins and call and call.turn == turn.turn):
            return False
        if call.stage is ORDERS or call.stage.is_first:
            return True
        # A go stands once the next player has answered it, or a battle has come of it.
        later = list(self.names.values())[list(self.names).index(self.faction) + 1 :]
        has_battles = call.stage is BATTLES or (self.now.turn == turn.turn and bool(self.now.battles))
        return not (has_battles or any(map(turn.has_all_orders, later)))

    def _is_late_change(self, turn: Turn, old: Orders | None, new: Orders) -> bool:
        """Whether it alters what the GM gave at the same time as another player, or in a played turn."""
        if not any(turn.has_handed_in(name) for name in self.names.values() if name != self.name):
            return False
        if new.entry.stages and self.call and self.call.turn == turn.turn:
            return new.builds != (old.builds if old else [])
        return old is None or new.lines != old.lines

    def _is_time_for_builds(self, turn: Turn) -> bool:
        return self.call is not None and self.call.turn == turn.turn and self.call.stage.is_first

    def _turn(self, number: int) -> Turn:
        call = self.call
        if played := self.campaign.turn(number):
            if call is None or call.turn != number:
                self._need_force(f"Turn {number} has been played.", "changes a turn that is played")
            elif not (self.faction in (*call.awaited, *self.now.yet_to_play) or self._may_replace(played)):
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
        if typed := next((given for name, given in turn.typed_orders.items() if name.key == key), ()):
            reason = f"{self.name}'s orders for turn {turn.turn} are already in."
            raise Held(
                reason, f"nothing was stored; to replace them, first take them out of {typed[0].at().file}"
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

    def _try(self, turn: Turn, entry: OrderFile, sent: Mapping[int, str]) -> list[str]:
        """Returns the warnings. Only what was `sent`, by line, is quoted: the GM may have edited the rest."""
        rehearsal = self._rehearsal(turn, entry)
        if rehearsal.waits_for and rehearsal.waits_for.leaves_out(self.faction):
            raise Refused(f"{self.name} has left the campaign, and gives no orders.")

        def quoted(problem: Problem) -> str:
            file, line, *_ = problem.span
            return f"line {line}, {sent[line]}" if file == entry.at().file and line in sent else ""

        rules, has_go = self.campaign.rules, entry.is_whole
        found = pipeline.own_problems(rules, rehearsal, self.faction, entry.orders, has_go=has_go)
        if errors := [intake.explained(each, quoted(each)) for each in found if each.severity == "error"]:
            raise Refused(*errors)
        if has_go and all(call.stage.is_first for call in rehearsal.calls_on(self.faction)):
            raise Refused(self._why_not_now(rehearsal.waits_for))
        return [intake.explained(each, quoted(each)) for each in found if quoted(each)]

    def _rehearsal(self, turn: Turn, entry: OrderFile) -> pipeline.Rehearsal:
        if self.call and self.call.turn == turn.turn and self.call.stage is ORDERS:
            # Nobody's orders alter where the others start from, so the replay that has been made will serve.
            return pipeline.Rehearsal(self.chronicle.positions, [self.call], self.call)
        return pipeline.rehearse(self.campaign, turn.with_orders([entry]))

    def _why_not_now(self, waits_for: CallForOrders | None) -> str:
        if waits_for and waits_for.stage.too_early:
            return waits_for.stage.too_early
        if waits_for and waits_for.awaited:
            return f"It is {self.names[waits_for.awaited[0]]}'s go. Send yours when it comes round."
        return f"{self.name} has no go to make in this turn."

    def _reply(self, orders: OrderFile, doubts: list[str], passed_over: list[str]) -> str:
        what = "orders" if orders.is_whole else "builds"
        listed = [f"  {in_words(order)}" for order in orders.orders] or ["  none"]
        parts = ["\n".join([f"{self.name}'s {what} for turn {orders.turn} are in:", *listed])]
        if not orders.is_whole:
            parts.append("Send your go when it comes round.")
        if doubts:
            parts += ["They are legal, but check that you meant this:", *doubts]
        if passed_over:
            parts.append(
                "\n".join(["These lines were not taken as orders:", *(f"  {each}" for each in passed_over)])
            )
        return "\n\n".join(parts)


def _with_gms_keys(sent: Orders, old: Orders | None) -> list[str]:
    """The lines that were sent. An order that is sent again keeps the ruling or note that the GM gave it."""
    pairs = zip(old.entry.orders, old.lines, strict=True) if old else ()
    annotated = {in_words(order): line for order, line in pairs if any(map(order.gives, order.gms_keys()))}
    return [
        annotated.pop(in_words(order), line)
        for order, line in zip(sent.entry.orders, sent.lines, strict=True)
    ]
