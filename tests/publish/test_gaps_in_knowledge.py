"""A faction's view says what it saw and when, and states no gap in its knowledge as a fact."""

import pytest
from sites import Page, ford_war, site_of

from support import PROJECT

FORT = """\
designs: [{name: Fort, mass: 30, npv: 90, thrust: 0, base: star}]
bases: [{name: Bastion, faction: Red, at: Keep, design: Fort}]
"""
MOOR = {"content/moor.yaml": "systems: [{name: Moor, production: 20, lanes: [Haven]}]"}


def jump(to, zone="rim"):
    return f"orders: {{Blue: [{{move: Van, to: {to}, zone: {zone}}}]}}\n"


def blues_view(folder, turns, files=None):
    return site_of(ford_war(folder, files or {}, turns=turns), faction="Blue")


def text(files, path):
    return Page(files[path]).text


@pytest.fixture(scope="module")
def nac():
    return site_of(PROJECT, faction="NAC")


@pytest.mark.parametrize("more", ["owner: Red", "defended: true"])
def test_an_added_system_is_unknown_until_it_is_seen(tmp_path, more):
    added = f"changes: {{systems: [{{name: Nova, production: 10, lanes: [Haven], {more}}}]}}"
    root = ford_war(tmp_path, turns=[added, "", jump("Nova")])
    before, after = (site_of(root, faction="Blue", through=turn) for turn in (2, 3))
    assert "Not yet seen." in text(before, "systems/nova.html")
    assert b"no player" not in before["systems/nova.html"].lower()
    assert b"not yet seen, production 10" in before["maps/002.dot"]
    assert "Nova" not in text(before, "factions/neutral.html")
    assert "Not yet seen" not in text(after, "systems/nova.html")
    assert "Changed hands most" not in text(after, "honours.html")


def test_control_is_told_as_sightings(nac):
    lantern = text(nac, "systems/lantern.html")
    assert "No player, when seen at the set-up" in lantern
    assert "whenever seen since turn 7" in lantern
    assert "Held by ESU when last seen at the set-up." in text(nac, "systems/baikal.html")
    assert "First seen" in text(nac, "factions/esu.html")
    assert "Since turn" in text(nac, "factions/nac.html")


def test_an_officer_whose_post_is_unknown_is_not_called_ashore(nac):
    assert "Ashore" not in text(nac, "factions/esu.html")


def test_a_loss_to_an_enemy_who_is_later_seen_is_one_change_of_hands(tmp_path):
    raid = "orders: {Red: [{move: Hammer, to: Ford, zone: inner}]}"
    turns = [jump("Ford", "inner"), jump("Haven", "inner"), raid, jump("Ford")]
    assert "Ford Twice" in text(blues_view(tmp_path, turns), "honours.html")


def test_a_scout_sees_bases_and_remembers_them(tmp_path):
    files = blues_view(tmp_path, [jump("Ford"), jump("Keep"), jump("Ford")], {"content/fort.yaml": FORT})
    assert b"base" not in files["maps/001.dot"]
    assert b'Red: 1 base"' in files["maps/002.dot"]
    assert b"Red: 1 base, on turn 2" in files["maps/003.dot"]
    assert "Red 1 base; last seen on turn 2" in text(files, "systems/keep.html")
    assert "1 base at Keep; last seen on turn 2" in text(files, "factions/red.html")


@pytest.mark.parametrize("view", [{}, {"faction": "Blue"}, {"faction": "Red"}])
def test_a_briefing_counts_bases_apart_from_ships(tmp_path, view):
    turns = [jump("Ford"), jump("Keep", "inner") + "open: true"]
    files = site_of(ford_war(tmp_path, {"content/fort.yaml": FORT}, turns=turns), **view)
    (briefing,) = (path for path in files if path.startswith("briefings/"))
    assert "2 ships and 1 base" in text(files, briefing)


@pytest.mark.parametrize(("view", "ending"), [({}, "open: true"), ({"faction": "Blue"}, "")])
@pytest.mark.parametrize(
    ("change", "lede"),
    [("defended: false", "Held by no one"), ("production: 30", "a home defence of up to 300")],
)
def test_a_home_defence_follows_the_gms_changes(tmp_path, view, ending, change, lede):
    turn = f"changes: {{systems: [{{name: Moor, {change}}}]}}\n{ending}"
    assert lede in text(site_of(ford_war(tmp_path, MOOR, turns=[turn]), **view), "systems/moor.html")


def test_an_abolished_home_defence_is_no_longer_a_contact(tmp_path):
    raised = jump("Moor") + "outcomes: [{garrison: Moor, ships: [{design: Huron}, {design: Harrison}]}]"
    turns = [raised, jump("Haven"), "changes: {systems: [{name: Moor, defended: false}]}"]
    files = blues_view(tmp_path, turns, MOOR)
    assert b"Neutral: 2 ships" in files["maps/002.dot"]
    assert b"Neutral: 2 ships" not in files["maps/003.dot"]
