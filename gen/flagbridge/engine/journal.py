"""The events of the turn in hand, each with who knows of it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from flagbridge.chronicle.events import Event, Prose, Ruling
from flagbridge.source.common import Act
from flagbridge.source.fields import Passage


def prose(passage: Passage | None) -> Prose | None:
    return Prose(passage.text, passage.span) if passage else None


class Journal:
    def __init__(self, turn: int) -> None:
        self.turn = turn
        self.events: list[Event] = []
        self._groups: dict[frozenset[str], frozenset[str]] = {}

    def _group(self, factions: Iterable[str]) -> frozenset[str]:
        """Shared among the turn's events, since two sets of its own would outweigh each."""
        group = frozenset(factions)
        return self._groups.setdefault(group, group)

    def tell(self, event: Event, also: Iterable[str] = (), onlookers: Iterable[str] = ()) -> None:
        """A faction's own affair. `also` are the other parties to it."""
        self._enter(event, self._group((event.faction, *also)), self._group(onlookers))

    def announce(self, event: Event) -> None:
        """Something that every faction knows."""
        self._enter(event, known_to=None, onlookers=self._group(()))

    def sight(self, event: Event, onlookers: Iterable[str]) -> None:
        """What others made of a faction's doing, which an event of its own tells in full."""
        if seen_by := self._group(set(onlookers) - {event.faction}):
            self._enter(event, self._group(()), seen_by, sighting=True)

    def _enter(
        self, event: Any, known_to: frozenset[str] | None, onlookers: frozenset[str], sighting: bool = False
    ) -> None:
        """Finishes a new event, which is frozen from then on. A copy would cost more than making it did."""
        assert not event.turn, "an event is told only once"
        event.turn, event.known_to, event.onlookers, event.sighting = self.turn, known_to, onlookers, sighting
        self.events.append(event)

    def annotate(self, first: int, act: Act, waived: tuple[str, ...]) -> None:
        """Hangs an entry's notes on the first event that it caused, and its ruling on the one concerned."""
        caused = range(first, len(self.events))
        if caused and (act.note or act.gm_note):
            self.events[first] = replace(self.events[first], note=prose(act.note), gm_note=prose(act.gm_note))
        if caused and waived:
            ruled = next((index for index in caused if self.events[index].governed_by in waived), first)
            self.events[ruled] = replace(self.events[ruled], ruling=Ruling(waived, act.reason))
