"""The map: levels of sectors, with a hyperspace track for each player."""

from collections.abc import Iterator
from typing import Any

import graphviz

from flagbridge.chronicle.record import Chronicle
from flagbridge.games.ad4000.events import Arrived, Crossing
from flagbridge.games.ad4000.pages import track
from flagbridge.games.ad4000.pages.voyages import voyages
from flagbridge.games.ad4000.records import Position, Sector, System
from flagbridge.games.ad4000.rules.reach import arrivals, threats
from flagbridge.games.ad4000.sectors import level_name, sector_name
from flagbridge.names import counted
from flagbridge.publish.maps.arrows import Box, arrow
from flagbridge.publish.maps.drawing import dot_node, drawn, label, mark, pinned, text_width, wrapped
from flagbridge.publish.maps.pieces import Frame, Layer, Map, Piece, flag_box
from flagbridge.publish.theme.colours import Point

WIDE, DEEP = 158, 136
# Each row is set to the left of the one behind it, so that a level reads as a shelf above the next.
SLANT = 16
GAP = 58
# The corners of a star's row in its sector, about the star.
_ROW = ((-22, -23), (WIDE - 28, -23), (WIDE - 33, 23), (-27, 23))


class GridMap(Map[Position]):
    def __init__(self, chronicle: Chronicle[Position]) -> None:
        super().__init__(chronicle)
        board = chronicle.now.board
        self.across, self.down, self.levels = board
        self._sectors: dict[Sector, list[System]] = {}
        self._places: dict[str, Point] = {}
        for star in chronicle.now.systems.values():
            sector = star.sector
            row = len(self._sectors.setdefault(sector, []))
            self._sectors[sector].append(star)
            x, y = self._corner(sector[0] - 1, sector[1] - 1, sector[2])
            self._places[star.id] = (x + 22 - 6 * row, y + 44 + 48 * row)
        self._width = max(self.across * WIDE + self.down * SLANT, 480)
        self._tracks_top = self.levels * (self.down * DEEP + GAP) + 30
        height = self._tracks_top + track.ROW * len(chronicle.now.players)
        self.frame = Frame(-12, -42, self._width + 24, height + 56)
        self._base = [
            Piece(Layer.GROUND, self._tints()),
            Piece(Layer.BASE, drawn(self._grid()) + self._captions()),
        ]

    def _corner(self, column: int, row: int, level: int) -> Point:
        left = max(0, 480 - self.across * WIDE - self.down * SLANT) // 2
        return left + column * WIDE + (self.down - row) * SLANT, (level - 1) * (
            self.down * DEEP + GAP
        ) + row * DEEP

    def places(self, position: Position) -> dict[str, Point]:
        return self._places

    def lines_about(self, position: Position, system: str) -> list[tuple[Point, Point]]:
        x, y, level = position.systems[system].sector
        a, b, c, d = (self._corner(x - dx, y - dy, level) for dx, dy in ((1, 1), (0, 1), (1, 0), (0, 0)))
        return [(a, b), (c, d), (a, c), (b, d)]

    def _grid(self) -> Any:
        graph = graphviz.Graph(graph_attr={"splines": "line"})
        graph.attr("node", label="", shape="point", width="0", style="invis")

        def line(start: tuple[int, int, int], end: tuple[int, int, int], css_class: str) -> None:
            names = ["c{}_{}_{}".format(*corner) for corner in (start, end)]
            for name, corner in zip(names, (start, end), strict=True):
                graph.node(name, pos=pinned(*self._corner(*corner)))
            graph.edge(
                *names,
                color="gray60",
                style="dotted" if css_class == "post" else None,
                **{"class": css_class},
            )

        for level in range(1, self.levels + 1):
            for column in range(self.across + 1):
                line((column, 0, level), (column, self.down, level), "grid")
            for row in range(self.down + 1):
                line((0, row, level), (self.across, row, level), "grid")
            for corner in ((0, self.down), (self.across, 0), (self.across, self.down)) if level > 1 else ():
                line((*corner, level - 1), (*corner, level), "post")
        return graph

    def _tints(self) -> str:
        """Shades each sector. Those that are stacked share a tint."""
        tints = []
        for x, y, level in self._sectors:
            corners = (self._corner(x - dx, y - dy, level) for dx, dy in ((1, 1), (0, 1), (0, 0), (1, 0)))
            points = " ".join(f"{px:g},{py:g}" for px, py in corners)
            tints.append(f'<path class="sector{" odd" * ((x + y) % 2)}" d="M{points}z"/>')
        return "".join(tints)

    def _captions(self) -> str:
        captions = [f'<text class="heading" y="{self._tracks_top - 26}">Hyperspace</text>']
        for level in range(1, self.levels + 1) if self.levels > 1 else ():
            x, y = self._corner(0, 0, level)
            words = level_name(level, self.levels).capitalize() + " level" * (self.levels == 2)
            captions.append(f'<text class="heading" x="{x:g}" y="{y - 12:g}">{words}</text>')
        for sector in self._sectors:
            x, y = self._corner(sector[0] - 1, sector[1] - 1, sector[2])
            captions.append(label(sector_name(sector, self.levels), x + WIDE - 8, y + 17, 12, WIDE, "square"))
            below = self._sectors.get((*sector[:2], sector[2] + 1))
            if stack := below or self._sectors.get((*sector[:2], sector[2] - 1)):
                names = ", ".join(wrapped(star.name, 10, 1)[0] for star in stack)
                words = f"{'↓ over' if below else '↑ under'} {names}"
                captions.append(label(words, x - SLANT + 7, y + DEEP - 7, 10.5, WIDE - 12, "stack"))
        return "".join(captions)

    def _facts(self, position: Position, star: System) -> list[str]:
        fleets = [fleet for fleet in position.fleets if fleet.system == star.id]
        facts = [
            star.yields,
            *(f"{position.factions[f.faction].name}: {counted(f.strength, 'ship')}" for f in fleets),
        ]
        if star.home_of:
            owner = position.factions[star.home_of]
            plight = (
                ", captured" if owner.home_captured else ", threatened" if threats(position, star) else ""
            )
            facts.append(f"home of {owner.name}{plight}")
        return facts

    def _star(self, position: Position, star: System) -> Piece:
        parts = ['<rect class="hit" x="-20" y="-22" width="148" height="46"/>']
        if star.home_of:
            parts.append(f'<circle class="home {self.liveries.css_class(star.home_of)}" r="20"/>')
        fleets = [fleet for fleet in position.fleets if fleet.system == star.id]
        for index, fleet in enumerate(fleets):
            css_class, shift = (
                self.liveries.css_class(fleet.faction),
                round(16 * (index - (len(fleets) - 1) / 2)),
            )
            inside = f'<use href="#shape-{css_class}" class="held {css_class}"/>' + label(
                str(fleet.strength), 0, 5.5, 15, 26, "output ships"
            )
            scale = 0.95 if len(fleets) == 1 else 0.7
            parts.append(f'<g transform="translate({shift} {shift})scale({scale})">{inside}</g>')
        if not fleets:
            parts.append('<circle class="star" r="4"/>')
        parts.append(label(wrapped(star.name, 13, 1)[0], 24, -1, 16, WIDE - 52, "name start"))
        icons = [
            icon
            for icon, kind in (("people", "population"), ("ore", "materials"))
            if star.resources in (kind, "both")
        ]
        parts += [mark(icon, (30 + 14 * index, 12), icon) for index, icon in enumerate(icons)]
        return self.linked(
            star,
            self._places[star.id],
            f"{star.name}: {'; '.join(self._facts(position, star))}",
            "".join(parts),
        )

    def _realms(self, position: Position) -> Iterator[Piece]:
        """Each faction's territory and name. A held star's row of its sector is shaded."""
        held: dict[str, list[Point]] = {}
        for star in position.systems.values():
            if star.controller:
                held.setdefault(star.controller, []).append(self._places[star.id])
        for faction, places in held.items():
            yield self.territory(faction, ([(x + dx, y + dy) for dx, dy in _ROW] for x, y in places))
            yield self.realm_name(faction, places)

    def _obstacles(self, position: Position) -> Iterator[Box]:
        """The parts of the stars that would hide an arrow's head."""
        for star in position.systems.values():
            at = self._places[star.id]
            yield Box(24, -16, 24 + min(WIDE - 52, text_width(star.name, 16)), 3).at(at)
            yield Box(24, 3, 50, 18).at(at)
            if star.controller or star.home_of:
                yield Box(-18, -18, 18, 18).at(at)
            if star.home_of:
                yield Box(3, -37, 21, -21).at(at)
            if self.changed_hands(position, star):
                yield flag_box(at, 0.7)

    def pieces(self, position: Position) -> list[Piece]:
        pieces = [*self._base, *self._realms(position), *self.battle_marks(position, self._places, 0.78)]
        under_way, obstacles = voyages(position), list(self._obstacles(position))
        exits = [
            (voyage, each.stars) for voyage in under_way for each in arrivals(position, voyage.fleet)[:1]
        ]
        for star in position.systems.values():
            x, y = self._places[star.id]
            pieces.append(self._star(position, star))
            if star.controller and self.changed_hands(position, star):
                pieces.append(self.flag(star, (x, y), 0.7))
            if threats(position, star):
                ring = f'<circle class="threat" cx="{x}" cy="{y}" r="24"/>'
                pieces.append(Piece(Layer.MARKS, ring + mark("alarm", (x + 12, y - 28), "alarm")))
            elif star.home_of and position.factions[star.home_of].home_captured:
                pieces.append(Piece(Layer.MARKS, f'<circle class="captured" cx="{x}" cy="{y}" r="25"/>'))
            if reaching := [voyage for voyage, stars in exits if star in stars]:
                step = min(17, 60 / max(1, len(reaching) - 1))
                badges = (
                    track.badge(each, self.liveries, x + 62 + step * i, y + 12)
                    for i, each in enumerate(reaching)
                )
                pieces.append(Piece(Layer.MARKS, "".join(badges)))
                obstacles.append(Box(54, 4, 70 + step * (len(reaching) - 1), 20).at((x, y)))
        for event in position.events:
            if isinstance(event, Crossing):
                start, end = self._places[event.origin.id], self._places[event.system.id]
                css_class, warped = self.liveries.css_class(event.faction), isinstance(event, Arrived)
                bend = 34 if end[1] < start[1] else -34
                svg = arrow(start, end, css_class, 24, bend, obstacles, dotted=warped)
                pieces.append(Piece(Layer.MOVES, svg))
        rows = track.Track(position, under_way, self.liveries, self._tracks_top, self._width)
        return pieces + [Piece(Layer.SYSTEMS, part) for part in rows.parts()]

    def dot(self, position: Position) -> str:
        graph = self._grid()
        graph.attr(layout="neato", inputscale="72")
        graph.attr("node", shape="plaintext", style="", fontname="Helvetica", fontsize="9")
        for index, star in enumerate(position.systems.values()):
            x, y = self._places[star.id]
            colour = self.liveries[star.controller].on_paper if star.controller else "gray30"
            lines = [star.name, *self._facts(position, star)]
            graph.body.append(dot_node(f"n{index}", lines, (x + 52, y), fontcolor=colour))
        for row, (_, fleet, warp, _) in enumerate(voyages(position)):
            words = f"{position.factions[fleet.faction].name}: {counted(fleet.strength, 'ship')}"
            words += f" from {position.systems[warp.origin].name}, space {warp.space}"
            graph.body.append(dot_node(f"w{row}", [words], (self._width / 2, self._tracks_top + 16 * row)))
        return str(graph.source)
