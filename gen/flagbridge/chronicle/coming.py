"""The turn that orders are now for: whose are awaited, and the position from which they are given."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Generic

from typing_extensions import TypeVar

if TYPE_CHECKING:
    from flagbridge.chronicle.record import Position

P = TypeVar("P", bound="Position", covariant=True, default="Position")


class Stage(StrEnum):
    # Every faction's orders, at once.
    ORDERS = "orders"
    # Every faction's builds, before the first go.
    BUILDS = "builds"
    # One faction's go.
    GO = "go"
    # Orders wait for an open turn's battles.
    BATTLES = "battles"


@dataclass(frozen=True, kw_only=True)
class Coming(Generic[P]):
    turn: int
    stage: Stage
    # With the turn's changes made, its income booked and its earlier goes played. None in the public view,
    # and while orders wait for battles.
    start: P | None = None
    # Factions' ids: those whose orders can be taken now, and those whose orders for this stage are in.
    awaited: tuple[str, ...] = ()
    handed_in: tuple[str, ...] = ()
    # Each player's name, by id. One may be joining on this turn.
    names: Mapping[str, str] = field(default_factory=dict)
    orders_due: str = ""
    # By faction's id, the orders that are in and not yet played, each in a few words. A view has its own.
    orders: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The goes that have been made in a turn that is not yet played. Private views show it as an open turn.
    so_far: P | None = None

    def leaves_out(self, faction: str) -> bool:
        """Whether it has no part in a turn for which every player gives orders."""
        return self.stage is Stage.ORDERS and faction not in (*self.awaited, *self.handed_in)
