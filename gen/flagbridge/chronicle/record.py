"""The chronicle: one position for the set-up and one for the end of each turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Literal, NamedTuple

from typing_extensions import TypeVar

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.calls import CallForOrders
from flagbridge.chronicle.entities import Ref, Ship
from flagbridge.chronicle.events import Prose
from flagbridge.chronicle.position import Position
from flagbridge.problems import Span

# How far the public site stays behind: a number of turns, or until the campaign ends.
Delay = int | Literal["end"]


@dataclass(frozen=True, slots=True, kw_only=True)
class GameTerms:
    """A game's name, its words for things, and what this campaign of it keeps count of."""

    rules: str
    title: str
    words: Mapping[str, str]
    # False if ships are only counters.
    named_ships: bool = True
    treasury: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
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
    # Whether only the GM may read it, because it may be a secret.
    held: bool = False
    # What `about` may mean, as this view knows them. The first is the one that shows it.
    subjects: tuple[Ref, ...] = ()


class Reply(NamedTuple):
    """What a faction was told of its message, for its own pages."""

    faction: str
    # Such as `orders for turn 3`.
    subject: str
    text: str
    is_refusal: bool


class NoSuchView(Exception):
    """A turn or a faction that the campaign does not have, or a turn that is not yet public."""


P = TypeVar("P", bound=Position, covariant=True, default=Position)


@dataclass(frozen=True)
class Chronicle(Generic[P]):
    title: str
    game: GameTerms
    positions: tuple[P, ...]
    articles: tuple[Article, ...] = ()
    url: str = ""
    publish_delay: Delay = 0
    # The name of the GM's own faction, if they play.
    gm_plays: str = ""
    line_breaks: bool = False
    # Those that still matter. A faction's view has its own, and no other view has any.
    replies: tuple[Reply, ...] = ()
    # Whose view this is: a faction's id, or none.
    viewer: str = ""
    gm: bool = False
    # None once the campaign is over, and in a view that stops short of the present.
    call: CallForOrders[P] | None = None

    @property
    def now(self) -> P:
        return self.positions[-1]

    @property
    def in_play(self) -> P:
        """As `now`, but with any goes that have been made in a turn whose file is not yet written."""
        return (self.call and self.call.so_far) or self.now

    @property
    def setup(self) -> P:
        """Its turn is the one before the first, which need not be 0."""
        return self.positions[0]

    @property
    def is_finished(self) -> bool:
        return self.now.over and not self.now.open

    def player_names(self, turn: int | None = None) -> Mapping[str, str]:
        """By id, as of that turn. With none, they include those who join on the turn that orders are for."""
        if turn is None and self.call:
            return self.call.names
        return {each.id: each.name for each in (self.now if turn is None else self.at(turn)).players}

    def at(self, turn: int) -> P:
        """The position at the end of that turn. Raises `NoSuchView`."""
        if turn > self.now.turn:
            raise NoSuchView(f"there is no turn {turn}: the last is {self.now.turn}")
        if turn < self.setup.turn:
            raise NoSuchView(f"there is no turn {turn}: the set-up is the end of turn {self.setup.turn}")
        return self.positions[turn - self.setup.turn]

    def before(self, turn: int) -> tuple[P, ...]:
        return tuple(position for position in self.positions if position.turn < turn)

    @cached_property
    def ships(self) -> dict[str, Ship]:
        """Every ship and base that ever was, as last recorded."""
        ships: dict[str, Ship] = {}
        for position in self.positions:
            ships.update(position.ships)
        return ships

    @cached_property
    def briefed(self) -> dict[str, Battle]:
        """The battles that are due or were ever put off, each as it was last due."""
        return {battle.id: battle for position in self.positions for battle in position.due}

    @cached_property
    def battles(self) -> dict[str, Battle]:
        return {battle.id: battle for position in self.positions for battle in position.battles}
