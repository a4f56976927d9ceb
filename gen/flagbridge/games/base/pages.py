"""The pages of a game whose battles are fought on a table."""

from types import ModuleType
from typing import Any, ClassVar, cast

from flagbridge.chronicle.record import P
from flagbridge.engine import designs, repairs
from flagbridge.engine.losses import captor_of
from flagbridge.games.base.drafts import Drafts
from flagbridge.publish.forms.results import Verdict
from flagbridge.publish.game_pages import Filters, GamePages


class TabletopPages(GamePages[P]):
    drafts: ClassVar[Drafts[Any]]

    def rule_numbers(self) -> dict[str, ModuleType]:
        return {"designs": designs}

    def template_filters(self) -> Filters:
        rules = cast(repairs.RepairRules, self.chronicle.now.house_rules)
        return {"repair_price": lambda ship: repairs.quote(ship, rules).price}

    def blank_result(self, battle: Any) -> list[str]:
        return list(self.drafts.battle_entry(self.chronicle.now, battle))

    def verdict(self, battle: Any, winner: str | None) -> Verdict:
        return Verdict(no_prizes=[side.faction for side in battle.sides if not captor_of(side, winner)])
