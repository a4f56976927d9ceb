"""A grid of flat-topped hexes, whose even columns are half a hex lower."""

from functools import cache
from typing import NamedTuple

# A difference in column and in slant.
Step = tuple[int, int]
_SIDES = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @property
    def slant(self) -> int:
        """Its row, counted along a line that falls to the right, which makes distances simple sums."""
        return self.row - (self.column + 1) // 2

    def distance(self, other: "Hex") -> int:
        return _length(other.column - self.column, other.slant - self.slant)

    @cache  # noqa: B019 - There are few hexes, and supply asks about each very often.
    def neighbours(self) -> tuple["Hex", ...]:
        """Clockwise, from the one above."""
        return tuple(self._moved(*side) for side in _SIDES)

    def toward(self, other: "Hex", steps: int) -> "Hex":
        """So many hexes along the straightest way. Of two that are as straight, it takes the upper."""
        way = _way(other.column - self.column, other.slant - self.slant)
        return self._moved(*way[min(steps, len(way) - 1)])

    def _moved(self, across: int, down: int) -> "Hex":
        column = self.column + across
        return Hex(column, self.slant + down + (column + 1) // 2)


def _length(across: int, down: int) -> int:
    return max(abs(across), abs(down), abs(across + down))


@cache
def _way(across: int, down: int) -> list[Step]:
    """From a hex to one that lies so far from it, with both ends. A fleet in transit asks on every turn."""
    whole = _length(across, down)
    sides = [(x, y) for x, y in _SIDES if _length(across - x, down - y) < whole]

    def stray(step: Step) -> tuple[int, int]:
        x, y = step
        return abs(x * down - y * across), 2 * y + x

    way = [(0, 0)]
    for _ in range(whole):
        way.append(min([(way[-1][0] + x, way[-1][1] + y) for x, y in sides], key=stray))
    return way
