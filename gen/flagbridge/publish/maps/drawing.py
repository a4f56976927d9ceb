"""Shapes and labels in SVG, and the bases that Graphviz draws, for any game's map."""

import itertools
import math
import re
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import Any
from xml.etree import ElementTree

from flagbridge.publish.theme.colours import Point

_SVG = "{http://www.w3.org/2000/svg}"
_POINT = re.compile(r"([-\d.]+),([-\d.]+)")


def drawn(graph: Any) -> str:
    """Graphviz's drawing of the edges between placed nodes, without styles, so that CSS can dress it.

    It is given no text: that would load the machine's fonts, and make the map differ between machines.
    """
    import pygraphviz  # It is slow to load, and only the commands that draw should wait for it.

    graph.attr(notranslate="true")
    root = ElementTree.fromstring(pygraphviz.AGraph(string=graph.source).draw(format="svg", prog="nop"))
    paths: dict[str, list[str]] = {}
    for group in root.iter(f"{_SVG}g"):
        kind, _, name = group.get("class", "").partition(" ")
        for path in group.iter(f"{_SVG}path") if kind == "edge" else ():
            paths.setdefault(name, []).append(_shortened(path.attrib["d"]))
    return "".join(f'<path class="{name}" d="{"".join(steps)}"/>' for name, steps in paths.items())


def _shortened(curve: str) -> str:
    """Shortens a path: Graphviz writes even a straight line as a curve, and to a hundredth of a point."""
    points = [(float(x), float(y)) for x, y in _POINT.findall(curve)]
    if sum(map(math.dist, points, points[1:])) - math.dist(points[0], points[-1]) < 0.01:
        return polygon([points[0], points[-1]]).removesuffix("z")
    first, *rest = (f"{x:.0f} {y:.0f}" for x, y in points)
    return f"M{first}C{' '.join(rest)}"


def polygon(corners: Iterable[Point]) -> str:
    """A closed path, in whole steps from each corner to the next, which is the shortest way to write it."""
    whole = [(round(x), round(y)) for x, y in corners]
    steps = " ".join([f"{x2 - x1} {y2 - y1}" for (x1, y1), (x2, y2) in itertools.pairwise(whole)])
    return f"M{whole[0][0]} {whole[0][1]}l{steps}z".replace(" -", "-")


def pinned(x: float, y: float) -> str:
    """A point of the SVG as a Graphviz position, whose y runs upward."""
    return f"{x:g},{-y:g}!"


def dot_node(node: str, lines: Iterable[str], at: Point, **attributes: str) -> str:
    """A line for a graph's `body`. The library's own `node` takes longer than drawing the system does."""
    words = "\n".join(lines).replace("\\", "\\\\").replace('"', '\\"')
    words = words.replace("&", "&amp;").replace("\n", "\\n")
    more = "".join([f' {name}="{value}"' for name, value in attributes.items()])
    return f'\t{node} [label="{words}"{more} pos="{pinned(*at)}"]\n'


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    """Guesses a text's width. The guess is generous, since the reader's font is unknown."""

    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@ЖШЩЮФ":
            return 1.0
        return 0.36 if letter in "iljtfrI.,:;'!| " else 0.74 if letter.isupper() else 0.62

    return size * sum(map(ems, text))


@lru_cache(maxsize=4096)
def wrapped(name: str, letters: int, lines: int) -> Sequence[str]:
    found = textwrap.wrap(name, letters + 4 if " " not in name else letters)
    if len(found) <= lines:
        return found
    # Cut within a word, or every name that starts with the same short word would read alike.
    return [*found[: lines - 1], " ".join(found[lines - 1 :])[: letters - 1].rstrip() + "…"]


@lru_cache(maxsize=4096)
def label(text: str, x: float, y: float, size: float, room: float, css_class: str = "name") -> str:
    squeeze = (
        f' textLength="{room:g}" lengthAdjust="spacingAndGlyphs"' if text_width(text, size) > room else ""
    )
    across = f' x="{x:g}"' if x else ""
    return f'<text class="{css_class}"{across} y="{y:g}"{squeeze}>{escape(text)}</text>'


def outline(points: list[Point], radius: float) -> str:
    # Adding zero turns -0 into 0.
    return "M" + " ".join(f"{round(each * radius, 1) + 0:g}" for point in points for each in point) + "z"


def mark(symbol: str, at: Point, css_class: str, scale: float = 1, more: str = "") -> str:
    size = f"scale({scale:g})" if scale != 1 else ""
    return (
        f'<use href="#{symbol}" class="{css_class}" transform="translate({at[0]:g} {at[1]:g}){size}"{more}/>'
    )


_BURST = [
    (math.sin(index * math.tau / 24) * radius, math.cos(index * math.tau / 24) * radius)
    for index, radius in enumerate([1, 0.68] * 12)
]
# The paths that `mark` can place, besides each faction's shape.
SYMBOLS = {
    "burst": outline(_BURST, 37),
    "flag": "M1,0V-30L-21,-22.5-1,-15V0z",
    "base": "M-7,5V-5h3v3h2.500v-3h3v3H4v-3h3V5z",
    "bolt": "M3,-10-6,2h5L-3,10 6,-2H1z",
    "people": "M0,-6a2.600,2.600 0 1 0 .01,0zM-5,5a5,5 0 0 1 10,0z",
    "ore": "M-6,4-3.500,-4h7L6,4z",
    "alarm": "M0,-9 9,7H-9zM-1,-3v5h2v-5zM-1,3.500v2h2v-2z",
}
