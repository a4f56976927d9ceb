"""What every game's map is: pieces of SVG in layers, the same from turn to turn unless they change."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import IntEnum
from functools import cached_property
from html import escape
from typing import Any, Generic, NamedTuple

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import System
from flagbridge.chronicle.record import Chronicle, P, Position
from flagbridge.publish.colours import Liveries, Point
from flagbridge.publish.drawing import SYMBOLS, mark, outline


class Layer(IntEnum):
    BASE = 0
    GLOW = 1
    MOVES = 2
    SYSTEMS = 3
    MARKS = 4


class Piece(NamedTuple):
    layer: Layer
    svg: str
    # With an address the piece is a link, and is drawn about `at`.
    address: str = ""
    at: Point = (0, 0)

    def markup(self, root: str) -> str:
        if not self.address:
            return self.svg
        x, y = self.at
        return f'<a href="{root}{self.address}" transform="translate({x:g} {y:g})">{self.svg}</a>'


class Frame(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def view_box(self) -> str:
        return " ".join(map(str, self))


class Drawing(NamedTuple):
    """One turn's map, for a page."""

    frame: Frame
    symbols: str
    pieces: list[Piece]

    def body(self, root: str) -> str:
        return "".join([piece.markup(root) for piece in sorted(self.pieces, key=lambda each: each.layer)])


class Map(ABC, Generic[P]):
    """A game's map gives its `frame`, `pieces` and `dot`. Their `position` is of its own class."""

    # The same on every turn.
    frame: Frame

    def __init__(self, chronicle: Chronicle[P]) -> None:
        self.chronicle = chronicle
        self.liveries = Liveries(chronicle.now)

    @abstractmethod
    def pieces(self, position: Any) -> list[Piece]:
        """Pieces that have not changed since an earlier turn are equal to those."""

    @abstractmethod
    def dot(self, position: Any) -> str:
        """This turn's map as Graphviz source."""

    def drawing(self, position: Position) -> Drawing:
        return Drawing(self.frame, self._symbols, self.pieces(position))

    @cached_property
    def _symbols(self) -> str:
        shapes = {f"shape-{each.css_class}": outline(each.shape, 15) for each in self.liveries.values()}
        return "".join(f'<path id="{name}" d="{path}"/>' for name, path in (shapes | SYMBOLS).items())

    def changed_hands(self, position: Position, system: System) -> bool:
        old = None if position.is_setup else self.chronicle.at(position.turn - 1).systems.get(system.id)
        return old is not None and not old.holder_unknown and old.controller != system.controller

    def halo(self, system: System, at: Point, radius: int) -> Piece:
        look = self.liveries.css_class(system.controller)
        return Piece(Layer.GLOW, f'<circle class="taken {look}" cx="{at[0]}" cy="{at[1]}" r="{radius}"/>')

    def battle_marks(self, position: Position, places: Mapping[str, Point], scale: float = 1) -> list[Piece]:
        marks = {
            each.system.id: "due" if each.due else "fought" for each in (*position.battles, *position.due)
        }
        return [
            Piece(Layer.GLOW, mark("burst", places[system], kind, scale)) for system, kind in marks.items()
        ]

    def linked(self, system: System, at: Point, tip: str, inside: str) -> Piece:
        """A system's own piece, which leads to its page."""
        return Piece(
            Layer.SYSTEMS, f"<title>{escape(tip)}</title>{inside}", addresses.page("system", system.id), at
        )
