"""A side's result, found in the text that a briefing writes and a chat then has its way with.

Between its first and last lines it is the inside of one YAML mapping in braces, so no indent or line break
matters. The theme's `table/text.js` writes it.
"""

import re
from dataclasses import replace
from functools import reduce
from itertools import pairwise

from flagbridge.source import tree

HEADING, END = "Battle result:", "End of result"
CHECK = "check"
_QUOTING = re.compile(r"^[\s>|]+")


class Garbled(Exception):
    """The result cannot be read. Its argument says why, for its sender."""


def _lines(text: str) -> list[str]:
    lines = (_QUOTING.sub("", " ".join(line.split())) for line in tree.split_lines(text))
    return [line for line in lines if line]


def _starts(lines: list[str]) -> list[int]:
    """Where each result starts. A long heading may have been wrapped, and a report may quote one."""
    turns = [n for n, (_, line) in enumerate(pairwise(lines), 1) if re.search(r"\bturn: \d+, result:", line)]
    found = (
        next((n for n in range(turn - 1, max(turn - 4, -1), -1) if HEADING in lines[n]), -1) for turn in turns
    )
    return [start for start in found if start >= 0]


def has_result(text: str) -> bool:
    return bool(_starts(_lines(text)))


def result_in(text: str) -> str:
    """The last result in the text, as one line of YAML. Raises `Garbled`."""
    lines = _lines(text)
    starts = _starts(lines)
    if not starts:
        raise Garbled(
            f"There is no result in it. Copy the whole of one from the briefing, from “{HEADING}” on."
        )
    if len({lines[start].partition(HEADING)[2] for start in starts}) > 1:
        raise Garbled("It has results for more than one battle or side. Send each by itself.")
    # Some chats put the sender's name in front of every line.
    sender = lines[starts[-1]].partition(HEADING)[0]
    rest = [line.removeprefix(sender) for line in lines[starts[-1] + 1 :]]
    first = next(index for index, line in enumerate(rest) if "turn: " in line)
    end = next((index for index, line in enumerate(rest) if line.rstrip(".`") == END), None)
    if end is None:
        raise Garbled(f"It is cut short: its last line should be “{END}”. Copy it again from the briefing.")
    body = " ".join(rest[first:end])
    return "{" + (body if '"' in body else body.replace("“", '"').replace("”", '"')) + "}"


def is_altered(result: tree.Pairs) -> bool:
    """Whether its figures no longer come to its `check`. One that was typed by hand has none."""

    def flat(node: tree.Node) -> str:
        if isinstance(node, tree.Pairs):
            return "".join(key.text + flat(value) for key, value in node.pairs)
        return "".join(map(flat, node.nodes)) if isinstance(node, tree.Items) else node.text

    figures = replace(
        result, pairs=[pair for pair in result.pairs if pair[0].text not in (CHECK, "title", "report")]
    )
    total = reduce(
        lambda total, each: (total * 31 + ord(each)) % 9973, re.sub("[^A-Za-z0-9]", "", flat(figures)), 0
    )
    check = result.get(CHECK)
    return check is not None and flat(check) != str(total)
