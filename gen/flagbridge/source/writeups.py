"""Markdown files and their front matter."""

import re
from dataclasses import dataclass

from flagbridge.problems import Problem, ProblemError, Span
from flagbridge.source import hints, tree
from flagbridge.source.entry import Entry, read_entry
from flagbridge.source.fields import Name, Passage, Text, Whole

_FRONT_MATTER = re.compile(r"(\s*)---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
# Editors turn three hyphens into a dash, and other generators use plus signs.
_OPENS_FRONT_MATTER = re.compile(r"\s*([-–—+]+)[ \t]*\n\s*\w+ *[:=]")


class FrontMatter(Entry):
    noun = "front matter"
    title: Text = ""
    author: Text = ""
    about: Name | None = None
    turn: Whole | None = None
    faction: Name | None = None


@dataclass(frozen=True, slots=True)
class Writeup:
    front: FrontMatter
    body: Passage


def read_writeup(data: bytes, file: str, problems: list[Problem]) -> Writeup | None:
    text = re.sub(r"\r\n?", "\n", tree.decode(data, file))
    if conflict := hints.merge_conflict(file, text.split("\n")):
        raise conflict
    # Front matter that went unnoticed would publish a secret, so these near misses are errors.
    if re.match(r"\s*```+(markdown|md|yaml)?[ \t]*\n---", text, re.IGNORECASE):
        message = "a code fence was pasted in with the writeup"
        raise ProblemError("syntax", Span(file), message, "delete the ``` lines at its start and end")
    match = _FRONT_MATTER.match(text)
    if not match and (opening := _OPENS_FRONT_MATTER.match(text)):
        span = Span(file, text.count("\n", 0, opening.start(1)) + 1)
        if opening[1] == "---":
            raise ProblemError("syntax", span, "the front matter never ends", "put a `---` line after it")
        hint = "put exactly three hyphens, `---`, on the lines before and after its `key: value` lines"
        raise ProblemError("syntax", span, "this front matter is not marked as such", hint)
    header = "\n" * (match[1].count("\n") + 1) + match[2] if match else ""
    front = read_entry(FrontMatter, tree.parse(header.encode(), file), problems)
    start = match.end() if match else 0
    return (
        Writeup(front, Passage(text[start:], Span(file, text.count("\n", 0, start) + 1))) if front else None
    )
