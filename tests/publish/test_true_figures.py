"""Figures and sentences that once misled a reader. Each is worked out from the campaigns in sites.py."""

import csv
import io
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from sites import OPEN_TURN, SETUP, TURNS, Page, Reader, ford_war

import simulator
from support import replaced, write

ATOM = "{http://www.w3.org/2005/Atom}"
MORE = """\
url: https://example.org/ford
bases:
  - {name: Gate, faction: Red, at: Keep, design: Fort}
  - {name: Eye, faction: Red, at: Cellar, design: Fort}
"""
FORTIFIED = (
    replaced(
        SETUP,
        {
            "designs:\n": "designs:\n  - {name: Fort, mass: 30, npv: 90, thrust: 0, base: star}\n",
            "factions:\n": "factions:\n  - {name: Green}\n",
        },
    )
    + MORE
)
STORMING = """\
orders: {Blue: [{move: Van, to: Keep, zone: inner}]}
outcomes:
  - battle: Keep
    winner: Blue
    losses:
      Blue: {destroyed: [Swift], killed: [Ann Blake]}
      Red: {destroyed: [Spark, Gate], captured: [Anvil], damaged: {Anvil: {hull_lost: 9, thrust: 0}}}
"""
ONWARD = """\
orders: {Blue: [{move: Van, to: Cellar, zone: rim}]}
outcomes: [{damage: Valour, thrust: 0, ftl: false, reason: A mine}]
"""


@pytest.fixture(scope="module")
def stormed(tmp_path_factory):
    return ford_war(tmp_path_factory.mktemp("keep"), setup=FORTIFIED, turns=(TURNS[0], STORMING, ONWARD))


@pytest.mark.parametrize("faction", [None, "Blue", "Red"])
def test_an_officers_death_or_capture_is_news_to_all_who_saw_it(stormed, faction):
    read = Reader(stormed, faction=faction)
    for address in ("turns/002.html", "battles/keep-t2.html"):
        assert "Blue’s Commodore Ann Blake was killed aboard Valour at Keep." in read(address)
        assert "Red’s Commodore Rudi Kern was captured by Blue aboard Anvil at Keep." in read(address)


def test_and_to_nobody_else(stormed):
    assert "Commodore" not in Reader(stormed, faction="Green")("turns/002.html")


def test_and_is_in_the_feed(stormed):
    entries = ElementTree.fromstring(Reader(stormed).site.make("feed.xml")).iter(f"{ATOM}entry")
    summaries = {entry.findtext(f"{ATOM}title"): entry.findtext(f"{ATOM}summary") for entry in entries}
    for title in ("Turn 2", "Battle of Keep"):
        assert "Ann Blake was killed" in summaries[title] and "Rudi Kern was captured" in summaries[title]


def test_a_service_record_tells_of_a_death_once(stormed):
    record = Reader(stormed)("officers/blue-ann-blake.html").partition("Service record")[2]
    assert record.lower().count("killed aboard valour") == 1


@pytest.mark.parametrize(
    ("address", "row"),
    [
        ("factions/blue.html", "Blue beat Red 1 60"),
        # Anvil 170, Spark 60 and Gate 90.
        ("factions/red.html", "Blue beat Red 2 and 1 base 320"),
        ("battles.html", "Blue beat Red 3 and 1 base 380"),
    ],
)
def test_a_table_of_battles_counts_its_own_subjects_losses_and_no_base_as_a_ship(stormed, address, row):
    assert row in Reader(stormed)(address)


def test_a_prize_shows_the_damage_of_the_battle_that_took_it(stormed):
    read = Reader(stormed)
    assert "Captured by Blue Damaged: 9 hull boxes; thrust 0" in read("battles/keep-t2.html")
    assert "Damaged: 9 hull boxes; thrust 0. Captured by Blue." in read("ships/red-anvil.html")


def test_a_turns_contacts_include_bases_as_they_were_then_known(stormed):
    read = Reader(stormed, faction="Blue")
    assert "1 base at Cellar" not in read("turns/002.html")
    assert "1 base at Cellar" in read("turns/003.html")


def test_a_faction_seen_only_as_a_base_is_a_contact_and_is_dated_from_that_turns_page(tmp_path):
    moves = [f"orders: {{Blue: [{{move: Van, to: {to}, zone: rim}}]}}" for to in ("Ford", "Haven")]
    setup = replaced(FORTIFIED, {"Ford, production: 30,": "Ford, owner: Red, production: 30,"})
    root = ford_war(
        tmp_path, setup=replaced(setup, {"at: Cellar, design": "at: Ford, design"}), turns=(*moves, "", "")
    )
    read = Reader(root, faction="Blue")
    assert re.search("Contacts 1 base at Ford(?!;)", read("turns/001.html"))
    assert "Contacts 1 base at Ford; last seen on turn" in read("turns/003.html")


def test_the_fleets_download_says_what_is_out(stormed):
    sheet = Reader(stormed).site.make("data/blue.fleets.csv").decode("utf-8-sig")
    valour = next(row for row in csv.DictReader(io.StringIO(sheet)) if row["ship"] == "Valour")
    assert [valour[head] for head in ("damage", "thrust left", "ftl working")] == ["0", "0", "no"]


@pytest.mark.parametrize("turns", [TURNS, (*TURNS, OPEN_TURN)], ids=["closed", "open"])
def test_upkeep_says_which_turn_it_is_for(tmp_path, turns):
    text = Reader(ford_war(tmp_path, turns=turns))("factions/blue.html")
    # Valour's 6, and then 1 more for Latecomer, which was delivered at the end of turn 3.
    assert "Upkeep 6 on turn 3" in text
    assert "upkeep for turn 4: 7 in all" in text


