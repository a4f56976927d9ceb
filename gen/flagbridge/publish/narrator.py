"""Events, put into the theme's sentences once each and grouped for the pages."""

from collections.abc import Callable, Iterable
from functools import cached_property
from types import SimpleNamespace
from typing import Any, NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.record import Position
from flagbridge.publish.history import Action, History

# In order of weight.
_HEADLINES = (
    *("end", "eliminated", "home_captured", "home_retaken", "battle", "system_lost", "control", "ceded"),
    *("alliance", "surrender", "bombard", "bombarded", "prize", "new_faction", "officer_freed", "overshoot"),
)
_SMALL_NEWS = ("arrive", "depart", "detected", "delivery", "launch", "move", "hop", "production")
# These sentences say who did it.
_ACTION = frozenset(
    [
        *("intercept", "garrison", "battle", "fall_back", "prize", "bombard", "withdraw", "control"),
        *("ceded", "hull_lost", "disbanded", "retreat", "flee", "stranded", "overshoot", "home_captured"),
        *("home_retaken", "eliminated", "surrender", "end", "alliance", "replacements", "new_home"),
        *("ships_given", "prisoner_given", "officer_freed", "officer_given"),
    ]
)


class Account(NamedTuple):
    """A turn's events, by the part of its page that tells them."""

    changes: list[Event]
    action: list[Event]
    intelligence: list[Event]
    orders: dict[str, list[Event]]
    rulings: list[Event]


class Narrator:
    def __init__(self, jinja: Environment, history: History, flag: Callable[[str], Markup]) -> None:
        self._jinja, self._history, self._flag = jinja, history, flag
        self._turn_tags: dict[int, str] = {}
        self._sentences: dict[Event, Markup] = {}
        self._entries: dict[Event, str] = {}

    @cached_property
    def _macros(self) -> Any:
        """An override need define only the sentences that it changes."""
        built_in, own = (self._jinja.get_template(f"{each}sentences.html") for each in ("default/", ""))
        return SimpleNamespace(**vars(built_in.module) | vars(own.module))

    def sentence(self, event: Event) -> Markup:
        if event not in self._sentences:
            self._sentences[event] = getattr(self._macros, event.kind)(event, **event.facts)
        return self._sentences[event]

    def attributed(self, event: Event) -> Markup:
        """For a list that mixes factions: an order's sentence does not say whose it was."""
        if event.faction and not event.sighting and event.kind not in _ACTION:
            return Markup(f"{self._flag(event.faction)} · {self.sentence(event)}")
        return self.sentence(event)

    def notes(self, event: Event) -> str:
        return self._macros.notes(event) if event.note or event.gm_note or event.ruling else ""

    def told(self, events: Iterable[Event]) -> Markup:
        """List items, with each event's notes."""
        return Markup("".join([f"<li>{self.sentence(each)}{self.notes(each)}</li>\n" for each in events]))

    def service_record(self, ref: Ref) -> list[str]:
        """List items, latest first."""
        entries = []
        for entry in reversed(self._history.records.get(ref[:2], ())):
            if isinstance(entry, Action):
                entries.append(self._dated(entry.battle.turn, self._macros.action(entry, ref), major=True))
            elif ref.kind == "system":
                entries.append(self._dated(entry.turn, self.attributed(entry), entry.kind in _HEADLINES))
            else:
                if entry not in self._entries:
                    major = entry.kind in _HEADLINES
                    self._entries[entry] = self._dated(entry.turn, self.sentence(entry), major)
                entries.append(self._entries[entry])
        return entries

    def _dated(self, turn: int, sentence: str, major: bool) -> str:
        if turn not in self._turn_tags:
            self._turn_tags[turn] = self._macros.turn_tag(turn)
        look = ' class="major"' if major else ""
        return f"<li{look}>{self._turn_tags[turn]}<div>{sentence}</div></li>\n"


def headlines(position: Position, most: int) -> list[Event]:
    weights = {kind: weight for weight, kind in enumerate((*_HEADLINES, *_SMALL_NEWS))}
    news = sorted(
        (event for event in position.events if event.kind in weights), key=lambda e: weights[e.kind]
    )
    great = sum(event.kind in _HEADLINES for event in news)
    return news[: min(most, max(great, 3, most - 2))]


def account(position: Position) -> Account:
    found = Account([], [], [], {faction: [] for faction in position.factions}, [])
    for event in position.events:
        if event.sighting:
            found.intelligence.append(event)
        elif event.kind in _ACTION:
            found.action.append(event)
        else:
            found.orders.get(event.faction, found.changes).append(event)
        if event.ruling:
            found.rulings.append(event)
    return found
