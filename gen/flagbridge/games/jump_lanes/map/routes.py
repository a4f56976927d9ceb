"""The base of the map: lanes, which steer round systems that they do not visit."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache

import graphviz

from flagbridge.games.jump_lanes.map.layout import Lane
from flagbridge.games.jump_lanes.map.nearby import Nearby
from flagbridge.publish.maps.drawing import drawn, pinned
from flagbridge.publish.theme.colours import Point

RIM = 22
_CLEARANCE = 12
# A system further than this from a lane cannot be in the way of its detour.
_CORRIDOR = 3 * (RIM + _CLEARANCE)


@lru_cache(maxsize=16)
def lanes_drawn(systems: tuple[tuple[str, Point], ...], lanes: tuple[Lane, ...]) -> str:
    """Draws the lanes. Routing takes time by the cube of the obstacles, so each detour is found among few."""
    places, straight, detours = dict(systems), [], []
    nearby = Nearby(places)
    for lane in lanes:
        ends = places[lane[0]], places[lane[1]]
        gaps = {system: _gap(at, *ends) for system, at in nearby.within(_CORRIDOR, *ends)}
        if any(gap < RIM + _CLEARANCE for system, gap in gaps.items() if system not in lane):
            near = {system: places[system] for system, gap in gaps.items() if gap < _CORRIDOR}
            detours.append(_drawn(near, [lane], detour=True))
        else:
            straight.append(lane)
    return "".join([*detours, _drawn(places, straight, detour=False)])


def _gap(point: Point, start: Point, end: Point) -> float:
    """The distance from a point to the nearest part of a straight lane."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy)
    along = 0 if along < 0 else 1 if along > 1 else along
    return math.dist(point, (start[0] + along * dx, start[1] + along * dy))


def _drawn(places: Mapping[str, Point], lanes: Iterable[Lane], *, detour: bool) -> str:
    nodes = {system: f"n{index}" for index, system in enumerate(places)}
    graph = graphviz.Graph()
    graph.attr(splines="true" if detour else "line", esep=f"+{_CLEARANCE}", sep=f"+{_CLEARANCE + 2}")
    graph.attr("node", label="", shape="circle", fixedsize="true", width=f"{RIM / 36:.4f}", style="invis")
    graph.attr("edge", **{"class": "lane"})
    for system, place in places.items():
        graph.node(nodes[system], pos=pinned(*place))
    graph.edges((nodes[one], nodes[other]) for one, other in lanes)
    return drawn(graph)
