"""YAML as a tree of untyped text in which every node knows its place.

It is built from libyaml's events, not its composer: the composer recurses in C, and forgets where an
alias was used.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml
from yaml.reader import Reader, ReaderError

from flagbridge.names import keyword
from flagbridge.problems import ProblemError, Span
from flagbridge.source import hints

MOST_VALUES = 500_000
MOST_DEPTH = 50
MOST_REPEATED = 20_000_000
_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# Comments that were hardly meant as such: `Hull #3`, `Wing #B`, `Mark #IV`, and a colour as a whole value.
_NUMBERING = re.compile(r" #(?:\d\S*|(?:[A-Z]\d*|[IVX]+)(?=\s*$|\s+#))")
_WHOLE_VALUE = re.compile(r" #\d\S*| +#(?:[0-9A-Fa-f]{3}){1,2}\b")


@dataclass(slots=True)
class Scalar:
    span: Span
    text: str
    plain: bool = True
    # What followed as a comment, when it looks meant as part of the value: the `#3` of `Hull #3`.
    cut_off: str = ""
    # Its lines as they stand in the file, if it is in quotes or under `|` or `>` and has several.
    lines: Sequence[str] = ()
    # Whether it starts its line with a word processor's bullet, where a list has a hyphen.
    bulleted: bool = False


@dataclass(slots=True)
class Items:
    span: Span
    nodes: list["Node"]


@dataclass(slots=True)
class Pairs:
    span: Span
    pairs: list[tuple[Scalar, "Node"]]
    flow: bool = False

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs if keyword(name.text) == key), None)


Node = Scalar | Items | Pairs


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text in ("", "~") and node.plain


def split_lines(text: str) -> list[str]:
    return _LINE_BREAK.split(text)


def decode(data: bytes, file: str) -> str:
    """The text that the YAML parser sees in these bytes. Raises `ProblemError`."""
    try:
        text: str = Reader(data).prefix(len(data))
    except ReaderError as error:
        raise hints.unreadable(data, file, error) from None
    return text.removeprefix("\ufeff").removesuffix("\0")


def parse(data: bytes, file: str) -> Node:
    """The file's one document. Raises `ProblemError`."""
    text = decode(data, file)
    builder = _Builder(file, text)
    try:
        return builder.build(data)
    except yaml.MarkedYAMLError as error:
        bracket = next((span for event, span, _ in reversed(builder.opened) if event.flow_style), None)
        # libyaml reads ahead, so where it has a limit of its own it may meet that before we meet ours.
        if error.problem_mark and "nesting depth" in (error.problem or ""):
            raise _too_deep(Span(file, error.problem_mark.line + 1, error.problem_mark.column + 1)) from None
        raise hints.malformed(error, file, split_lines(text), bracket) from None


def _too_deep(span: Span) -> ProblemError:
    message = f"values are nested more than {MOST_DEPTH} deep"
    return ProblemError("too-large", span, message, "look for brackets that are never closed")


def _too_many(span: Span) -> ProblemError:
    message = f"this file has more than {MOST_VALUES:,} values, with its aliases expanded"
    return ProblemError("too-large", span, message, "use fewer aliases, or split the file")


