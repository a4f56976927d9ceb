"""The registry of games. Nothing else outside a game's own package names one."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flagbridge.games.base.game import Game
    from flagbridge.source.grammar import Grammars

# Each package has a `GAME`. They are imported on demand, so that `--help` starts quickly.
PACKAGES = {
    "jump-lanes": "flagbridge.games.jump_lanes",
    "4000ad": "flagbridge.games.ad4000",
}


def load(name: str) -> "Game":
    """By the name that a set-up gives under `rules`."""
    game: Game = import_module(PACKAGES[name]).GAME
    return game


def grammars() -> "Grammars":
    return {name: load(name).grammar for name in PACKAGES}
