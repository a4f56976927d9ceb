"""A faction's order sheet, as a page and as `next --as` prints it."""

import pytest
from sites import OPEN_TURN, SETUP, STARS, TURNS, Files, Page, dead_links, differences, ford_war, site_of

from support import campaign_files, contents, flagbridge, write

DEPARTURE = "orders:\n  Blue: [{depart: Raid, from: Alpha, ships: [Swift]}]"


def sheet(root, faction="Blue"):
    result = flagbridge("next", root, "--as", faction)
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()


def test_it_has_what_the_next_orders_can_use_and_writes_nothing(tmp_path):
    building = "orders:\n  Red: [{build: Slow, design: Lance, at: Cellar, pay: 30}]"
    setup = SETUP + "house_rules: {repair_cost: 4}\n"
    root = ford_war(
        tmp_path, setup=setup, turns=[*TURNS[:2], building + "\n  Blue: [{move: Van, to: Haven}]"]
    )
    before, lines = contents(root), sheet(root, "red")
    assert contents(root) == before
    assert not [line for line in lines if line.startswith(" ")]
    # Red began with 7,777, made 200 + 200 + 230, paid 8 + 9 + 9 in upkeep, and spent 60 and 30.
    expected = [
        "Red: Orders for turn 4",
        "To spend: 8,512 (8,291 in hand + 230 income − 9 upkeep)",
        "Cellar: 80",
        "Slow: 140 of 170 (Lance, at Cellar)",
        "Anvil: 6 of 15 hull boxes lost (a whole repair costs 24; in orbit of a planet of yours)",
        "Vacant posts: 2 commodores, 1 rear admiral",
        "- To Haven: Held by Blue, makes 100; as at the set-up; 1 jump from your yards",
        "Dart: 60 (upkeep 1); Lance: 170 (upkeep 6)",
    ]
    assert [line for line in expected if line not in lines] == []


def test_the_page_has_every_figure_of_the_text_and_is_linked_first(tmp_path):
    root = ford_war(tmp_path)
    files = site_of(root, faction="Blue")
    page = Page(files["orders.html"]).text
    for line in sheet(root)[1:]:
        words = line.removeprefix("- ").replace("(", "").replace(")", "").replace(":", "").replace(";", "")
        assert [word for word in words.split() if word not in page and not line.isupper()] == []
    assert Page(files["index.html"].partition(b"<main")[2]).links[0] == "orders.html"
    # 1,000 + 3 × 100 + 30 from Ford, less 7 + 7 + 6 in upkeep and 60 spent; then 100 more, less 7.
    assert "Treasury 1,250 These figures are for turn 3. Orders for turn 4: 1,343 to spend." in (
        Page(files["factions/blue.html"]).text
    )
    assert dead_links(files) == []
    assert not [path for path in site_of(root) if "orders" in path or "guide" in path]


def test_through_gives_the_sheet_as_it_then_stood(tmp_path):
    whole, early = ford_war(tmp_path / "whole"), ford_war(tmp_path / "early", turns=TURNS[:1])
    then = site_of(whole, faction="Blue", through=1)
    assert b"form-data" in then["orders.html"]
    assert differences(then, site_of(early, faction="Blue")) == []


def test_orders_wait_for_the_battles_of_an_open_turn(tmp_path):
    root = ford_war(tmp_path, turns=(*TURNS, OPEN_TURN))
    assert sheet(root) == ["Blue: Orders", "Orders wait for the battles of turn 4."]
    assert b"form-data" not in site_of(root, faction="Blue")["orders.html"]


def test_a_collecting_turns_changes_can_be_ordered_against(tmp_path):
    changes = "collecting: true\nchanges:\n  systems: [{name: Nova, lanes: [Haven]}]"
    root = ford_war(tmp_path, turns=[changes])
    assert [line for line in sheet(root) if line.startswith("- To Nova: ")]
    assert b'data-place="systems/nova.html"' in site_of(root, faction="Blue")["orders.html"]


def test_in_4000ad_it_says_whose_go_it_is_and_lists_this_gos_exits(tmp_path):
    root = write(tmp_path, campaign_files(STARS, [DEPARTURE]))
    lines = sheet(root)
    assert lines[:2] == ["Blue: Orders for turn 2", "It is your go."]
    assert "- 1 step out of Alpha at your next go. It must arrive." in lines
    assert [line.partition(":")[0] for line in lines if line.startswith("- At ")] == [
        "- At Gamma",
        "- At Delta",
    ]
    assert sheet(root, "Red")[1] == "It is Blue’s go."
    assert b"form-data" not in site_of(root, faction="Red")["orders.html"]


def test_an_unknown_faction_is_told_the_choices(tmp_path):
    result = flagbridge("next", ford_war(tmp_path), "--as", "Bleu")
    assert (result.exit_code, "choose from Blue or Red" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("setup", "turns", "old", "new"),
    [
        (SETUP, TURNS, "7777", "8888"),
        (SETUP, TURNS, "Hidden Blade, design: Dart, at: Cellar", "Hidden Blade, design: Dart, at: Keep"),
        (SETUP, TURNS[:1], "faction: Red, at: Cellar", "faction: Red, at: Keep"),
        (SETUP, TURNS, "Quiet Olga", "Loud Olga"),
        (STARS, [DEPARTURE], "7777", "8888"),
        (STARS, [DEPARTURE], "Spark", "Ember"),
    ],
)
def test_a_secret_changes_only_its_owners_sheet(tmp_path, setup, turns, old, new):
    def sheets(root):
        views = {name: Files(root, faction=name) for name in ("Blue", "Red")}
        return {name: (sheet(root, name), f["orders.html"]) for name, f in views.items()}

    files = campaign_files(setup, turns)
    one = sheets(write(tmp_path / "one", files))
    other = sheets(write(tmp_path / "other", {path: text.replace(old, new) for path, text in files.items()}))
    assert one["Blue"] == other["Blue"]
    assert one["Red"] != other["Red"]
