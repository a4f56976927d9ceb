"""The built-in 4000 A.D. board."""

import itertools
import json
from collections import Counter

import pytest

from flagbridge.games.ad4000.rules.board import CORNER_HOMES, built_in_stars
from support import campaign_files, flagbridge, write

STARS = built_in_stars()
SECTOR = {name: sector for name, sector, _ in STARS}


def distance(one, other):
    return sum(abs(a - b) for a, b in zip(SECTOR[one], SECTOR[other], strict=True))


def test_48_stars_fill_the_sectors_two_by_two():
    sectors = itertools.product((1, 2, 3, 4), (1, 2, 3), (1, 2))
    assert len(SECTOR) == 48
    assert Counter(SECTOR.values()) == dict.fromkeys(sectors, 2)


def test_each_stacked_pair_of_sectors_has_one_star_of_each_kind():
    for column in itertools.product((1, 2, 3, 4), (1, 2, 3)):
        kinds = sorted(resources for _, sector, resources in STARS if sector[:2] == column)
        assert kinds == ["both", "materials", "none", "population"], column


def test_the_four_homes_are_corners_with_both_resources():
    homes = [(sector, resources) for name, sector, resources in STARS if name in CORNER_HOMES]
    assert sorted(sector[:2] for sector, _ in homes) == [(1, 1), (1, 3), (4, 1), (4, 3)]
    assert {resources for _, resources in homes} == {"both"}


@pytest.mark.parametrize("home", CORNER_HOMES[1:])
def test_each_home_sees_the_same_resources_at_each_distance(home):
    def outlook(origin):
        return Counter((distance(origin, name), resources) for name, _, resources in STARS)

    assert outlook(home) == outlook(CORNER_HOMES[0])


@pytest.mark.parametrize("home", CORNER_HOMES)
def test_each_home_has_its_rivals_at_the_same_distances(home):
    assert sorted(distance(home, rival) for rival in CORNER_HOMES if rival != home) == [3, 4, 5]


def test_a_campaign_with_no_stars_is_played_on_it(tmp_path):
    setup = (
        "format: 1\ntitle: An invented campaign\nrules: 4000ad\nhouse_rules: {battles: classic}\n"
        "factions: [{name: Red, home: Algol}, {name: Blue, home: Regulus}]\n"
    )
    write(tmp_path, campaign_files(setup, ["orders: {Red: [{depart: Hammer, from: Algol}]}", *[""] * 5]))
    for turn in range(1, 7):
        state = json.loads(flagbridge("state", tmp_path, "--json", "--turn", turn).stdout)
        (warp,) = [fleet["warp"] for fleet in state["fleets"] if "warp" in fleet]
        assert set(state["systems"]) == set(SECTOR)
        assert set(warp["exits"]) == {star for star in SECTOR if distance("Algol", star) == turn}
