"""A game's part of a new campaign."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class Start(NamedTuple):
    # Each player's, in order.
    homes: Sequence[str]
    # Whatever else the game's templates need.
    values: Mapping[str, object] = {}


class Starter(NamedTuple):
    # Each `NAME.jinja` here becomes `content/NAME`.
    folder: Path
    most_players: int
    # Given the factions' names and a seed.
    start: Callable[[Sequence[str], int], Start]
    # The house rules that a new campaign sets.
    house_rules: Mapping[str, object] = {}
    # Other ways to start this game, by the name that `new --style` takes.
    styles: Mapping[str, "Starter"] = {}
