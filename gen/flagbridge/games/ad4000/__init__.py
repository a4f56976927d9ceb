"""Mike Elliott's 4000 A.D. campaign of February 1998: a 3-D board and hidden hyperspace moves."""

from flagbridge.chronicle.fog import Fog
from flagbridge.engine.loop import Rules
from flagbridge.games.ad4000 import (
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
from flagbridge.games.ad4000.house_rules import HouseRules
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.rules import position, recall, reported, setup, turn
from flagbridge.games.base.game import Game
from flagbridge.games.base.order_sheet import Ordering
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
        setup.set_up, turn.play, position.position_of, turn.play, recall.recall, turn.obey, reported.vet
    ),
    fog=Fog,
    pages=pages.Pages,
    reports=reports.REPORTS,
    drafts=drafts.Drafts(),
    starter=starter.STARTER,
    spreadsheets=importing.SPREADSHEETS,
    ordering=Ordering(Realm, order_sheet.sections, order_form.form),
)
