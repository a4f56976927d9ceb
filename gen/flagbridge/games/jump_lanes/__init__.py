"""Roger Books's campaign of October 1999: linked systems, an NPV economy, flag officers and neutrals."""

from flagbridge.engine.loop import Rules
from flagbridge.games.base.game import Game
from flagbridge.games.jump_lanes import (
    codes,
    drafts,
    entries,
    importing,
    order_sheet,
    pages,
    reports,
    starter,
)
from flagbridge.games.jump_lanes.fog import Fog
from flagbridge.games.jump_lanes.rules import position, setup, turn
from flagbridge.source.grammar import Grammar

GAME = Game(
    grammar=Grammar(entries.Setup, entries.Turn, entries.OrderFile, codes.CODES),
    rules=Rules(setup.set_up, turn.play, position.position_of, turn.collect),
    fog=Fog,
    pages=pages.Pages,
    reports=reports.REPORTS,
    drafts=drafts.Drafts(),
    starter=starter.STARTER,
    sheets=importing.SHEETS,
    outlook=order_sheet.Outlook,
)
