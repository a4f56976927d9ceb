"""A message's lines, less what a chat or a mail program has added, and which of them are only quoted."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from flagbridge.source.tree import split_lines

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SPACE = re.compile(r"[^\S ]")
_QUOTING = re.compile(r"^ *>[ >]*")
_FENCE = re.compile(r"^ *(?:`+|~{3,})(?:ya?ml *$|text *$)?|`{1,9}$")
# `(edited)` could be part of a name, unless it follows the end of something.
_EDITED = re.compile(r"(?:<This message was edited>|(?<=[}\]]) ?\(edited\))$")
_ORIGINAL = re.compile(r"-{2,9} ?Original Message ?-{2,9}", re.IGNORECASE)
_ATTRIBUTION = re.compile(r"On .{1,200} wrote:")


class Line(NamedTuple):
    text: str
    is_quoted: bool


def lines_of(message: str) -> Iterator[Line]:
    lines = [_SPACE.sub(" ", line).rstrip() for line in split_lines(_INVISIBLE.sub("", message))]
    earlier_mail = _start_of_earlier_mail(lines)
    for number, line in enumerate(lines):
        unquoted = _QUOTING.sub("", line)
        text = _FENCE.sub("", _EDITED.sub("", unquoted).rstrip()).rstrip()
        yield Line(text, is_quoted=unquoted != line or number >= earlier_mail)


def _start_of_earlier_mail(lines: Sequence[str]) -> int:
    """Some programs quote a mail by putting it under a heading, with no `>`. Past the end if none has."""
    filled = [(number, line.strip()) for number, line in enumerate(lines) if line]
    for index, ((number, line), (_, following)) in enumerate(pairwise(filled)):
        # The mail's own headers come first, or among others.
        follows_words = index > 0 and not lines[number - 1].strip("_ ")
        if (
            _ORIGINAL.fullmatch(line)
            or (_ATTRIBUTION.fullmatch(line) and not following.startswith(">"))
            or (follows_words and line.startswith("From:") and following.startswith(("Sent:", "Date:")))
        ):
            return number
    return len(lines)
