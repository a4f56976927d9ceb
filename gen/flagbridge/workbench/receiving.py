"""Takes a player's orders: sees whether they may be given now, tries them, and stores them."""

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
from flagbridge.workbench import CannotDo, intake, saving
from flagbridge.workbench.intake import Orders, Refused

# The lines of a stored file that come before its orders.
_HEADING = 3


class Held(Exception):
    """Only the GM can let these orders in."""

    def __init__(self, reason: str, remedy: str) -> None:
        super().__init__(reason)
        self.remedy = remedy


class Receipt(NamedTuple):
    file: str
    reply: str


class Inbox:
    """One faction's orders, on their way into a campaign that has no errors in its played turns."""

    def __init__(self, campaign: Campaign, chronicle: Chronicle, sender: str, *, force: bool) -> None:
        self.campaign, self.now, self.coming = campaign, chronicle.now, chronicle.coming
        self.force = force
        self.names = self.coming.names if self.coming else {each.id: each.name for each in self.now.players}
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
        early = self._is_early(sent.entry, stored)
        if old_file and (early or stored is None or stored.is_whole):
            self._need_force(f"{self.name}'s orders for turn {turn.turn} are already in.", "replaces them")

        builds = self._builds(self._read(old_file)) if old_file and stored and not early else []
        kept = [] if self._builds(sent) else builds
        file = old_file or saving.free_name(self.campaign.root, f"turns/{turn.turn:03}-{self.faction}")
        text = self._text(turn.turn, [*kept, *sent.lines], early=early)
        whole = intake.read(text, file, self.campaign.rules)
        doubts = self._try(turn, whole, kept=len(kept))
        if not (early or self._at(turn, Stage.BUILDS)) and self._builds(sent) not in ([], builds):
            self._need_force(f"The builds for turn {turn.turn} are over.", "changes them")

        if old_file:
            saving.overwrite(self.campaign.root, file, text.encode())
        else:
            saving.create(self.campaign.root, {file: text.encode()})
        return Receipt(file, self._reply(whole.entry, doubts))

    def _need_force(self, reason: str, effect: str) -> None:
        if not self.force:
            raise Held(reason, f"nothing was stored; `--force` {effect}")

    def _at(self, turn: Turn, stage: Stage) -> bool:
        return self.coming is not None and (self.coming.turn, self.coming.stage) == (turn.turn, stage)

    def _turn(self, number: int) -> Turn:
        coming, played = self.coming, self.campaign.turns
        if 0 < number <= len(played):
            if coming is None or coming.turn != number:
                self._need_force(f"Turn {number} has been played.", "changes a turn that is played")
            elif self.faction not in (*coming.awaited, *self.now.to_go):
                self._need_force(f"{self.name}'s go in turn {number} has been played.", "changes it")
            return played[number - 1]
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
        if key not in turn.order_files and any(
            name.key == key and each for name, each in turn.orders.items()
        ):
            reason = f"{self.name}'s orders for turn {turn.turn} are already in."
            raise Held(
                reason, f"nothing was stored; to replace them, first take them out of {turn.at().file}"
            )
        labels = self.campaign.labels
        return next((each.file for each in labels if (each.turn, fold(each.faction)) == (turn.turn, key)), "")

    def _is_early(self, sent: OrderFile, stored: OrderFile | None) -> bool:
        """Whether these are only the builds that come before the goes."""
        coming = self.coming
        if not coming or coming.turn != sent.turn or any(o.verb not in sent.first_verbs for o in sent.orders):
            return False
        # Builds that are sent a second time must not pass for a go in which nothing is done.
        return coming.stage is Stage.BUILDS or bool(sent.orders and stored and not stored.is_whole)

    def _read(self, file: str) -> Orders:
        return intake.read("\n".join(files.lines_of(self.campaign.root, file)), file, self.campaign.rules)

    def _builds(self, orders: Orders) -> list[str]:
        pairs = zip(orders.entry.orders, orders.lines, strict=False)
        return [line for order, line in pairs if order.verb in orders.entry.first_verbs]

    def _text(self, turn: int, orders: list[str], *, early: bool) -> str:
        lines = [f"turn: {turn}", f"faction: {inline(self.name)}", "orders:" if orders else "orders: []"]
        lines += [f"- {order}" for order in orders]
        return "\n".join([*lines, *(["builds_only: true"] if early else [])]) + "\n"

    def _try(self, turn: Turn, orders: Orders, kept: int) -> list[str]:
        """The warnings. The first `kept` orders are not quoted, since the GM may have added to them."""
        reached, found = pipeline.try_orders(self.campaign, turn.with_orders([orders.entry]), self.faction)
        file = orders.entry.at().file
        stage, awaited = (reached.stage, reached.awaited) if reached else (None, ())
        if reached and reached.leaves_out(self.faction):
            raise Refused(f"{self.name} has left the campaign, and gives no orders.")
        played = stage is Stage.ORDERS or (stage, awaited) == (Stage.GO, (self.faction,))

        def told(problem: Problem) -> str:
            index = problem.span.line - _HEADING - 1
            line = orders.lines[index] if problem.span.file == file and kept <= index else ""
            return intake.explained(problem, line and f"line {problem.span.line}, {line}")

        def is_own(problem: Problem) -> bool:
            if problem.span.file == file:
                return problem.span.line > _HEADING + (kept if problem.severity == "warning" else 0)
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
