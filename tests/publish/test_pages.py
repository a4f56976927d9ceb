"""What the pages say. The figures are worked out from the campaign in sites.py."""

import csv
import io
import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from sites import OPEN_TURN, SETUP, TURNS, Page, dead_links, differences, ford_war, mentions, site_of

import simulator
from support import PROJECT, contents, flagbridge, write

CAMPAIGNS = [PROJECT, *sorted((PROJECT / "examples").iterdir())]
ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return site_of(ford_war(tmp_path_factory.mktemp("ford"), setup=SETUP + "url: https://example.org/ford\n"))


@pytest.mark.parametrize("root", CAMPAIGNS, ids=lambda root: "showcase" if root == PROJECT else root.name)
def test_our_campaigns_have_no_problem_no_dead_link_and_no_heavy_page(root):
    assert json.loads(flagbridge("check", root, "--json").stdout) == {"problems": []}
    files = site_of(root)
    assert dead_links(files) == []
    assert [path for path in files if path.endswith(".html") and len(files[path]) >= 150_000] == []
    assert mentions(files, str(PROJECT) + os.sep) == []


@pytest.mark.parametrize("rules", simulator.RULES)
@pytest.mark.parametrize("view", [{}, {"gm": True}, {"faction": "Amber"}, {"through": 0}], ids=str)
def test_no_view_of_a_simulated_war_has_a_dead_link(tmp_path, rules, view):
    assert dead_links(site_of(write(tmp_path, simulator.simulate(rules, 3, 9, open_turn=True)), **view)) == []


def test_the_dead_link_check_can_fail():
    files = {
        "a/x.html": b'<a href="../y.html#here">.</a><img src="z.png"><a href="../y.html">',
        "y.html": b"",
    }
    assert sorted(dead_links(files)) == [("a/x.html", "../y.html#here"), ("a/x.html", "z.png")]


@pytest.mark.parametrize(
    ("address", "words"),
    [
        # 1,000 + 100 - 7, then + 130 - 7, then + 100 - 6 - 60.
        ("turns/001.html", "Brought forward 1,000"),
        ("turns/001.html", "Treasury 1,093"),
        ("turns/002.html", "Treasury 1,216"),
        ("factions/blue.html", "Treasury 1,250"),
        ("turns/001.html", "Van jumped from Haven to Ford."),
        ("turns/002.html", "Red took Ford from Blue."),
        # A flag bridge adds 1 mass and 3 points.
        ("factions/blue.html", "Valour Lance + flag bridge 51 173 6"),
        ("battles/ford-t2.html", "Went in with 2 ships, 233 NPV. Lost 1 ship, 60 NPV."),
        ("battles/ford-t2.html", "Red took Ford from Blue."),
        ("ships/blue-swift.html", "Destroyed on turn 2, at Ford."),
        ("ships/red-anvil.html", "6 of 15"),
        # With no flag bridge a commodore's 250 is halved.
        ("factions/red.html", "mass 70 of 125"),
        ("officers/red-rudi-kern.html", "Battles won 1 Battles lost 0"),
        ("systems/ford.html", "Red, from turn 2 Blue, from turn 1 to turn 2 No player, from the set-up"),
        ("honours.html", "Bloodiest battle First Ford Turn 2: 1 ship, 60 NPV lost"),
        ("honours.html", "Changed hands most Ford Twice"),
        ("honours.html", "Swift Dart Blue 60 2 Destroyed, First Ford"),
        ("charts.html", "Turn Blue Red 0 1 2 1 2 2 2 1 3 3 1 3"),
        ("charts.html", "Turn Blue Red 1 100 200 2 130 200 3 100 230"),
    ],
)
def test_a_page_has_its_figures(site, address, words):
    assert words in Page(site[address]).text


def test_state_gives_the_addresses_of_real_pages(tmp_path, site):
    state = json.loads(flagbridge("state", ford_war(tmp_path), "--json").stdout)
    urls = {thing["url"] for thing in (*state["ships"], *state["officers"])}
    assert urls == {path for path in site if path.startswith(("ships/", "officers/"))}


def test_a_rename_and_more_turns_move_no_page(tmp_path, site):
    later = "orders: {Blue: [{rename: Valour, to: Prudence}, {rename: Ann Blake, to: Ann Marsh}]}"
    files = site_of(
        ford_war(tmp_path, setup=SETUP + "url: https://example.org/ford\n", turns=(*TURNS, later))
    )
    assert site.keys() <= files.keys()
    assert "Valour was renamed Prudence" in Page(files["ships/blue-valour.html"]).text
    assert "Prudence" not in Page(files["turns/003.html"]).text


def test_the_feed_is_dated_from_the_turns(site):
    entries = ElementTree.fromstring(site["feed.xml"]).iter(f"{ATOM}entry")
    dates = {entry.findtext(f"{ATOM}id"): entry.findtext(f"{ATOM}updated") for entry in entries}
    assert dates["https://example.org/ford/turns/001.html"] == "2026-03-05T00:00:00Z"
    assert dates["https://example.org/ford/battles/ford-t2.html"] == "2026-03-05T00:01:00Z"


def test_there_is_no_feed_without_a_url(tmp_path):
    assert mentions(site_of(ford_war(tmp_path)), "feed.xml") == []


def test_the_ledger_downloads_with_its_running_total(site):
    rows = list(csv.DictReader(io.StringIO(site["data/blue.ledger.csv"].decode("utf-8-sig"))))
    assert sum(int(row["points"]) for row in rows) == int(rows[-1]["treasury"]) == 1250


def test_a_briefing_has_each_sides_sheet_and_an_entry_for_the_gm(tmp_path):
    files = site_of(ford_war(tmp_path, turns=(*TURNS, OPEN_TURN)))
    text = Page(files["briefings/haven-t4.html"]).text
    assert "Anvil Lance · mass 50 Commodore Rudi Kern Hull 15 , 6 lost" in text
    assert "Any ship of Red 12″ 24″ 36″" in text
    assert "- battle: Haven winner:" in text
    front = Page(files["index.html"]).text
    assert front.index("To be fought") < front.index("Standings")


def test_the_pages_of_4000ad_have_no_officers_or_upkeep(tmp_path):
    files = site_of(write(tmp_path, simulator.simulate("tabletop", 1, 6)))
    text = " ".join(Page(data).text for path, data in files.items() if path.endswith(".html")).lower()
    assert "stockpile" in text
    assert [word for word in ("officer", "upkeep", "treasury", "inner system") if word in text] == []


def test_the_same_campaign_gives_the_same_bytes_anywhere(tmp_path):
    sites = []
    for seed, zone in (("1", "UTC"), ("2", "Asia/Tokyo")):
        root = write(tmp_path / seed, simulator.simulate("jump-lanes", 5, 8, open_turn=True))
        env = os.environ | {"PYTHONHASHSEED": seed, "TZ": zone}
        for command in ("build", "briefs"):
            subprocess.run([sys.executable, "-m", "flagbridge", command, root], env=env, check=True)
        sites.append(contents(root))
    assert differences(*sites) == []
