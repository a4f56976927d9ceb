"""Each faction's colour and shape, kept legible whatever the GM picks."""

import colorsys
import itertools
import math
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from flagbridge.chronicle.entities import NEUTRAL
from flagbridge.chronicle.position import Position

DEFAULTS = ("#2f6fb7", "#c0392b", "#2e8b57", "#c98a12", "#8656b5", "#12929c", "#d1569a", "#7d8a1e", "#a5602f")
_NEUTRAL_GREY = "#7c8494"
# The darkest surface of the light theme and the lightest of the dark one.
PAPER, NIGHT = "#ece5d6", "#1b2638"
TEXT_CONTRAST = 4.6

Point = tuple[float, float]


def _polygon(sides: int, radius: float, turn: float = 0) -> list[Point]:
    angles = (math.tau * (corner + turn) / sides for corner in range(sides))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]


def _cross(half_width: float, reach: float) -> list[Point]:
    arm = [(-half_width, -reach), (half_width, -reach), (half_width, -half_width)]
    turned = (complex(*point) * 1j**quarter for quarter in range(4) for point in arm)
    return [(point.real, point.imag) for point in turned]


# Outlines about a unit circle, each with room for three digits.
SHAPES: tuple[list[Point], ...] = (
    _polygon(20, 1.0),
    _polygon(4, 1.26, 0.5),
    _polygon(4, 1.25),
    [(-0.92, -0.85), (0.92, -0.85), (0.92, 0.4), (0, 1.15), (-0.92, 0.4)],
    _polygon(6, 1.12, 0.5),
    [(0, -1.15), (0.92, -0.4), (0.92, 0.85), (-0.92, 0.85), (-0.92, -0.4)],
    [(-0.65, -0.8), (1.2, -0.8), (0.65, 0.8), (-1.2, 0.8)],
    [(-0.55, -0.9), (0.55, -0.9), (1.2, 0.75), (-1.2, 0.75)],
    [(x * r, y * r) for (x, y), r in zip(_polygon(16, 1.0), [1.2, 0.85] * 8, strict=True)],
    _cross(0.5, 1.15),
    [(-1.2, -0.75), (1.2, -0.75), (0.55, 0.9), (-0.55, 0.9)],
    [(-1.15, -1), (0, -0.55), (1.15, -1), (1.15, 1), (0, 0.55), (-1.15, 1)],
)


class Livery(NamedTuple):
    css_class: str
    on_paper: str
    on_night: str
    shape: list[Point]


def _channels(colour: str) -> list[float]:
    return [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]


def _from_hls(hue: float, lightness: float, saturation: float) -> str:
    return "#" + "".join(f"{round(c * 255):02x}" for c in colorsys.hls_to_rgb(hue, lightness, saturation))


def contrast(one: str, other: str) -> float:
    """The contrast ratio of two colours, as WCAG 2 defines it."""

    def luminance(colour: str) -> float:
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour)
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible(colour: str, ground: str, ratio: float = TEXT_CONTRAST) -> str:
    """The nearest shade of the same hue that stands out from the ground."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    step = 0.01 if contrast(ground, "#ffffff") > contrast(ground, "#000000") else -0.01
    while contrast(colour, ground) < ratio and 0 <= lightness + step <= 1:
        lightness += step
        colour = _from_hls(hue, lightness, saturation)
    return colour


def _distance(one: str, other: str) -> float:
    return math.dist(_channels(one), _channels(other))


@cache
def _shades(colour: str) -> tuple[str, str]:
    """The shades of a colour that are legible in the light theme and in the dark one."""
    return legible(colour, PAPER), legible(colour, NIGHT, 5.5)


def _least_like(others: Collection[Livery]) -> str:
    """The colour that stands furthest from all of these, in both themes."""

    def clearance(colour: str) -> float:
        on_paper, on_night = _shades(colour)
        # Night is the stricter test: a map is always dark, and has no faction's name beside its colour.
        return min(
            min(3 * _distance(on_paper, each.on_paper), _distance(on_night, each.on_night)) for each in others
        )

    choices = itertools.product(range(24), (0.2, 0.5, 0.65, 0.8), (0.4, 0.8))
    return max((_from_hls(hue / 24, *tone) for hue, *tone in choices), key=clearance)


class Liveries(dict[str, Livery]):
    """Each faction's livery, by its id."""

    def __init__(self, position: Position) -> None:
        chosen = [faction.colour for faction in position.players if faction.colour]
        unlike = [colour for colour in DEFAULTS if all(_distance(colour, each) > 0.2 for each in chosen)]
        spare = itertools.cycle(unlike or DEFAULTS)
        self[NEUTRAL] = Livery("fn", *_shades(_NEUTRAL_GREY), _polygon(8, 1.0, 0.5))
        for index, faction in enumerate(position.players):
            colour = faction.colour or (next(spare) if index < len(DEFAULTS) else _least_like(self.values()))
            self[faction.id] = Livery(f"f{index}", *_shades(colour), SHAPES[index % len(SHAPES)])

    def css_class(self, faction: str) -> str:
        """The class that gives a faction's colours, or the neutral ones if there is no such faction."""
        return self.get(faction, self[NEUTRAL]).css_class

    def stylesheet(self) -> str:
        rules = []
        for livery in self.values():
            outline = ",".join(f"{50 + 40 * x:.0f}% {50 + 40 * y:.0f}%" for x, y in livery.shape)
            rules.append(
                f".{livery.css_class}{{--side:{livery.on_paper};--night:{livery.on_night};"
                f"--shape:polygon({outline})}}\n"
            )
        every = ",".join(f".{livery.css_class}" for livery in self.values())
        rules.append(f"@media screen and (prefers-color-scheme:dark){{{every}{{--side:var(--night)}}}}\n")
        return "".join(rules)
