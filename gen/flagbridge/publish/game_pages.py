"""What a game adds to the site."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.chronicle.record import Chronicle, P
from flagbridge.publish.figures.history import Action, History
from flagbridge.publish.figures.spreadsheets import Column, Row, fleet_roster, ledger
from flagbridge.publish.forms.results import Levy, Verdict
from flagbridge.publish.index.catalogue import Listing
from flagbridge.publish.pages import Page

# Every command loads a game, and only some should wait for Graphviz, Markdown and Pillow to load.
if TYPE_CHECKING:
    from flagbridge.publish.maps.pieces import Map
    from flagbridge.publish.prose.library import Library

# A spreadsheet's rows, by the name of its file.
Spreadsheets = dict[str, Callable[[], Iterable[Row]]]
Filters = dict[str, Callable[..., object]]


class GamePages(ABC, Generic[P]):
    """A game must give its `templates` and its `map`. The rest have defaults.

    Records are `Any` here so that a game can take them as its own subclasses.
    """

    # A folder with `sentences.html` and `rules-text.html`, and perhaps `slots/`.
    templates: ClassVar[Path]
    # Where a fleet is while it is in no system.
    between_systems: ClassVar[str] = "open space"

    def __init__(self, chronicle: Chronicle[P]) -> None:
        self.chronicle, self.history = chronicle, History(chronicle)

    @abstractmethod
    def map(self) -> "Map":
        """Makes the map. Import its module here, so that commands that draw nothing do not load Graphviz."""

    def rule_numbers(self) -> dict[str, ModuleType]:
        """The modules that hold the fixed numbers of its rules, under the names that its templates use."""
        return {}

    def template_filters(self) -> Filters:
        """What its templates may ask about a record, as in `faction|bases`."""
        return {}

    def own_pages(self, library: "Library") -> Iterable[Page]:
        """The game's own pages. There must be one for each of the position's `other_entities`."""
        return ()

    def listings(self, library: "Library") -> Iterable[Listing]:
        """More entries for the index and for search."""
        return ()

    def spreadsheets(self, faction: Any) -> Spreadsheets:
        """The spreadsheets that a faction's page offers for download."""
        if faction.foreign or self.chronicle.now.map_only:
            return {}
        roster = partial(fleet_roster, self.chronicle, faction, self.ship_columns(), self.between_systems)
        found: Spreadsheets = {"fleets": roster}
        if faction.id != NEUTRAL:
            found |= self.player_spreadsheets(faction)
            if self.chronicle.game.treasury:
                found["ledger"] = partial(ledger, self.chronicle, faction)
        return found

    def player_spreadsheets(self, faction: Any) -> Spreadsheets:
        """More spreadsheets for a player's page."""
        return {}

    def ship_columns(self) -> list[Column]:
        """More columns for the spreadsheet of a faction's ships."""
        return []

    def running_costs(self, faction: Any) -> dict[str, int | None]:
        """By name, the figures that a faction's page shows after its income."""
        return {}

    def last_seen(self, fleet: Any) -> int | None:
        """The turn of the sighting, if the reader knows the fleet only from one."""
        return None

    def leg(self, event: Any) -> tuple[str, str] | None:
        """If the event is a fleet's passage, the systems that it left and reached."""
        return None

    def actions_after(self, event: Any) -> list[Action]:
        """The battles that a fleet's ships went straight into, if the event ended it as a fleet."""
        return []

    def alliances(self, position: Any) -> list[tuple[str, ...]]:
        """The largest groups of factions in which each is the ally of all the rest."""
        return []

    def other_contacts(self, position: Any, faction: Any) -> list[Any]:
        """What the reader has seen of a foreign faction, besides fleets."""
        return []

    def blank_result(self, battle: Any) -> list[str]:
        """Lines of YAML for the GM to fill in, for a battle that is due."""
        return []

    def result_keys(self, battle: Any) -> dict[str, str]:
        """The game's own keys by which a side's result says which battle it is for."""
        return {}

    def verdict(self, battle: Any, winner: str | None) -> Verdict:
        return Verdict()

    def levy(self, battle: Any) -> Levy | None:
        return None
