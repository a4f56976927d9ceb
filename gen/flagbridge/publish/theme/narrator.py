"""Events, put into the theme's sentences once each."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from markupsafe import Markup

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import NO_NEWS, Event, Section
from flagbridge.chronicle.position import Position
from flagbridge.publish.figures.history import Action
from flagbridge.publish.theme.filters import unwrapped


class Narrator:
    def __init__(self, sentences: Callable[[], Any], flag: Callable[[str], Markup]) -> None:
        """`sentences` gives the macros. It is not called until the first is needed."""
        self._macros, self._flag = cache(sentences), flag
        self._turn_tags: dict[int, str] = {}
        self._sentences: dict[Event, Markup] = {}
        self._entries: dict[Event, str] = {}

    def sentence(self, event: Event) -> Markup:
        if event not in self._sentences:
            macro = getattr(self._macros(), event.kind)
            # Two games may give one kind different fields, and a theme's macro may serve both.
            fields = [getattr(event, name, None) for name in macro.arguments[1:]]
            self._sentences[event] = unwrapped(macro(event, *fields))
        return self._sentences[event]

    def attributed(self, event: Event) -> Markup:
        """An event's sentence, for a list that mixes factions. An order's is put after its faction's name."""
        if event.faction and not event.sighting and event.section is not Section.ACTION:
            return Markup(f"{self._flag(event.faction)} · {self.sentence(event)}")
        return self.sentence(event)

    def notes(self, event: Event) -> str:
        return self._macros().notes(event) if event.note or event.gm_note or event.ruling else ""

    def told(self, events: Iterable[Event]) -> Markup:
        """List items, with each event's notes."""
        return Markup("".join([f"<li>{self.sentence(each)}{self.notes(each)}</li>\n" for each in events]))

    def dated(self, record: Iterable[Event | Action], subject: Ref) -> Markup:
        """List items for a service record, each with its turn."""
        return Markup("".join([self._entry(entry, subject) for entry in record]))

    def _entry(self, entry: Event | Action, subject: Ref) -> str:
        if isinstance(entry, Action):
            return self._item(entry.battle.turn, unwrapped(self._macros().action(entry, subject)), major=True)
        if subject.kind == "system":
            return self._item(entry.turn, self.attributed(entry), entry.is_headline)
        if entry not in self._entries:
            self._entries[entry] = self._item(entry.turn, self.sentence(entry), entry.is_headline)
        return self._entries[entry]

    def _item(self, turn: int, sentence: str, major: bool) -> str:
        if turn not in self._turn_tags:
            self._turn_tags[turn] = self._macros().turn_tag(turn)
        look = ' class="major"' if major else ""
        return f"<li{look}>{self._turn_tags[turn]}<div>{sentence}</div></li>\n"


def headlines(position: Position, most: int) -> list[Event]:
    """A turn's chief events, the weightiest first. Small news only fills out a short list."""
    news = sorted((each for each in position.events if each.weight > NO_NEWS), key=lambda each: -each.weight)
    great = sum(event.is_headline for event in news)
    return news[: min(most, max(great, 3, most - 2))]
