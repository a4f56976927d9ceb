"""A campaign with `first_turn`: the same game from there on, and every page and command in real numbers."""

import csv
import json
import random
import zipfile

import pytest
from sites import SETUP, STARS, Page, dead_links, mentions, site_of

from simulator import RULES, simulate
from simulator.restart import restarted, state_after
from support import flagbridge, replaced, write

TURNS = 12
ENDED = ("destroyed", "scrapped", "dispersed", "retired")


def standing(root, turn):
    """`state --json`, less what only tells of earlier turns: ids, lost ships and battles."""
    result = flagbridge("state", root, "--turn", turn, "--json")
    assert result.exit_code == 0, result.output

    def lasting(value):
        if isinstance(value, list):
            kept = (e for e in value if not isinstance(e, dict) or e.get("status") not in ENDED)
            return sorted(map(lasting, kept), key=str)
        if isinstance(value, dict):
            return {key: lasting(each) for key, each in value.items() if key not in ("id", "url")}
        return value

    return lasting(json.loads(result.stdout))


def moved_in(folder, rules, seed):
    """The whole game, the same restarted at a random turn, and its last turn."""
    size = (
        {"ships": 18, "systems": 9}
        if rules in ("jump-lanes", "club")
        else {"factions": 3, "to_the_death": True}
    )
    files = simulate(rules, seed, TURNS, **size)
    last = sum(name.startswith("turns/") for name in files)
    whole = write(folder / "whole", files)
    state = state_after(whole, random.Random(seed).randrange(1, last))
    return whole, write(folder / "later", restarted(files, state)), last


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", RULES)
def test_a_game_restarted_from_any_position_plays_on_to_the_same_state(rules, seed, tmp_path):
    whole, later, last = moved_in(tmp_path, rules, seed)
    assert standing(later, last) == standing(whole, last)


@pytest.mark.parametrize("rules", RULES)
def test_a_restarted_game_builds_in_every_view_with_no_dead_link(rules, tmp_path):
    _, later, _ = moved_in(tmp_path, rules, 0)
    for view in ({}, {"gm": True}, {"faction": "Amber"}):
        assert dead_links(site_of(later, **view)) == []


def late(root, setup=SETUP, turns=(10, 11), more=()):
    files = {f"turns/{turn:03}.yaml": f"turn: {turn}\n" for turn in turns}
    return write(root, {"content/campaign.yaml": f"{setup}first_turn: 10\n"} | files | dict(more))


def test_pages_and_downloads_use_the_real_numbers(tmp_path):
    story = {"content/old.md": "---\nturn: 3\n---\nWhen [[Van]] and [[Valour]] were new."}
    site = site_of(late(tmp_path, more=story))
    assert dead_links(site) == []
    assert [path for path in site if path.startswith("turns/")] == [f"turns/{n:03}.html" for n in (9, 10, 11)]
    assert "Turn 9 The set-up" in Page(site["turns/009.html"]).text
    assert "In service from the set-up" in Page(site["ships/blue-valour.html"]).text
    assert "2 turns, 0 battles" in Page(site["honours.html"]).text
    assert "../ships/blue-valour.html" in Page(site["pages/old.html"]).links
    [slider] = (keys for _, keys in Page(site["time-machine.html"]).tags if keys.get("id") == "turn")
    assert (slider["min"], slider["max"]) == ("9", "11")
    _, *ledger = csv.reader(site["data/blue.ledger.csv"].decode("utf-8-sig").splitlines())
    # 1,000 exactly, and then twice 100 of income less 6 + 1 of upkeep.
    assert [(row[0], row[-1]) for row in (ledger[0], ledger[-1])] == [("9", "1000"), ("11", "1186")]


@pytest.mark.parametrize(
    ("setup", "moved"),
    [(SETUP, {"at: Keep": "at: Ford", "Olga": "Vera"}), (STARS, {"at: Gamma": "at: Delta"})],
    ids=["jump-lanes", "4000ad"],
)
def test_a_delayed_site_shows_only_the_map_until_it_catches_up(setup, moved, tmp_path):
    setup += "publish_delay: 2\n"
    story = {"content/news.md": "---\nturn: 9\n---\nA quarrel."}
    early = site_of(late(tmp_path / "early", setup, [10], story))
    assert dead_links(early) == []
    assert "2 turns behind play, starting with the set-up" in Page(early["index.html"]).text
    other = replaced(setup, {"7777": "5", "Spark, design: Dart": "Ash, design: Dart, count: 3"} | moved)
    other += "bombarded: {Keep: 9}\nalliances: [[Blue, Red]]\n" * ("jump-lanes" in setup)
    assert site_of(late(tmp_path / "other", other, [10])) == early
    caught_up = site_of(late(tmp_path / "later", setup, [10, 11], story))
    assert all(mentions(caught_up, secret) for secret in ("Spark", "7,777", "A quarrel"))
    assert "turns/010.html" not in caught_up


def test_a_player_knows_its_own_prisoners_and_captors_but_no_others(tmp_path):
    setup = replaced(SETUP, {"7777}": "7777}\n  - {name: Green}"}) + (
        "  - {name: Lost Lew, faction: Blue, rank: admiral, held_by: Red}\n"
    )
    root = late(tmp_path, setup)
    for faction in ("Blue", "Red"):
        page = Page(site_of(root, faction=faction)["officers/blue-lost-lew.html"]).text
        assert "Captured before the set-up" in page
        assert "held by Red" in page
    assert mentions(site_of(root, faction="Green"), "Lost Lew") == []


def test_commands_take_and_give_the_real_numbers(tmp_path):
    root = late(tmp_path / "war")
    assert flagbridge("check", root).output == "No problems in 2 turns.\n"
    assert "the set-up, at the end of turn 9" in flagbridge("state", root, "--turn", 9).output
    assert "Built through turn 10" in flagbridge("build", root, "--through", 10).output
    for command, flag in (("state", "--turn"), ("build", "--through"), ("briefs", "--through")):
        refused = flagbridge(command, root, flag, 2)
        assert refused.exit_code == 2
        assert "there is no turn 2: the set-up is the end of turn 9" in refused.output
    assert flagbridge("briefs", root, "--through", 10).exit_code == 0
    assert "blue-turn-10/turns/010.html" in zipfile.ZipFile(root / "briefs/blue.zip").namelist()


def test_orders_are_received_for_the_first_turn(tmp_path):
    root = late(tmp_path / "war", turns=())
    write(tmp_path, {"mail.txt": "orders:\n- {move: Van, to: Ford}\n"})
    received = flagbridge("receive", tmp_path / "mail.txt", root, "--from", "Blue")
    assert "orders for turn 10 are in" in received.output
    assert flagbridge("next", root).exit_code == 0
    assert sorted(path.name for path in (root / "turns").iterdir()) == ["010-blue.yaml", "010.yaml"]
    assert {fleet["name"]: fleet["system"] for fleet in standing(root, 10)["fleets"]}["Van"] == "Ford"
