"""A system's marker: its holder and output, its name, a chip for each force, and its bases."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape
from typing import NamedTuple

from flagbridge.games.jump_lanes.map.layout import CELL
from flagbridge.games.jump_lanes.map.looks import Force, Look
from flagbridge.games.jump_lanes.map.routes import RIM
from flagbridge.games.jump_lanes.records import System
from flagbridge.publish.maps.arrows import Box
from flagbridge.publish.maps.drawing import label, mark, text_width, wrapped
from flagbridge.publish.theme.colours import Liveries, Point

_CHIP_WIDTH, _CHIP_ROW, _MOST_CHIPS = 40, 19, 3
# Where a zone's chips start.
_CHIPS = {"inner": RIM + 3, "rim": -RIM - 3 - _CHIP_WIDTH}
_DARK = "#0a1220"
# An anchor on a disc.
_YARD = (
    f'<g id="yard" stroke="{_DARK}" stroke-width="1.6"><circle r="9" fill="#dfe4ee"/>'
    '<path fill="none" d="M0-6V6M-3-3h6M-5 1a5 5 0 0 0 10 0"/></g>'
)


class Part(NamedTuple):
    """One part of a marker, drawn with the system at its origin."""

    svg: str
    # The room that it takes outside the system's ring, where an arrow's head would be hidden.
    box: Box


def symbols(liveries: Liveries, *, has_yards: bool) -> str:
    """The markers' symbols. They have their own colours, since in some browsers CSS cannot reach into one."""
    found = [
        f'<g id="ring"><circle r="40" fill-opacity="0"/>'
        f'<circle r="{RIM}" fill="#101b2e" stroke="#3d4f6e"/></g>'
    ]
    for look, _, colour, _ in liveries.values():
        shape = f'<use href="#shape-{look}"'
        found.append(f'<g id="at-{look}"><use href="#ring"/>{shape} fill="{colour}"/></g>')
        for zone, ground, pip in (("inner", colour, _DARK), ("rim", _DARK, colour)):
            found.append(
                f'<g id="{zone}-{look}" transform="translate({_CHIPS[zone] + 10})">'
                f'<use href="#pill" fill="{ground}" stroke="{colour}"/>'
                f'{shape} fill="{pip}" transform="scale(.33)"/></g>'
            )
    pill = f'<rect id="pill" x="-10" y="-9" width="{_CHIP_WIDTH}" height="18" rx="9" stroke-width="1.3"/>'
    return pill + _YARD * has_yards + "".join(found)


def marker(look: Look, liveries: Liveries, first_turn: int) -> tuple[str, tuple[Box, ...]]:
    """A system's marker as SVG, and the room that its parts take."""
    parts = [_name(look.system.name)]
    for zone in _CHIPS:
        parts += _chips([force for force in look.forces if force.zone == zone], liveries)
    if look.bases:
        parts.append(_bases(look, liveries))
    if look.stale and look.system.seen not in (None, first_turn):
        line = -RIM - (17 if look.bases else 4)
        date = f'<text class="small" y="{line}">turn {look.system.seen}</text>'
        parts.append(Part(date, Box(-24, line - 10, 24, line + 2)))
    svgs, boxes = zip(*parts, strict=True)
    core = _core(look.system, liveries, " stale" * look.stale)
    return core + _badges(look.system) + "".join(svgs), boxes


def in_transit(at: Point, css_class: str, ships: int, tip: str) -> str:
    chip = f'<use href="#rim-{css_class}" x="{-_CHIPS["rim"] - _CHIP_WIDTH // 2}"/>'
    chip += label(str(ships), 6, 5, 13, 20, "count rim")
    return f'<g transform="translate({at[0]:g} {at[1]:g})"><title>{escape(tip)}</title>{chip}</g>'


def _badges(system: System) -> str:
    """What only house rules add."""
    blockade = f'<circle class="threat" r="{RIM + 2}"/>' * system.is_blockaded
    yard = mark("yard", (-17, 17), "yard") * system.has_yard
    score = f'<circle class="worth" cx="17" cy="16" r="9"/>{label(str(system.vp), 17, 20, 12, 14, "output")}'
    return blockade + yard + score * bool(system.vp)


def _core(system: System, liveries: Liveries, faded: str) -> str:
    if system.unexplored:
        return (
            '<circle class="mist" r="38"/><circle class="mist" r="27"/><text class="unknown" y="8">?</text>'
        )
    output = (str(system.output) if system.planets else "") + "?" * system.holder_unknown
    if system.controller:
        dressed = ' class="stale"' if faded else ""
        core, css_class = f'<use href="#at-{liveries.css_class(system.controller)}"{dressed}/>', "output"
    else:
        kind = "defended" if system.defence else "empty"
        core = f'<use href="#ring"/><circle class="{kind}{faded}" r="{15 if output else 5}"/>'
        css_class = f"output free{faded}"
    return core + label(output, 0, 4, 12, 29, css_class) if output else core


@lru_cache(maxsize=4096)
def _name(name: str) -> Part:
    lines = wrapped(name, 15, 2)
    # On a phone the theme enlarges each name as far as its cell allows.
    ems = text_width(name, 1) if len(lines) == 1 else CELL[0]
    size = next((size for size in (25, 21) if ems * size <= CELL[0] * 1.08), 16)
    css_class = f"name s{size}" if size > 16 else "name"
    svg = "".join(
        [label(line, 0, 40 + 16 * row, 16, CELL[0] - 8, css_class) for row, line in enumerate(lines)]
    )
    half = min(CELL[0], max([text_width(line, size) for line in lines])) / 2
    return Part(svg, Box(-half, 24, half, 32 + 16 * len(lines)))


def _chips(forces: list[Force], liveries: Liveries) -> Iterator[Part]:
    """The chips for the forces in one zone. The last stands for all that have no room."""
    rows = min(len(forces), _MOST_CHIPS)
    for row, (zone, faction, stale, ships, unsupplied) in enumerate(forces[:rows]):
        words = str(ships)
        if row == rows - 1 and len(forces) > rows:
            faction, stale, words = "", False, f"+{sum(each.ships for each in forces[row:])}"
        left, y = _CHIPS[zone], round(_CHIP_ROW * (row - (rows - 1) / 2)) - 2 * (rows == _MOST_CHIPS)
        down = f' y="{y}"' if y else ""
        svg = f'<use href="#{zone}-{liveries.css_class(faction)}"{down}/>'
        svg += label(words, left + 26, y + 5, 13, 20, "count" if zone == "inner" else "count rim")
        if unsupplied:
            svg += mark("alarm", (left + _CHIP_WIDTH * (zone == "inner"), y - 9), "alarm", 0.9)
        yield Part(
            f'<g class="stale">{svg}</g>' if stale else svg, Box(left, y - 9, left + _CHIP_WIDTH, y + 9)
        )


def _bases(look: Look, liveries: Liveries) -> Part:
    faded = " stale" * (look.contacts_seen is not None)
    svg = f'<use href="#base" class="held {liveries.css_class(look.bases[0])}{faded}" y="{-RIM - 6}"/>'
    if len(look.bases) == 1:
        return Part(svg, Box(-7, -RIM - 11, 7, -RIM))
    count = f'<text class="small" x="-14" y="{-RIM - 2}">{len(look.bases)}</text>'
    return Part(svg + count, Box(-18, -RIM - 11, 7, -RIM))
