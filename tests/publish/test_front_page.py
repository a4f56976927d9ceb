"""The front page catches a reader up. Each figure is worked out from the campaigns here and in sites.py."""

import pytest
from sites import SETUP, STARS, TURNS, Reader, ford_war

from support import replaced

THREE = replaced(
    SETUP,
    {
        "factions:\n": "factions:\n  - {name: Green}\n",
        "fleets:\n": "fleets:\n"
        "  - {name: Scouts, faction: Green, at: Ford, zone: rim, ships: [{name: Fern, design: Dart}]}\n",
    },
)
ALLY = "alliances: [[Blue, Green]]\n"
ASSAULT = """\
orders:
  Blue: [{move: Van, to: Keep, zone: inner}]
  Green: [{move: Scouts, to: Keep, zone: inner}]
"""


def front(root, *turns, setup=SETUP, **view):
    return Reader(ford_war(root, setup=setup, turns=turns), **view)("index.html")


def story(text):
    return text.partition("The story so far")[2].partition("All turns")[0].strip()


def test_the_story_reaches_back_past_quiet_turns_and_leaves_out_their_moves(tmp_path):
    assert story(front(tmp_path, *TURNS, *[""] * 6)) == (
        "Turn 9 A quiet turn. "
        "Turn 2: The crossing First Ford. Red beat Blue. Red took Ford from Blue. "
        "Turn 1 Blue took Ford."
    )


def test_it_tells_of_five_turns_at_most(tmp_path):
    text = story(front(tmp_path, *[ALLY, "alliances: []"] * 4, setup=THREE))
    assert text.startswith("Turn 8 Green and Blue ended their alliance.")
    assert "Turn 4" in text and "Turn 3" not in text


def test_a_crowded_turn_tells_each_kind_of_news_and_counts_the_rest(tmp_path):
    gifts = ", ".join(f"{{name: {name}, owner: Green}}" for name in ("Haven", "Ford", "Keep", "Cellar"))
    text = story(front(tmp_path, f"{ALLY}changes: {{systems: [{gifts}]}}", setup=THREE))
    assert "made an alliance" in text
    assert text.count("to Green") == 3 and text.endswith("And 1 more")


def test_a_battle_shows_who_won_and_what_it_cost(tmp_path):
    assert (
        "Latest battle Turn 2 · Ford First Ford Red beat Blue. "
        "Red lost no ships Blue lost 1 of 2 ships (60 NPV)"
    ) in front(tmp_path, *TURNS)


def test_gains_are_those_of_the_last_five_turns(tmp_path):
    # Blue took Ford on turn 1, and Red took it on turn 2.
    text = front(tmp_path / "six", *TURNS, "", "", "")
    assert "Red leads, with 3 systems. Since turn 1, Red has gained 1, and Blue has lost 1." in text
    # Blue lost Swift and built Latecomer, so its fleet is as it was.
    assert "Blue 1 −1 2 233" in text
    assert "Red leads, with 3 systems. Catch up" in front(tmp_path / "seven", *TURNS, "", "", "", "")


def test_a_faction_is_not_told_that_another_gained_what_it_has_only_now_seen(tmp_path):
    # Blue took Ford on turn 1, which Red learns from its new ally on turn 7.
    text = front(tmp_path, TURNS[0], *[""] * 5, "alliances: [[Blue, Red]]", faction="Red")
    assert "Since turn 2, on its map, Blue is up 1." in text


def test_a_lead_may_be_shared(tmp_path):
    assert "share the lead, with 2 systems each. Since the set-up, Blue has gained 1." in front(
        tmp_path, TURNS[0]
    )


@pytest.mark.parametrize(("faction", "knows"), [(None, True), ("Green", True), ("Red", False)])
def test_an_alliance_is_dated_from_when_it_was_last_made_and_is_known_to_its_members(
    tmp_path, faction, knows
):
    text = front(tmp_path, ALLY, "alliances: []", ALLY, "", setup=THREE, faction=faction)
    assert ("Green and Blue have been allies since turn 3." in text) == knows
    assert ("alli" in text) == knows


def test_allies_of_one_faction_are_not_called_each_others(tmp_path):
    text = front(tmp_path, "alliances: [[Blue, Green], [Blue, Red]]", setup=THREE)
    assert "Green and Blue have been allies" in text and "Blue and Red have been allies" in text
    assert "Green, Blue and Red have" not in text


def test_a_battle_due_shows_allies_together(tmp_path):
    root = ford_war(tmp_path, setup=THREE, turns=(ALLY + TURNS[0], "open: true\n" + ASSAULT))
    read = Reader(root)
    # Fern 60; Valour 173 and Swift 60; Anvil 170 and Spark 60.
    assert (
        "Green 1 ship, 60 NPV Blue 2 ships, 233 NPV Together, 3 ships, 293 NPV against Red 2 ships, 230 NPV"
    ) in read("index.html")
    assert "Green and Blue must fight Red." in read("briefings/keep-t2.html")
    assert b'class="forces"' in read.site.make("index.html")

    read = Reader(root, faction="Red")
    assert "Green 1 ship Blue 2 ships Together, 3 ships against Red 2 ships, 230 NPV" in read("index.html")
    assert b'class="forces"' not in read.site.make("index.html")
    assert "entered Keep" not in read("index.html")


def test_where_an_ally_is_the_enemys_ally_too_each_side_names_its_enemies(tmp_path):
    allies = "alliances: [[Blue, Green], [Green, Red]]\n"
    assert (
        "Green 1 ship, 60 NPV Allied to all here Blue 2 ships, 233 NPV Against Red "
        "Red 2 ships, 230 NPV Against Blue"
    ) in front(tmp_path, allies + TURNS[0], "open: true\n" + ASSAULT, setup=THREE)


def test_those_who_are_about_to_fight_each_other_are_not_called_allies(tmp_path):
    text = front(tmp_path, ALLY + TURNS[0], "open: true\nalliances: []\n" + ASSAULT, setup=THREE)
    assert text.count("against") == 2 and "have been allies" not in text


def test_a_faction_is_warned_of_ships_that_it_has_just_sighted(tmp_path):
    turns = (TURNS[0], "orders: {Blue: [{move: Van, to: Keep, zone: rim}]}")
    text = front(tmp_path, *turns, faction="Red")
    assert "As far as Red knows, Red leads" in text
    assert story(text).startswith("Turn 2 2 ships of Blue entered Keep, and stayed at the rim.")
    assert "took Ford" not in text


def test_a_game_with_no_headlines_yet_tells_its_lesser_news(tmp_path):
    text = front(tmp_path, "orders: {Blue: [{move: Alpha, to: Beta, ships: [Wren]}]}", "", setup=STARS)
    assert "Blue leads, with 2 stars." in text
    assert story(text).startswith("Turn 2") and "Wren" in story(text).partition("Turn 1")[2]


def test_before_the_first_turn_there_is_no_story(tmp_path):
    text = front(tmp_path)
    assert "Standings" in text
    assert [words for words in ("story", "leads", "Latest battle") if words in text] == []
