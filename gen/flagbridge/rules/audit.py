"""Collects a replay's problems, applies waivers, and keeps one mistake to one message.

A faulty entry leaves in doubt the things that it touched. A later problem of a kind that such doubt can
cause, in an entry that touches one of them, is an echo and is not reported.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from flagbridge.codes import CODES
from flagbridge.names import fold, listing, nearest
from flagbridge.problems import Problem, Span
from flagbridge.source.common import Act
from flagbridge.source.entry import Entry
from flagbridge.source.fields import Word

T = TypeVar("T")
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
        self._touched: set[str] = set()
        self._spoiled: set[str] = set()
        self._faulty = False

    def attempt(self, entry: Entry, action: Callable[[], object]) -> tuple[str, ...]:
        """Carries out one entry, and returns the codes that it waived."""
        self._waivers = tuple(entry.waive) if isinstance(entry, Act) else ()
        self._waived, self._touched, self._spoiled, self._faulty = [], set(), set(), False
        try:
            action()
        except Refusal:
            self._promised.update(fold(name) for name in entry.creates())
        if self._faulty:
            self._doubted |= self._touched | self._spoiled
        for code in dict.fromkeys(self._waivers):
            if code not in self._waived and not self._faulty:
                message = f"this entry has no `{code}` problem to waive"
                self.warn("waiver-unused", entry.at("waive"), message, "remove the waiver")
        self._waivers, self._touched = (), set()
        return tuple(self._waived)

    def touch(self, *things: str) -> None:
        """The entry in hand depends on these things, and affects them."""
        self._touched.update(things)

    def spoil(self, *things: str) -> None:
        """The entry in hand affects these things, without depending on them."""
        self._spoiled.update(things)

    def doubt(self, *things: str) -> None:
        self._doubted.update(things)

    def in_doubt(self, things: Iterable[str]) -> bool:
        return not self._doubted.isdisjoint(things)

    def error(
        self, code: str, span: Span, message: str, hint: str, *notes: str, about: Iterable[str] = ()
    ) -> None:
        self._faulty = self.failed = True
        if not (CODES[code].echoes and (self.in_doubt(self._touched) or self.in_doubt(about))):
            self.problems.append(Problem(code, span, message, hint, notes))

    def warn(self, code: str, span: Span, message: str, hint: str) -> None:
        self.problems.append(Problem(code, span, message, hint, severity="warning"))

    def refuse(self, code: str, span: Span, message: str, hint: str, *notes: str) -> Refusal:
        self.error(code, span, message, hint, *notes)
        return Refusal()

    def echo(self) -> Refusal:
        """Refuses the entry in hand for a cause that has been reported already."""
        self._faulty = True
        return Refusal()

    def waives(self, code: str) -> bool:
        if code in self._waivers and code not in self._waived:
            self._waived.append(code)
        return code in self._waivers

    def breach(self, code: str, span: Span, message: str, hint: str, *notes: str) -> bool:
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
        close = nearest(name, known)
        self.spoil(*(known[close] if close else ()))
        if "," in name:
            hint = f"write a list in square brackets: [{name}]"
        elif close and not hint:
            hint = f"did you mean {close}?"
        elif not hint:
            hint = f"choose from {listing(known, 'or')}" if known else "there are none to choose from"
        return self.refuse("unknown-name", name.span, message, hint)

    def find(self, name: Word, things: Mapping[str, T], kind: str, label: Callable[[T], str]) -> T:
        """The thing of that name, from a mapping by folded name."""
        if name.key in things:
            return things[name.key]
        known = {label(thing): (f"{kind}:{key}",) for key, thing in things.items()}
        raise self.unknown(name, f"there is no {kind} named {name}", known)
