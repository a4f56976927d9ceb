"""The space round each system, and the borders of systems that are held together.

Points are complex numbers here, which keeps the geometry short.
"""

import cmath
import math
from collections.abc import Collection, Iterator, Mapping

from flagbridge.games.jump_lanes.map.nearby import Nearby
from flagbridge.publish.theme.colours import Point

# How far a province runs into empty space.
REACH = 112
# Each border is drawn a little inside its realm, so that a neighbour's does not cover it.
_INSET = 2.5
_SHORTEST_SIDE = 9
# A gap in a realm that is smaller than any province is only empty space, and is shaded with the rest.
_LEAST_ENCLAVE = 10_000

# Each corner, clockwise, with the system beyond the side that starts there. In empty space that is "".
Province = list[tuple[complex, str]]


def _cut(province: Province, here: complex, there: complex, neighbour: str) -> Province:
    """The part of a province that is nearer to here than to there."""
    beyond = [((corner - here) / (there - here)).real - 0.5 for corner, _ in province]
    if max(beyond) <= 0:
        return province
    kept = []
    for index, (start, across) in enumerate(province):
        following = (index + 1) % len(province)
        one, other = beyond[index], beyond[following]
        if one <= 0:
            kept.append((start, across))
        if (one <= 0) != (other <= 0):
            crossing = start + (province[following][0] - start) * one / (one - other)
            kept.append((crossing, neighbour if one <= 0 else across))
    return kept


def _area(corners: list[complex]) -> float:
    """The area inside a border. It is negative for the line round a gap, which runs the other way."""
    return sum((corners[index - 1].conjugate() * each).imag for index, each in enumerate(corners)) / 2


def inset(corners: list[complex]) -> list[Point]:
    kept = corners[:1]
    for corner in corners[1:]:
        if min(abs(corner - kept[-1]), abs(corner - kept[0])) >= _SHORTEST_SIDE:
            kept.append(corner)
    if len(kept) < 3:
        return []
    sides = [(corner - kept[index - 1]) for index, corner in enumerate(kept)]
    inward = [1j * side / abs(side) for side in sides]
    moved = (
        corner + _INSET * (one + other) / max(0.5, 1 + (one / other).real)
        for corner, one, other in zip(kept, inward, inward[1:] + inward[:1], strict=True)
    )
    return [(corner.real, corner.imag) for corner in moved]


class Provinces:
    """A system's province is the space that is nearer to it than to any other."""

    def __init__(self, places: Mapping[str, Point]) -> None:
        nearby = Nearby(places)
        outermost = [cmath.rect(REACH, math.tau * (step + 0.5) / 8) for step in range(8)]
        self._provinces: dict[str, Province] = {}
        for system, place in places.items():
            here = complex(*place)
            province = [(here + corner, "") for corner in outermost]
            for other, there in nearby.within(2 * REACH, place):
                if other != system and math.dist(place, there) < 2 * REACH:
                    province = _cut(province, here, complex(*there), other)
            self._provinces[system] = province
        sides = {
            system: {across: index for index, (_, across) in enumerate(province) if across}
            for system, province in self._provinces.items()
        }
        # For each system and neighbour, which of its sides they share.
        self._shared = {
            system: {other: index for other, index in own.items() if system in sides[other]}
            for system, own in sides.items()
        }

    def realms(self, holders: Mapping[str, str]) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each unbroken stretch of one faction's systems."""
        left = dict(holders)
        for first, faction in holders.items():
            if left.pop(first, None):
                realm = [first]
                for system in realm:
                    for other in self._shared[system]:
                        if left.get(other) == faction:
                            del left[other]
                            realm.append(other)
                yield faction, tuple(realm)

    def borders(self, realm: Collection[str]) -> list[list[Point]]:
        """The line round a realm, and one round each enclave in it."""
        inside = set(realm)
        unwalked = {
            (system, index): None
            for system in realm
            for index, (_, across) in enumerate(self._provinces[system])
            if across not in inside or self._shared[system].get(across) != index
        }
        outer, borders = set(unwalked), []
        while unwalked:
            system, index = next(iter(unwalked))
            corners = []
            while (system, index) in unwalked:
                del unwalked[system, index]
                province = self._provinces[system]
                corners.append(province[index][0])
                index = (index + 1) % len(province)
                corners.append(province[index][0])
                while (system, index) not in outer:
                    neighbour = self._provinces[system][index][1]
                    index = (self._shared[neighbour][system] + 1) % len(self._provinces[neighbour])
                    system = neighbour
            if not -_LEAST_ENCLAVE < _area(corners) <= 0:
                borders.append(inset(corners))
        return [border for border in borders if border]
