"""Fleets' pages, and how a system's page dates its fleets. The campaign is the one in sites.py."""

import pytest
from sites import OPEN_TURN, STARS, TURNS, Page, dead_links, differences, ford_war, mentions, site_of

from support import replaced

# Latecomer, built on turn 3, sails alone until it joins the Van.
LATER = (
    *TURNS,
    "orders: {Blue: [{merge: Latecomer, into: Van}]}",
    "orders: {Red: [{move: Reserve, to: Keep, zone: inner}, {move: Hammer, to: Keep, zone: inner}]}",
    "orders: {Red: [{merge: Reserve, into: Hammer}]}",
)
STORY = {"content/old-guard.md": "---\nabout: Reserve\n---\n# The old guard\n\nThey slept in the Cellar."}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return ford_war(tmp_path_factory.mktemp("ford"), STORY, turns=LATER)


@pytest.fixture(scope="module")
def site(root):
    return site_of(root)


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("fleets/blue-van.html", "Van 2 ships at Haven (inner)."),
        ("fleets/blue-van.html", "Route Haven Ford Haven set-up Ford turn 1 Haven turn 3"),
        ("fleets/blue-van.html", "Commanders Ann Blake, since the set-up"),
        (
            "fleets/blue-van.html",
            "Line-up Turn 4 Latecomer joined. 2 ships: Valour, Latecomer "
            "Turn 2 It lost Swift. 1 ship: Valour Set-up Valour and Swift.",
        ),
        ("fleets/blue-van.html", "First Ford. It had 2 ships, and lost Swift."),
        ("fleets/red-reserve.html", "Disbanded on turn 6, at Keep. Ships from it joined Hammer."),
        ("fleets/red-reserve.html", "They slept in the Cellar."),
        ("systems/haven.html", "Forces here Fleets unchanged since turn 4."),
        ("systems/keep.html", "Forces here Fleets unchanged since turn 6."),
    ],
)
def test_a_page_tells_of_its_fleets(site, address, words):
    assert words in Page(site[address]).text


def test_only_named_fleets_have_pages_and_all_can_be_found(site):
    pages = {path for path in site if path.startswith("fleets/")}
    assert pages == {"fleets/blue-van.html", "fleets/red-hammer.html", "fleets/red-reserve.html"}
    assert pages <= {*Page(site["a-z.html"]).links}
    assert [path for path in mentions(site, "fleets/red-reserve") if path.startswith("data/search")]
    assert dead_links(site) == []


def test_a_fleet_that_is_wiped_out_keeps_its_page(tmp_path):
    turns = (TURNS[0], replaced(TURNS[1], {"[Swift]": "[Swift, Valour]"}))
    text = Page(site_of(ford_war(tmp_path, turns=turns))["fleets/blue-van.html"]).text
    assert "Lost on turn 2, at Ford." in text
    assert "Turn 2 It lost Valour and Swift." in text
    assert "Ann Blake, from the set-up to turn 2" in text


def test_a_voyage_has_the_battle_that_it_came_out_into(tmp_path):
    turns = (
        "orders: {Blue: [{depart: Raid, from: Alpha, ships: [Swift]}]}",
        "orders: {Blue: [{arrive: Raid, at: Gamma}]}\n"
        "outcomes: [{battle: Gamma, title: Gamble, winner: Red}]",
    )
    text = Page(site_of(ford_war(tmp_path, setup=STARS, turns=turns))["fleets/blue-raid-t1.html"]).text
    assert "1 ship from Alpha. It came out at Gamma on turn 2." in text
    assert "Ships Turn 1 Swift. Battles Turn 2 On the losing side: Gamble." in text


def test_a_faction_has_pages_for_its_own_fleets_alone(root):
    files = site_of(root, faction="Blue")
    assert [path for path in files if path.startswith("fleets/")] == ["fleets/blue-van.html"]
    assert mentions(files, "Hammer") == mentions(files, "They slept") == []


@pytest.mark.parametrize("view", [{}, {"faction": "Blue"}], ids=str)
@pytest.mark.parametrize("last", ["", "open: true"])
def test_one_more_quiet_turn_changes_no_page_of_a_fleet_or_a_system(tmp_path, view, last):
    # Blue's scout goes back to the rim of Red's Ford, and watches it.
    turns = (*TURNS, "orders: {Blue: [{move: Latecomer, to: Ford, zone: rim}]}", "")
    before = site_of(ford_war(tmp_path, turns=(*turns, last)), **view)
    after = site_of(ford_war(tmp_path, turns=(*turns, "", last)), **view)
    assert [path for path in differences(before, after) if path.startswith(("fleets/", "systems/"))] == []


def test_pages_that_show_last_turns_fleets_say_why(tmp_path):
    root = ford_war(tmp_path, turns=(*TURNS, OPEN_TURN))
    public, own = site_of(root), site_of(root, gm=True)
    for address in ("systems/ford.html", "systems/haven.html", "fleets/red-hammer.html"):
        assert "Orders are sealed" in Page(public[address]).text
    for address in ("time-machine.html", "data/turns.js"):
        assert b"fleets are shown where turn 3 left them" in public[address]
    assert mentions(own, "Orders are sealed") == []
