"""Where systems stand, how lanes run, whose territory is whose, and a map as a file."""

import itertools
import math
import random
import re
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import networkx as nx
import pygraphviz
import pytest
from sites import SETUP, STARS, TURNS, Page, ford_war, site_of

import simulator
from flagbridge import pipeline
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.views import View
from flagbridge.games.jump_lanes.map import lane_map, layout
from flagbridge.games.jump_lanes.map.layout import CELL, Layout
from flagbridge.games.jump_lanes.map.looks import looks
from flagbridge.games.jump_lanes.map.provinces import Provinces
from flagbridge.games.jump_lanes.map.routes import RIM, lanes_drawn
from flagbridge.games.jump_lanes.records import System
from flagbridge.publish.maps.drawing import dot_node, polygon
from flagbridge.publish.maps.hatching import patterns
from flagbridge.publish.output import batches, workers
from flagbridge.publish.theme.colours import Liveries
from support import write

BLUE, RED = "url(#land-f0)", "url(#land-f1)"


@pytest.fixture(scope="module")
def ford(tmp_path_factory):
    return site_of(ford_war(tmp_path_factory.mktemp("ford")))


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


def test_a_large_branching_map_is_laid_out_alike_each_time_and_with_little_nudging(monkeypatch):
    dice = random.Random(1)
    lanes = nx.Graph((f"s{number}", f"s{dice.randrange(number)}") for number in range(1, 400))
    systems = {name: System(id=name, name=name) for name in lanes}
    first = Layout().extend(systems, lanes)
    layout._best_try.cache_clear()
    tried, nudges = [], layout._nudges
    monkeypatch.setattr(layout, "_nudges", lambda: (tried.append(each) or each for each in nudges()))
    assert Layout().extend(systems, lanes) == first
    # Sixteen spots are tried on each ring round a system, and ten rings reach less than a cell away.
    assert len(tried) < 400 * 16 * 10


def test_in_pos_x_runs_to_the_right_and_y_upward():
    systems = {name: System(id=name, name=name, pos=pos) for name, pos in (("a", (0, 0)), ("b", (1, 2)))}
    places = Layout().extend(systems, nx.Graph([("a", "b")]))
    # A drawing's own y runs down the page.
    assert places["b"][0] > places["a"][0] and places["b"][1] < places["a"][1]


def drawn(files, turn, css_class):
    """The attributes of each thing of a class on a turn's map, not counting its key."""
    chart = files[f"turns/{turn:03}.html"].partition(b'class="viewport"')[2].partition(b"<figcaption")[0]
    return [each for _, each in Page(chart).tags if css_class in each.get("class", "").split()]


def encloses(path, point):
    """Whether a ray from the point crosses the outline an odd number of times."""
    crossings = 0
    for line in path.split("M")[1:]:
        corners = [corner - point for corner in itertools.accumulate(pairs(line))]
        for one, other in zip(corners, corners[1:] + corners[:1], strict=True):
            if (one.imag > 0) != (other.imag > 0):
                crossings += one.real - one.imag * (other - one).real / (other - one).imag > 0
    return crossings % 2 == 1


def shaded(files, turn):
    """The hatchings over each system, by its id."""
    lands, tags = drawn(files, turn, "land"), Page(files[f"turns/{turn:03}.html"]).tags
    places = {
        each["href"]: pairs(each["transform"])[0] for tag, each in tags if tag == "a" and "transform" in each
    }
    return {
        Path(address).stem: [land["fill"] for land in lands if encloses(land["d"], place)]
        for address, place in places.items()
    }


def test_territory_follows_who_holds_each_system(ford):
    assert shaded(ford, 0) == {"haven": [BLUE], "ford": [], "keep": [RED], "cellar": [RED]}
    assert [shaded(ford, turn)["ford"] for turn in (1, 2)] == [[BLUE], [RED]]
    # Red's three systems are in a row, and so have one border.
    assert len(drawn(ford, 2, "land")) == 2


def test_a_faction_sees_territory_as_it_last_knew_it(tmp_path):
    files = site_of(ford_war(tmp_path, turns=TURNS[:1]), faction="Red")
    assert shaded(files, 1)["ford"] == []


def test_a_held_star_is_shaded(tmp_path):
    files = site_of(ford_war(tmp_path, setup=STARS, turns=()))
    assert shaded(files, 0) == {"alpha": [BLUE], "beta": [], "gamma": [RED], "delta": []}


@pytest.mark.parametrize("seed", range(6))
def test_each_realms_border_goes_round_its_own_systems_and_no_others(seed):
    dice = random.Random(seed)
    # Half are on an exact grid, where four provinces meet at a point.
    jog = 30 * (seed % 2)
    places = {
        f"{x} {y}": (x * (CELL[0] + jog) + dice.randint(0, jog), y * (CELL[1] + jog) + dice.randint(0, jog))
        for x, y in itertools.product(range(9), repeat=2)
        if dice.random() < 0.85
    }
    holders = {system: dice.choice(["a", "a", "a", "a", "b", ""]) for system in places}
    provinces, found = Provinces(places), dict.fromkeys(places, "")
    for faction, realm in provinces.realms(holders):
        path = "".join(map(polygon, provinces.borders(realm)))
        for system, place in places.items():
            found[system] += faction * encloses(path, complex(*place))
    assert found == holders


