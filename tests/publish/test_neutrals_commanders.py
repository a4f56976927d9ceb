"""What the players who command the neutrals learn, and what results tell those who did not send them."""

import pytest
from sites import Page, dead_links, differences, mentions, site_of

from support import campaign_files, replaced, write

SETUP = """\
format: 1
title: The Wild
rules: jump-lanes
factions: [{name: Blue, treasury: 90}, {name: Red, treasury: 90}, {name: Green, treasury: 90}]
designs:
  - {name: Dart, mass: 20, npv: 60, thrust: 6, hull: 5}
  - {name: Lance, mass: 50, npv: 170, thrust: 4, hull: 15}
systems:
  - {name: Haven, owner: Blue, lanes: [Wild, Nook]}
  - {name: Keep, owner: Red, lanes: [Nook]}
  - {name: Nook, owner: Green}
  - {name: Wild, production: 50}
fleets:
  - {name: Van, faction: Blue, at: Haven, ships: [{name: Valour, design: Dart}, {name: Swift, design: Dart}]}
officers: [{name: Ann Blake, faction: Blue, rank: commodore, ship: Valour}]
"""
ATTACK = "orders: {Blue: [{move: Van, to: Wild, zone: inner}]}\n"
GARRISON = "outcomes: [{garrison: Wild, ships: [{design: Huron}]}]\n"
BLUES = "turn: 3\nresult: Wild\nfaction: Blue\nwinner: Blue\nlosses: {destroyed: Swift}\nreport: Easy.\n"
NEUTRALS = (
    "turn: 3\nresult: Wild\nfaction: Neutral\nsent_by: Green\nwinner: Blue\nlosses: {damaged: {Huron 1: 1}}\n"
)
FILES = campaign_files(SETUP, [GARRISON, "", "open: true\n" + ATTACK]) | {"turns/blue.yaml": BLUES}
BRIEFING = "briefings/wild-neutral-inner-t3.html"


def view(root, files, faction="Red"):
    return site_of(write(root, files), faction=faction)


def changed(files, changes):
    parts = replaced("\0".join(files.values()), changes).split("\0")
    return dict(zip(files, parts, strict=True))


@pytest.fixture(scope="module")
def reds(tmp_path_factory):
    return view(tmp_path_factory.mktemp("wild"), FILES)


def test_they_see_the_neutrals_sheets_and_the_attacker_as_contacts(reds):
    text = Page(reds[BRIEFING]).text
    assert "Huron 1" in text and "Against you: Blue, 2 ships." in text
    assert "Results are in from Blue. Still to come: Neutral." in text
    assert "You command the neutrals." in Page(reds["index.html"]).text
    assert (mentions(reds, "Huron 1"), dead_links(reds)) == ([BRIEFING], [])


@pytest.mark.parametrize(
    "changes",
    [
        {"Valour": "Victor", "Van": "Vanguard", "Ann Blake": "Bea Cole"},
        {"Valour, design: Dart": "Valour, design: Lance, fit: [ecm, superior sensors], damage: 3"},
        {"winner: Blue": "winner: draw", "destroyed: Swift": "captured: Valour", "Easy": "Hard"},
        {f"turn: 1\n{GARRISON}": "turn: 1\n", "turn: 2\n": f"turn: 2\n{GARRISON}"},
    ],
)
def test_a_secret_changes_none_of_their_bytes(tmp_path, reds, changes):
    assert differences(reds, view(tmp_path, changed(FILES, changes))) == []


def test_once_it_is_recorded_their_view_has_no_trace_of_it(tmp_path):
    fought = view(tmp_path / "fought", FILES | {"turns/neutral.yaml": NEUTRALS})
    quiet = view(tmp_path / "quiet", campaign_files(SETUP, ["", "", "open: true\n"]))
    assert differences(fought, quiet) == []


def test_the_attacker_learns_nothing_from_their_result_but_that_it_is_in(tmp_path):
    bought = NEUTRALS + "garrison: [{design: Huron}]\n"
    files = campaign_files(SETUP, ["", "", "open: true\n" + ATTACK]) | {"turns/neutral.yaml": bought}
    other = changed(
        files, {"sent_by: Green": "sent_by: Red", "winner: Blue": "winner: draw", "Huron": "Furious"}
    )
    one = view(tmp_path / "one", files, "Blue")
    assert "Results are in from Neutral." in Page(one["index.html"]).text
    assert differences(one, view(tmp_path / "other", other, "Blue")) == []


def test_a_briefing_that_was_put_off_does_not_say_what_came_of_it(tmp_path):
    put_off = ATTACK + "outcomes: [{postpone: Wild, reason: Flu}]\n"
    result = "outcomes: [{battle: Wild, winner: Blue, title: Rout}]\n"
    files = campaign_files(SETUP, [GARRISON, "", put_off, result])
    one = view(tmp_path / "one", files)
    assert "no longer needs you" in Page(one[BRIEFING]).text
    other = changed(files, {"winner: Blue, title: Rout": "winner: Neutral", "Flu": "Snow"})
    assert differences(one, view(tmp_path / "other", other)) == []