class _Builder:
    def __init__(self, file: str, text: str) -> None:
        self.file, self.text = file, text
        lines = self.lines if " #" in text else []
        self.commented = {number: line for number, line in enumerate(lines) if " #" in line}
        self.values = 0
        self.repeated = 0
        # Each collection not yet closed: its event, its place, and the nodes of the one around it.
        self.opened: list[tuple[Any, Span, list[Node]]] = []
        self.anchors: dict[str, Node | None] = {}

    @cached_property
    def lines(self) -> list[str]:
        return split_lines(self.text)

    def build(self, data: bytes) -> Node:
        parser: Any = yaml.CBaseLoader(data)
        documents: list[Node] = []
        nodes, opened = documents, self.opened
        for event in iter(parser.get_event, None):
            kind = type(event)
            node: Node
            if kind is yaml.ScalarEvent:
                node = self._scalar(event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                span = self._span(event)
                self._count(span, len(opened) + 1)
                if event.tag:
                    _check_tag(event.tag, span)
                if event.anchor:
                    self.anchors[event.anchor] = None
                opened.append((event, span, nodes))
                nodes = []
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                inside = nodes
                event, span, nodes = opened.pop()
                is_mapping = kind is yaml.MappingEndEvent
                node = _pairs(span, inside, event.flow_style) if is_mapping else Items(span, inside)
            elif kind is yaml.AliasEvent:
                nodes.append(self._alias(event, len(opened)))
                continue
            else:
                continue
            if event.anchor:
                self.anchors[event.anchor] = node
            nodes.append(node)
        documents = [document for document in documents if not is_empty(document)]
        if len(documents) > 1:
            raise ProblemError(
                "syntax",
                documents[1].span,
                "a second YAML document starts here",
                "remove the `---` line above it, or move this part to a file of its own",
            )
        return documents[0] if documents else Scalar(Span(self.file), "")

    def _span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        line, column = start.line, start.column
        width = end.column - column if end.line == line else 1
        return Span(self.file, line + 1, column + 1, width or 1)

    def _scalar(self, event: Any) -> Scalar:
        span = self._span(event)
        self.values += 1
        if self.values > MOST_VALUES:
            raise _too_many(span)
        if event.tag:
            _check_tag(event.tag, span)
        scalar = Scalar(span, event.value, not event.style)
        if self.commented and scalar.plain and (line := self.commented.get(event.end_mark.line)):
            comment = (_NUMBERING if scalar.text else _WHOLE_VALUE).match(line, event.end_mark.column)
            scalar.cut_off = comment[0] if comment else ""
        if scalar.plain:
            if scalar.text.startswith(hints.BULLETS):
                scalar.bulleted = bool(hints.FALSE_DASH.match(self.lines[span.line - 1]))
        elif (end := event.end_mark).line >= span.line:
            scalar.lines = self.lines[span.line - 1 : end.line + bool(end.column)]
        return scalar

    def _count(self, span: Span, depth: int) -> None:
        self.values += 1
        if depth > MOST_DEPTH:
            raise _too_deep(span)
        if self.values > MOST_VALUES:
            raise _too_many(span)

    def _alias(self, event: Any, depth: int) -> Node:
        span, name = self._span(event), event.anchor
        if name not in self.anchors:
            hint = f"mark the value to repeat with `&{name}`, or put quotes round text that starts with `*`"
            raise ProblemError("syntax", span, f"`*{name}` is an alias with no anchor before it", hint)
        original = self.anchors[name]
        if original is None:
            message = f"`*{name}` is used inside itself, so it would never end"
            raise ProblemError("too-large", span, message, "write the value out instead")
        return self._copy(original, span, depth)

    def _copy(self, node: Node, span: Span, depth: int) -> Node:
        """An anchored value, placed where it is used."""
        if isinstance(node, Scalar):
            self._count(span, 0)
            self.repeated += len(node.text)
            if self.repeated > MOST_REPEATED:
                message = f"this file's aliases repeat more than {MOST_REPEATED:,} characters"
                raise ProblemError("too-large", span, message, "use fewer aliases")
            return Scalar(span, node.text, node.plain, lines=node.lines)
        self._count(span, depth + 1)
        if isinstance(node, Items):
            return Items(span, [self._copy(each, span, depth + 1) for each in node.nodes])
        return _pairs(
            span, [self._copy(each, span, depth + 1) for pair in node.pairs for each in pair], False
        )


def _check_tag(tag: str, span: Span) -> None:
    # YAML's own, such as `!!str`, say nothing that the field does not.
    if not tag.startswith("tag:yaml.org,2002:"):
        message = "`!` starts a YAML tag, so this word would be lost"
        raise ProblemError("syntax", span, message, "put the value in quotes")


def _pairs(span: Span, nodes: list[Node], flow: bool) -> Pairs:
    pairs: list[tuple[Scalar, Node]] = []
    merged: list[Node] = []
    rest = iter(nodes)
    for key in rest:
        value = next(rest)
        if not isinstance(key, Scalar):
            hint = "look for doubled brackets, and put quotes round a name that has brackets in it"
            raise ProblemError("syntax", key.span, "a key must be plain text", hint)
        if key.bulleted:
            raise hints.false_dash(key.span, key.text)
        if key.text == "<<" and key.plain:
            merged += value.nodes if isinstance(value, Items) else [value]
        else:
            pairs.append((key, value))
    if not flow and pairs:
        span = pairs[0][0].span
    if not merged:
        return Pairs(span, pairs, flow)
    given = {keyword(key.text) for key, _ in pairs}
    for source in merged:
        if not isinstance(source, Pairs):
            hint = "give it an alias of an entry, as in `<<: *escort`"
            raise ProblemError("syntax", source.span, "`<<` merges keys, and this has none", hint)
        pairs += [pair for pair in source.pairs if keyword(pair[0].text) not in given]
        given.update(keyword(key.text) for key, _ in source.pairs)
    return Pairs(span, pairs, flow)
