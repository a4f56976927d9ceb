"""A map as a file of its own, with a title above it and its key below."""

import math
from collections.abc import Callable
from typing import NamedTuple

from flagbridge.publish.maps.drawing import label, wrapped
from flagbridge.publish.maps.pieces import Drawing, Frame

_TITLE, _MARGIN, _COLUMN, _ROW = 46, 14, 196, 46

# The theme's macro `slots.map.key`. It calls its argument for each line, as `{% call line(meaning) %}`.
KeyMacro = Callable[[Callable[..., str]], str]


class Surround(NamedTuple):
    """The title and the key as SVG, and the frame that holds them and the map."""

    frame: Frame
    title: str
    key: str


class MapDownload(NamedTuple):
    map: Drawing
    styles: str

    def surround(self, title: str, key: KeyMacro) -> Surround:
        frame, lines = self.map.frame, _key_lines(key)
        # A large map is seen from further off, so its title and key grow with it.
        scale = max(1, round(frame.width / 900, 1))
        width = frame.width / scale - 2 * _MARGIN
        columns = max(1, int(width // _COLUMN))
        title_height = round(_TITLE * scale)
        key_height = round((math.ceil(len(lines) / columns) * _ROW + 2 * _MARGIN) * scale)
        legend = f'<path class="grid" d="M{_MARGIN} 4h{width:.0f}"/>'
        for index, line in enumerate(lines):
            row, column = divmod(index, columns)
            x, y = _MARGIN + 17 + column * width / columns, _MARGIN + (row + 0.5) * _ROW
            legend += f'<g transform="translate({x:.0f} {y:.0f})">{line}</g>'

        def placed(top: int, svg: str) -> str:
            return f'<g transform="translate({frame.left} {top})scale({scale:g})">{svg}</g>'

        top = frame.top - title_height
        return Surround(
            Frame(frame.left, top, frame.width, title_height + frame.height + key_height),
            placed(top, label(title, _MARGIN, 32, 20, round(width), "sheet-title")),
            placed(frame.top + frame.height, legend),
        )


def _key_lines(key: KeyMacro) -> list[str]:
    lines = []

    def line(meaning: str, caller: Callable[[], str]) -> str:
        rows = wrapped(" ".join(meaning.split()), 22, 3)
        words = (
            label(text, 22, 4 + 14 * row - 7 * (len(rows) - 1), 12, _COLUMN - 42, "meaning")
            for row, text in enumerate(rows)
        )
        lines.append(f'<g transform="scale(.75)">{caller()}</g>{"".join(words)}')
        return ""

    key(line)
    return lines
