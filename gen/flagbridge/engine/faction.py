"""A faction while the campaign is played: its treasury, and the names that it has given."""

import re
from dataclasses import dataclass, field
from typing import TypeVar

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.faction import Faction, PastNames
from flagbridge.chronicle.ledger import Figure, Line, LineKind
from flagbridge.names import fold
from flagbridge.source.fields import Word

F = TypeVar("F", bound=Faction)
_NUMBERED = re.compile(r"(.+) ([0-9]{1,9})")


@dataclass(eq=False)
class FactionState:
    id: str
    name: str
    title: str = ""
    player: str = ""
    colour: str = ""
    opening: int = 0
    treasury: int = 0
    ledger: list[Line] = field(default_factory=list)
    # Ships in service or building: id by folded name.
    ships: dict[str, str] = field(default_factory=dict)
    designs_had: set[str] = field(default_factory=set)
    past_names: PastNames = field(default_factory=PastNames)
    eliminated: bool = False

    @property
    def ref(self) -> Ref:
        return Ref("faction", self.id, self.name, self.id)

    def book(self, kind: LineKind, points: int, about: Ref | None = None, remark: str = "") -> None:
        self.enter(Line(kind, points, about, remark))

    def enter(self, line: Line) -> None:
        self.treasury += line.points
        self.ledger.append(line)

    def total(self, figure: Figure) -> int:
        return sum([line.points for line in self.ledger if line.kind.counts_as == figure])

    def enrol(self, name: str, ship_id: str) -> None:
        self.ships[fold(name)] = ship_id
        self.note_number(name)

    def note_number(self, name: str) -> None:
        if numbered := _NUMBERED.fullmatch(fold(name)):
            stem = numbered[1]
            self.past_names.numbers[stem] = max(self.past_names.numbers.get(stem, 0), int(numbered[2]))

    def numbered(self, name: Word, count: int | None) -> list[Word]:
        if count is None:
            return [name]
        first = self.past_names.numbers.get(fold(name), 0) + 1
        return [Word.at(f"{name} {number}", name.span) for number in range(first, first + count)]

    def record(self, kind: type[F]) -> F:
        """As the game's own kind of record, with the fields that every game has."""
        return kind(
            id=self.id,
            name=self.name,
            title=self.title,
            player=self.player,
            colour=self.colour,
            opening=self.opening,
            treasury=self.treasury,
            income=self.total("income"),
            spent=-self.total("spent"),
            ledger=tuple(self.ledger),
            eliminated=self.eliminated,
        )
