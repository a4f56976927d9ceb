"""Whatever has not been explored can be changed, and a reader's site is the same."""

import pytest
from desk import receive
from sites import Files, Page, dead_links, differ, differences, mentions, site_of

from support import campaign_files, flagbridge, replaced, write

SETUP = """\
format: 1
title: Dark Water
rules: jump-lanes
house_rules: {RULES, yards: true, supply_range: 3, last_turn: 9}
factions: [{name: Blue}, {name: Red}, {name: Green}]
systems:
  - {name: Haven, owner: Blue, production: 100, lanes: [Ford], yard: {rate: 50}}
  - {name: Ford, production: 31, defended: false, lanes: [Mist]}
  - {name: Mist, planets: [{name: Eden, production: 47}], vp: 2, lanes: [Marsh, Lair]}
  - {name: Lair, production: 5, lanes: [Keep]}
  - {name: Marsh, production: 59, defended: false, lanes: [Keep]}
  - {name: Keep, owner: Red, production: 120, lanes: [Nook]}
  - {name: Nook, owner: Green, production: 70}
fleets:
  - {name: Van, faction: Blue, at: Haven, ships: [{name: Valour, design: Huron}]}
  - {name: Hammer, faction: Red, at: Keep, ships: [{name: Anvil, design: Huron}]}
"""
TURNS = [
    "orders: {Blue: [{move: Van, to: Ford}], Red: [{move: Hammer, to: Marsh, zone: inner}]}",
    "changes: {systems: [{name: Lair, production: 6, vp: 1, yard: {rate: 8}}]}",
]
PRIVATE, SHARED = "exploration: private", "exploration: shared"
HIDDEN = ", hidden_lanes: true"
VIEWS = {"Blue": {"faction": "Blue"}, "Red": {"faction": "Red"}, "public": {}, "GM": {"gm": True}}


def war(root, rules, changes=None, turns=TURNS):
    files = campaign_files(replaced(SETUP, {"RULES": rules}), turns)
    for old, new in (changes or {}).items():
        assert old in "".join(files.values())
        files = {path: text.replace(old, new) for path, text in files.items()}
    return write(root, files)


@pytest.mark.parametrize(
    ("rules", "changes", "blind"),
    [
        (
            SHARED,
            {"Eden, production: 47}], vp: 2": "Hell, production: 3, yard: {rate: 9}}], defended: false"},
            "Blue Red public",
        ),
        (SHARED, {"production: 6, vp: 1, yard: {rate: 8}": "production: 60"}, "Blue Red public"),
        (SHARED, {"production: 59": "production: 58"}, ""),
        (PRIVATE, {"production: 59": "production: 58"}, "Blue public"),
        (PRIVATE, {"production: 31": "production: 32"}, "Red public"),
        (
            PRIVATE + HIDDEN,
            {"[Marsh, Lair]": "[Marsh, Nook]", "Nook, owner: Green": "Nook, owner: Green, pos: [1, 2]"},
            "Blue public",
        ),
        (PRIVATE + HIDDEN, {"Lair": "Den", "Keep": "Tower"}, "Blue public"),
        (SHARED + HIDDEN, {"[Marsh, Lair]": "[Marsh]"}, "Blue Red public"),
    ],
)
def test_only_those_who_have_explored_it_can_tell_the_difference(tmp_path, rules, changes, blind):
    one, other = war(tmp_path / "one", rules), war(tmp_path / "other", rules, changes)
    same = [name for name, view in VIEWS.items() if not differ(Files(one, **view), Files(other, **view))]
    assert same == blind.split()


@pytest.mark.parametrize("rules", [PRIVATE + HIDDEN, SHARED + HIDDEN, PRIVATE])
def test_every_view_is_whole_and_an_unexplored_system_says_so(tmp_path, rules):
    sites = {name: site_of(war(tmp_path, rules), **view) for name, view in VIEWS.items()}
    assert [dead_links(site) for site in sites.values()] == [[]] * 4
    assert "Unexplored. Planets Unknown" in Page(sites["Blue"]["systems/mist.html"]).text
    assert "Blue explored Ford, which makes 31" in Page(sites["Blue"]["turns/001.html"]).text


def test_an_ally_is_told_and_the_end_tells_everyone(tmp_path):
    root = war(tmp_path, PRIVATE, turns=[TURNS[0], "alliances: [[Blue, Green]]"])
    assert [
        "31 a turn" in Page(site_of(root, faction=each)["systems/ford.html"]).text
        for each in ("Green", "Red")
    ] == [True, False]
    assert not mentions(site_of(root), "Eden")
    write(root, {"turns/003.yaml": "turn: 3\noutcomes: [{end: agreed}]"})
    assert mentions(site_of(root), "Eden")


def test_an_open_turn_does_not_tell_where_anyone_has_gone(tmp_path):
    one, other = (
        war(tmp_path / to, SHARED, turns=[f"open: true\norders: {{Red: [{{move: Hammer, to: {to}}}]}}"])
        for to in ("Marsh", "Lair")
    )
    assert [
        differences(site_of(one, **VIEWS[name]), site_of(other, **VIEWS[name])) for name in ("Blue", "public")
    ] == [[], []]


@pytest.mark.parametrize(("rules", "commands"), [(PRIVATE, False), (SHARED, True)])
def test_only_a_player_who_may_know_the_system_commands_its_neutrals(tmp_path, rules, commands):
    root = war(tmp_path, rules, turns=["open: true\norders: {Red: [{move: Hammer, to: Lair, zone: inner}]}"])
    assert any(path.startswith("briefings/") for path in site_of(root, faction="Blue")) == commands


def test_a_reply_does_not_confirm_a_guess_and_a_public_repository_is_refused(tmp_path):
    root = war(tmp_path, PRIVATE + HIDDEN)
    guesses = ["{move: Van, to: Lair}", "{bombard: Eden, by: Van}", "{bombard: Mist, by: Van}"]
    reply = receive(root, "Blue", "orders:\n" + "".join(f"- {each}\n" for each in guesses)).stdout
    assert [
        words in reply for words in ("no system named Lair", "no planet named Eden", "Mist is unexplored")
    ] == [True] * 3
    assert "still to be explored" in flagbridge("check", root, "--public-repository").stderr


def test_a_campaign_that_uses_no_club_rule_shows_no_trace_of_one(tmp_path):
    plain = replaced(
        SETUP,
        {"RULES, yards: true, supply_range: 3, last_turn: 9": "", ", yard: {rate: 50}": "", " vp: 2,": ""},
    )
    site = site_of(write(tmp_path, campaign_files(plain, TURNS[:1])), faction="Blue")
    pages = " ".join(Page(data).text for path, data in site.items() if path.endswith(".html")).lower()
    words = ("victory point", "supply", "explor", "blockade", "hex", "transit", "idle", "attrition")
    assert [word for word in words if word in pages] == []
