"""All that a game hands to the rest of the program."""

from dataclasses import dataclass

from flagbridge.engine.loop import Rules
from flagbridge.publish.game_pages import GamePages
from flagbridge.source.grammar import Grammar


@dataclass(frozen=True, kw_only=True)
class Game:
    # Its entries and problem codes.
    grammar: Grammar
    # How it is set up and played.
    rules: Rules
    # Its map, templates and parts of pages.
    pages: type[GamePages]
