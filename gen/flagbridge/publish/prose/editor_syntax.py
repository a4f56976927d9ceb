"""Rules for markdown-it that read what Obsidian, Typora and Google Docs write beyond CommonMark."""

import re
from html.parser import HTMLParser
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers
from markdown_it.common import html_re, normalize_url
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from flagbridge.publish.media.attachments import PDF, PICTURE_ENDINGS, RECORDING_ENDINGS

# Those that cannot be published count too, so that a link to one is warned of.
_UNPUBLISHED = (*RECORDING_ENDINGS, ".svg", ".avif", ".bmp", ".tif", ".tiff", ".docx", ".xlsx")
_ENDINGS = (*PICTURE_ENDINGS, PDF, ".md", *_UNPUBLISHED)
_ENDING = f"(?i:{'|'.join(map(re.escape, _ENDINGS))})"
_FILE = re.compile(rf".*{_ENDING}(#.*)?")
_SPACED_FILE = re.compile(
    rf"""(?:[^\n()<>"]|\([^\n()]{{0,100}}\)){{1,300}}?{_ENDING}(?:#[^\n()"]{{0,200}}?)?"""
    r"""(?=(?: +"[^\n"]{0,400}"| +'[^\n']{0,400}')? *\))"""
)
_PASTED_PICTURE = re.compile(r"<(data:image/[\w+;,/=]*)>")
_WIKILINK = re.compile(r"(!?)\[\[([^\[\]|]{1,400})(?:\|([^\[\]]{1,400}))?\]\]")
_SIZE = re.compile(r"\s*\|\s*\d+(?:x\d+)?\s*$")
_IMG = re.compile(rf"(?=<(?i:img)\s){html_re.open_tag}(?:</(?i:img)>)?")
_HEADING_ID = re.compile(r"(?<!\S)\{#([^\s{}]{1,400})\}\Z")
# In a table the bar of `[[Name|words]]` would end the cell, so it is hidden while blocks are parsed.
_BAR = "\x1f"
_IN_BRACKETS = re.compile(r"\[\[[^\[\]\n]{1,800}\]\]")


def editor_syntax_plugin(markdown: MarkdownIt) -> None:
    markdown.inline.ruler.before("link", "wikilink", _wikilink)
    markdown.inline.ruler.before("autolink", "img", _img)
    markdown.core.ruler.before("block", "hide_bars", _hide_bars)
    markdown.core.ruler.after("block", "restore_bars", _restore_bars)
    markdown.core.ruler.before("inline", "tidy_headings", _tidy_headings)
    # These are the hooks that markdown-it's own rules for links and images call.
    hooks: Any = markdown
    hooks.helpers = SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _destination})
    hooks.normalizeLink = lambda url: url if is_pasted(url) else normalize_url.normalizeLink(url)
    # A `file:` address never reaches a page. It is let through to be warned of.
    hooks.validateLink = lambda url: (
        url.startswith(("data:image/", "file:")) or normalize_url.validateLink(url)
    )


def is_pasted(url: str) -> bool:
    """Whether the picture itself is in the address."""
    return url.startswith("data:")


def without_size(words: str) -> str:
    """Drops the width that Obsidian keeps after a picture's words. The page's own layout sizes pictures."""
    return _SIZE.sub("", words)


def _destination(text: str, start: int, end: int) -> object:
    if match := _PASTED_PICTURE.match(text, start, end):
        # markdown-it would take its megabytes a letter at a time.
        return SimpleNamespace(ok=True, pos=match.end(), str=match[1])
    if match := _SPACED_FILE.match(text, start, end):
        return SimpleNamespace(ok=True, pos=match.end(), str=unescapeAll(match[0]))
    return helpers.parseLinkDestination(text, start, end)


def _push_image(state: StateInline, source: str, words: str) -> Token:
    token = state.push("image", "img", 0)
    token.attrs = {"src": state.md.normalizeLink(source)}
    token.children = [Token("text", "", 0, content=words)]
    return token


def _wikilink(state: StateInline, silent: bool) -> bool:
    """`[[Name]]`, `[[file.pdf]]` or `![[file.png]]`. Such a file is found `by_name`, in any folder."""
    match = _WIKILINK.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    embedded, target, words = match[1], " ".join(match[2].split()), (match[3] or "").strip()
    is_file = bool(_FILE.fullmatch(target))
    if embedded and not is_file:
        return False
    if not silent:
        if embedded:
            words = without_size(f"|{words}").removeprefix("|")
            _push_image(state, target, words).meta = {"by_name": True}
        else:
            token = state.push("wikilink", "", 0)
            token.content, token.meta = words, {"target": target, "is_file": is_file}
    state.pos = match.end()
    return True


class _Tag(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.attributes: dict[str, str] = {}
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.attributes = {name: value.strip() for name, value in attrs if value}


def _img(state: StateInline, silent: bool) -> bool:
    """Reads an `<img>` tag as a picture. Only its source and its words are used."""
    match = _IMG.match(state.src, state.pos, state.posMax)
    given = _Tag(match[0]).attributes if match else {}
    if not (match and "src" in given):
        return False
    if not silent:
        _push_image(state, given["src"], given.get("alt", "")).attrSet("title", given.get("title", ""))
    state.pos = match.end()
    return True


def _tidy_headings(state: StateCore) -> None:
    """Google Docs ends a heading with `{#its-id}`, and writes a blank line in a heading's style as `#`."""
    empty: set[int] = set()
    for index, token in enumerate(state.tokens):
        if token.type == "heading_open":
            words = state.tokens[index + 1]
            if match := _HEADING_ID.search(words.content):
                token.meta["id"], words.content = match[1], words.content[: match.start()].rstrip()
            if not words.content:
                empty.update(range(index, index + 3))
    state.tokens[:] = (token for index, token in enumerate(state.tokens) if index not in empty)


def _hide_bars(state: StateCore) -> None:
    state.src = _IN_BRACKETS.sub(lambda link: re.sub(r"\\?\|", _BAR, link[0]), state.src)


def _restore_bars(state: StateCore) -> None:
    for token in state.tokens:
        token.content = token.content.replace(_BAR, "|")
