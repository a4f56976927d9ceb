"""Battles, fought or due. A game adds its own fields in subclasses.

Fields that hold ships have no mark, since `Knowledge` fills them from what it knows of each ship.
"""

from collections.abc import Mapping
from typing import NamedTuple

from flagbridge.chronicle.entities import Damage, Ref, Ship
from flagbridge.chronicle.secrecy import Record, Seen, record
from flagbridge.names import listing


@record
class Force(Record):
    """A fleet as it went in; with no fleet, a side's bases."""

    fleet: Seen[Ref | None] = None
    ships: tuple[Ship, ...] = ()
    strength: Seen[int]

    @property
    def has_own_name(self) -> bool:
        """As for a fleet."""
        return True

    @property
    def commander(self) -> Ref | None:
        return None


@record
class Loss(Record):
    """`ship` is as it went in, and `damage` is what this battle did."""

    ship: Seen[Ship]
    fate: Seen[str]
    damage: Seen[Damage | None] = None
    captor: Seen[str] = ""

    @property
    def is_total(self) -> bool:
        """Whether its side no longer has the ship."""
        return self.fate != "damaged"


@record
class Side(Record):
    faction: Seen[str]
    forces: tuple[Force, ...] = ()
    enemies: Seen[tuple[str, ...]] = ()
    won: Seen[bool] = False
    losses: tuple[Loss, ...] = ()
    # Ships destroyed, captured or dispersed.
    lost: Seen[int] = 0
    # In a faction's view of a battle that is due, a side known only as contacts.
    hidden: bool = False

    @property
    def ships(self) -> list[Ship]:
        return [ship for force in self.forces for ship in force.ships]

    @property
    def cast(self) -> list[Ref]:
        """All who took part, and have pages."""
        return [ship.ref for ship in self.ships]

    @property
    def strength(self) -> int:
        return sum(force.strength for force in self.forces)

    @property
    def bases(self) -> int:
        """How many of its `strength` are bases."""
        return sum(force.strength for force in self.forces if force.fleet is None)

    @property
    def bases_lost(self) -> int:
        return sum(1 for loss in self.losses if loss.ship.design.base and loss.is_total)

    @property
    def ships_lost(self) -> int:
        return self.lost - self.bases_lost

    @property
    def value(self) -> int:
        return sum(ship.value for ship in self.ships)

    @property
    def value_lost(self) -> int:
        return sum(loss.ship.value for loss in self.losses if loss.is_total)

    def lost_from(self, force: Force) -> list[Ship]:
        lost = {loss.ship.id for loss in self.losses if loss.is_total}
        return [ship for ship in force.ships if ship.id in lost]

    def loss_of(self, ship: Ship) -> Loss | None:
        return next((loss for loss in self.losses if loss.ship.id == ship.id), None)


class Claim(NamedTuple):
    """Who won, by one side's result. None is a draw."""

    side: str
    winner: str | None


@record
class Battle(Record):
    id: Seen[str]
    turn: Seen[int]
    system: Seen[Ref]
    sides: tuple[Side, ...] = ()
    title: Seen[str] = ""
    # None for a draw, and for a battle that is due.
    winner: Seen[str | None] = None
    writeup: Seen[str] = ""
    due: Seen[bool] = False
    # The sides whose results are in; and what each says, if they disagree.
    reported: Seen[tuple[str, ...]] = ()
    claims: Seen[tuple[Claim, ...]] = ()
    # The result files that have a report of it.
    reports: Seen[tuple[str, ...]] = ()
    # While it is due: which of the turn's battles in its system it is, and whether result files record an
    # earlier one. A faction may not know of those.
    number: int = 1
    follows_results: bool = False
    # While it is due: as `Turn.indent`, for the file in which the GM would record it.
    indent: int | None = 2

    @property
    def awaited(self) -> tuple[str, ...]:
        """The sides whose results are not in."""
        return tuple(side.faction for side in self.sides if side.faction not in self.reported)

    def disagreement(self, names: Mapping[str, str]) -> str:
        """Who says what, as a clause, given the factions' names by id. Empty if the results agree."""
        return listing(
            f"{names[side]} says that {f'{names[winner]} won' if winner else 'it was a draw'}"
            for side, winner in self.claims
        )

    @property
    def ref(self) -> Ref:
        return Ref("battle", self.id, self.title or f"Battle of {self.system.name}")
