"""A grid of flat-topped hexes, whose even columns are half a hex lower."""

from typing import NamedTuple


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @classmethod
    def from_slant(cls, column: int, slant: int) -> "Hex":
        return cls(column, slant + (column + 1) // 2)

    @property
    def slant(self) -> int:
        """Its row, counted along a line that falls to the right, which makes distances simple sums."""
        return self.row - (self.column + 1) // 2

    def distance(self, other: "Hex") -> int:
        across, down = other.column - self.column, other.slant - self.slant
        return max(abs(across), abs(down), abs(across + down))

    def neighbours(self) -> list["Hex"]:
        """Clockwise, from the one above."""
        column, row = self
        low = row + 1 - column % 2
        sides = ((0, row - 1), (1, low - 1), (1, low), (0, row + 1), (-1, low), (-1, low - 1))
        return [Hex(column + across, to) for across, to in sides]

    def toward(self, other: "Hex", steps: int) -> "Hex":
        """So many hexes along the straightest way. Of two that are as straight, it takes the upper."""
        here, across, down = self, other.column - self.column, other.slant - self.slant

        def stray(each: Hex) -> tuple[int, int]:
            return abs(
                (each.column - self.column) * down - (each.slant - self.slant) * across
            ), 2 * each.slant + each.column

        for _ in range(min(steps, self.distance(other))):
            here = min(
                (each for each in here.neighbours() if each.distance(other) < here.distance(other)), key=stray
            )
        return here
