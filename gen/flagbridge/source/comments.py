"""Comments in prose, `<!-- so -->` and `%% so %%`. They are dropped on reading, so no page can have them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from flagbridge.problems import Problem, Span

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Word processors turn two hyphens into a dash.
_OPENING = re.compile(r"<!(?=--|[–—])|%%")
_CLOSING = {"<!": re.compile(r"(?:--|[–—])!?>"), "%%": re.compile("%%")}
_MARK = re.compile(rf"\\.|`+|{_OPENING.pattern}")
_NOT_A_PERCENTAGE = re.compile(r"(?<!\d)%%")


class Block(NamedTuple):
    """A paragraph, heading, table row or block of code. Lines count from 0, and `end` is the one after."""

    first: int
    end: int
    is_code: bool


class Uncommented(NamedTuple):
    text: str
    # The line, from 0, of a comment that never ends and so took all the rest with it.
    unclosed: int | None = None


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    markdown = MarkdownIt("commonmark", {"html": False, "maxNesting": 100})
    return markdown.enable("table").use(footnote_plugin).disable(["inline", "footnote_tail"])


def blocks(text: str) -> list[Block]:
    tokens = (token for token in _parser().parse(text) if token.type in ("inline", "fence", "code_block"))
    return [Block(token.map[0], token.map[1], token.type != "inline") for token in tokens if token.map]


def without_comments(text: str) -> Uncommented:
    if not _OPENING.search(text):
        return Uncommented(text)
    kept: list[str] = []
    position, opens_line = 0, True
    for start, end in _comments(text):
        before = text[position:start]
        if end is None:
            return Uncommented("".join([*kept, before]), text.count("\n", 0, start))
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
    return Uncommented("".join([*kept, text[position:]]))


def never_ends(span: Span) -> Problem:
    message = "a comment starts here and never ends, so the rest of this text is held back"
    hint = "close it with `-->` or `%%`; if it is no comment, put a backslash in front of it"
    return Problem("held-back", span, message, hint, severity="warning")


def _comments(text: str) -> Iterator[tuple[int, int | None]]:
    """Where each starts and ends. Unlike HTML in Markdown, one may run on over blank lines from anywhere."""
    position, layout = 0, _layout(text, 0)
    while mark := _MARK.search(text, position):
        while layout and layout[-1][1] <= mark.start():
            layout.pop()
        inside = layout and layout[-1][0] <= mark.start()
        _, limit, is_code = layout[-1] if inside else (0, mark.end(), False)
        position = mark.end()
        if is_code:
            position = limit
        elif mark[0].startswith("`"):
            span_end = re.compile(f"(?<!`){mark[0]}(?!`)").search(text, position, limit)
            position = span_end.end() if span_end else position
        elif mark[0] in _CLOSING and not _is_percentage(text, mark):
            closing = _CLOSING[mark[0]].search(text, position)
            yield mark.start(), closing.end() if closing else None
            position = closing.end() if closing else len(text)
            # A fence inside a comment opens no block of code.
            if re.search(r"\n\s*(```|~~~)", text[mark.start() : position]):
                layout = _layout(text, position)


def _layout(text: str, start: int) -> list[tuple[int, int, bool]]:
    """The blocks from `start` on, last first, by their offsets in the text."""
    offsets = [start, *(start + end.end() for end in re.finditer("\n", text[start:])), len(text)]
    return [(offsets[first], offsets[end], is_code) for first, end, is_code in reversed(blocks(text[start:]))]


def _is_percentage(text: str, mark: re.Match[str]) -> bool:
    """Whether it is a slip such as `50%%`, which nothing closes."""
    before = text[max(0, mark.start() - 2) : mark.start()]
    if mark[0] != "%%" or not before.rstrip(" ")[-1:].isdigit():
        return False
    if before.endswith(" "):
        return text.find("%%", mark.end()) < 0
    rest_of_line = text[mark.end() : mark.end() + 1000].partition("\n")[0]
    return len(_NOT_A_PERCENTAGE.findall(rest_of_line)) % 2 == 0
