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


def checked(values: Mapping[str, object], place: str, found: Found) -> Design | None:
    def node(key: str, value: object) -> Node:
        # The span's file carries the key, so that a problem can name its column.
        if isinstance(value, list):
            return Items(Span(key), [node(key, each) for each in value])
        if isinstance(value, dict):
            inner = [(Scalar(Span(key), name), node(key, each)) for name, each in value.items()]
            return Pairs(Span(key), inner)
        return Scalar(Span(key), str(value), plain=False)

    problems: list[Problem] = []
    pairs = [(Scalar(Span(key), key), node(key, value)) for key, value in values.items()]
    design = read_entry(Design, Pairs(Span(""), pairs), problems)
    for problem in problems:
        column = f", {problem.span.file}" if problem.span.file else ""
        hint = "fill it in" if problem.code == "missing-key" else problem.hint
        found.errors.append(f"{place}{column}: {problem.message}; {hint}")
    return design
