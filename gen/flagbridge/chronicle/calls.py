"""A call for orders: which turn they are for, whose are awaited, and where things then stand."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, Self

from typing_extensions import TypeVar

from flagbridge.chronicle.position import Position

P = TypeVar("P", bound=Position, covariant=True, default=Position)


@dataclass(frozen=True)
class Stage:
    """A part of a turn at which orders are wanted. A game may declare its own."""

    # What the orders given at it are called.
    name: str
    # Whether the factions give them one after another, so that none can be taken back.
    in_turn: bool = False
    # Whether more of each faction's orders follow at a later stage.
    is_first: bool = False
    # What an awaited player is told, and what one is told whose orders are for a later stage.
    invitation: str = ""
    too_early: str = ""


ORDERS = Stage("orders")
# No orders are taken until an open turn's battles are fought.
BATTLES = Stage("battles", too_early="A battle must be fought before your go. Send it again after that.")


@dataclass(frozen=True)
class GivenOrder:
    """An order that is in and not yet played, without the keys that only the GM may write."""

    words: str
    # Its verb comes first. Each value is text, a number, a truth, or a tuple of those.
    keys: Mapping[str, object]

    @property
    def verb(self) -> str:
        return next(iter(self.keys))


@dataclass(frozen=True, kw_only=True)
class CallForOrders(Generic[P]):
    turn: int
    stage: Stage
    # With the turn's changes made, its income booked and its earlier goes played. None in the public view,
    # and while orders wait for battles.
    start: P | None = None
    # Factions' ids: those whose orders can be taken now, and those whose orders for this stage are in.
    awaited: tuple[str, ...] = ()
    handed_in: tuple[str, ...] = ()
    # A GM who plays, and has changed their orders since others' came in.
    changed_late: tuple[str, ...] = ()
    # Each player's name, by id. One may be joining on this turn.
    names: Mapping[str, str] = field(default_factory=dict)
    orders_due: str = ""
    # By faction's id, the orders that are in and not yet played. A view has its own.
    orders: Mapping[str, tuple[GivenOrder, ...]] = field(default_factory=dict)
    # The goes that have been made in a turn that is not yet played. Private views show it as an open turn.
    so_far: P | None = None

    @property
    def title(self) -> str:
        return f"{self.stage.name.capitalize() if self.stage.is_first else 'Orders'} for turn {self.turn}"

    def answered_by(self, faction: str) -> Self:
        """With that faction's orders in. It does not list them."""
        handed_in = tuple(each for each in self.names if each in (*self.handed_in, faction))
        return replace(
            self, awaited=tuple(each for each in self.awaited if each != faction), handed_in=handed_in
        )

    def leaves_out(self, faction: str) -> bool:
        """Whether it has no part in a turn for which every player gives orders."""
        return self.stage is ORDERS and faction not in (*self.awaited, *self.handed_in)
