"""The way that a fleet in transit takes across the hexes."""

from itertools import pairwise, product

import pytest

from flagbridge.games.jump_lanes.hexes import Hex


@pytest.mark.parametrize("start", [Hex(5, 5), Hex(6, 5)])
def test_a_way_goes_from_neighbour_to_neighbour_and_stops_at_its_end(start):
    for end in map(Hex._make, product(range(12), repeat=2)):
        way = [start.toward(end, steps) for steps in range(start.distance(end) + 1)]
        assert (way[0], way[-1], start.toward(end, 99)) == (start, end, end)
        assert all(after in before.neighbours() for before, after in pairwise(way))


def test_a_way_along_a_row_takes_the_upper_of_two_hexes():
    # Even columns are half a hex lower, so from 0105 the two hexes of column 2 are 0204 and 0205.
    assert [str(Hex(1, 5).toward(Hex(5, 5), steps)) for steps in (1, 2, 3)] == ["0204", "0305", "0404"]
