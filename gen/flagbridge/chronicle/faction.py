"""A faction, as it stood at one moment."""

from dataclasses import dataclass, field, replace
from typing import Self

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.ledger import Line
from flagbridge.chronicle.secrecy import Own, Record, Seen, record


@dataclass
class PastNames:
    """What a faction must remember of its names, each folded, to make new ones and to explain old ones."""

    # The last number that each name has had after it.
    numbers: dict[str, int] = field(default_factory=dict)
    # What became of the last ship, and of the last fleet, to bear each name.
    ships: dict[str, str] = field(default_factory=dict)
    fleets: dict[str, str] = field(default_factory=dict)

    def copy(self) -> "PastNames":
        return PastNames(dict(self.numbers), dict(self.ships), dict(self.fleets))


@record
class Faction(Record):
    """A figure is None where the game has no such thing, or the reader does not know it."""

    id: Seen[str]
    name: Seen[str]
    title: Seen[str] = ""
    player: Seen[str] = ""
    colour: Seen[str] = ""
    systems: Own[int] = 0
    opening: Own[int | None] = None
    treasury: Own[int | None] = None
    income: Own[int | None] = None
    spent: Own[int | None] = None
    ledger: Own[tuple[Line, ...]] = ()
    strength: Own[int | None] = None
    value: Own[int | None] = None
    # Victory points, in a campaign that keeps a score.
    vp: Own[int | None] = None
    eliminated: Own[bool] = False
    # Only in a position from which orders are given.
    past_names: Own[PastNames | None] = None
    # In a faction's view, whether this is another.
    foreign: bool = False

    @property
    def ref(self) -> Ref:
        return Ref("faction", self.id, self.name, self.id)

    def sealed(self, before: Self) -> Self:
        """In an open turn, with the GM's changes and none of the turn's play."""
        return replace(before, title=self.title, player=self.player, colour=self.colour, ledger=())
