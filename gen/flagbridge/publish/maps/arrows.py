"""The arrow of a move, whose head keeps clear of names and counters."""

import cmath
from collections.abc import Sequence
from typing import NamedTuple

from flagbridge.publish.maps.drawing import polygon
from flagbridge.publish.theme.colours import Point

# About its middle, pointing right. It is thin enough for its own stroke to fill it.
_HEAD = (5 + 0j, -5 + 4j, -2 + 0j, -5 - 4j)
_HEAD_RADIUS = 7
_STEP = 5
# More bend to try, in turn, when a head finds no room.
_DETOURS = (0, 24, 48, 72, 110)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def at(self, place: Point) -> "Box":
        x, y = place
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)


class _Curve(NamedTuple):
    """A quadratic Bézier, in complex numbers."""

    start: complex
    pull: complex
    end: complex

    def point(self, share: float) -> complex:
        return self.pull + (1 - share) ** 2 * (self.start - self.pull) + share**2 * (self.end - self.pull)

    def up_to(self, share: float) -> "_Curve":
        return _Curve(self.start, self.start + (self.pull - self.start) * share, self.point(share))


def _bowed(start: complex, end: complex, clearance: float, bend: float) -> _Curve:
    pull = (start + end) / 2 + cmath.rect(bend, cmath.phase(end - start)) * -1j
    return _Curve(
        start + cmath.rect(clearance, cmath.phase(pull - start)),
        pull,
        end + cmath.rect(clearance, cmath.phase(pull - end)),
    )


def _with_clear_head(curve: _Curve, obstacles: Sequence[Box]) -> _Curve | None:
    """The curve as far as its head can go, unless that is less than two fifths of it."""
    steps, gap = max(1, round(abs(curve.end - curve.start) / _STEP)), _HEAD_RADIUS
    for step in range(steps, steps * 2 // 5, -1):
        point = curve.point(step / steps)
        x, y = point.real, point.imag
        for left, top, right, bottom in obstacles:
            if left - gap < x < right + gap and top - gap < y < bottom + gap:
                break
        else:
            return curve.up_to(step / steps)
    return None


def arrow(
    start: Point,
    end: Point,
    css_class: str,
    clearance: float,
    bend: float = 20,
    obstacles: Sequence[Box] = (),
    *,
    dotted: bool = False,
) -> str:
    """An arrow that stops short of obstacles. It is bowed, so that fleets that cross both show."""
    ends, side = (complex(*start), complex(*end)), 1 if bend > 0 else -1
    for more in _DETOURS:
        if curve := _with_clear_head(_bowed(*ends, clearance + 2, bend + side * more), obstacles):
            break
    else:
        curve = _bowed(*ends, clearance + 2, bend)
    facing = cmath.rect(1, cmath.phase(curve.end - curve.pull))
    head = polygon([(each.real, each.imag) for each in [curve.end + corner * facing for corner in _HEAD]])
    shaft = "M{0.real:.0f} {0.imag:.0f}Q{1.real:.0f} {1.imag:.0f} {2.real:.0f} {2.imag:.0f}".format(*curve)
    if dotted:
        return f'<g class="move {css_class}"><path class="dotted" d="{shaft}"/><path d="{head}"/></g>'
    return f'<path class="move {css_class}" d="{shaft}{head}"/>'
