"""Mike Elliott's 4000 A.D. campaign of February 1998: a 3-D board and hidden hyperspace moves."""

from flagbridge.chronicle.fog import Fog
from flagbridge.engine.loop import Rules
from flagbridge.games.ad4000 import codes, drafts, entries, importing, order_sheet, pages, reports, starter
from flagbridge.games.ad4000.rules import position, setup, turn
from flagbridge.games.base.game import Game
from flagbridge.source.grammar import Grammar

GAME = Game(
    grammar=Grammar(entries.Setup, entries.Turn, entries.OrderFile, codes.CODES),
    rules=Rules(setup.set_up, turn.play, position.position_of, turn.play),
    fog=Fog,
    pages=pages.Pages,
    reports=reports.REPORTS,
    drafts=drafts.Drafts(),
    starter=starter.STARTER,
    sheets=importing.SHEETS,
    outlook=order_sheet.Outlook,
)
