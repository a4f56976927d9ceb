"""Plugins for markdown-it that read Obsidian's callouts and highlights. No library has its forms of them."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

# A sign after the kind says whether it starts folded. On the site it never is.
_CALLOUT = re.compile(r"\[!([\w-]{1,40})\][+-]?[ \t]*(.*)\n?")
_HIGHLIGHT = re.compile(r"==(?![\s=])(.{1,2000}?)(?<![\s=])==", re.DOTALL)
_ALARMING = ("warning", "caution", "attention", "danger", "error", "failure", "bug")


def callout_plugin(markdown: MarkdownIt) -> None:
    markdown.core.ruler.before("inline", "callouts", _callouts)


def highlight_plugin(markdown: MarkdownIt) -> None:
    markdown.inline.ruler.before("emphasis", "highlight", _highlight)


def _callouts(state: StateCore) -> None:
    """A quotation that starts `[!kind]` gets its first line as a title."""
    tokens = state.tokens
    for index in reversed(range(len(tokens) - 3)):
        quote, opening, words = tokens[index : index + 3]
        if (quote.type, opening.type) != ("blockquote_open", "paragraph_open"):
            continue
        if found := _CALLOUT.match(words.content):
            quote.attrSet("class", "callout alarm" if found[1].lower() in _ALARMING else "callout")
            title = [
                opening.copy(attrs={"class": "callout-title"}),
                words.copy(content=found[2] or found[1].capitalize(), children=[]),
                tokens[index + 3].copy(),
            ]
            words.content = words.content[found.end() :]
            tokens[index + 1 : index + (1 if words.content else 4)] = title


def _highlight(state: StateInline, silent: bool) -> bool:
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if found and not silent:
        end = state.posMax
        state.push("mark_open", "mark", 1)
        state.pos, state.posMax = found.span(1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = end
    if found:
        state.pos = found.end()
    return bool(found)
