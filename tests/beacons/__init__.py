"""Beacons, a very small invented game, which shows that a game needs nothing outside its own package.

Each beacon pays its keeper every turn. The one order, `light`, buys a dark beacon for a secret bid.
"""

from pathlib import Path

from beacons import entries, pages, rules
from flagbridge.chronicle.fog import Fog
from flagbridge.engine.loop import Rules
from flagbridge.games.base.drafts import Drafts
from flagbridge.games.base.game import Game
from flagbridge.games.base.reports import Reports
from flagbridge.games.base.starter import Start, Starter
from flagbridge.source.grammar import Grammar

GAME = Game(
    grammar=Grammar(entries.Setup, entries.Turn, entries.OrderFile, entries.HouseRules, rules.CODES),
    rules=Rules(rules.set_up, rules.play, rules.position_of),
    fog=Fog,
    pages=pages.Pages,
    reports=Reports(),
    drafts=Drafts(),
    starter=Starter(Path(__file__).parent / "starter", 2, lambda factions, seed: Start(["North", "South"])),
)
