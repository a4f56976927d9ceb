"""Where each system stands. A system keeps its place when later turns add others."""

import itertools
import math
import statistics
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import graphviz
import networkx as nx
import pygraphviz

from flagbridge.games.jump_lanes.map.nearby import Nearby
from flagbridge.games.jump_lanes.records import System
from flagbridge.publish.theme.colours import Point

# The room that a system needs for its label and fleets, and the length of a lane, in points.
CELL = (134, 104)
LANE = 138
# Graphviz's layout depends on its starting positions, so a small map is tried from several.
_TRIES, _MOST_RETRIED = 12, 60
# Past this many systems Graphviz's usual methods take seconds, and a few rounds of a rougher one do as well.
_MOST_POLISHED = 300

Lane = tuple[str, str]


def lanes_of(graph: "nx.Graph[str]") -> list[Lane]:
    """The lanes in one order, however they were listed, since Graphviz's layout depends on it."""
    return sorted((min(ends), max(ends)) for ends in graph.edges)


class Layout:
    def __init__(self) -> None:
        self.places: dict[str, Point] = {}
        self._pins: dict[str, Point] = {}
        self._scale: float | None = None

    def extend(self, systems: Mapping[str, System], graph: "nx.Graph[str]") -> dict[str, Point]:
        """Places any systems that are new, or newly pinned."""
        pins = {s.id: s.pos for s in systems.values() if s.pos and s.pos != self._pins.get(s.id)}
        places = {system: place for system, place in self.places.items() if system not in pins}
        if pins:
            self._pins |= pins
            self._scale = self._scale or _pin_scale(list(pins.values()))
            _settle(places, {system: (x * self._scale, -y * self._scale) for system, (x, y) in pins.items()})
        if len(places) < len(systems):
            best = _best_try(tuple(systems), tuple(lanes_of(graph)), tuple(places.items()))
            if not places:
                best = _squared_up(_spread(best) if len(systems) > _MOST_POLISHED else best)
            _settle(places, {system: place for system, place in best.items() if system not in places})
        self.places = places
        return places


def _pin_scale(pins: list[Point]) -> float:
    """The scale that puts the closest two pins just clear of each other, whatever unit the GM thinks in."""
    cells = sorted({(x / CELL[0], y / CELL[1]) for x, y in pins})
    if len(cells) < 2:
        return LANE
    widest = closest = max(max(axis) - min(axis) for axis in zip(*cells, strict=True))
    for index, (x, y) in enumerate(cells):
        for later in range(index + 1, len(cells)):
            across, down = cells[later][0] - x, abs(cells[later][1] - y)
            if across >= closest:
                break
            closest = min(closest, max(across, down))
    return float(min(1.1 / closest, 200 / widest))


def _chances(seed: int) -> Iterator[float]:
    """POSIX's drand48. Left to itself Graphviz uses another on Windows, and the stars would move."""
    state = seed << 16 | 0x330E
    while True:
        state = (0x5DEECE66D * state + 11) % 2**48
        yield state / 2**48


@lru_cache(maxsize=32)
def _best_try(
    systems: tuple[str, ...], lanes: tuple[Lane, ...], fixed: tuple[tuple[str, Point], ...]
) -> dict[str, Point]:
    """It is remembered, since a preview asks again at every save, and so does each private link."""
    seeds = range(1, 1 + (_TRIES if len(systems) <= _MOST_RETRIED else 1))
    tries = [_neato(systems, lanes, dict(fixed), seed) for seed in seeds]
    return min(tries, key=lambda each: _crossings(lanes, each)) if len(tries) > 1 else tries[0]


