"""Collects a replay's problems, applies waivers, and keeps one mistake to one message.

After an error the state is not what the GM meant, so a later problem may be only its echo. Two kinds are
withheld: a problem whose code `echoes`, and an unknown name that a refused entry `creates`. The first error
is always reported, and a real second one that was withheld appears once the first is mended.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from flagbridge.codes import UNKNOWN_NAME, WAIVER_UNUSED, Code
from flagbridge.names import fold, listing, nearest
from flagbridge.problems import Problem, Span
from flagbridge.source.common import Act
from flagbridge.source.entry import Entry
from flagbridge.source.fields import Word

T = TypeVar("T")
U = TypeVar("U")
_NUMBERED = re.compile(r" \d+$")


class Refusal(Exception):
    """The entry in hand cannot be carried out. The audit already has its problem."""


class Obstacle(NamedTuple):
    """Why something may not be done. The rules report it, and the order form leaves that option out."""

    code: Code
    message: str
    hint: str


@dataclass
class _Attempt:
    """The entry in hand: the codes that it asks to waive, and those that it has needed to."""

    waivers: tuple[str, ...]
    waived: list[str] = field(default_factory=list)
    faulty: bool = False


class Audit:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.failed = False
        self._attempt: _Attempt | None = None
        # Whether the work in hand comes after an error that may have affected it.
        self._after_error = False
        # The folded names that refused entries would have created.
        self._uncreated: set[str] = set()

    def attempt(
        self, entry: Entry, action: Callable[[], object], dependents: Iterable[Entry] = ()
    ) -> tuple[str, ...]:
        """Carries out one entry, and returns the codes that it waived.

        `dependents` are entries that will not be carried out if this one is refused.
        """
        attempt = self._attempt = _Attempt(tuple(entry.waive) if isinstance(entry, Act) else ())
        try:
            action()
        except Refusal:
            attempt.faulty = True
            self._uncreated.update(fold(name) for each in (entry, *dependents) for name in each.creates())
        self._attempt = None
        self._after_error |= attempt.faulty
        for code in attempt.waivers:
            if code not in attempt.waived and not self._after_error:
                self._warn_unused(code, entry.at("waive"))
        return tuple(attempt.waived)

    def _warn_unused(self, code: str, span: Span) -> None:
        message = f"this entry has no `{code}` problem to waive"
        problem = Problem(WAIVER_UNUSED.name, span, message, "remove the waiver", severity="warning")
        # An `end` is audited twice: where it is written, and when the turn is over.
        if problem not in self.problems:
            self.problems.append(problem)

    def independently(self, items: Iterable[T]) -> Iterator[T]:
        """For a loop whose passes cannot affect each other, so that an error in one hides none in another."""
        before = after = self._after_error
        for item in items:
            self._after_error = before
            yield item
            after |= self._after_error
        self._after_error = after

    def every(self, step: Callable[[T], U], items: Iterable[T]) -> list[U]:
        """The step's result for each item. A refusal waits until all have been tried."""
        items, results = list(items), []
        for item in items:
            with suppress(Refusal):
                results.append(step(item))
        if len(results) < len(items):
            raise Refusal
        return results

    def both(self, first: Callable[[], T], second: Callable[[], U]) -> tuple[T, U]:
        """Two look-ups, so that a fault in the first does not hide one in the second."""
        try:
            found = first()
        except Refusal:
            second()
            raise
        return found, second()

    def warn(self, code: Code, span: Span, message: str, hint: str) -> None:
        in_doubt = self._after_error or (self._attempt and self._attempt.faulty)
        if not (code.echoes and in_doubt):
            self.problems.append(Problem(code.name, span, message, hint, severity="warning"))

    def error(self, code: Code, span: Span, message: str, hint: str, *notes: str) -> None:
        """A rule is broken, and the caller carries on."""
        if self._attempt and code.name in self._attempt.waivers:
            notes = (*notes, f"`{code.name}` cannot be waived here")
        if not (code.echoes and self._after_error):
            self.problems.append(Problem(code.name, span, message, hint, notes))
        self.failed = True
        if self._attempt:
            # An entry's own faults do not hide each other.
            self._attempt.faulty = True
        else:
            self._after_error = True

    def refuse(self, code: Code, span: Span, message: str, hint: str, *notes: str) -> Refusal:
        """A rule is broken. The caller raises the result, to abandon the entry."""
        self.error(code, span, message, hint, *notes)
        return Refusal()

    def waives(self, code: Code) -> bool:
        """Whether the entry waives a rule that it has broken. Asking counts as using the waiver."""
        if not self._attempt or code.name not in self._attempt.waivers:
            return False
        if code.name not in self._attempt.waived:
            self._attempt.waived.append(code.name)
        return True

    def breach(self, code: Code, span: Span, message: str, hint: str, *notes: str) -> bool:
        """A waivable rule is broken. True if the entry waives it; the caller carries on either way."""
        if self.waives(code):
            return True
        self.error(code, span, message, hint, *notes)
        return False

    def allows(self, obstacle: Obstacle | None, span: Span) -> bool:
        """True if there is no obstacle, or the entry waives it. The caller carries on either way."""
        return obstacle is None or self.breach(obstacle.code, span, obstacle.message, obstacle.hint)

    def require(self, obstacle: Obstacle | None, span: Span) -> None:
        """Abandons the entry if there is an obstacle that it does not waive."""
        if not self.allows(obstacle, span):
            raise Refusal

    def unknown(self, name: Word, message: str, known: Collection[str], hint: str = "") -> Refusal:
        """`known` are the names that would have done. Give a `hint` if the name is no misspelling."""
        if is_among(name, self._uncreated):
            return Refusal()
        return self.refuse(UNKNOWN_NAME, name.span, message, hint or _spelling_hint(name, known))

    def find(self, name: Word, things: Mapping[str, T], kind: str, label: Callable[[T], str]) -> T:
        """The thing of that name, from a mapping by folded name."""
        if name.key in things:
            return things[name.key]
        known = [label(thing) for thing in things.values()]
        raise self.unknown(name, f"there is no {kind} named {name}", known)


def is_among(name: Word, created: Set[str]) -> bool:
    """Whether it is one of the folded names that entries create, as `Faction/Name` or numbered by `count`."""
    stems = {name.key, name.key.partition("/")[2].strip()}
    return not created.isdisjoint(stems | {_NUMBERED.sub("", stem) for stem in stems})


def _spelling_hint(name: Word, known: Collection[str]) -> str:
    if "," in name:
        return f"write a list in square brackets: [{name}]"
    if close := nearest(name, known):
        return f"did you mean {close}?"
    return f"choose from {listing(dict.fromkeys(known), 'or')}" if known else "there are none to choose from"