def test_a_transfer_says_what_was_left_and_what_was_joined(tmp_path):
    turn = """\
orders:
  Blue:
    - {transfer: [Swift], into: Swift}
    - {transfer: [Swift], into: Van}
    - {transfer: [Valour], into: Guard}
    - {transfer: [Swift], into: Guard}
outcomes: [{reinforce: Gift, faction: Blue, at: Haven, ships: [{name: Gift, design: Dart}]}]
"""
    assert (
        "Swift left Van at Haven, to sail alone. Swift joined Van at Haven. "
        "Valour left Van and formed Guard at Haven. Swift left Van and joined Guard at Haven. "
        "Gift arrived at Haven as reinforcements."
    ) in Reader(ford_war(tmp_path, turns=[turn]))("turns/001.html")


def assert_accounts_add_up(root, **view):
    """Reads each "By turn" table as a player would. Returns the headings that it met."""
    site, heads = Reader(root, **view).site, set()
    for faction in site.chronicle.now.players:
        if faction.treasury is None:
            continue
        html = site.make(f"factions/{faction.id}.html").partition(b'<table class="accounts">')[2]
        table = html.partition(b"</table>")[0]
        head, *lines = (Page(b"<table>" + row).text for row in table.split(b"</tr>")[:-1])
        heads.update(head.split())
        rows = [re.sub(r"^(Turn \d+|Set-up)|,", "", line).replace("−", "-").split() for line in lines]
        # A faction that joins late begins with nothing.
        rows += [] if lines[-1].startswith("Set-up") else [["0"]]
        assert len(rows) > 1
        for (*sums, balance), (*_, before) in pairwise(rows):
            assert int(before) + sum(map(int, sums)) == int(balance), (faction.name, lines)
    return heads


@pytest.mark.parametrize(("rules", "turns"), [("jump-lanes", 24), ("tabletop", 12)])
def test_each_row_of_a_simulated_games_accounts_adds_up(tmp_path, rules, turns):
    root = write(tmp_path, simulator.simulate(rules, 1, turns, open_turn=True))
    assert "Spent" in assert_accounts_add_up(root, gm=True)


@pytest.mark.parametrize(
    "turn",
    [
        "outcomes: [{adjust: Blue, points: -45, reason: A fine}]",
        "changes: {house_rules: {carry_over: false}}",
        "changes: {factions: [{name: Red, treasury: 5}, {name: Green, treasury: 300}]}",
        "outcomes: [{retire: Red}]",
    ],
)
def test_so_does_each_row_after_points_come_or_go_in_another_way(tmp_path, turn):
    heads = assert_accounts_add_up(ford_war(tmp_path, turns=(TURNS[0], turn, "")))
    assert "Other" in heads or "retire" in turn


@pytest.mark.parametrize(
    ("setup", "end", "rule", "figures"),
    [
        (SETUP, "agreed", "Red won, holding the most systems", ": 2 to 1."),
        # Anvil 170 and two Darts of 60, against Valour 173 and one.
        (
            replaced(SETUP, {"Ford, production": "Ford, owner: Blue, production"}),
            "agreed",
            "Red won, level on systems but with the fleet of greatest value",
            ": 290 to 233.",
        ),
        (SETUP, "declared, winner: Blue", "ended by the GM’s decision. Blue won", "."),
    ],
    ids=["systems", "fleet", "declared"],
)
def test_an_ending_says_which_rule_decided_it(tmp_path, setup, end, rule, figures):
    root = ford_war(tmp_path, setup=setup, turns=[f"outcomes: [{{end: {end}}}]"])
    assert rule + figures in Reader(root)("turns/001.html")
    assert rule + "." in Reader(root, faction="Blue")("turns/001.html")


CLASSIC = """\
format: 1
title: Two Houses
rules: 4000ad
house_rules: {battles: classic, tie: TIE}
board: [1, 1, 1]
stars: [{name: Alpha, sector: [1, 1, 1], resources: both}, {name: Beta, sector: [1, 1, 1], resources: both}]
factions: [{name: Blue, home: Alpha}, {name: Red, home: Beta}]
fleets: [{faction: Blue, at: Alpha, ships: 5}, {faction: Red, at: Beta, ships: 5}]
"""


def classic(root, *turns, tie="defender", red=5):
    setup = replaced(CLASSIC, {"TIE": tie, "Beta, ships: 5": f"Beta, ships: {red}"})
    return Reader(ford_war(root, setup=setup, turns=turns))


ATTACK = "orders: {Blue: [{move: Alpha, to: Beta}]}"


@pytest.mark.parametrize(
    ("tie", "words"), [("defender", "goes to the defender"), ("both", "destroys both fleets")]
)
def test_a_tied_classic_battle_says_which_rule_decided_it(tmp_path, tie, words):
    read = classic(tmp_path, ATTACK, tie=tie)
    for address in ("turns/001.html", "battles/beta-t1.html"):
        assert f"It was 5 ships a side, and a tie {words}." in read(address)


def test_a_battle_won_on_numbers_was_no_tie_and_the_last_player_left_wins(tmp_path):
    text = classic(tmp_path, ATTACK, red=4)("turns/001.html")
    assert "a tie" not in text
    assert "Blue won, as the last player left." in text


@pytest.mark.parametrize(
    ("red", "words"),
    [
        (5, "Blue and Red share the victory, level on stars and on ships."),
        (4, "Blue won, level on stars but with the most ships: 5 to 4."),
    ],
)
def test_a_classic_game_that_is_level_on_stars_goes_by_ships(tmp_path, red, words):
    assert words in classic(tmp_path, "outcomes: [{end: agreed}]", red=red)("turns/001.html")
