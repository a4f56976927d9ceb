"""What every game's map is: pieces of SVG in layers, the same from turn to turn unless they change."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum
from functools import cached_property
from html import escape
from operator import attrgetter
from typing import Any, Generic, NamedTuple

from flagbridge.chronicle import addresses
from flagbridge.chronicle.entities import System
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle, P
from flagbridge.publish.maps.arrows import Box
from flagbridge.publish.maps.drawing import SYMBOLS, mark, outline, polygon, text_width, wrapped
from flagbridge.publish.maps.hatching import patterns
from flagbridge.publish.theme.colours import Liveries, Point

# The size of a realm's name on a phone, as a share of the map's width.
_REALM_NAME = 13 / 340


class Layer(IntEnum):
    GROUND = 0
    TERRITORY = 1
    BASE = 2
    GLOW = 3
    MOVES = 4
    SYSTEMS = 5
    MARKS = 6


class Piece(NamedTuple):
    layer: Layer
    svg: str
    # With an address the piece is a link, and is drawn about `at`.
    address: str = ""
    at: Point = (0, 0)

    def markup(self, root: str | None) -> str:
        """The piece as SVG. It is a link only if it has an address and `root` is given."""
        if not self.address:
            return self.svg
        x, y = self.at
        if root is None:
            return f'<g transform="translate({x:g} {y:g})">{self.svg}</g>'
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
    # From the lowest layer up.
    pieces: list[Piece]

    def body(self, root: str | None) -> str:
        return "".join([piece.markup(root) for piece in self.pieces])


def flag_box(at: Point, scale: float = 1) -> Box:
    """The room that `Map.flag` takes."""
    return Box(-39 * scale, -44 * scale, -17 * scale, -14 * scale).at(at)


class Map(ABC, Generic[P]):
    """A game's map gives its `frame`, `pieces` and `dot`. Their `position` is of its own class."""

    # The same on every turn.
    frame: Frame
    # More for `<defs>`.
    own_symbols = ""

    def __init__(self, chronicle: Chronicle[P]) -> None:
        self.chronicle = chronicle
        self.liveries = Liveries(chronicle.now)
        self._drawings: dict[int, Drawing] = {}

    @abstractmethod
    def pieces(self, position: Any) -> list[Piece]:
        """The pieces of that turn's map. One that is unchanged must equal the one of an earlier turn."""

    @abstractmethod
    def dot(self, position: Any) -> str:
        """This turn's map as Graphviz source."""

    def places(self, position: Any) -> Mapping[str, Point]:
        """Where each system is. Without them, a fleet's page has no map of its route."""
        return {}

    def lines_about(self, position: Any, system: str) -> Iterable[tuple[Point, Point]]:
        """The ends of the lines that place a system on a route's map, such as its lanes."""
        return ()

    def drawing(self, position: Position) -> Drawing:
        """A turn's map. It is made once, for the turn's page, the map download and the time machine."""
        if position.turn not in self._drawings:
            pieces = sorted(self.pieces(position), key=attrgetter("layer"))
            self._drawings[position.turn] = Drawing(self.frame, self._symbols, pieces)
        return self._drawings[position.turn]

    @cached_property
    def _symbols(self) -> str:
        shapes = {f"shape-{each.css_class}": outline(each.shape, 15) for each in self.liveries.values()}
        paths = "".join(f'<path id="{name}" d="{path}"/>' for name, path in (shapes | SYMBOLS).items())
        # A large map is first seen from further off, so its hatching is coarser.
        return paths + self.own_symbols + patterns(self.liveries, min(3, max(1, self.frame.width / 700)))

    def territory(self, faction: str, borders: Iterable[Iterable[Point]]) -> Piece:
        look, path = self.liveries.css_class(faction), "".join(map(polygon, borders))
        return Piece(Layer.TERRITORY, f'<path class="land {look}" fill="url(#land-{look})" d="{path}"/>')

    def realm_name(self, faction: str, places: Collection[Point], battles: Collection[Point] = ()) -> Piece:
        """A faction's name on its territory, which is shown when the systems' names are too small to read."""
        xs, ys = zip(*places, strict=True)
        middle = sum(xs) / len(xs), sum(ys) / len(ys)
        name = self.chronicle.now.factions[faction].name
        words, frame = wrapped(name, 14, 1)[0], self.frame
        size = frame.width * _REALM_NAME
        half = text_width(words, size) / 2

        def hides_a_battle(place: Point) -> bool:
            return any(abs(x - place[0]) < half and abs(y - place[1]) < size for x, y in battles)

        x, y = min(places, key=lambda place: (hides_a_battle(place), math.dist(place, middle)))
        x = round(min(max(x, frame.left + half), frame.left + frame.width - half))
        own = " own" * (faction == self.chronicle.viewer)
        return Piece(
            Layer.MARKS,
            f'<text class="realm {self.liveries.css_class(faction)}{own}" x="{x:g}" y="{y:g}" '
            f'data-name="{escape(name)}" data-box="{min(xs):g} {min(ys):g} {max(xs):g} {max(ys):g}">'
            f"{escape(words)}</text>",
        )

    def changed_hands(self, position: Position, system: System) -> bool:
        old = None if position.is_setup else self.chronicle.at(position.turn - 1).systems.get(system.id)
        return old is not None and not old.holder_unknown and old.controller != system.controller

    def flag(self, system: System, at: Point, scale: float = 1) -> Piece:
        """The flag that marks a system that changed hands."""
        look = self.liveries.css_class(system.controller)
        foot = round(at[0] - 18 * scale), round(at[1] - 14 * scale)
        return Piece(Layer.MARKS, mark("flag", foot, f"taken {look}", scale))

    def battle_marks(self, position: Position, places: Mapping[str, Point], scale: float = 1) -> list[Piece]:
        marks = {}
        for battle in (*position.battles, *position.due):
            system, kind = battle.system, "due" if battle.due else "fought"
            name = f' data-name="{escape(system.name)}"'
            marks[system.id] = Piece(Layer.GLOW, mark("burst", places[system.id], kind, scale, name))
        return list(marks.values())

    def linked(self, system: System, at: Point, tip: str, inside: str) -> Piece:
        """A system's own piece, which leads to its page."""
        return Piece(
            Layer.SYSTEMS, f"<title>{escape(tip)}</title>{inside}", addresses.page("system", system.id), at
        )
