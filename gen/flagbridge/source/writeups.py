"""Markdown files and their front matter."""

import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from pydantic import Field

from flagbridge.names import keyword
from flagbridge.problems import Problem, ProblemError, Span
from flagbridge.source import hints, tree
from flagbridge.source.comments import without_comments
from flagbridge.source.entry import Entry, read_entry
from flagbridge.source.fields import Name, Passage, Text, Truth, Whole
from flagbridge.source.meant import is_meant
from flagbridge.source.stray_keys import stray_keys

_FRONT_MATTER = re.compile(r"(\s*)---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
# Editors turn three hyphens into a dash, and other generators use plus signs.
_OPENS_FRONT_MATTER = re.compile(r"\s*([-–—+]+)[ \t]*\n\s*\w+ *[:=]")


# What editors and other generators add. Any other key is an error, since it may be meant to keep a secret.
_EDITORS_KEYS = re.compile(
    r"(date|time|created|modified|updated|edited|last_?mod(ified)?|creation|modification)(_(at|on|date|time))?"
    r"|date_?(created|modified|updated)|pub(lish)?_?date|published"
    r"|tags?|alias(es)?|categor(y|ies)|keywords|series|type|css_?class(es)?|id|uid|uuid|slug|permalink|url"
    r"|subtitle|description|summary|excerpt|abstract|source|image|cover|banner|icon|lang(uage)?"
    r"|layout|template|toc|math|weight|comments|location|latitude|longitude|altitude|(typora|obsidian|linter)\w+"
)


class FrontMatter(Entry):
    noun = "front matter"
    title: Text = Field("", description="Its heading")
    author: Text = Field("", description="Who wrote it")
    about: Name | None = Field(None, description="A ship, battle or other thing, on whose page it appears")
    turn: Whole | None = Field(None, description="It is not published before this turn")
    faction: Name | None = Field(None, description="Only this faction may read it")
    draft: Truth = Field(False, description="Holds it back from all but the GM")
    publish: Truth = Field(True, description="`false` does the same, as does `published: false`")

    @classmethod
    def spelt_out(cls, node: tree.Node) -> tree.Node:
        if not isinstance(node, tree.Pairs):
            return node
        pairs = ((_own_spelling(key, value), value) for key, value in node.pairs)
        return replace(
            node, pairs=[pair for pair in pairs if not _EDITORS_KEYS.fullmatch(keyword(pair[0].text))]
        )


def _own_spelling(key: tree.Scalar, value: tree.Node) -> tree.Scalar:
    """To Jekyll `published` is our `publish`, but to others it is a date."""
    is_word = isinstance(value, tree.Scalar) and value.text.isalpha()
    return replace(key, text="publish") if is_word and keyword(key.text) == "published" else key


@dataclass(frozen=True, slots=True)
class Writeup:
    front: FrontMatter
    body: Passage
    # Whether the GM has said when or by whom it may be read. A title, an author or a subject says neither.
    deliberate: bool
    # Whether only the GM may read it, while it is a draft or until a doubt is settled.
    held: bool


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
    node, found = tree.parse(header.encode(), file), list[Problem]()
    front = read_entry(FrontMatter, node, found)
    problems += found
    if front is None:
        return None
    start = match.end() if match else 0
    body = Passage(text[start:], Span(file, text.count("\n", 0, start) + 1))
    lines = text.split("\n")
    has_keys = isinstance(node, tree.Pairs) and bool(node.pairs)
    doubts = (*_blank_keys(node), *_unread_keys(body, front if match else None, has_keys))
    doubts = tuple(doubt for doubt in doubts if not any(map(is_meant, lines[doubt.span.line - 1 :][:1])))
    problems += doubts[:1]
    prose, unsure = without_comments(body.text)
    problems += (each.warning(Span(file, body.span.line + each.line)) for each in unsure)
    deliberate = any(map(front.gives, ("publish", "turn", "faction"))) or is_meant(lines[0])
    held = bool(doubts or found) or front.draft or not front.publish
    return Writeup(front, replace(body, text=prose), deliberate, held)


def _held_back(span: Span, reason: str, hint: str) -> Problem:
    return Problem("held-back", span, f"{reason}, so the file is held back", hint, severity="warning")


def _blank_keys(header: tree.Node) -> Iterator[Problem]:
    for key, value in header.pairs if isinstance(header, tree.Pairs) else ():
        if keyword(key.text) in ("faction", "turn") and tree.is_empty(value):
            hint = "fill it in, or remove the line if the file is for everyone"
            yield _held_back(key.span, f"`{keyword(key.text)}` is blank", hint)


def _unread_keys(body: Passage, front: FrontMatter | None, has_keys: bool) -> Iterator[Problem]:
    """Warns of keys in the prose. Fewer are suspected if there is front matter, and fewest if it is empty."""
    for stray in stray_keys(body.text):
        if front is None or (not front.gives(stray.key) and (stray.ruled or (stray.exact and has_keys))):
            span = Span(body.span.file, body.span.line + stray.line)
            hint = (
                "front matter is one block between two `---` lines, at the very top of the file; "
                "if this is prose, end the line with `<!-- meant -->`"
            )
            yield _held_back(span, f"this `{stray.key}` line is not read as front matter", hint)


def hold_unnamed(writeups: dict[str, Writeup], named: Collection[str]) -> Iterator[Problem]:
    """Holds back each file that lies among battles' writeups, since it may tell of a turn not yet public."""
    folders = {"content/battles", *(posixpath.dirname(file).lower() for file in named)} - {"content"}
    among = tuple(f"{folder}/" for folder in folders)
    for file, writeup in writeups.items():
        if file.lower().startswith(among) and not (file in named or writeup.deliberate or writeup.held):
            writeups[file] = replace(writeup, held=True)
            hint = (
                f"add `writeup: {file.removeprefix('content/')}` to its battle, or delete it; "
                "to publish it anyway, put `publish: true` in its front matter, between two `---` lines"
            )
            yield _held_back(Span(file), "the site is delayed and no battle names this writeup", hint)
