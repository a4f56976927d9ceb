"""A map on hexes: where each system stands, the numbered grid, and territory by the hex."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from flagbridge.games.jump_lanes.hexes import Hex
from flagbridge.games.jump_lanes.map.layout import CELL
from flagbridge.games.jump_lanes.map.provinces import inset
from flagbridge.publish.maps.drawing import polygon
from flagbridge.publish.maps.pieces import Frame
from flagbridge.publish.theme.colours import Point

# From a hex's middle to its corner. The least holds a system's ring. The most keeps any two clear.
_RADII = range(32, 94, 2)
# A larger grid is numbered only along its top and its left side.
_MOST_NUMBERED = 600
# How many hexes a system's territory runs.
_REACH = 2


class HexGrid:
    """It is the same on every turn, so it is made from every turn's systems."""

    def __init__(self, turns: Sequence[Mapping[str, Hex]]) -> None:
        self.last = dict(turns[-1])
        maps = {frozenset(hexes.values()) for hexes in turns}
        close = (_close_pairs(each) for each in maps)
        pairs = {pair for each in close for pair in each}
        for self._radius in _RADII:
            self._half = round(self._radius * math.sqrt(3) / 2)
            if all(self._are_clear(*pair) for pair in pairs):
                break
        columns, rows = zip(*frozenset().union(*maps), strict=True)
        self._columns, self._rows = (
            range(max(0, min(each) - 1), min(100, max(each) + 2)) for each in (columns, rows)
        )

    def _are_clear(self, one: Hex, other: Hex) -> bool:
        (x1, y1), (x2, y2) = self.place(one), self.place(other)
        return abs(x1 - x2) >= CELL[0] or abs(y1 - y2) >= CELL[1]

    def place(self, at: Hex) -> Point:
        return at.column * self._radius * 3 // 2, (2 * at.row + 1 - at.column % 2) * self._half

    def has(self, at: Hex) -> bool:
        return at.column in self._columns and at.row in self._rows

    def sides(self, at: Hex) -> Iterator[tuple[complex, complex]]:
        """The ends of each. It faces the neighbour in the same place of `neighbours`."""
        corners = self.corners(at)
        return pairwise([*corners, corners[0]])

    def corners(self, at: Hex) -> list[complex]:
        """Clockwise, from the top left."""
        wide, half = self._radius // 2, self._half
        offsets = ((-wide, -half), (wide, -half), (2 * wide, 0), (wide, half), (-wide, half), (-2 * wide, 0))
        x, y = self.place(at)
        return [complex(x + across, y + down) for across, down in offsets]

    @property
    def frame(self) -> Frame:
        left, right = (self.place(Hex(self._columns[end], 0))[0] for end in (0, -1))
        top, bottom = 2 * self._half * self._rows[0] - self._half, 2 * self._half * (self._rows[-1] + 1)
        margin = max(self._radius, CELL[0] // 2 - self._radius * 3 // 2) + 6
        return Frame(round(left - margin), top - 6, round(right - left + 2 * margin), bottom - top + 12)

    @cached_property
    def svg(self) -> str:
        """One column is drawn, and then used for each, which keeps a page small."""
        first = Hex(self._columns[0], self._rows[0])
        outline = "".join(
            polygon((c.real, c.imag) for c in self.corners(first._replace(row=row))) for row in self._rows
        )
        parts = [f'<path id="hexes" d="{outline}"/>']
        is_small = len(self._columns) * len(self._rows) <= _MOST_NUMBERED
        x0, y0 = self.place(first)
        for column in self._columns:
            x, y = self.place(first._replace(column=column))
            if column != first.column:
                parts.append(f'<use href="#hexes" x="{x - x0:g}" y="{y - y0:g}"/>')
            rows = self._rows if is_small or column == first.column else self._rows[:1]
            numbers = "".join(
                f'<tspan x="0" dy="{2 * self._half}">{Hex(column, row)}</tspan>' for row in rows
            )
            top = y - 3 * self._half + 11
            parts.append(f'<text class="hex" transform="translate({x:g} {top:g})">{numbers}</text>')
        return f'<g class="hexes">{"".join(parts)}</g>'


def _close_pairs(hexes: frozenset[Hex]) -> Iterator[tuple[Hex, Hex]]:
    """Those whose markers would touch on the smallest grid."""
    for one in hexes:
        near = (Hex(one.column + across, one.row + down) for across in range(3) for down in range(-2, 3))
        yield from ((one, other) for other in near if other != one and other in hexes)


class HexProvinces:
    """A system's province is the hexes near it that are nearer to it than to any other."""

    def __init__(self, grid: HexGrid, hexes: Mapping[str, Hex]) -> None:
        owners: dict[Hex, set[str]] = {at: {system} for system, at in hexes.items()}
        edge = owners
        for _ in range(_REACH):
            claims: dict[Hex, set[str]] = {}
            for at, systems in edge.items():
                for other in at.neighbours():
                    if other not in owners and grid.has(other):
                        claims.setdefault(other, set()).update(systems)
            edge, owners = claims, owners | claims
        # A hex that is as near to several systems is shaded only for a faction that holds them all.
        self._owners = owners
        # The sides that could ever be part of a border, each with the hex beyond it.
        self._sides = {
            at: [
                pair
                for pair in zip(at.neighbours(), grid.sides(at), strict=True)
                if owners.get(pair[0]) != own
            ]
            for at, own in owners.items()
        }
        self._claims: dict[str, list[Hex]] = {}
        for at, systems in owners.items():
            self._claims.setdefault(min(systems), []).append(at)

    def realms(self, holders: Mapping[str, str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        for faction in dict.fromkeys(filter(None, holders.values())):
            yield faction, tuple(system for system, holder in holders.items() if holder == faction)

    def borders(self, realm: Collection[str]) -> list[list[Point]]:
        held = set(realm)
        inside = dict.fromkeys(
            at for system in realm for at in self._claims[system] if self._owners[at] <= held
        )
        following = dict(side for at in inside for other, side in self._sides[at] if other not in inside)
        borders = []
        while following:
            border = [next(iter(following))]
            while (corner := following.pop(border[-1])) != border[0]:
                border.append(corner)
            borders.append(inset(border))
        return borders
