"""A grid of flat-topped hexes, whose even columns are half a hex lower."""

from functools import cache, lru_cache
from typing import NamedTuple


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
        (column, row), (other_column, other_row) = self, other
        across = other_column - column
        down = other_row - (other_column + 1) // 2 - row + (column + 1) // 2
        return max(abs(across), abs(down), abs(across + down))

    @cache  # noqa: B019 - There are few hexes, and supply asks about each very often.
    def neighbours(self) -> tuple["Hex", ...]:
        """Clockwise, from the one above."""
        column, row = self
        low = row + 1 - column % 2
        sides = ((0, row - 1), (1, low - 1), (1, low), (0, row + 1), (-1, low), (-1, low - 1))
        return tuple(Hex(column + across, to) for across, to in sides)

    @lru_cache(maxsize=4096)  # noqa: B019 - The rules and the map both ask where each fleet has got to.
    def toward(self, other: "Hex", steps: int) -> "Hex":
        """So many hexes along the straightest way. Of two that are as straight, it takes the upper."""
        here, across, down = self, other.column - self.column, other.slant - self.slant

        def stray(each: Hex) -> tuple[int, int]:
            return abs(
                (each.column - self.column) * down - (each.slant - self.slant) * across
            ), 2 * each.slant + each.column

        whole = self.distance(other)
        for gone in range(min(steps, whole)):
            here = min((each for each in here.neighbours() if each.distance(other) < whole - gone), key=stray)
        return here