def test_twelve_factions_have_twelve_hatchings():
    liveries = Liveries(SimpleNamespace(players=[Faction(id=f"p{n}", name="") for n in range(12)]))
    assert len(set(re.findall(r'<path d="([^"]*)"', patterns(liveries, 1)))) == 12


def test_a_change_of_hands_is_a_flag_and_not_one_more_ring(ford):
    key = re.findall(r"<li><svg[^>]*>\s*<(\w+)[^>]*>\s*</svg>([^<]*)", ford["turns/002.html"].decode())
    assert {("use", "Changed hands"), ("circle", "Neutral, defended")} <= set(key)
    assert [each["href"] for each in drawn(ford, 2, "taken")] == ["#flag"]
    assert drawn(ford, 3, "taken") == []


@pytest.mark.parametrize(("setup", "meaning"), [(SETUP, "Neutral, defended"), (STARS, "Home star")])
def test_a_downloaded_map_has_its_title_and_key_and_no_link_that_needs_the_site(tmp_path, setup, meaning):
    sheet = site_of(ford_war(tmp_path, setup=setup, turns=()))["maps/000.svg"]
    words = [each.text for each in ElementTree.fromstring(sheet).iter("{http://www.w3.org/2000/svg}text")]
    assert words[0] in ("The Ford War, the set-up", "Two Houses, the set-up")
    assert {"Blue", "Changed hands", meaning} <= set(words)
    assert {link.removeprefix("#") for link in Page(sheet).links} <= set(Page(sheet).ids)


def test_a_factions_downloaded_map_says_whose_it_is_and_links_to_no_public_page(tmp_path):
    root = ford_war(tmp_path, setup=SETUP + "url: https://example.org/ford\n", turns=TURNS[:1])
    sheet = Page(site_of(root, faction="Red")["maps/001.svg"])
    assert "The Ford War, turn 1, as Red knows it" in sheet.text
    assert all(link.startswith("#") for link in sheet.links)


def test_each_turns_map_is_worked_out_once_among_all_the_workers(tmp_path, monkeypatch):
    def noted(position, **how):
        with log.open("a") as stream:
            stream.write(f"{position.turn} ")
        return looks(position, **how)

    log, root = tmp_path / "log", ford_war(tmp_path / "campaign")
    monkeypatch.setattr(lane_map, "looks", noted)
    monkeypatch.setattr(batches, "LEAST_FILES", 0)
    monkeypatch.setattr(batches, "BATCH", 1)
    monkeypatch.setattr(workers, "available", lambda: 2 if sys.platform == "linux" else 1)
    batches.all_files(pipeline.site_of(root, pipeline.check(root).chronicle, View()))
    # The other worker may need the latest, for the front page.
    assert [log.read_text().split().count(turn) for turn in "012"] == [1, 1, 1]


def test_the_time_machine_has_a_systems_name_once_however_often_it_changes(ford):
    assert ford["data/turns.js"].count(b">Ford</text") == 1


def test_awkward_names_reach_graphviz_as_text():
    line = dot_node("n0", ['"A" \\N\\', "<b>&amp;"], (0, 0))
    picture = pygraphviz.AGraph(string=f"graph {{{line}}}").draw(format="svg", prog="nop")
    texts = ElementTree.fromstring(picture).iter("{http://www.w3.org/2000/svg}text")
    assert [each.text for each in texts] == ['"A" \\N\\', "<b>&amp;"]


def test_a_lane_or_a_province_looks_only_at_the_systems_near_it(monkeypatch):
    def steps(side):
        places = {f"{x} {y}": (x * 140, y * 140) for x, y in itertools.product(range(side), repeat=2)}
        lanes = [(f"{x} {y}", f"{x + 1} {y}") for x, y in itertools.product(range(side - 1), range(side))]
        measured.clear()
        lanes_drawn(tuple(places.items()), tuple(lanes))
        Provinces(places)
        return len(measured)

    measured, distance = [], math.dist
    monkeypatch.setattr(math, "dist", lambda *ends: measured.append(ends) or distance(*ends))
    # Four times the systems. Comparing each with every other would be sixteen times the work.
    assert steps(24) < 5 * steps(12)


@pytest.mark.parametrize("size", [6, 310])
def test_systems_are_added_to_a_map_whose_parts_have_no_way_between_them(size):
    layout, graph = Layout(), nx.path_graph(map(str, range(size)))

    def placed():
        return dict(layout.extend({name: SimpleNamespace(id=name, pos=None) for name in graph}, graph))

    graph.add_node("Island")
    before = placed()
    graph.add_edges_from([("Far", "Farther"), ("Near", "0")])
    graph.add_node("Alone")
    after = placed()
    assert before.items() <= after.items()
    assert len(set(after.values())) == size + 5
