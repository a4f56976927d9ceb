"""Files that hold one faction's orders or one side's result, and how they are told from the GM's own."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flagbridge.problems import Problem, Span
from flagbridge.source import common
from flagbridge.source.fields import number_or_none
from flagbridge.source.tree import Node, Pairs, Scalar


class Label(NamedTuple):
    """Whose orders or result a file holds, and for which turn, as far as that is legible."""

    file: str
    turn: int | None
    # Empty for an annex, and for a result file, which has a `side` instead.
    faction: str
    side: str | None = None

    @property
    def is_annex(self) -> bool:
        return not self.faction and self.side is None


def label_of(node: Node, file: str) -> Label | None:
    """Reads the label of a parsed file. None means that it is the GM's own."""
    if not isinstance(node, Pairs):
        return None
    if (annex := node.get("annex")) is not None:
        return Label(file, number_or_none(annex), "")
    faction, turn = node.get("faction"), number_or_none(node.get("turn"))
    name = faction.text if isinstance(faction, Scalar) else ""
    if node.get("result") is not None:
        return Label(file, turn, "", name)
    return None if faction is None else Label(file, turn, name or "?")


def label_in(lines: Sequence[str], file: str) -> Label | None:
    """Searches for the label in a file that is not well-formed YAML."""

    def value(key: str) -> str | None:
        found = (re.match(rf"{key}\s*:([^#]*)", line, re.IGNORECASE) for line in lines)
        return next((each[1].strip().strip("\"'") for each in found if each), None)

    if (annex := value("annex")) is not None:
        return Label(file, number_or_none(Scalar(Span(file), annex)), "")
    faction, turn = value("faction"), number_or_none(Scalar(Span(file), value("turn") or ""))
    if value("result") is not None:
        return Label(file, turn, "", faction or "")
    return None if faction is None else Label(file, turn, faction or "?")


def out_of_turn(
    files: Sequence[common.OrderFile | common.ResultFile], first: int, next_number: int
) -> Iterator[Problem]:
    for file in files:
        if not first <= file.turn <= next_number:
            what = "these orders are" if isinstance(file, common.OrderFile) else "this result is"
            message = f"{what} for turn {file.turn}, and the next turn is {next_number}"
            yield Problem("turn-sequence", file.at("turn"), message, "correct the number, or remove the file")


def repeated_results(files: Sequence[common.ResultFile]) -> Iterator[Problem]:
    first: dict[object, common.ResultFile] = {}
    for file in files:
        if (other := first.setdefault((file.turn, file.subject), file)) is not file:
            message = f"{file.faction}'s result of this battle at {file.result} is also in {other.at().file}"
            hint = "remove one of the two; if this is a later battle there, give it its `number`"
            yield Problem("duplicate-key", file.faction.span, message, hint)


def stray_annexes(annexes: Sequence[common.Annex], first: int, next_number: int) -> Iterator[Problem]:
    seen: set[int] = set()
    for each in annexes:
        if each.annex in seen or not first <= each.annex <= next_number:
            fault = "has an annex already" if each.annex in seen else "has not been reached"
            yield Problem("turn-sequence", each.at("annex"), f"turn {each.annex} {fault}", "remove this file")
        seen.add(each.annex)


def clashes(turn: common.Turn, files: Sequence[common.OrderFile]) -> Iterator[Problem]:
    typed = {name.key: name.span for name, orders in turn.orders.items() if orders}
    first: dict[str, Span] = {}
    for file in files:
        here, key = file.faction.span, file.faction.key
        # The GM may type the go of a faction that has sent only its builds.
        other = first.setdefault(key, typed.get(key, here) if file.is_whole else here)
        if other != here:
            message = (
                f"{file.faction}'s orders for turn {file.turn} are in both {here.file} "
                f"and {other.file} (line {other.line})"
            )
            yield Problem("duplicate-key", here, message, "keep them in one of the two")
