"""Roger Books's campaign of October 1999: linked systems, an NPV economy, flag officers and neutrals."""

from flagbridge.engine.loop import Rules
from flagbridge.games.base.game import Game
from flagbridge.games.base.order_sheet import Ordering
from flagbridge.games.jump_lanes import (
    codes,
    drafts,
    entries,
    importing,
    order_form,
    order_sheet,
    pages,
    reports,
    starter,
    turn_files,
)
from flagbridge.games.jump_lanes.fog import Fog
from flagbridge.games.jump_lanes.house_rules import HouseRules
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import position, recall, reported, setup, turn
from flagbridge.source.grammar import Grammar

GAME = Game(
    grammar=Grammar(
        entries.Setup,
        turn_files.Turn,
        turn_files.OrderFile,
        HouseRules,
        codes.CODES,
        turn_files.ResultFile,
        turn_files.Annex,
    ),
    rules=Rules(
        setup.set_up, turn.play, position.position_of, turn.collect, recall.recall, turn.obey, reported.vet
    ),
    fog=Fog,
    pages=pages.Pages,
    reports=reports.REPORTS,
    drafts=drafts.Drafts(),
    starter=starter.STARTER,
    spreadsheets=importing.SPREADSHEETS,
    ordering=Ordering(Realm, order_sheet.sections, order_form.form),
)
