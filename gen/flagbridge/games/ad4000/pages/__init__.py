"""This game's parts of the site."""

from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING

from flagbridge.chronicle.events import BattleFought, Event
from flagbridge.games.ad4000 import numbers
from flagbridge.games.ad4000.drafts import Drafts
from flagbridge.games.ad4000.events import Arrived
from flagbridge.games.ad4000.pages.voyages import voyages
from flagbridge.games.ad4000.records import Battle, Position
from flagbridge.games.ad4000.rules import reach
from flagbridge.games.ad4000.sectors import sector_name
from flagbridge.games.base.pages import TabletopPages
from flagbridge.publish.figures.history import Action
from flagbridge.publish.figures.spreadsheets import Column
from flagbridge.publish.forms.results import Question, Verdict
from flagbridge.publish.game_pages import Filters
from flagbridge.publish.theme.built_in import TEMPLATES

if TYPE_CHECKING:
    from flagbridge.publish.maps.pieces import Map


class Pages(TabletopPages[Position]):
    templates = TEMPLATES / "4000ad"
    between_systems = "hyperspace"
    drafts = Drafts()

    def map(self) -> "Map":
        from flagbridge.games.ad4000.pages.grid_map import GridMap

        return GridMap(self.chronicle)

    def rule_numbers(self) -> dict[str, ModuleType]:
        return super().rule_numbers() | {"numbers": numbers}

    def template_filters(self) -> Filters:
        _, _, levels = self.chronicle.now.board
        return super().template_filters() | {
            "sector_name": partial(sector_name, levels=levels),
            "neighbours": reach.neighbours,
            "arrivals": reach.arrivals,
            "engagement": reach.engagement,
            "first_chance": reach.first_chance,
            "retake_by": reach.retake_by,
            "threats": reach.threats,
            "voyages": voyages,
        }

    def ship_columns(self) -> list[Column]:
        names = {"": ""} | {star.id: star.name for star in self.chronicle.now.systems.values()}
        return [
            Column("from", lambda _, fleet: names[fleet.warp.origin] if fleet and fleet.warp else ""),
            Column("departed", lambda _, fleet: fleet.warp.departed if fleet and fleet.warp else ""),
            Column(
                "retreat to", lambda _, fleet: names[fleet.warp.bound_for] if fleet and fleet.warp else ""
            ),
        ]

    def leg(self, event: Event) -> tuple[str, str] | None:
        return (event.origin.id, event.system.id) if isinstance(event, Arrived) else None

    def actions_after(self, event: Event) -> list[Action]:
        """The battles at a fleet's star on the turn that it came out, but not in an earlier player's go."""
        if not isinstance(event, Arrived):
            return []
        events = self.chronicle.at(event.turn).events
        later = (each for each in events[events.index(event) :] if isinstance(each, BattleFought))
        battles = (self.chronicle.battles[each.battle.id] for each in later if each.system == event.system)
        sides = (Action(battle, side) for battle in battles for side in battle.sides)
        return [action for action in sides if action.side.faction == event.faction]

    def verdict(self, battle: Battle, winner: str | None) -> Verdict:
        beaten = battle.beaten(winner)
        stars = [star.name for star in battle.retreat_of(beaten).stars]
        prompt = f"Where does {self.chronicle.now.factions[beaten].name} retreat to?"
        questions = [Question("retreat_to", prompt, stars, beaten)] if len(stars) > 1 else []
        return super().verdict(battle, winner)._replace(questions=questions)
