"""Each turn's realms, systems and moves, drawn over the lanes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import NamedTuple

import graphviz

from flagbridge.chronicle.record import Chronicle
from flagbridge.games.jump_lanes.events import Jump, PlanetHit
from flagbridge.games.jump_lanes.hexes import Hex
from flagbridge.games.jump_lanes.map import markers
from flagbridge.games.jump_lanes.map.hex_grid import HexGrid, HexProvinces
from flagbridge.games.jump_lanes.map.layout import CELL, Lane, Layout, lanes_of
from flagbridge.games.jump_lanes.map.looks import Look, facts, looks
from flagbridge.games.jump_lanes.map.provinces import REACH, Provinces
from flagbridge.games.jump_lanes.map.routes import RIM, lanes_drawn
from flagbridge.games.jump_lanes.records import Position
from flagbridge.names import counted
from flagbridge.publish.maps.arrows import Box, arrow
from flagbridge.publish.maps.drawing import dot_node, mark
from flagbridge.publish.maps.pieces import Frame, Layer, Map, Piece, flag_box
from flagbridge.publish.theme.colours import Point

# About a system that was bombarded.
_BOLT, _BOLT_BOX = (18, -28), Box(12, -38, 24, -18)


class _Base:
    """What stays the same until the GM changes the map. A route needs only its places and lines."""

    def __init__(self, position: Position, layout: Layout, grid: HexGrid | None) -> None:
        self._grid, self.lanes = grid, lanes_of(position.lanes)
        if grid:
            # A map that is put on hexes after the start is drawn so from the start.
            self._hexes = {system: grid.last[system] for system in position.systems} | _hexes(position)
            self.places = {system: grid.place(at) for system, at in self._hexes.items()}
        else:
            self.places = layout.extend(position.systems, position.lanes)
        # By system, the ends of its lanes.
        self.lines: dict[str, list[tuple[Point, Point]]] = {system: [] for system in position.systems}
        for lane in self.lanes:
            for end in lane:
                self.lines[end].append((self.places[lane[0]], self.places[lane[1]]))

    @cached_property
    def svg(self) -> str:
        return lanes_drawn(tuple(self.places.items()), tuple(self.lanes)) if self.lanes else ""

    @cached_property
    def provinces(self) -> Provinces | HexProvinces:
        return HexProvinces(self._grid, self._hexes) if self._grid else Provinces(self.places)


class _Drawn(NamedTuple):
    """A system, for as long as it looks the same."""

    piece: Piece
    # The parts of it that would hide an arrow's head.
    obstacles: tuple[Box, ...]
    # Its name, and then its facts.
    lines: list[str]


class _Move(NamedTuple):
    origin: str
    to: str
    faction: str


def _hexes(position: Position) -> dict[str, Hex]:
    """Either every system has one, or none has."""
    return {system.id: system.hex for system in position.systems.values() if system.hex}


def _bases(positions: Iterable[Position], grid: HexGrid | None) -> Iterator[tuple[int, _Base]]:
    layout, drawn_from = Layout(), None
    for position in positions:
        given = (
            position.lanes,
            [(system.id, system.pos, system.hex) for system in position.systems.values()],
        )
        if given != drawn_from:
            base, drawn_from = _Base(position, layout, grid), given
        yield position.turn, base


def _frame(places: Iterable[Point]) -> Frame:
    xs, ys = zip(*(list(places) or [(0, 0)]), strict=True)
    width, height = max(420, max(xs) - min(xs) + CELL[0] + 16), max(240, max(ys) - min(ys) + 2 * REACH)
    left, top = (max(xs) + min(xs) - width) / 2, (max(ys) + min(ys) - height) / 2
    return Frame(round(left), round(top), round(width), round(height))


def _moves(position: Position) -> list[_Move]:
    jumps = (event for event in position.events if isinstance(event, Jump))
    return list(dict.fromkeys(_Move(jump.origin.id, jump.system.id, jump.faction) for jump in jumps))


class LaneMap(Map[Position]):
    def __init__(self, chronicle: Chronicle[Position]) -> None:
        super().__init__(chronicle)
        self._grid = HexGrid(list(map(_hexes, chronicle.positions))) if _hexes(chronicle.now) else None
        self._bases = dict(_bases(chronicle.positions, self._grid))
        places = (place for each in self._bases.values() for place in each.places.values())
        self.frame = self._grid.frame if self._grid else _frame(places)
        self.own_symbols = markers.symbols(
            self.liveries, has_yards=any(each.house_rules.yards for each in chronicle.positions)
        )
        # From one turn to the next, most realms and over half the systems look the same.
        self._realm = cache(self._draw_realm)
        self._system = cache(self._draw_system)
        # For both the drawing and the DOT.
        self._systems = cache(self._draw_systems)

    def places(self, position: Position) -> dict[str, Point]:
        return self._bases[position.turn].places

    def lines_about(self, position: Position, system: str) -> list[tuple[Point, Point]]:
        return self._bases[position.turn].lines[system]

    def pieces(self, position: Position) -> list[Piece]:
        places, systems = self.places(position), self._systems(position.turn)
        pieces = [
            *([Piece(Layer.GROUND, self._grid.svg)] if self._grid else []),
            Piece(Layer.BASE, self._bases[position.turn].svg),
            *self._voyages(position, places),
            *self._realms(position),
            *self.battle_marks(position, places),
            *(drawn.piece for drawn in systems.values()),
        ]
        obstacles = {system: drawn.obstacles for system, drawn in systems.items()}
        for system in position.systems.values():
            if self.changed_hands(position, system):
                pieces.append(self.flag(system, places[system.id]))
                obstacles[system.id] += (flag_box(places[system.id]),)
        for hit in dict.fromkeys(each.planet.id for each in position.events if isinstance(each, PlanetHit)):
            x, y = places[hit]
            pieces.append(Piece(Layer.MARKS, mark("bolt", (x + _BOLT[0], y + _BOLT[1]), "bolt")))
            obstacles[hit] += (_BOLT_BOX.at((x, y)),)
        abreast: Counter[Lane] = Counter()
        for origin, to, faction in _moves(position):
            abreast[origin, to] += 1
            bend, css_class = 6 + 16 * abreast[origin, to], self.liveries.css_class(faction)
            in_the_way = obstacles[to] + obstacles[origin]
            svg = arrow(places[origin], places[to], css_class, RIM + 8, bend, in_the_way)
            pieces.append(Piece(Layer.MOVES, svg))
        return pieces

    def _voyages(self, position: Position, places: Mapping[str, Point]) -> Iterator[Piece]:
        """Each fleet in transit, in the hex that it has come to, with the rest of its way."""
        abreast: Counter[Point] = Counter()
        if self._grid is None:
            return
        hexes, jump_range = self._grid.last | _hexes(position), position.house_rules.jump_range
        markers_at = set(places.values())
        for fleet in position.fleets:
            if not (voyage := fleet.voyage):
                continue
            x, y = self._grid.place(voyage.reached(hexes[voyage.origin], hexes[voyage.to], jump_range))
            # A system's marker fills its own hex, which a fleet may be passing through.
            at = x, y + 20 * abreast[x, y] - 34 * ((x, y) in markers_at)
            abreast[x, y] += 1
            look, to = self.liveries.css_class(fleet.faction), position.systems[voyage.to].name
            yield Piece(Layer.MOVES, arrow(at, places[voyage.to], look, RIM, 4, dotted=True))
            ships = f"{position.factions[fleet.faction].name}: {counted(fleet.strength, 'ship')}"
            tip = f"{ships}, due at {to} on turn {voyage.arrives}"
            yield Piece(Layer.MARKS, markers.in_transit(at, look, fleet.strength, tip))

    def _realms(self, position: Position) -> Iterator[Piece]:
        """Each faction's territory, with its name on the largest stretch."""
        base = self._bases[position.turn]
        holders = {system.id: system.controller for system in position.systems.values()}
        largest: dict[str, tuple[str, ...]] = {}
        for faction, realm in base.provinces.realms(holders):
            yield self._realm(base.provinces, faction, realm)
            largest[faction] = max(largest.get(faction, ()), realm, key=len)
        battles = [base.places[each.system.id] for each in (*position.battles, *position.due)]
        for faction, realm in largest.items():
            yield self.realm_name(faction, [base.places[system] for system in realm], battles)

    def _draw_realm(self, provinces: Provinces | HexProvinces, faction: str, realm: tuple[str, ...]) -> Piece:
        return self.territory(faction, provinces.borders(realm))

    def _draw_systems(self, turn: int) -> dict[str, _Drawn]:
        places = self._bases[turn].places
        found = looks(self.chronicle.at(turn), fogged=bool(self.chronicle.viewer))
        return {look.system.id: self._system(look, places[look.system.id]) for look in found}

    def _draw_system(self, look: Look, at: Point) -> _Drawn:
        name, told = look.system.name, facts(look, self.chronicle)
        svg, boxes = markers.marker(look, self.liveries, self.chronicle.setup.turn)
        piece = self.linked(look.system, at, f"{name}: {'; '.join(told)}", svg)
        return _Drawn(piece, tuple([box.at(at) for box in boxes]), [name, *told])

    def dot(self, position: Position) -> str:
        nodes = {system: f"n{index}" for index, system in enumerate(position.systems)}
        graph = graphviz.Digraph(graph_attr={"layout": "neato", "inputscale": "72", "splines": "true"})
        graph.attr("node", shape="box", style="rounded", fontname="Helvetica", fontsize="9")
        fought = {battle.system.id for battle in (*position.battles, *position.due)}
        for system, drawn in self._systems(position.turn).items():
            holder = position.systems[system].controller
            colour = self.liveries[holder].on_paper if holder else "gray50"
            lines, look = drawn.lines, {"color": colour, "fontcolor": colour}
            if system in fought:
                lines, look["peripheries"] = [*lines, "battle"], "2"
            graph.body.append(dot_node(nodes[system], lines, drawn.piece.at, **look))
        for one, other in self._bases[position.turn].lanes:
            graph.body.append(f"\t{nodes[one]} -> {nodes[other]} [color=gray60 dir=none]\n")
        for origin, to, faction in _moves(position):
            colour = self.liveries[faction].on_paper
            graph.body.append(f'\t{nodes[origin]} -> {nodes[to]} [color="{colour}"]\n')
        return str(graph.source)
