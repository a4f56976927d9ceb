"""What a game's rules ask of a battle's result, handed to the page on which it is entered."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flagbridge.chronicle.entities import Design, Ship


class Question(NamedTuple):
    """A key of the `battle` entry that needs an answer if this faction is left a ship that can jump."""

    key: str
    prompt: str
    options: Sequence[str]
    faction: str


class Verdict(NamedTuple):
    """What follows from one winner, or from a draw."""

    # The ships that must be destroyed or captured.
    forfeit: Sequence[Ship] = ()
    # The factions whose ships nobody could be credited with capturing.
    no_prizes: Sequence[str] = ()
    questions: Sequence[Question] = ()


class Levy(NamedTuple):
    """A side whose ships are chosen at the table, and recorded in an outcome before the battle."""

    verb: str
    faction: str
    budget: int
    # Spending less than this is allowed, with a warning.
    least: int
    # Each design that it may have, with its value.
    values: Mapping[Design, int]
    # How a ship is named, from `{design}` and `{number}`.
    naming: str