def _neato(
    systems: Sequence[str], lanes: Sequence[Lane], fixed: dict[str, Point], seed: int
) -> dict[str, Point]:
    nodes = {system: f"n{index}" for index, system in enumerate(systems)}
    graph = graphviz.Graph(graph_attr={"notranslate": "true", "inputscale": "72"})
    if not fixed:
        graph.attr(pack="40")
    if len(systems) > _MOST_POLISHED:
        # With pinned systems, `sgd` aborts the process if the map is in several parts.
        graph.attr(mode="major" if fixed else "sgd", maxiter="8")
    graph.attr("node", label="", shape="point")
    graph.attr("edge", len=f"{LANE / 72:.3f}")
    chance = _chances(seed)
    for system, node in nodes.items():
        if system in fixed:
            graph.node(node, pos=f"{fixed[system][0]},{-fixed[system][1]}!")
        else:
            graph.node(node, pos=f"{72 * next(chance):.12f},{72 * next(chance):.12f}")
    graph.edges((nodes[one], nodes[other]) for one, other in lanes)
    laid = _laid_out(graph.source)
    places = {system: laid[node] for system, node in nodes.items()}
    # Graphviz may shift the whole drawing, pins and all.
    dx, dy = next(((fixed[s][0] - places[s][0], fixed[s][1] - places[s][1]) for s in fixed), (0, 0))
    return {system: (x + dx, y + dy) for system, (x, y) in places.items()}


def _laid_out(source: str) -> dict[str, Point]:
    """Where Graphviz puts each node."""
    graph = pygraphviz.AGraph(string=source)
    graph.layout("neato")
    places = {}
    for node in graph.nodes():
        x, y = node.attr["pos"].rstrip("!").split(",")
        places[str(node)] = (float(x), -float(y))
    return places


def _crossings(lanes: Sequence[Lane], places: dict[str, Point]) -> int:
    def splits(lane: Lane, other: Lane) -> bool:
        (ax, ay), (bx, by) = places[lane[0]], places[lane[1]]
        one, two = ((bx - ax) * (places[end][1] - ay) - (by - ay) * (places[end][0] - ax) for end in other)
        return one * two < 0

    return sum(splits(a, b) and splits(b, a) for a, b in itertools.combinations(lanes[:150], 2))


def _spread(places: dict[str, Point]) -> dict[str, Point]:
    """Enlarges a layout until its inner half has room. Nudging hundreds out of a crowd would take seconds."""
    middle = [statistics.median(axis) for axis in zip(*places.values(), strict=True)]
    radius = statistics.median(math.dist(place, middle) for place in places.values())
    scale = max(1, 1.2 * LANE * math.sqrt(len(places) / 2 / math.pi) / max(1, radius))
    return {system: (x * scale, y * scale) for system, (x, y) in places.items()}


def _squared_up(places: dict[str, Point]) -> dict[str, Point]:
    """Turns a layout to fit the smallest frame that is a little wider than it is tall."""

    def turned(degrees: int) -> dict[str, Point]:
        sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        return {system: (x * cos - y * sin, x * sin + y * cos) for system, (x, y) in places.items()}

    def size(layout: dict[str, Point]) -> float:
        width, height = (max(axis) - min(axis) for axis in zip(*layout.values(), strict=True))
        return float(max(width, height * 1.15) + (width + height) / 4)

    return min(map(turned, range(0, 180, 10)), key=size)


def _nudges() -> Iterator[Point]:
    yield 0, 0
    for ring in itertools.count(1):
        radius = ring * (6 + ring / 4)
        for step in range(16):
            yield radius * math.cos(step * math.tau / 16), radius * math.sin(step * math.tau / 16)


def _settle(places: dict[str, Point], wanted: dict[str, Point]) -> None:
    """Puts each at the nearest free spot, from the middle outward.

    Graphviz's own overlap removal would move pinned systems too.
    """
    nearby = Nearby(places)

    def free(x: int, y: int) -> bool:
        near = nearby.within(max(CELL), (x, y))
        return all(abs(x - px) >= CELL[0] or abs(y - py) >= CELL[1] for _, (px, py) in near)

    middle = [sum(axis) / len(wanted) for axis in zip(*wanted.values(), strict=True)]
    for system, (x, y) in sorted(wanted.items(), key=lambda item: round(math.dist(item[1], middle))):
        places[system] = next(spot for dx, dy in _nudges() if free(*(spot := (round(x + dx), round(y + dy)))))
        nearby.add(system, places[system])
