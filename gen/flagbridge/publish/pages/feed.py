"""What the Atom feed lists, and when. The clock is never used."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from dateutil import parser

from flagbridge.chronicle import addresses
from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.events import Event
from flagbridge.chronicle.position import Position
from flagbridge.publish.archive import Archive
from flagbridge.publish.pages.battle import upshot

MOST_ENTRIES = 60
_MINUTE = timedelta(minutes=1)


class FeedEntry(NamedTuple):
    updated: str
    address: str
    position: Position
    battle: Battle | None = None
    upshot: Sequence[Event] = ()


class Feed(NamedTuple):
    updated: str
    # Latest first.
    entries: list[FeedEntry]


def feed(archive: Archive) -> Feed:
    """The feed's entries. Atom requires a date, so a turn with none is put a minute after the one before."""
    found: list[FeedEntry] = []
    moment = latest = datetime(1970, 1, 1, tzinfo=UTC)
    for position in archive.chronicle.positions:
        written = _day_of(position.date)
        # A second turn on one day still comes after the first.
        if written and (written > moment or written.date() != moment.date()):
            moment = written
        else:
            moment = _moved(moment, _MINUTE)
        # The feed's own date rises with every turn, even if the turns' dates do not.
        latest = max(moment, _moved(latest, _MINUTE))
        updated = _stamp(moment, position)
        for battle in position.battles:
            found.append(FeedEntry(updated, archive.addresses.address(battle.ref), position, battle))
        found.append(FeedEntry(updated, addresses.turn_page(position.turn), position))
    entries = [
        entry._replace(upshot=upshot(archive, entry.battle)) if entry.battle else entry
        for entry in found[::-1][:MOST_ENTRIES]
    ]
    return Feed(_stamp(latest, archive.now), entries)


def _moved(moment: datetime, step: timedelta) -> datetime:
    with suppress(OverflowError):
        return moment + step
    return moment


def _stamp(moment: datetime, position: Position) -> str:
    """An entry's date. An open turn is some seconds early, so that each result and its closing are news."""
    if position.open:
        moment = _moved(moment, -timedelta(seconds=min(59, 1 + len(position.due))))
    return moment.isoformat(timespec="seconds").replace("+00:00", "Z")


def _day_of(date: str) -> datetime | None:
    """Reads a turn's date. None unless it gives a day, a month and a whole year, in only one way."""
    with suppress(ValueError):
        written = datetime.fromisoformat(date)
        return written if written.tzinfo else written.replace(tzinfo=UTC)
    year_first = bool(re.match(r"\D*\d{4}", date))
    with suppress(ValueError, ArithmeticError):
        # Whatever the text leaves out or leaves in doubt differs between these two readings.
        one, other = (
            parser.parse(date[:200], default=default, dayfirst=day_first, fuzzy=True, ignoretz=True)
            for default, day_first in ((datetime(2000, 1, 1), False), (datetime(2004, 3, 3), not year_first))
        )
        # The century of a short year would come from the clock.
        if one == other and str(one.year) in date:
            return one.replace(tzinfo=UTC)
    return None
