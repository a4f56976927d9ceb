"""This game's parts of the site."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from flagbridge.engine import designs, repairs
from flagbridge.games.ad4000.numbers import FIRST_PRODUCTION, PRODUCTION_INTERVAL
from flagbridge.games.ad4000.pages.sectors import sector_name
from flagbridge.games.ad4000.pages.voyages import voyages
from flagbridge.games.ad4000.records import Position
from flagbridge.games.ad4000.rules.reach import neighbours, threats
from flagbridge.publish.archive import Archive
from flagbridge.publish.built_in import TEMPLATES
from flagbridge.publish.game_pages import GamePages

if TYPE_CHECKING:
    from flagbridge.publish.maps import Map


class Pages(GamePages[Position]):
    templates = TEMPLATES / "4000ad"
    between_systems = "hyperspace"

    def map(self) -> "Map":
        from flagbridge.games.ad4000.pages.grid_map import GridMap

        return GridMap(self.chronicle)

    def template_values(self, archive: Archive) -> Mapping[str, object]:
        _, _, levels = self.chronicle.now.board
        return {
            "designs": designs,
            "repairs": repairs,
            "first_production_turns": [FIRST_PRODUCTION + PRODUCTION_INTERVAL * each for each in range(3)],
            "levels": levels,
            "sector_name": partial(sector_name, levels=levels),
            "neighbours": neighbours,
            "threats": threats,
            "voyages": voyages,
        }
