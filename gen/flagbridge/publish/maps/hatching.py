"""Each faction's hatching, so that territories differ by more than their colours."""

from flagbridge.publish.theme.colours import Liveries

TILE = 12
# Strokes on one tile. There is one for each of the factions' shapes.
_HATCHES = (
    "M-3 3l6-6M0 12L12 0M9 15l6-6",
    "M3 2.4a.6.6 0 1 0 .01 0M9 8.4a.6.6 0 1 0 .01 0",
    "M0 6h12",
    "M-3 9l6 6M0 0l12 12M9-3l6 6",
    "M6 0v12",
    "M0 0l12 12M0 12L12 0",
    "M6 3a3 3 0 1 0 .01 0",
    "M0 8l6-4 6 4",
    "M0 6h12M6 0v12",
    "M6 3.5v5M3.5 6h5",
    "M8 0l-4 6 4 6",
    "M1 3h4M9 7v4",
)


def patterns(liveries: Liveries, scale: float) -> str:
    players = [livery for livery in liveries.values() if livery.css_class != liveries.css_class("")]
    return "".join(
        f'<pattern id="land-{each.css_class}" class="hatch {each.css_class}" width="{TILE}" height="{TILE}" '
        f'patternUnits="userSpaceOnUse" patternTransform="scale({scale:.2g})">'
        f'<rect width="{TILE}" height="{TILE}"/><path d="{_HATCHES[index % len(_HATCHES)]}"/></pattern>'
        for index, each in enumerate(players)
    )
