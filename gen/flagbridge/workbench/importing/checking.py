"""Imported values go through the campaign's own reader, so that it will accept whatever is printed."""

from collections.abc import Mapping

from flagbridge.problems import Problem, Span
from flagbridge.source.common import Design
from flagbridge.source.entry import read_entry
from flagbridge.source.tree import Items, Node, Pairs, Scalar
from flagbridge.workbench.importing.found import Found


def tidy(text: str) -> str:
    """On one line, without the control characters and broken surrogates that YAML cannot hold."""
    kept = (" " if c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" else c for c in text)
    return " ".join("".join(kept).split())


def as_node(value: object, span: Span) -> Node:
    """A cell keeps its own place, and all else is at `span`. A key with no value is left out."""
    if isinstance(value, Scalar):
        return value
    if isinstance(value, list):
        return Items(span, [as_node(each, span) for each in value])
    if isinstance(value, dict):
        given = ((key, each) for key, each in value.items() if each is not None)
        return Pairs(span, [(Scalar(span, key), as_node(each, span)) for key, each in given])
    return Scalar(span, str(value), plain=False)


def checked(values: Mapping[str, object], place: str, found: Found) -> Design | None:
    problems: list[Problem] = []
    # The span's file carries the key, so that a problem can name its column.
    pairs = [(Scalar(Span(key), key), as_node(value, Span(key))) for key, value in values.items()]
    design = read_entry(Design, Pairs(Span(""), pairs), problems)
    for problem in problems:
        column = f", {problem.span.file}" if problem.span.file else ""
        hint = "fill it in" if problem.code == "missing-key" else problem.hint
        found.errors.append(f"{place}{column}: {problem.message}; {hint}")
    return design
