"""What the pages say of damage and losses agrees with what happened."""

import re

from sites import SETUP, TURNS, Page, Reader, ford_war, site_of

from flagbridge import pipeline
from support import PROJECT, replaced


def test_a_ship_with_no_retreat_is_among_the_battles_losses():
    chronicle, _ = pipeline.play(PROJECT / "examples/seven-sisters")
    [battle] = [each for each in chronicle.battles.values() if each.title == "First Electra"]
    assert "Tartar" in [
        loss.ship.name for side in battle.sides for loss in side.losses if loss.fate == "destroyed"
    ]
    in_battle = {
        loss.ship.id
        for each in chronicle.battles.values()
        for side in each.sides
        for loss in side.losses
        if loss.fate == "destroyed"
    }
    assert in_battle == {ship.id for ship in chronicle.ships.values() if ship.status == "destroyed"}


def test_a_ship_with_systems_out_sorts_above_a_sound_one(tmp_path):
    setup = replaced(
        SETUP, {"{name: Spark, design: Dart}": "{name: Spark, design: Dart, damage: {thrust: 0}}"}
    )
    page = site_of(ford_war(tmp_path, setup=setup, turns=()))["factions/red.html"].decode()
    keys = dict(
        re.findall(
            r'>(Anvil|Spark)</a>(?s:.*?)<td data-sort="(\d+)">', page.partition('id="fleet-red-hammer"')[2]
        )
    )
    assert int(keys["Spark"]) > int(keys["Anvil"]) == 0


def test_a_destroyed_ships_sheet_has_no_hull_left(tmp_path):
    tags = Page(site_of(ford_war(tmp_path))["ships/blue-swift.html"]).tags
    assert sum(tag == "i" and "out" in each.get("class", "") for tag, each in tags) == 5


def test_a_drive_that_is_restored_is_not_damage(tmp_path):
    turns = [f"outcomes: [{{damage: Swift, thrust: {thrust}, reason: Gremlins}}]" for thrust in (3, 6)]
    chronicle, _ = pipeline.play(ford_war(tmp_path, turns=turns))
    assert [bool(each.ships["blue-swift"].damage) for each in chronicle.positions] == [False, True, False]


def test_a_fought_battles_briefing_leads_to_its_result(tmp_path):
    page = Page(site_of(ford_war(tmp_path, turns=TURNS))["briefings/ford-t2.html"])
    assert "../battles/ford-t2.html" in page.links


def test_a_clubs_own_fitting_is_on_the_record_sheet(tmp_path):
    setup = (
        replaced(SETUP, {"[flag bridge]": "[flag bridge, cloak]"})
        + "fittings: [{name: cloak, mass: 1, points: 10}]\n"
    )
    reader = Reader(ford_war(tmp_path, setup=setup, turns=()))
    assert "cloak" in reader("ships/blue-valour.html").partition("Record sheet")[2]
