"""Where systems stand, and how lanes run."""

import itertools
import math
import re

import networkx as nx

import simulator
from flagbridge import pipeline
from flagbridge.games.jump_lanes.map.layout import CELL, Layout
from flagbridge.games.jump_lanes.map.routes import RIM, lanes_drawn
from flagbridge.games.jump_lanes.records import System
from support import write


def pairs(path):
    numbers = [float(each) for each in re.findall(r"-?[\d.]+", path)]
    return [complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]


def courses(svg):
    """Points along each lane, which is a straight step or cubic Béziers."""
    for lane in "".join(re.findall(r'class="lane" d="([^"]*)"', svg)).split("M")[1:]:
        points = pairs(lane)
        if "l" in lane:
            start, step = points
            points = [start + step * third / 3 for third in range(4)]
        yield [
            sum(math.comb(3, k) * t**k * (1 - t) ** (3 - k) * points[first + k] for k in range(4))
            for first in range(0, len(points) - 1, 3)
            for t in (step / 20 for step in range(21))
        ]


def test_a_lane_steers_round_a_system_that_it_does_not_visit():
    systems = (("a", (500, 300)), ("b", (650, 300)), ("c", (800, 300)))
    svg = lanes_drawn(systems, (("a", "b"), ("a", "c")))
    short, long = sorted(courses(svg), key=lambda course: course[-1].real)
    assert {round(point.imag) for point in short} == {300}
    assert abs(long[0] - (500 + 300j)) < RIM + 2 > abs(long[-1] - (800 + 300j))
    assert min(abs(point - (650 + 300j)) for point in long) > RIM + 4


def test_each_of_120_systems_has_room_for_its_label(tmp_path):
    now = pipeline.check(write(tmp_path, simulator.long_campaign(0))).chronicle.now
    places = Layout().extend(now.systems, now.lanes).values()
    assert len(places) == 120
    for (x1, y1), (x2, y2) in itertools.combinations(places, 2):
        assert abs(x1 - x2) >= CELL[0] or abs(y1 - y2) >= CELL[1]


def test_in_pos_x_runs_to_the_right_and_y_upward():
    systems = {name: System(id=name, name=name, pos=pos) for name, pos in (("a", (0, 0)), ("b", (1, 2)))}
    places = Layout().extend(systems, nx.Graph([("a", "b")]))
    # A drawing's own y runs down the page.
    assert places["b"][0] > places["a"][0] and places["b"][1] < places["a"][1]
