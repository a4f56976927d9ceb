"""The Markdown dialect: CommonMark with tables, footnotes and `[[links]]`, and no raw HTML."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from flagbridge.publish.prose.editor_syntax import editor_syntax_plugin
from flagbridge.publish.prose.obsidian_marks import callout_plugin, highlight_plugin

_ON_THE_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
# A quotation counts one, and a list two.
_MOST_NESTING = 100


def _nested_too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """At its limit markdown-it drops all the rest of the text, so just short of that, lists become words."""
    return state.level >= _MOST_NESTING - 2 and paragraph(state, start, end, silent)


@cache
def dialect() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False, "typographer": True, "maxNesting": _MOST_NESTING})
    markdown.enable(["table", "strikethrough", "smartquotes"]).use(footnote_plugin).use(editor_syntax_plugin)
    markdown.use(callout_plugin).use(highlight_plugin).use(tasklists_plugin, label=True)
    markdown.block.ruler.before("table", "nested_too_deep", _nested_too_deep)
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
            or token.meta.get("is_file")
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
