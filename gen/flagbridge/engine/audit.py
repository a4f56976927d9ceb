"""Collects a replay's problems, applies waivers, and keeps one mistake to one message.

A faulty entry leaves in doubt the things that it touched. A later problem of a kind that such doubt can
cause, in an entry that touches one of them, is an echo and is not reported.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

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
    """The entry in hand cannot be carried out. Its problem has been dealt with."""


class Audit:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.failed = False
        self._doubted: set[str] = set()
        self._promised: set[str] = set()
        self._waivers: tuple[str, ...] = ()
        self._waived: list[str] = []
        self._needed: set[str] = set()
        self._spoiled: set[str] = set()
        self._forgone: set[str] = set()
        self._naming: list[str] = []
        self._faulty = False

    def attempt(self, entry: Entry, action: Callable[[], object]) -> tuple[str, ...]:
        """Carries out one entry, and returns the codes that it waived."""
        self._waivers = tuple(entry.waive) if isinstance(entry, Act) else ()
        self._waived, self._naming, self._faulty = [], [], False
        self._needed, self._spoiled, self._forgone = set(), set(), set()
        try:
            action()
        except Refusal:
            self._promised.update(fold(name) for name in (*entry.creates(), *self._naming))
            self._doubted |= self._forgone
        if self._faulty:
            self._doubted |= self._spoiled
        for code in dict.fromkeys(self._waivers):
            if not (code in self._waived or self._faulty or self.in_doubt(self._needed)):
                message = f"this entry has no `{code}` problem to waive"
                self.warn(WAIVER_UNUSED, entry.at("waive"), message, "remove the waiver")
        self._waivers, self._needed = (), set()
        return tuple(self._waived)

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
        steps: list[Callable[[], Any]] = [first, second]
        one, other = self.every(lambda step: step(), steps)
        return one, other

    def depend(self, *things: str) -> None:
        """The entry in hand depends on these things, without affecting them."""
        self._needed.update(things)

    def touch(self, *things: str) -> None:
        """The entry in hand depends on these things, and affects them."""
        self._needed.update(things)
        self._spoiled.update(things)

    def spoil(self, *things: str) -> None:
        """The entry in hand affects these things, without depending on them."""
        self._spoiled.update(things)

    def forgo(self, *things: str) -> None:
        """These things are in doubt only if the entry in hand cannot be carried out at all."""
        self._forgone.update(things)

    def promise(self, *names: str) -> None:
        """Names that the entry in hand makes, beyond those that it declares."""
        self._naming += names

    def doubt(self, *things: str) -> None:
        self._doubted.update(things)

    def in_doubt(self, things: Iterable[str]) -> bool:
        return not self._doubted.isdisjoint(things)

    def error(
        self, code: Code, span: Span, message: str, hint: str, *notes: str, about: Iterable[str] = ()
    ) -> None:
        self._faulty = self.failed = True
        if code.name in self._waivers:
            notes = (*notes, f"`{code.name}` cannot be waived here")
        if not (code.echoes and (self.in_doubt(self._needed) or self.in_doubt(about))):
            self.problems.append(Problem(code.name, span, message, hint, notes))

    def warn(self, code: Code, span: Span, message: str, hint: str) -> None:
        problem = Problem(code.name, span, message, hint, severity="warning")
        # An `end` is audited twice: where it is written, and when the turn is over.
        if code is not WAIVER_UNUSED or problem not in self.problems:
            self.problems.append(problem)

    def refuse(self, code: Code, span: Span, message: str, hint: str, *notes: str) -> Refusal:
        self.error(code, span, message, hint, *notes)
        return Refusal()

    def echo(self) -> Refusal:
        """Refuses the entry in hand for a cause that has been reported already."""
        self._faulty = True
        return Refusal()

    def waives(self, code: Code) -> bool:
        if code.name in self._waivers and code.name not in self._waived:
            self._waived.append(code.name)
        return code.name in self._waivers

    def breach(self, code: Code, span: Span, message: str, hint: str, *notes: str) -> bool:
        """A waivable rule is broken. True if the entry waives it; the caller carries on either way."""
        if self.waives(code):
            return True
        self.error(code, span, message, hint, *notes)
        return False

    def unknown(
        self, name: Word, message: str, known: Mapping[str, Iterable[str]], hint: str = ""
    ) -> Refusal:
        """`known` maps each name that would have done to the things to doubt if it was the one meant."""
        stems = {name.key, name.key.partition("/")[2].strip()}
        if not self._promised.isdisjoint(stems | {_NUMBERED.sub("", stem) for stem in stems}):
            return self.echo()
        # A hint from the caller says what the name does mean, so it is no misspelling.
        close = None if hint else nearest(name, known)
        self.spoil(*(known[close] if close else ()))
        if "," in name and not hint:
            hint = f"write a list in square brackets: [{name}]"
        elif close:
            hint = f"did you mean {close}?"
        elif not hint:
            hint = f"choose from {listing(known, 'or')}" if known else "there are none to choose from"
        return self.refuse(UNKNOWN_NAME, name.span, message, hint)

    def find(self, name: Word, things: Mapping[str, T], kind: str, label: Callable[[T], str]) -> T:
        """The thing of that name, from a mapping by folded name."""
        if name.key in things:
            return things[name.key]
        known = {label(thing): (f"{kind}:{key}",) for key, thing in things.items()}
        raise self.unknown(name, f"there is no {kind} named {name}", known)
