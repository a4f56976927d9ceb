"""The registry of games. Nothing else outside a game's own package names one."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flagbridge.games.base.game import Game
    from flagbridge.source.grammar import Grammar, Grammars

# Each package has a `GAME`. They are imported on demand, so that a campaign waits for no game but its own.
PACKAGES = {
    "jump-lanes": "flagbridge.games.jump_lanes",
    "4000ad": "flagbridge.games.ad4000",
}


def load(name: str) -> "Game":
    """By the name that a set-up gives under `rules`."""
    game: Game = import_module(PACKAGES[name]).GAME
    return game


class _Grammars(Mapping[str, "Grammar"]):
    def __getitem__(self, name: str) -> "Grammar":
        return load(name).grammar

    def __iter__(self) -> Iterator[str]:
        return iter(PACKAGES)

    def __len__(self) -> int:
        return len(PACKAGES)


def grammars() -> "Grammars":
    return _Grammars()
