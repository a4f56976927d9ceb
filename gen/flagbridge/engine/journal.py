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

    def tell(self, kind: str, faction: str, /, also: Iterable[str] = (), **facts: Any) -> None:
        """A faction's own affair, known also to any others who took part."""
        self.events.append(Event(kind, self.turn, faction, facts, frozenset((faction, *also))))

    def announce(self, kind: str, faction: str = "", /, **facts: Any) -> None:
        self.events.append(Event(kind, self.turn, faction, facts))

    def sight(self, kind: str, faction: str, onlookers: Iterable[str], /, **facts: Any) -> None:
        if seen_by := frozenset(onlookers) - {faction}:
            self.events.append(Event(kind, self.turn, faction, facts, seen_by, sighting=True))

    def annotate(self, first: int, act: Act, waived: tuple[str, ...]) -> None:
        """Hangs an entry's notes and ruling on the first event that it caused."""
        if first < len(self.events) and (act.note or act.gm_note or waived):
            ruling = Ruling(waived, act.reason) if waived else None
            event = self.events[first]
            self.events[first] = replace(
                event, note=prose(act.note), gm_note=prose(act.gm_note), ruling=ruling
            )
