"""In 4000 A.D., the pages warn of a home star that an enemy could reach next turn."""

import re

import pytest
from sites import Page, site_of

from support import campaign_files, write

# The sectors lie in a row, so Regulus is two steps from Algol.
SETUP = """\
format: 1
title: Three Sectors
rules: 4000ad
house_rules: {battles: classic}
factions: [{name: Red, home: Algol}, {name: Blue, home: Regulus}]
board: [3, 1, 1]
stars:
  - {name: Algol, sector: [1, 1, 1], resources: both}
  - {name: Mira, sector: [1, 1, 1]}
  - {name: Castor, sector: [2, 1, 1]}
  - {name: Pollux, sector: [2, 1, 1]}
  - {name: Regulus, sector: [3, 1, 1], resources: both}
  - {name: Spica, sector: [3, 1, 1]}
"""
DEPART = "orders: {Red: [{depart: Hammer, from: Algol, ships: 5}]}"
NEXT_DOOR = "orders: {Red: [{arrive: Hammer, at: Spica}]}"


def warnings(files, turn):
    """The stars that each part of the site says are threatened."""
    stars = {name: Page(files[f"systems/{name.lower()}.html"]) for name in ("Algol", "Regulus", "Spica")}
    drawing = Page(files[f"maps/{turn:03}.svg"])
    page = Page(files[f"turns/{turn:03}.html"])
    return {
        "star's page": [name for name, star in stars.items() if "Threatened" in star.text],
        "hyperspace list": re.findall(r"Threatens (\w+)", page.text),
        "map's tips": re.findall(r"(\w+): population and materials;[^.]{,40}?, threatened", drawing.text),
        "map's rings": sum("threat" in each.get("class", "").split() for _, each in drawing.tags),
    }


@pytest.mark.parametrize("faction", [None, "Blue"])
@pytest.mark.parametrize(
    ("turns", "threatened", "from_hyperspace"),
    [
        pytest.param([DEPART], [], [], id="a fleet that is a step short"),
        pytest.param([DEPART, ""], ["Regulus"], ["Regulus"], id="a fleet that can come out there"),
        pytest.param([DEPART, "", NEXT_DOOR], ["Regulus"], [], id="an enemy in the same sector"),
        pytest.param(
            [DEPART, "orders: {Red: [{arrive: Hammer, at: Castor}]}"], [], [], id="one a sector away"
        ),
        pytest.param(["orders: {Blue: [{move: Regulus, to: Spica, ships: 5}]}"], [], [], id="its own ships"),
        pytest.param([DEPART, "outcomes: [{end: agreed}]"], [], [], id="a game that is over"),
    ],
)
def test_a_home_is_threatened_only_within_an_enemys_reach(
    tmp_path, turns, threatened, from_hyperspace, faction
):
    files = site_of(write(tmp_path, campaign_files(SETUP, turns)), faction=faction)
    assert warnings(files, len(turns)) == {
        "star's page": threatened,
        "hyperspace list": from_hyperspace,
        "map's tips": threatened,
        "map's rings": len(threatened),
    }
