"""The chronicle: one position for the set-up and one for the end of each turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.entities import NEUTRAL, Design, Faction, Fleet, Officer, Ship, System
from flagbridge.chronicle.events import Event, Prose
from flagbridge.problems import Span


@dataclass(frozen=True, slots=True)
class Game:
    """What a rule set has, and its words for things: all that the rest of the program may know of it."""

    rules: str
    title: str
    words: Mapping[str, str]
    named_ships: bool = True
    treasury: bool = True
    upkeep: bool = False
    officers: bool = False
    zones: bool = False
    # Whether every player sees who stands where.
    open_board: bool = False
    # The sectors across, down and in depth; None for a chart of lanes.
    board: tuple[int, int, int] | None = None


@dataclass(frozen=True, slots=True)
class Position:
    """`ships` has those in service or building, and those that ended this turn."""

    turn: int
    house_rules: Mapping[str, object]
    factions: Mapping[str, Faction]
    systems: Mapping[str, System]
    fleets: tuple[Fleet, ...]
    ships: Mapping[str, Ship]
    officers: Mapping[str, Officer]
    designs: Mapping[str, Design]
    events: tuple[Event, ...] = ()
    battles: tuple[Battle, ...] = ()
    due: tuple[Battle, ...] = ()
    # The systems in which each faction had a ship or base this turn.
    presence: Mapping[str, frozenset[str]] = field(default_factory=dict)
    title: str = ""
    date: str = ""
    notes: Prose | None = None
    gm_note: Prose | None = None
    open: bool = False
    # Whether this open turn's orders have been cut out, leaving things as the last turn did.
    sealed: bool = False
    over: bool = False
    winners: tuple[str, ...] = ()

    @property
    def players(self) -> list[Faction]:
        return [faction for faction in self.factions.values() if faction.id != NEUTRAL]


@dataclass(frozen=True, slots=True)
class Article:
    """A Markdown file of the campaign."""

    file: str
    body: Prose
    title: str = ""
    author: str = ""
    about: str = ""
    about_span: Span | None = None
    turn: int | None = None
    faction: str = ""
    # Whether some battle names it as its writeup, in this view or outside it.
    of_battle: bool = False
    faction_span: Span | None = None


@dataclass(frozen=True)
class Chronicle:
    title: str
    game: Game
    positions: tuple[Position, ...]
    articles: tuple[Article, ...] = ()
    url: str = ""
    publish_delay: int = 0
    house_defaults: Mapping[str, object] = field(default_factory=dict)
    # Whose view this is: a faction's id, or none.
    viewer: str = ""
    gm: bool = False

    @property
    def now(self) -> Position:
        return self.positions[-1]

    @cached_property
    def ships(self) -> dict[str, Ship]:
        """Every ship and base that ever was, as last recorded."""
        ships: dict[str, Ship] = {}
        for position in self.positions:
            ships.update(position.ships)
        return ships

    @cached_property
    def battles(self) -> dict[str, Battle]:
        return {battle.id: battle for position in self.positions for battle in position.battles}
