"""The kinds of event that only this game has."""

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import (
    HEADLINE,
    SMALL_NEWS,
    Change,
    Consequence,
    Event,
    Section,
    Sequel,
    event,
)
from flagbridge.chronicle.secrecy import Own, Seen
from flagbridge.games.ad4000.codes import BAD_RETREAT


@event
class HomeChanged(Change):
    kind = "new_home"
    section = Section.ACTION

    system: Seen[Ref]


@event
class Produced(Event):
    kind = "production"
    weight = SMALL_NEWS + 10

    system: Seen[Ref]
    population: Seen[int]
    materials: Seen[int]
    pairs: Seen[int]
    # None in a classic game, where each pair is a ship.
    points: Seen[int | None]


@event
class NothingProduced(Event):
    kind = "no_production"

    system: Seen[Ref]


@event
class BoardMove(Event):
    """Made on the open board: its owner knows which ships made it, and everyone else how many."""

    ships: Own[tuple[Ref, ...]] = ()
    count: Seen[int] = 0


@event
class Overshot(BoardMove):
    kind = "overshoot"
    section = Section.ACTION
    weight = HEADLINE + 5

    fleet: Seen[Ref]
    origin: Seen[Ref]


@event
class Crossing(BoardMove):
    """From one star to another."""

    origin: Seen[Ref]
    system: Seen[Ref]


@event
class Arrived(Crossing):
    kind = "arrive"
    weight = SMALL_NEWS + 80

    fleet: Seen[Ref]
    turns: Seen[int]


@event
class Retreat(BoardMove, Consequence):
    """A ruling on it may say where it is bound, so that goes here and not on the battle."""

    governed_by = BAD_RETREAT.name


@event
class Retreated(Crossing, Retreat):
    kind = "retreat"


@event
class Fled(Retreat):
    kind = "flee"

    fleet: Seen[Ref]
    origin: Seen[Ref]
    to: Own[Ref | None] = None
    due: Own[int | None] = None


@event
class Stranded(Retreat):
    kind = "stranded"

    system: Seen[Ref]


@event
class Surrendered(BoardMove):
    kind = "surrender"
    section = Section.ACTION
    weight = HEADLINE + 40

    loser: Seen[Ref]
    system: Seen[Ref]


@event
class HomeCaptured(Sequel):
    kind = "home_captured"
    weight = HEADLINE + 85

    loser: Seen[Ref]


@event
class HomeRetaken(Sequel):
    kind = "home_retaken"
    weight = HEADLINE + 80


@event
class Eliminated(Event):
    kind = "eliminated"
    section = Section.ACTION
    weight = HEADLINE + 90

    system: Seen[Ref]
