"""The two changes that `next` makes to a turn's file: it opens or closes the turn, and adds outcomes."""

import re
from collections.abc import Mapping, Sequence

from flagbridge.names import keyword
from flagbridge.problems import ProblemError, Span
from flagbridge.source import tree
from flagbridge.source.editing import Edit, apart_from
from flagbridge.source.tree import Items, Pairs
from flagbridge.source.writing import inline, rewritten

# `next` starts its comment above `open: true` with these words.
WHY_OPEN = "Open, since"
_FLAGS = ("open", "collecting")
_LAST_BRACKET = re.compile(r",?\s*\](?=\s*(#.*)?\s*$)")


def edited(data: bytes, file: str, *, is_open: bool, outcomes: Sequence[Mapping[str, object]] = ()) -> bytes:
    """The file of a turn that is being played, with these outcomes after its own.

    Raises `ProblemError` if it is laid out so that no change to a few lines will do.
    """
    before, edit, entries = tree.parse(data, file), Edit(data), [inline(each) for each in outcomes]
    assert isinstance(before, Pairs)
    if entries:
        _add_outcomes(edit, before, entries)
    _set_flags(edit, before, is_open=is_open)
    if before.flow or not _is_as_meant(edit.data(), before, entries, is_open=is_open):
        flag = "make it say `open: true`" if is_open else "remove its `open` or `collecting`"
        hint = ", and ".join([*(f"add {entry} to its outcomes" for entry in entries), flag])
        raise ProblemError(
            "bad-value", Span(file), "`next` cannot edit a file that is laid out like this", hint
        )
    return edit.data()


def _add_outcomes(edit: Edit, turn: Pairs, entries: list[str]) -> None:
    """No line is added to the list or taken from it, so the file's spans still hold."""
    lines, listed, end = edit.lines, turn.get("outcomes"), len(edit.lines)
    if listed is not None:
        later = (key.span.line - 1 for key, _ in turn.pairs if key.span > listed.span)
        end = next(later, end)
    last = max(number for number in range(end) if lines[number].strip()[:1] not in ("", "#"))
    if isinstance(listed, Items) and lines[listed.span.line - 1][listed.span.column - 1] == "[":
        added = ", ".join(["", *entries] if listed.nodes else entries)
        lines[last] = _LAST_BRACKET.sub(lambda _: f"{added}]", lines[last], count=1)
        return
    depth = listed.span.column - 1 if isinstance(listed, Items) else 2
    new = ["outcomes:"] * (listed is None) + [f"{' ' * depth}- {entry}" for entry in entries]
    lines[last] = edit.ending.join([lines[last].rstrip("\r\n"), *new, ""])


def _set_flags(edit: Edit, turn: Pairs, *, is_open: bool) -> None:
    lines = edit.lines
    flags = [key.span.line - 1 for key, _ in turn.pairs if keyword(key.text) in _FLAGS]
    for number in flags:
        # Outcomes may have been added after its end.
        lines[number] = lines[number].partition("\n")[2]
        if not is_open:
            _remove_reason(lines, number)
    if is_open and flags:
        lines[flags[0]] = f"open: true{edit.ending}{lines[flags[0]]}"


def _remove_reason(lines: list[str], flag: int) -> None:
    start = flag - 1
    while start > 0 and lines[start].startswith("#  "):
        start -= 1
    if start >= 0 and lines[start].startswith(f"# {WHY_OPEN}"):
        lines[start:flag] = [""] * (flag - start)


def _is_as_meant(data: bytes, before: Pairs, entries: list[str], *, is_open: bool) -> bool:
    def outcomes(turn: tree.Node) -> list[str]:
        listed = turn.get("outcomes") if isinstance(turn, Pairs) else turn
        return [rewritten(each) for each in listed.nodes] if isinstance(listed, Items) else []

    try:
        after = tree.parse(data, before.span.file)
    except ProblemError:
        return False
    added, changed = tree.parse(f"[{', '.join(entries)}]".encode(), ""), {*_FLAGS, "outcomes"}
    return (
        isinstance(after, Pairs)
        and apart_from(changed, after) == apart_from(changed, before)
        and outcomes(after) == outcomes(before) + outcomes(added)
        and (after.get("open") is not None) == is_open
    )
