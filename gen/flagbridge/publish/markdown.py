"""The Markdown dialect: CommonMark with tables, footnotes and `[[links]]`, and no raw HTML."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

_WIKILINK = re.compile(r"\[\[([^\[\]|]{1,400})(?:\|([^\[\]]{1,400}))?\]\]")
_ON_THE_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
# In a table the bar of `[[Name|words]]` would end the cell, so it is hidden while blocks are parsed.
_BAR = "\x1f"
_BARRED = re.compile(r"(\[\[[^\[\]|\n]{1,400}?)\\?\|(?=[^\[\]\n]{1,400}\]\])")


def _wikilink(state: StateInline, silent: bool) -> bool:
    match = _WIKILINK.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        token = state.push("wikilink", "", 0)
        token.content = (match[2] or "").strip()
        token.meta = {"target": " ".join(match[1].split())}
    state.pos = match.end()
    return True


def _hide_bars(state: Any) -> None:
    state.src = _BARRED.sub(rf"\1{_BAR}", state.src)


def _restore_bars(state: Any) -> None:
    for token in state.tokens:
        token.content = token.content.replace(_BAR, "|")


@cache
def dialect() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False, "typographer": True})
    markdown.enable(["table", "strikethrough", "smartquotes"]).use(footnote_plugin)
    markdown.inline.ruler.before("link", "wikilink", _wikilink)
    markdown.core.ruler.before("block", "hide_bars", _hide_bars)
    markdown.core.ruler.after("block", "restore_bars", _restore_bars)
    markdown.add_render_rule("table_open", lambda *_: '<div class="scroll" tabindex="0"><table>\n')
    markdown.add_render_rule("table_close", lambda *_: "</table></div>\n")
    markdown.add_render_rule(
        "deferred", lambda _, tokens, index, __, env: tokens[index].meta["html"](env["links"])
    )
    return markdown


def reaches_files(text: str) -> bool:
    """Whether it has a picture, or a link to anything but a web or mail address."""

    def found(tokens: Sequence[Token]) -> bool:
        return any(
            token.type == "image"
            or (token.type == "link_open" and not _ON_THE_WEB.match(str(token.attrs["href"])))
            or found(token.children or ())
            for token in tokens
        )

    return found(dialect().parse(text))


def plain_text(tokens: Sequence[Token]) -> str:
    def pieces(tokens: Sequence[Token]) -> Iterator[str]:
        for token in tokens:
            if token.children:
                yield from pieces(token.children)
            elif token.type == "wikilink":
                yield token.content or token.meta["target"]
            elif token.type in ("text", "text_special", "code_inline", "fence", "code_block"):
                yield token.content
            if token.block or token.type in ("softbreak", "hardbreak"):
                yield " "

    return " ".join("".join(pieces(tokens)).split())
