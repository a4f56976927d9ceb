"""A game's part of what `next` writes: the next turn's file, and the entries that an open turn needs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from flagbridge.chronicle.battles import Force
from flagbridge.chronicle.position import Position
from flagbridge.games.base.lines import indented, remark
from flagbridge.games.base.reports import condition_of
from flagbridge.names import listing, slug
from flagbridge.source.common import Act, Turn
from flagbridge.source.writing import comment, inline

P = TypeVar("P", bound=Position)


class StandIn(NamedTuple):
    """An order without which the turn would not be legal, until the player's own is known."""

    faction: str
    order: Mapping[str, object]
    warning: str


class Opening(NamedTuple):
    """An outcome that a player may ask for, and so a reason to keep a turn open."""

    summary: str
    # As a line of YAML, with blanks for the dice.
    entry: str


@dataclass(kw_only=True)
class Advice:
    """The comments and example orders of a draft."""

    # By faction's id.
    lines: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The kinds of order and of outcome whose shapes it recalls.
    kinds: Sequence[type[Act]] = ()
    prices: Sequence[str] = ()
    # False if the engine settles the battles, so that no turn need be open.
    records_battles: bool = True


class Drafts(Generic[P]):
    """As it stands, it drafts a bare turn. A `battle` or `side` is the game's own kind."""

    def stand_ins(self, now: P) -> list[StandIn]:
        return []

    def advice(self, now: P, start: P, ahead: P) -> Advice:
        """`start` is the coming turn before its orders, and `ahead` is that turn as it would be played."""
        return Advice()

    def openings(self, now: P) -> list[Opening]:
        """What the players may yet choose to do in an open turn."""
        return []

    def has_guards(self, now: P) -> bool:
        """Whether orders that are still to be typed could call for `rolls`."""
        return False

    def rolls(self, ahead: P, die: Callable[[str], int]) -> list[dict[str, object]]:
        """The outcomes that need only dice, each as its keys, in the order in which to write them.

        `ahead` is the coming turn, played as an open one. `die` gives 1 to 6, and the same for one label.
        """
        return []

    def postponements(self, now: P, reason: str) -> list[dict[str, object]]:
        """The outcomes that, after those of the open turn, put off every battle that is still due."""
        return []

    def battle_entry(self, now: P, battle: Any, turn: Turn | None = None) -> Iterator[str]:
        """The result is left blank, so that none can be recorded by accident."""
        place = battle.system.name
        names = [inline(now.factions[side.faction].name) for side in battle.sides]
        yield from remark(self.battle_heading(battle))
        yield f"- battle: {inline(place)}"
        if battle.follows_results:
            yield f"  number: {battle.number}   # the players' results record the earlier battle here"
        yield f"  winner:   {comment(listing([*names, 'draw'], 'or', most=len(names) + 1))}"
        yield "  # title:"
        yield f"  # writeup: battles/{slug(place)}-{now.turn}.md   # a Markdown file under content/"
        yield from indented(self.battle_keys(now, battle), 2)
        yield "  losses:"
        for name, side in zip(names, battle.sides, strict=True):
            yield f"    {name}:"
            yield from indented(list(self.losses(now, battle, side)), 6)

    def battle_heading(self, battle: Any) -> str:
        return f"The battle at {battle.system.name}"

    def battle_keys(self, now: P, battle: Any) -> list[str]:
        """Lines for the game's own keys of a `battle`."""
        return []

    def losses(self, now: P, battle: Any, side: Any) -> Iterator[str]:
        for force in side.forces:
            yield from _ships_of(force)
        yield from self.loss_remarks(battle, side)
        yield from ("destroyed: []   # or all", "captured: []", "damaged: {}   # {SHIP: hull boxes lost}")

    def loss_remarks(self, battle: Any, side: Any) -> list[str]:
        return []


def _ships_of(force: Force) -> list[str]:
    ships = (
        f"{inline(ship.name)} ({', '.join(filter(None, [ship.design.name, condition_of(ship)]))})"
        for ship in force.ships
    )
    return remark(f"{force.fleet.name if force.fleet else 'Bases'}: {', '.join(ships)}")
