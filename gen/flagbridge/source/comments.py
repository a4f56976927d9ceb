"""Comments in prose, `<!-- so -->` and `%% so %%`. They are dropped on reading, so no page can have them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from flagbridge.problems import Problem, Span

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Word processors turn two hyphens into a dash.
_OPENING = re.compile(r"<!(?=--|[–—])|%%")
_CLOSING = {"<!": re.compile(r"(?:--|[–—])!?>"), "%%": re.compile("%%")}
_MARK = re.compile(rf"\\.|`+|{_OPENING.pattern}")
_BAR = re.compile(r"(?<!\\)\|")
# Code is loose if it is only indented, or if its fence is never closed.
_Kind = Literal["text", "row", "fenced", "loose"]

_NEVER_ENDS = (
    "a comment here or further on never ends, so the rest of this text is held back",
    "close it with `-->` or `%%`; if it is no comment, put a backslash in front of it",
)
_PERCENTAGES = (
    "`%%` after a number may be a percentage or a comment, so the text up to the last such is held back",
    "write a percentage with one `%`, and put a space before the marks of a comment",
)


class Block(NamedTuple):
    """A paragraph, heading, table row or block of code. Lines count from 0, and `end` is the one after."""

    first: int
    end: int
    kind: _Kind

    @property
    def is_code(self) -> bool:
        return self.kind in ("fenced", "loose")


class Doubt(NamedTuple):
    """Text that is held back because its marks can be read in more than one way. Its line counts from 0."""

    line: int
    message: str
    hint: str

    def warning(self, span: Span) -> Problem:
        return Problem("held-back", span, self.message, self.hint, severity="warning")


class _Comment(NamedTuple):
    start: int
    # None if it is never closed.
    end: int | None


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    markdown = MarkdownIt("commonmark", {"html": False, "maxNesting": 100})
    return markdown.enable("table").use(footnote_plugin).disable(["inline", "footnote_tail"])


def blocks(text: str) -> list[Block]:
    tokens = _parser().parse(text)
    return [
        Block(token.map[0], token.map[1], _kind(token, tokens[index - 1]))
        for index, token in enumerate(tokens)
        if token.map and token.type in ("inline", "fence", "code_block")
    ]


def _kind(token: "Token", before: "Token") -> _Kind:
    if token.type == "inline":
        return "row" if before.tag in ("th", "td") else "text"
    assert token.map
    # A closed fence has two lines more than the code in it.
    lines = len(token.content.removesuffix("\n").split("\n")) if token.content else 0
    return "fenced" if token.type == "fence" and token.map[1] - token.map[0] == lines + 2 else "loose"


def without_comments(text: str) -> tuple[str, tuple[Doubt, ...]]:
    if not _OPENING.search(text):
        return text, ()
    comments, doubts = _widened(text, list(_comments(text)))
    kept: list[str] = []
    position, opens_line = 0, True
    for start, end in comments:
        before = text[position:start]
        if end is None:
            return "".join([*kept, before]), doubts
        # The space round a comment goes with it, so that nothing shows where it stood.
        trimmed = before.rstrip(" \t")
        opens_line = trimmed.endswith("\n") if trimmed else opens_line
        gap = re.compile(r"[ \t]*(\n|\Z)?").match(text, end)
        assert gap
        if gap[1] is not None:
            kept.append(trimmed)
            position = gap.end() if opens_line else gap.start(1)
        else:
            kept.append(before)
            position = gap.end() if opens_line or trimmed != before else end
    return "".join([*kept, text[position:]]), doubts


def _widened(text: str, comments: list[_Comment]) -> tuple[list[_Comment], tuple[Doubt, ...]]:
    """Holds back all that a stray `%%` may have turned inside out.

    The same mark opens and closes, so after one too many, prose reads as comment and comment as prose.
    """
    doubts = []
    if comments and comments[-1].end is None:
        start = _first_suspect(text, comments)
        comments = [*(each for each in comments if each.start < start), _Comment(start, None)]
        doubts.append(Doubt(text.count("\n", 0, start), *_NEVER_ENDS))
    closed = [(start, end) for start, end in comments if end and text.startswith("%%", start)]
    first = min((start for start, _ in closed if _follows_number(text, start)), default=len(text))
    last = max((end for _, end in closed if _follows_number(text, end - 2)), default=0)
    if first < last:
        others = (each for each in comments if not first <= each.start < last)
        comments = sorted([*others, _Comment(first, last)])
        doubts.insert(0, Doubt(text.count("\n", 0, first), *_PERCENTAGES))
    return comments, tuple(doubts)


def _first_suspect(text: str, comments: list[_Comment]) -> int:
    """Where the first comment starts that may be the reason why the last is never closed."""
    unclosed = comments[-1].start
    if not text.startswith("%%", unclosed):
        return unclosed
    last_line = text.rfind("\n", 0, unclosed) + 1
    return next(
        start
        for start, end in comments
        if text.startswith("%%", start)
        and (start >= last_line or "\n" in text[start:end] or _follows_number(text, start, gap=1))
    )


def _follows_number(text: str, offset: int, gap: int = 0) -> bool:
    """Whether a digit comes before that offset, with at most `gap` spaces between."""
    return text[max(0, offset - gap - 1) : offset].rstrip(" ")[-1:].isdigit()


def _comments(text: str) -> Iterator[_Comment]:
    """Finds the comments. Unlike HTML in Markdown, one may run on over blank lines from anywhere."""
    position, layout = 0, _layout(text, 0)
    while mark := _MARK.search(text, position):
        while layout and layout[-1][1] <= mark.start():
            layout.pop()
        inside = layout and layout[-1][0] <= mark.start()
        _, limit, kind = layout[-1] if inside else (0, mark.end(), "text")
        position = mark.end()
        if kind == "fenced":
            position = limit
        elif mark[0].startswith("`") and kind != "loose":
            if kind == "row" and (cell_end := _BAR.search(text, position, limit)):
                limit = cell_end.start()
            span_end = re.compile(f"(?<!`){mark[0]}(?!`)").search(text, position, limit)
            position = span_end.end() if span_end else position
        elif mark[0] in _CLOSING:
            closing = _CLOSING[mark[0]].search(text, position)
            yield _Comment(mark.start(), closing.end() if closing else None)
            position = closing.end() if closing else len(text)
            # A fence inside a comment opens no block of code.
            if re.search(r"\n[\s>]*(```|~~~)", text[mark.start() : position]):
                layout = _layout(text, position)


def _layout(text: str, start: int) -> list[tuple[int, int, _Kind]]:
    """The blocks from `start` on, last first, by their offsets in the text."""
    offsets = [start, *(start + end.end() for end in re.finditer("\n", text[start:])), len(text)]
    return [(offsets[first], offsets[end], kind) for first, end, kind in reversed(blocks(text[start:]))]
