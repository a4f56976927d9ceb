"""What happened, as data. The sentences belong to the theme."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from flagbridge.chronicle.entities import Ref
from flagbridge.problems import Span


class Prose(NamedTuple):
    text: str
    span: Span


class Ruling(NamedTuple):
    codes: tuple[str, ...]
    reason: str


@dataclass(frozen=True, slots=True, eq=False)
class Event:
    """`facts` hold only numbers, words, refs and tuples of refs, so that a view can vet every name."""

    kind: str
    turn: int
    # Whose doing it was; none for the GM's and for battles.
    faction: str
    facts: Mapping[str, Any]
    # The factions that know of it; None if all do.
    known_to: frozenset[str] | None = None
    # A sighting is what an onlooker made of another event. Only factions' views have them.
    sighting: bool = False
    note: Prose | None = None
    gm_note: Prose | None = None
    ruling: Ruling | None = None

    def refs(self) -> Iterator[Ref]:
        for fact in self.facts.values():
            if type(fact) is Ref:
                yield fact
            elif type(fact) is tuple:
                yield from (each for each in fact if type(each) is Ref)
