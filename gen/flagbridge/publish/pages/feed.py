"""What the Atom feed lists, and when."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from flagbridge.chronicle import addresses
from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.record import Position
from flagbridge.publish.archive import Archive

MOST_ENTRIES = 60


class Entry(NamedTuple):
    updated: str
    address: str
    position: Position
    battle: Battle | None = None


class Feed(NamedTuple):
    updated: str
    # Latest first.
    entries: list[Entry]


def feed(archive: Archive) -> Feed:
    """Atom requires a date and the clock is never used, so a turn with no ISO date is put a minute after the
    turn before it, counting from 1970."""
    found, moment = [], datetime(1970, 1, 1, tzinfo=UTC)
    for position in archive.chronicle.positions:
        with suppress(OverflowError):
            moment += timedelta(minutes=1)
        with suppress(ValueError):
            written = datetime.fromisoformat(position.date)
            moment = written if written.tzinfo else written.replace(tzinfo=UTC)
        updated = moment.isoformat(timespec="seconds").replace("+00:00", "Z")
        for battle in position.battles:
            found.append(Entry(updated, archive.addresses.address(battle.ref), position, battle))
        found.append(Entry(updated, addresses.turn_page(position.turn), position))
    entries = found[::-1][:MOST_ENTRIES]
    return Feed(max(entry.updated for entry in entries), entries)
