"""What the Atom feed lists, and when."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.record import Chronicle, Position

MOST_ENTRIES = 60


class Entry(NamedTuple):
    updated: str
    position: Position
    battle: Battle | None = None


def entries(chronicle: Chronicle) -> list[Entry]:
    """Latest first. Atom requires a date and the clock is never used, so a turn with no ISO date is put a
    minute after the turn before it, counting from 1970."""
    found, moment = [], datetime(1970, 1, 1, tzinfo=UTC)
    for position in chronicle.positions:
        with suppress(OverflowError):
            moment += timedelta(minutes=1)
        with suppress(ValueError):
            written = datetime.fromisoformat(position.date)
            moment = written if written.tzinfo else written.replace(tzinfo=UTC)
        updated = moment.isoformat(timespec="seconds").replace("+00:00", "Z")
        found += [Entry(updated, position, battle) for battle in position.battles] + [
            Entry(updated, position)
        ]
    return found[::-1][:MOST_ENTRIES]
