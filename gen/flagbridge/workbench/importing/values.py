"""Imported values go through the campaign's own reader, so that it will accept whatever is printed."""

from flagbridge.problems import Span
from flagbridge.source.tree import Items, Node, Pairs, Scalar


def tidy(text: str) -> str:
    """Puts text on one line, without the control characters and broken surrogates that YAML cannot hold."""
    kept = (" " if c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" else c for c in text)
    return " ".join("".join(kept).split())


def as_node(value: object, span: Span) -> Node:
    """A value for the reader, less keys that have none. Cells keep their place; the rest get `span`."""
    if isinstance(value, Scalar):
        return value
    if isinstance(value, list):
        return Items(span, [as_node(each, span) for each in value])
    if isinstance(value, dict):
        given = ((key, each) for key, each in value.items() if each is not None)
        return Pairs(span, [(Scalar(span, key), as_node(each, span)) for key, each in given])
    return Scalar(span, str(value), plain=False)
