"""The map of a game whose systems are joined by lanes."""

from collections import Counter
from functools import cache, lru_cache
from typing import Any, NamedTuple

import graphviz

from flagbridge.chronicle.entities import System
from flagbridge.chronicle.record import Chronicle, Position
from flagbridge.names import counted
from flagbridge.publish.colours import Point
from flagbridge.publish.links import Links
from flagbridge.publish.maps.drawing import (
    Layer,
    Map,
    Piece,
    arrow,
    dot_label,
    label,
    mark,
    pinned,
    text_width,
    wrapped,
)
from flagbridge.publish.maps.layout import CELL, Layout, lanes_of
from flagbridge.publish.maps.routes import RIM, lanes_and_rings

_ROWS = 3


class _Chart(NamedTuple):
    places: dict[str, Point]
    lanes: list[tuple[str, str]]
    svg: str


class _Look(NamedTuple):
    """All that a system's piece of the map depends on."""

    system: System
    at: Point
    # Zone, faction, whether it is only remembered, and ships.
    forces: tuple[tuple[tuple[str, str, bool], int], ...]
    bases: tuple[str, ...]
    stale: bool


class LaneMap(Map):
    legend = "maps/lanes.html"

    def __init__(self, chronicle: Chronicle, links: Links) -> None:
        super().__init__(chronicle, links)
        self._charts: list[_Chart] = []
        layout, shape = Layout(), None
        for position in chronicle.positions:
            now = [(system.id, system.lanes, system.pos) for system in position.systems.values()]
            if now != shape:
                places, lanes = layout.extend(position.systems), lanes_of(position.systems)
                chart, shape = (
                    _Chart(places, lanes, lanes_and_rings(tuple(places.items()), tuple(lanes))),
                    now,
                )
            self._charts.append(chart)
        xs, ys = zip(*(place for each in self._charts for place in each.places.values()), (0, 0), strict=True)
        xs, ys = xs[:-1] or xs, ys[:-1] or ys
        width, height = max(420, max(xs) - min(xs) + CELL[0] + 16), max(240, max(ys) - min(ys) + CELL[1] + 30)
        self.frame = (
            round((max(xs) + min(xs) - width) / 2),
            round((max(ys) + min(ys) - height) / 2 + 8),
            round(width),
            round(height),
        )
        self._system = cache(self._draw_system)
        self._arrow = cache(arrow)
        self._statement = cache(self._dot_system)
        self._lane_statements: dict[str, list[str]] = {}
        # A turn's page, SVG and DOT are made one after another.
        self._looks = lru_cache(maxsize=1)(self._survey)

    def _survey(self, turn: int) -> list[_Look]:
        position = self.chronicle.positions[turn]
        forces: dict[str, Counter[tuple[str, str, bool]]] = {}
        for fleet in position.fleets:
            key = (fleet.zone, fleet.faction, fleet.seen not in (None, position.turn))
            forces.setdefault(fleet.system, Counter())[key] += fleet.strength
        bases: dict[str, list[str]] = {}
        for ship in position.ships.values():
            if ship.system and ship.status == "active" and ship.design.base:
                bases.setdefault(ship.system, []).append(ship.faction)
        places = self._charts[position.turn].places
        return [
            _Look(
                system,
                places[system.id],
                tuple(sorted(forces[system.id].items())) if system.id in forces else (),
                tuple(bases.get(system.id, ())),
                bool(self.chronicle.viewer) and system.seen != position.turn,
            )
            for system in position.systems.values()
        ]

    def _moves(self, position: Position) -> list[tuple[str, str, str]]:
        moves = (event for event in position.events if event.kind in ("move", "jump_back"))
        return list(dict.fromkeys((e.facts["origin"].id, e.facts["system"].id, e.faction) for e in moves))

    def pieces(self, position: Position) -> list[Piece]:
        chart, css_class = self._charts[position.turn], self.links.css_class
        pieces = [(Layer.BASE, chart.svg), *self.battle_marks(position, chart.places)]
        for look in self._looks(position.turn):
            pieces.append((Layer.SYSTEMS, self._system(look)))
            if self.changed_hands(position, look.system):
                pieces.append(self.halo(look.system, look.at, 30))
        abreast: Counter[tuple[str, str]] = Counter()
        for origin, to, faction in self._moves(position):
            abreast[origin, to] += 1
            bend = 6 + 16 * abreast[origin, to]
            pieces.append(
                (
                    Layer.MOVES,
                    self._arrow(chart.places[origin], chart.places[to], css_class(faction), RIM + 8, bend),
                )
            )
        for system in dict.fromkeys(
            e.facts["planet"].id for e in position.events if e.kind in ("bombard", "bombarded")
        ):
            x, y = chart.places[system]
            pieces.append((Layer.MARKS, mark("bolt", (x + 18, y - 28), "bolt")))
        return pieces

    def _facts(self, look: _Look) -> list[str]:
        system, factions = look.system, self.chronicle.now.factions
        holder = (
            factions[system.controller].name
            if system.controller
            else "holder unknown"
            if system.lost
            else "neutral"
        )
        facts = [f"{holder}, output {system.output}"]
        facts += [
            f"{factions[faction].name}: {counted(ships, 'ship')}, {zone}"
            for (zone, faction, _), ships in look.forces
        ]
        facts += [counted(len(look.bases), "base")] if look.bases else []
        return facts + (
            [f"last seen on turn {system.seen}"] if look.stale and system.seen is not None else []
        )

    def _draw_system(self, look: _Look) -> str:
        system, css_class = look.system, self.links.css_class(look.system.controller)
        output = "?" if system.lost else system.output if system.planets else ""
        if system.controller:
            core = f'<use href="#shape-{css_class}" class="held {css_class}"/>'
        else:
            kind = "defended" if system.defence else "empty"
            core = f'<circle class="{kind}" r="{15 if output != "" else 5}"/>'
        if output != "":
            core += label(str(output), 0, 4.5, 12, 29, "output" if system.controller else "output free")
        parts = ['<circle class="hit" r="40"/>', f'<g class="stale">{core}</g>' if look.stale else core]
        lines = wrapped(system.name, 15, 2)
        # On a phone the theme enlarges each name as far as its cell allows.
        width = text_width(system.name, 1) if len(lines) == 1 else CELL[0]
        size = next((f" s{size}" for size in (25, 21) if width * size <= CELL[0] * 1.08), "")
        parts += [
            label(line, 0, 40 + 16 * row, 16, CELL[0] - 8, f"name{size}") for row, line in enumerate(lines)
        ]
        for zone, left in (("inner", RIM + 3), ("rim", -RIM - 43)):
            parts += self._chips([force for force in look.forces if force[0][0] == zone], left, zone)
        if look.bases:
            parts.append(mark("base", (0, -RIM - 6), f"held {self.links.css_class(look.bases[0])}"))
            parts += [f'<text class="small" x="-14" y="{-RIM - 2}">{len(look.bases)}</text>'] * (
                len(look.bases) > 1
            )
        if look.stale and system.seen:
            parts.append(
                f'<text class="small" y="{-RIM - 4 - 13 * bool(look.bases)}">turn {system.seen}</text>'
            )
        return self.linked(system, look.at, f"{system.name}: {'; '.join(self._facts(look))}", "".join(parts))

    def _chips(self, forces: list[tuple[tuple[str, str, bool], int]], left: int, zone: str) -> list[str]:
        rows = [(self.links.css_class(faction), stale, str(ships)) for (_, faction, stale), ships in forces]
        if len(rows) > _ROWS:
            rows[_ROWS - 1 :] = [("fn", False, f"+{sum(ships for _, ships in forces[_ROWS - 1 :])}")]
        chips = []
        for row, (css_class, stale, words) in enumerate(rows):
            top = round(19 * (row - len(rows) / 2)) - 2 * (len(rows) == _ROWS)
            chips.append(
                f'<g class="chip {zone} {css_class}{" stale" * stale}" transform="translate({left} {top})">'
                f'<rect width="40" height="18" rx="9"/>{mark(f"shape-{css_class}", (10, 9), "pip", 0.33)}'
                f"{label(words, 26.5, 13.5, 13, 20, 'count')}</g>"
            )
        return chips

    def _dot_system(self, look: _Look, node: str, fought: bool) -> str:
        graph = graphviz.Digraph()
        colour = self.links.liveries[look.system.controller].on_paper if look.system.controller else "gray50"
        words = dot_label(look.system.name, *self._facts(look), *["battle"] * fought)
        graph.node(
            node,
            words,
            pos=pinned(*look.at),
            color=colour,
            fontcolor=colour,
            peripheries="2" if fought else None,
        )
        return str(graph.body[0])

    def dot(self, position: Position) -> str:
        chart = self._charts[position.turn]
        nodes = {system: f"n{index}" for index, system in enumerate(position.systems)}
        graph = graphviz.Digraph(graph_attr={"layout": "neato", "inputscale": "72", "splines": "true"})
        graph.attr("node", shape="box", style="rounded", fontname="Helvetica", fontsize="9")
        fought = {battle.system.id for battle in (*position.battles, *position.due)}
        graph.body += [
            self._statement(look, nodes[look.system.id], look.system.id in fought)
            for look in self._looks(position.turn)
        ]
        if chart.svg not in self._lane_statements:
            lanes: Any = graphviz.Digraph()
            for one, other in chart.lanes:
                lanes.edge(nodes[one], nodes[other], dir="none", color="gray60")
            self._lane_statements[chart.svg] = lanes.body
        graph.body += self._lane_statements[chart.svg]
        for origin, to, faction in self._moves(position):
            graph.edge(nodes[origin], nodes[to], color=self.links.liveries[faction].on_paper)
        return str(graph.source)
