"""What happened, as data: the base of every event, and the kinds that every game has.

The sentences belong to the theme, which has a macro named after each `kind`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from enum import Enum, auto
from functools import cache
from typing import ClassVar, NamedTuple, TypeVar, dataclass_transform

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.secrecy import Own, Record, Seen
from flagbridge.problems import Span

T = TypeVar("T")

# Weights as news. A kind adds up to 99 to one of these, for its rank among the others.
NO_NEWS, SMALL_NEWS, HEADLINE = 0, 100, 200


class Section(Enum):
    """The parts of a turn's page. Whatever a faction only saw goes in its intelligence report instead."""

    # Listed under the faction, so the sentence need not say whose it was.
    ORDERS = auto()
    # The sentence says who did it.
    ACTION = auto()
    CHANGES = auto()


class Prose(NamedTuple):
    text: str
    span: Span


class Ruling(NamedTuple):
    codes: tuple[str, ...]
    reason: str


class Gift(NamedTuple):
    amount: int
    # In the singular, such as `ship`.
    unit: str
    reason: str = ""


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False)
def event(declared: type[T]) -> type[T]:
    """Declares a kind of event. Two that say the same are still two events. Frozen as a record is."""
    return dataclass(kw_only=True, eq=False, repr=False)(declared)


@event
class Event(Record):
    """A kind's fields hold only numbers, words, refs and tuples of them, so that a view can check every name.

    Its parties know its `Own` fields, and its onlookers only the `Seen` ones.
    """

    kind: ClassVar[str]
    section: ClassVar[Section] = Section.ORDERS
    weight: ClassVar[int] = NO_NEWS
    # Whether it is as much the other parties' doing, as a gift is.
    mutual: ClassVar[bool] = False
    # The code of a rule that concerns this, and not the first event of the entry that waives it.
    governed_by: ClassVar[str] = ""

    # Whose doing it was; none for the GM's and for battles.
    faction: Seen[str] = ""
    # The journal fills in the rest.
    turn: Seen[int] = 0
    # Its parties; None if every faction is one.
    known_to: frozenset[str] | None = None
    onlookers: frozenset[str] = frozenset()
    # Whether this is what an onlooker made of something. Only factions' views have such events.
    sighting: Seen[bool] = False
    note: Prose | None = None
    gm_note: Prose | None = None
    ruling: Ruling | None = None

    def __repr__(self) -> str:
        """One for every kind, since making each its own slows the start of every command."""
        return f"{type(self).__name__}{vars(self)}"

    @property
    def is_headline(self) -> bool:
        return self.weight >= HEADLINE

    @property
    def gift(self) -> "Gift | None":
        """What the GM gives its faction by this, outside the rules."""
        return None

    def has_party(self, faction: str) -> bool:
        return self.known_to is None or faction in self.known_to

    def shows_notes_to(self, party: str) -> bool:
        """Whether that party may read its note and its ruling."""
        return self.mutual or self.faction in ("", party)

    def follows(self, battle: Ref, system: Ref) -> bool:
        """Whether this, coming after that battle in that system, is part of what the battle changed."""
        return False

    @classmethod
    @cache
    def field_names(cls) -> tuple[str, ...]:
        """Those of this kind, beyond what every event has."""
        return tuple(field.name for field in fields(cls)[len(fields(Event)) :])

    def refs(self) -> Iterator[Ref]:
        for name in self.field_names():
            value = getattr(self, name)
            if type(value) is Ref:
                yield value
            elif type(value) is tuple:
                yield from (each for each in value if type(each) is Ref)


@event
class Change(Event):
    """The GM's change to the set-up. It is nobody's order, so an open turn does not seal it."""

    section = Section.CHANGES


@event
class Sequel(Event):
    """What a battle may lead to in its system."""

    section = Section.ACTION

    system: Seen[Ref]

    def follows(self, battle: Ref, system: Ref) -> bool:
        return self.system.id == system.id


@event
class Consequence(Event):
    """What a battle itself brought about."""

    section = Section.ACTION

    # None in the view of a faction that did not see the battle.
    battle: Seen[Ref | None]

    def follows(self, battle: Ref, system: Ref) -> bool:
        return self.battle is not None and self.battle.id == battle.id


@event
class HouseRuleChanged(Change):
    kind = "house_rule"

    rule: Seen[str]
    value: Seen[object]
    was: Seen[object]


@event
class FactionJoined(Change):
    kind = "new_faction"
    weight = HEADLINE + 15

    who: Seen[Ref]


@event
class FactionChanged(Change):
    kind = "faction_changed"

    who: Seen[Ref]
    title: Seen[str | None] = None
    player: Seen[str | None] = None
    colour: Seen[str | None] = None


@event
class DesignChanged(Change):
    kind = "design"

    design: Seen[Ref]
    new: Seen[bool]
    changed: Seen[tuple[str, ...]]


@event
class FittingAdded(Change):
    kind = "fitting"

    name: Seen[str]
    mass: Seen[int]
    points: Seen[int]


@event
class TreasurySet(Event):
    kind = "treasury_set"

    points: Own[int]
    was: Own[int]

    @property
    def gift(self) -> Gift | None:
        return Gift(self.points - self.was, "point") if self.points > self.was else None


@event
class Scrapped(Event):
    kind = "scrap"

    ship: Own[Ref]
    system: Own[Ref | None]


@event
class Renamed(Event):
    kind = "rename"

    was: Own[str]
    thing: Own[Ref]


@event
class BattleFought(Event):
    kind = "battle"
    section = Section.ACTION
    weight = HEADLINE + 70

    battle: Own[Ref]
    system: Own[Ref]


@event
class PrizeTaken(Consequence):
    kind = "prize"
    weight = HEADLINE + 20

    ship: Own[Ref]
    was: Own[str]
    loser: Own[Ref]


@event
class CampaignEnded(Event):
    kind = "end"
    section = Section.ACTION
    weight = HEADLINE + 99

    how: Seen[str]
    winners: Seen[tuple[Ref, ...]]
    # What picked the winners: declared, last, vp, systems, fleet or level.
    rule: Seen[str]
    # The winner's figure under that rule, and the runner-up's. A faction may not know another's.
    lead: tuple[int, int] | None = None
