"""A fleet's route, on a small part of the map. It shows nothing that changes while the fleet stays put."""

from collections.abc import Container, Iterator, Sequence
from functools import cache
from html import escape
from typing import NamedTuple

from flagbridge.chronicle.position import Position
from flagbridge.publish.maps.arrows import arrow
from flagbridge.publish.maps.drawing import SYMBOLS, text_width, wrapped
from flagbridge.publish.maps.pieces import Map
from flagbridge.publish.theme.colours import Point

# In pixels on a phone, so that names are one size however far the fleet went.
WIDTH, _MOST_HEIGHT, _LEAST_HEIGHT = 340, 340, 130
_MARGIN = (48, 34)
_CLOSEST = 0.62
_TEXT = 12

# From one system to another, by id.
Leg = tuple[str, str]


class RouteMap(NamedTuple):
    width: int
    height: int
    svg: str


def route_map(
    star_map: Map, position: Position, legs: Sequence[Leg], battles: Container[str], css_class: str
) -> RouteMap | None:
    """Draws a route. None if the fleet has not moved, or the game's map does not place its systems."""
    places = star_map.places(position)
    if not (legs and places):
        return None
    # The order in which they have a claim to room for a name.
    visited = list(dict.fromkeys([legs[-1][1], legs[0][0], *(end for leg in legs[::-1] for end in leg)]))
    xs, ys = zip(*(places[system] for system in visited), strict=True)
    across, down = max(xs) - min(xs) or 1, max(ys) - min(ys) or 1
    scale = min(_CLOSEST, (WIDTH - 2 * _MARGIN[0]) / across, (_MOST_HEIGHT - 2 * _MARGIN[1]) / down)
    height = max(_LEAST_HEIGHT, round(down * scale) + 2 * _MARGIN[1])
    left, top = (max(xs) + min(xs) - WIDTH / scale) / 2, (max(ys) + min(ys) - height / scale) / 2
    right, bottom = left + WIDTH / scale, top + height / scale

    @cache
    def moved(point: Point) -> Point:
        return round((point[0] - left) * scale), round((point[1] - top) * scale)

    shown = {key: moved(at) for key, at in places.items() if left < at[0] < right and top < at[1] < bottom}
    lines = dict.fromkeys(line for system in shown for line in star_map.lines_about(position, system))
    parts = [
        _path("grid", ["M{},{} {},{}".format(*moved(start), *moved(end)) for start, end in lines]),
        _path("passed", [f"M{x},{y}h0" for x, y in shown.values()]),
        *(_burst(shown[system]) for system in visited if system in battles),
        *(arrow(shown[start], shown[end], css_class, 11, 14) for start, end in dict.fromkeys(legs)),
        _path(f"visited {css_class}", ["M{},{}h0".format(*shown[system]) for system in visited]),
        '<circle class="home {}" cx="{}" cy="{}" r="9"/>'.format(css_class, *shown[visited[0]]),
        *_names(position, visited, shown),
    ]
    return RouteMap(WIDTH, height, "".join(parts))


def _path(css_class: str, steps: list[str]) -> str:
    return f'<path class="{css_class}" d="{"".join(steps)}"/>'


def _burst(at: Point) -> str:
    return f'<path class="fought" transform="translate({at[0]} {at[1]})scale(.45)" d="{SYMBOLS["burst"]}"/>'


def _names(position: Position, visited: list[str], shown: dict[str, Point]) -> Iterator[str]:
    """Labels each system, below it or else above it. One with no room is left to the list beside the map."""
    taken: list[tuple[float, float, float]] = []
    for system in visited:
        name, (x, y) = wrapped(position.systems[system].name, 18, 1)[0], shown[system]
        half = text_width(name, _TEXT) / 2
        x = round(min(max(x, half), WIDTH - half))
        for line in (y + 23, y - 15):
            if all(abs(line - row) > _TEXT or abs(x - middle) > half + reach for middle, row, reach in taken):
                taken.append((x, line, half))
                yield f'<text x="{x}" y="{line}">{escape(name)}</text>'
                break
