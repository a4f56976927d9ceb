"""All that a game hands to the rest of the program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from flagbridge.chronicle.fog import Fog
from flagbridge.engine.loop import Rules
from flagbridge.games.base.drafts import Drafts
from flagbridge.games.base.importing import SpreadsheetKind
from flagbridge.games.base.order_sheet import Ordering
from flagbridge.games.base.reports import Reports
from flagbridge.games.base.starter import Starter
from flagbridge.publish.game_pages import GamePages
from flagbridge.source.grammar import Grammar


@dataclass(frozen=True, kw_only=True)
class Game:
    # Its entries and problem codes.
    grammar: Grammar
    # How it is set up and played.
    rules: Rules
    # What a faction learns, given its id.
    fog: Callable[[str], Fog[Any]]
    # Its map, templates and parts of pages.
    pages: type[GamePages]
    # What `state` and `diff` say of it.
    reports: Reports[Any]
    # What `next` writes.
    drafts: Drafts[Any]
    # What `new` writes.
    starter: Starter
    # What `import` reads, besides designs.
    spreadsheets: Sequence[SpreadsheetKind] = ()
    # A faction's order sheet and form.
    ordering: Ordering | None = None
