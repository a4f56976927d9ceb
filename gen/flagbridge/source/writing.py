"""Text as YAML that the reader takes back unchanged."""

import re
import sys
from collections.abc import Mapping
from functools import lru_cache

import yaml

from flagbridge.source.tree import Items, Node, Pairs, is_empty

# A message's reader takes a value that starts with one of these for a phone's way of quoting it.
CURLY_QUOTES = tuple("“”„‘’‚«»‹「")
# HTML's entities, Markdown's escapes and emphasis, and a link that a program has spelt out. The reader
# doubts a value that has one, unless it is in quotes.
MARKED_UP = re.compile(r"&#?\w{2,8};|\\[_*.!()#-]|^[_~`].*[_~`]$|<(?:https?|mailto|tel):")


# An order form writes the same few names hundreds of times, and PyYAML's writer is slow.
@lru_cache(maxsize=4096)
def _dumped(text: str, style: str | None) -> str:
    listed = yaml.safe_dump(
        [text], default_flow_style=True, default_style=style, allow_unicode=True, width=sys.maxsize
    )
    return listed.rstrip("\n")[1:-1]


def inline(value: object) -> str:
    """A value on one line, safe as a key, after a key, or inside brackets."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(key)}: {inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:f}".rstrip("0").rstrip(".")
    text = str(value)
    is_doubted = text.startswith(CURLY_QUOTES) or MARKED_UP.search(text)
    is_plain = text.isprintable() and not is_doubted and _dumped(text, None) == text
    return text if is_plain else _dumped(text, '"')


def rewritten(node: Node) -> str:
    """What was read, on one line, with its aliases written out."""
    if isinstance(node, Pairs):
        return "{" + ", ".join(f"{inline(key.text)}: {rewritten(value)}" for key, value in node.pairs) + "}"
    if isinstance(node, Items):
        return "[" + ", ".join(map(rewritten, node.nodes)) + "]"
    if is_empty(node):
        return "~"
    return node.text if node.plain and re.fullmatch(r"[0-9]+|true|false", node.text) else inline(node.text)


def comment(text: str) -> str:
    """A comment that no line break or control character in the text can end."""
    return "# " + "".join(character if character.isprintable() else " " for character in text)
