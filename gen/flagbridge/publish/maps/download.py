"""A map as a file of its own, with a title above it and its key below."""

import math
import re
from html import unescape
from typing import NamedTuple

from flagbridge.publish.maps.drawing import label, wrapped
from flagbridge.publish.maps.pieces import Frame

# One line of a key, as `parts/map-key.html` writes it. Reading it back keeps the two keys the same.
_KEY_LINE = re.compile(r"<li>\s*<svg[^>]*>(.*?)</svg>(.*?)</li>", re.DOTALL)
_TITLE, _MARGIN, _COLUMN, _ROW = 46, 14, 196, 46


class MapSheet(NamedTuple):
    frame: Frame
    title: str
    key: str


def _key_line(symbol: str, meaning: str, x: float, y: float) -> str:
    lines = wrapped(" ".join(unescape(meaning).split()), 22, 3)
    words = (
        label(line, 22, 4 + 14 * row - 7 * (len(lines) - 1), 12, _COLUMN - 42, "meaning")
        for row, line in enumerate(lines)
    )
    inside = f'<g transform="scale(.75)">{symbol}</g>{"".join(words)}'
    return f'<g transform="translate({x:.0f} {y:.0f})">{inside}</g>'


def map_sheet(frame: Frame, title: str, key: str) -> MapSheet:
    """A large map is seen from further off, so its title and key grow with it."""
    scale = max(1, round(frame.width / 900, 1))
    width = frame.width / scale - 2 * _MARGIN
    columns, lines = max(1, int(width // _COLUMN)), _KEY_LINE.findall(key)
    above = round(_TITLE * scale)
    below = round((math.ceil(len(lines) / columns) * _ROW + 2 * _MARGIN) * scale)
    legend = ""
    for index, (symbol, meaning) in enumerate(lines):
        row, column = divmod(index, columns)
        x, y = _MARGIN + 17 + column * width / columns, _MARGIN + (row + 0.5) * _ROW
        legend += _key_line(symbol, meaning, x, y)

    def placed(top: int, svg: str) -> str:
        return f'<g transform="translate({frame.left} {top})scale({scale:g})">{svg}</g>'

    return MapSheet(
        Frame(frame.left, frame.top - above, frame.width, frame.height + above + below),
        placed(frame.top - above, label(title, _MARGIN, 32, 20, round(width), "sheet-title")),
        placed(frame.top + frame.height, f'<path class="grid" d="M{_MARGIN} 4h{width:.0f}"/>{legend}'),
    )
