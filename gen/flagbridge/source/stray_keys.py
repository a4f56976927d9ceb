"""Lines of a Markdown file that were meant as front matter, but are not read as such."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from flagbridge.names import fold
from flagbridge.source.comments import blocks

# Lines with text on them.
_NEAR_THE_TOP = 12
# The keys that keep a file from some readers, amid whatever an editor has put round them.
_KEY = re.compile(
    r"(?P<before>[\W_]*|\W*(?:title|author)\W*:.*\W)(?P<key>faction|turn|about|draft|publish)"
    r"[\s*_`\"'”]*[:：=|]+[\s*_]*(?P<value>.*)",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[\"'“]?\d*\W*(?:#.*|<!--.*|\w+:.*)?")
# The values that hold a file back.
_HOLDING = {"draft": re.compile(r"\W*(true|yes)\W*", re.I), "publish": re.compile(r"\W*(false|no)\W*", re.I)}
_RULE = re.compile(r"(?=.*[-–—−*_+=~.…])[\W_]+(?:yaml)?")
_UNFINISHED_SENTENCE = re.compile(r"[^#:]*[\w,]")


class StrayKey(NamedTuple):
    # From 0.
    line: int
    key: str
    # Whether it is in small letters, as the manual writes it.
    exact: bool
    # Whether a line such as `---` stands with it, or on both sides of it.
    ruled: bool


def stray_keys(text: str) -> Iterator[StrayKey]:
    lines = [line.strip().strip("\u200b\ufeff")[:300] for line in text.split("\n")]
    if not any(map(_KEY.fullmatch, lines)):
        return
    # Code is an example, unless the file opens with it.
    examples = {n for block in blocks(text)[1:] if block.is_code for n in range(block.first, block.end)}
    filled = [number for number, line in enumerate(lines) if line]
    top = set(filled[:_NEAR_THE_TOP])
    runs = groupby(range(len(lines)), key=lambda number: bool(lines[number]) and number not in examples)
    paragraphs = [list(run) for has_text, run in runs if has_text]
    rules = [False, *(any(_RULE.fullmatch(lines[number]) for number in each) for each in paragraphs), False]
    for index, paragraph in enumerate(paragraphs, 1):
        ruled = rules[index] or (rules[index - 1] and rules[index + 1])
        for number in paragraph:
            match = _KEY.fullmatch(lines[number])
            if match and not _is_prose(match, lines[number - 1] if number else ""):
                exact = match["key"].islower()
                if number in top or (ruled and exact):
                    yield StrayKey(number, fold(match["key"]), exact, ruled)


def _is_prose(match: re.Match[str], previous: str) -> bool:
    key, value = match["key"], match["value"]
    if fold(key) in _HOLDING:
        return not _HOLDING[fold(key)].fullmatch(value)
    if len(value.split()) > 3 and _UNFINISHED_SENTENCE.fullmatch(previous):
        return True
    if fold(key) == "turn":
        # Such as the heading `# Turn: 3`, or the head of a table.
        labelled = not key.islower() and bool(match["before"])
        return labelled or not _NUMBER.fullmatch(value)
    return not key.islower() and (fold(key) == "about" or match["before"].startswith("|") or "|" in value)
