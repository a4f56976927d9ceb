"""Shapes, labels and arrows in SVG, and the bases that Graphviz draws, for any game's map."""

import math
import textwrap
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Any
from xml.etree import ElementTree

import graphviz
import pygraphviz

from flagbridge.publish.colours import Point

_SVG = "{http://www.w3.org/2000/svg}"


def drawn(graph: Any) -> str:
    """Graphviz's drawing of a graph whose nodes are all placed, without styles, so that CSS can dress it.

    It is given no text: that would load the machine's fonts, and make the map differ between machines.
    """
    graph.attr(notranslate="true")
    root = ElementTree.fromstring(pygraphviz.AGraph(string=graph.source).draw(format="svg", prog="nop"))
    shapes: dict[str, list[str]] = {}
    for group in root.iter(f"{_SVG}g"):
        kind, _, name = group.get("class", "").partition(" ")
        for shape in group if kind in ("node", "edge") else ():
            if shape.tag == f"{_SVG}path":
                shapes.setdefault(name, []).append(shape.attrib["d"])
            elif shape.tag == f"{_SVG}ellipse":
                x, y, r = (float(shape.attrib[key]) for key in ("cx", "cy", "rx"))
                shapes.setdefault(name, []).append(f"M{x - r:g},{y:g}a{r:g},{r:g} 0 1 0 0,-.01z")
    return "".join(f'<path class="{name}" d="{"".join(paths)}"/>' for name, paths in shapes.items())


def pinned(x: float, y: float) -> str:
    """A point of the SVG as a Graphviz position, whose y runs upward."""
    return f"{x:g},{-y:g}!"


def dot_label(*lines: str) -> Any:
    return graphviz.nohtml("\\n".join(graphviz.escape(line.replace("&", "&amp;")) for line in lines))


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    """A generous guess, since the reader's font is unknown."""

    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@ЖШЩЮФ":
            return 1.0
        return 0.36 if letter in "iljtfrI.,:;'!| " else 0.74 if letter.isupper() else 0.62

    return size * sum(map(ems, text))


@lru_cache(maxsize=4096)
def wrapped(name: str, letters: int, lines: int) -> Sequence[str]:
    found = textwrap.wrap(name, letters + 4 if " " not in name else letters)
    return found if len(found) <= lines else [*found[: lines - 1], found[lines - 1][: letters - 1] + "…"]


def label(text: str, x: float, y: float, size: float, room: float, css_class: str = "name") -> str:
    squeeze = (
        f' textLength="{room:g}" lengthAdjust="spacingAndGlyphs"' if text_width(text, size) > room else ""
    )
    return f'<text class="{css_class}" x="{x:g}" y="{y:g}"{squeeze}>{escape(text)}</text>'


def outline(points: list[Point], radius: float) -> str:
    return "M" + " ".join(f"{x * radius:.1f},{y * radius:.1f}" for x, y in points) + "z"


def arrow(start: Point, end: Point, css_class: str, clearance: float, bend: float = 20) -> str:
    """Bowed to one side, so that fleets that cross do not hide each other."""
    length = math.dist(start, end) or 1
    across = ((end[1] - start[1]) / length, (start[0] - end[0]) / length)
    middle = ((start[0] + end[0]) / 2 + across[0] * bend, (start[1] + end[1]) / 2 + across[1] * bend)

    def short(point: Point) -> Point:
        share = clearance / (math.dist(point, middle) or 1)
        return point[0] + (middle[0] - point[0]) * share, point[1] + (middle[1] - point[1]) * share

    (x1, y1), (x2, y2) = short(start), short(end)
    angle = math.degrees(math.atan2(end[1] - middle[1], end[0] - middle[0]))
    return (
        f'<g class="move {css_class}">'
        f'<path d="M{x1:.0f},{y1:.0f}Q{middle[0]:.0f},{middle[1]:.0f} {x2:.0f},{y2:.0f}"/>'
        f'<use href="#head" transform="translate({x2:.0f} {y2:.0f})rotate({angle:.0f})"/></g>'
    )


def mark(symbol: str, at: Point, css_class: str, scale: float = 1) -> str:
    size = f"scale({scale:g})" if scale != 1 else ""
    return f'<use href="#{symbol}" class="{css_class}" transform="translate({at[0]:g} {at[1]:g}){size}"/>'


_BURST = [
    (math.sin(index * math.tau / 24) * radius, math.cos(index * math.tau / 24) * radius)
    for index, radius in enumerate([1, 0.68] * 12)
]
# The paths that `mark` can place, besides each faction's shape.
SYMBOLS = {
    "burst": outline(_BURST, 37),
    "head": "M5,0-8,6-5,0-8,-6z",
    "base": "M-7,5V-5h3v3h2.500v-3h3v3H4v-3h3V5z",
    "bolt": "M3,-10-6,2h5L-3,10 6,-2H1z",
    "people": "M0,-6a2.600,2.600 0 1 0 .01,0zM-5,5a5,5 0 0 1 10,0z",
    "ore": "M-6,4-3.500,-4h7L6,4z",
    "alarm": "M0,-9 9,7H-9zM-1,-3v5h2v-5zM-1,3.500v2h2v-2z",
}
