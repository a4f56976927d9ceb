"""A map as a PNG, for a link's preview: chat programs show no SVG."""

import html
import re
from functools import lru_cache
from importlib.resources import files

import resvg_py

from flagbridge.problems import BuildError
from flagbridge.publish.theme.colours import Liveries

_LONGEST_SIDE = 1200
_FAMILY = "Source Sans Pro"
_FONTS = ("SourceSansPro-Regular.ttf", "SourceSansPro-Semibold.ttf", "SourceSansPro-Bold.ttf")
# The font has Latin, Greek and Cyrillic letters, punctuation and arrows. It would draw others as boxes.
_IN_THE_FONT = re.compile("[\0-\u052f\u1e00-\u206f\u2190-\u2193]*")
_LABEL = re.compile(r"<text\b[^>]*>([^<]*)</text>")


def map_picture(svg: str, liveries: Liveries) -> bytes:
    """Draws a map's SVG as a PNG. The font comes from a package, so that the bytes are the same anywhere."""
    svg = _LABEL.sub(lambda label: label[0] if _IN_THE_FONT.fullmatch(html.unescape(label[1])) else "", svg)
    # resvg has no CSS variables, but `color` is inherited in the same way.
    colours = "".join(f".{each.css_class}{{color:{each.on_night}}}" for each in liveries.values())
    return _drawn(svg, colours)


@lru_cache(maxsize=8)
def _drawn(svg: str, colours: str) -> bytes:
    """It is remembered, since most edits in a preview leave the map alone."""
    try:
        return resvg_py.svg_to_bytes(
            svg_string=svg.replace("var(--night)", "currentColor"),
            style_sheet=f"{colours}text{{font-family:sans-serif}}",
            width=_LONGEST_SIDE,
            height=_LONGEST_SIDE,
            skip_system_fonts=True,
            font_files=[str(files("font_source_sans_pro") / "files" / name) for name in _FONTS],
            sans_serif_family=_FAMILY,
        )
    except ValueError as error:
        raise BuildError(f"the theme's map.svg or map.css cannot be drawn as a picture: {error}") from None
