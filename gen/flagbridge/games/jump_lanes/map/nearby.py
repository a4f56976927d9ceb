"""Finds the systems near a spot, without looking at them all."""

from collections.abc import Iterator, Mapping

from flagbridge.publish.theme.colours import Point

_SQUARE = 150


class Nearby:
    def __init__(self, places: Mapping[str, Point]) -> None:
        self._squares: dict[tuple[int, int], list[tuple[str, Point]]] = {}
        for system, place in places.items():
            self.add(system, place)

    def add(self, system: str, place: Point) -> None:
        square = int(place[0] // _SQUARE), int(place[1] // _SQUARE)
        self._squares.setdefault(square, []).append((system, place))

    def within(self, reach: float, *points: Point) -> Iterator[tuple[str, Point]]:
        """Every system so near to the box that holds these points, and perhaps a few more."""
        columns, rows = (
            range(int((min(axis) - reach) // _SQUARE), int((max(axis) + reach) // _SQUARE) + 1)
            for axis in zip(*points, strict=True)
        )
        for column in columns:
            for row in rows:
                yield from self._squares.get((column, row), ())
