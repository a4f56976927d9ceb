"""In 4000 A.D., the pages warn of a home star that an enemy could reach next turn."""

import re

import pytest
from sites import Page, site_of

from support import PROJECT, campaign_files, flagbridge, replaced, write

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
# Blue holds both stars of the middle sector, so whoever loses there must retreat through hyperspace.
BLOCKADE = """\
format: 1
title: Blockade
rules: 4000ad
board: [3, 1, 1]
designs: [{name: Dart, mass: 20, npv: 60, thrust: 6, hull: 5}]
stars:
  - {name: Alpha, sector: [1, 1, 1], resources: both}
  - {name: Beta, sector: [1, 1, 1]}
  - {name: Delta, sector: [2, 1, 1]}
  - {name: Epsilon, sector: [2, 1, 1]}
  - {name: Gamma, sector: [3, 1, 1], resources: both}
  - {name: Zeta, sector: [3, 1, 1]}
factions: [{name: Blue, home: Alpha}, {name: Red, home: Gamma}]
fleets:
  - {faction: Blue, at: Delta, ships: [{name: Kite, design: Dart}]}
  - {faction: Blue, at: Epsilon, ships: [{name: Hawk, design: Dart}]}
  - {faction: Red, at: Gamma, ships: [{name: Spark, design: Dart}]}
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


def played(root, turns, setup=SETUP, **view):
    return site_of(write(root, campaign_files(setup, turns)), **view)


def text(files, address):
    return Page(files[address]).text


def test_a_sealed_turn_looks_to_the_go_after_the_hidden_one():
    """Force H left Aldebaran on turn 7, and only Maia's sector is four steps from there."""
    files = site_of(PROJECT / "examples/seven-sisters")
    said = "If it stays in, on turn 11 it must come out at Maia or Celaeno. Threatens Maia"
    assert said in text(files, "turns/010.html")
    assert said in text(files, "fleets/nac-force-h-t7.html")
    assert "On turn 10 it can come out at Electra, Merope," in text(files, "turns/010.html")
    assert "It has come out, and a battle is due at Electra." in text(files, "fleets/nac-force-e-t9.html")
    assert "NAC has 3 ships in Force H, which can be here on turn 11." in text(files, "systems/maia.html")


def test_a_sealed_arrival_changes_no_warning(tmp_path):
    stays = played(tmp_path, [DEPART, "open: true"])
    lands = played(tmp_path, [DEPART, "open: true\norders: {Red: [{arrive: Hammer, at: Castor}]}"])
    assert warnings(stays, 2)["hyperspace list"] == ["Regulus"]
    assert text(stays, "systems/regulus.html") == text(lands, "systems/regulus.html")


@pytest.mark.parametrize(
    ("turns", "faction", "words"),
    [
        ([DEPART, ""], None, "Threatened Red has 5 ships in Hammer, which can be here on turn 3."),
        ([DEPART, ""], "Blue", "Red has 5 ships in hyperspace from Algol, which can be here on turn 3."),
        ([DEPART, "", NEXT_DOOR], "Blue", "Red has 5 ships at Spica, in the same sector."),
    ],
)
def test_a_home_says_who_threatens_it(tmp_path, turns, faction, words):
    assert words in text(played(tmp_path, turns, faction=faction), "systems/regulus.html")


@pytest.mark.parametrize(("faction", "knows"), [(None, True), ("Red", True), ("Blue", False)])
def test_a_retreat_to_a_homes_twin_is_a_threat_to_those_who_know_of_it(tmp_path, faction, knows):
    turns = [
        "orders: {Red: [{depart: Raid, from: Gamma}]}",
        "orders: {Red: [{arrive: Raid, at: Delta}]}\n"
        "outcomes: [{battle: Delta, winner: Blue, retreat_to: Beta}]",
    ]
    files = played(tmp_path, turns, BLOCKADE, faction=faction)
    assert ("On turn 3 it arrives at Beta. Threatens Alpha" in text(files, "turns/002.html")) == knows
    assert ("can be here on turn 3 by way of Beta." in text(files, "systems/alpha.html")) == knows
    assert ("Threatened" in text(files, "systems/alpha.html")) == knows


# Blue goes second, so its capture of the empty Algol on turn 3 leaves Red its go on turn 4.
CAPTURE = [
    "orders: {Red: [{move: Algol, to: Mira}], Blue: [{depart: Raid, from: Regulus, ships: 5}]}",
    "",
    "orders: {Blue: [{arrive: Raid, at: Algol}]}",
]


@pytest.mark.parametrize("more", [[], ["open: true\norders: {Red: [{move: Mira, to: Algol}]}"]])
def test_a_captured_home_says_how_long_is_left(tmp_path, more):
    files, turn = played(tmp_path, CAPTURE + more), len(CAPTURE + more)
    deadline = "Red must retake it by the end of its go on turn 4, or is eliminated."
    for address in ("systems/algol.html", f"turns/{turn:03}.html"):
        assert f"Captured {deadline}" in text(files, address)
    assert deadline in text(files, "factions/red.html")
    assert "Threatened" not in text(files, "systems/algol.html")
    assert "home of Red, captured" in text(files, f"maps/{turn:03}.svg")


def test_a_game_that_is_over_predicts_nothing(tmp_path):
    files = played(tmp_path, [DEPART, "outcomes: [{end: agreed}]"])
    assert "On turn 2 it can come out at Castor or Pollux." in text(files, "turns/001.html")
    for address in ("turns/002.html", "fleets/red-hammer-t1.html"):
        assert "come out" not in text(files, address)
    # Only the one on the track.
    board = files["turns/002.html"].split(b"<figcaption>")[0]
    assert board.count(b'class="badge ') == 1
    assert "arrive" not in flagbridge("state", tmp_path).stdout


def test_the_track_has_the_spaces_of_that_turns_rules_and_whole_names(tmp_path):
    setup = replaced(SETUP, {"classic": "classic, track: 4"})
    setup = replaced(setup, {"Red": "New Anglian League", "Blue": "New Anglian Union"})
    files = played(tmp_path, ["", "changes: {house_rules: {track: 9}}"], setup)
    assert [files[f"maps/00{turn}.svg"].count(b'class="space"') for turn in (1, 2)] == [2 * 4, 2 * 9]
    names = re.findall(r'class="name start"[^>]*>(New[^<]*)', files["maps/001.svg"].decode())
    assert names == ["New Anglian League", "New Anglian Union"]


def test_a_factions_page_and_the_turns_name_every_threat(tmp_path):
    files = played(tmp_path, [DEPART, "", NEXT_DOOR])
    threat = "Threatened Red has 5 ships at Spica, in the same sector."
    assert threat in text(files, "factions/blue.html")
    assert f"Regulus {threat}" in text(files, "turns/003.html")
    assert "Threatened" not in text(files, "factions/red.html")


@pytest.mark.parametrize("is_open", [True, False])
def test_a_sealed_turn_says_that_its_threats_are_not_all(tmp_path, is_open):
    files = played(tmp_path, ["open: true\n" * is_open + DEPART])
    for address in ("turns/001.html", "factions/blue.html", "systems/regulus.html"):
        assert ("are not counted among the threats" in text(files, address)) == is_open
