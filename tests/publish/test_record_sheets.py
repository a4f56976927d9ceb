"""What a record sheet shows, and what a side's part of a briefing does not."""

import re

import pytest
from phones import needs_chromium
from sites import OPEN_TURN, SETUP, TURNS, Page, ford_war, site_of

from flagbridge.chronicle.entities import Damage, Design, Equipment
from flagbridge.engine.designs import stock_designs
from flagbridge.publish.forms.record_sheet import Outfit, record_sheet
from support import replaced, write


def sheet_of(name, *fit, **damage):
    return record_sheet(Outfit(stock_designs()[name], fit, Damage(**damage)))


def own(**keys):
    return record_sheet(Outfit(Design("x", "X", **{"mass": 60, "npv": 200, "thrust": 4, **keys})))


def drawn(sheet):
    def box(each):
        return "x" if each.lost else "*" if each.crew else "."

    return ["".join(map(box, row.boxes)) for row in sheet.rows]


def items(sheet, **wanted):
    found = (item for group in sheet.systems for item in group)
    return [
        f"{item.name} {item.arc_words}".strip()
        for item in found
        if all(getattr(item, key) == value for key, value in wanted.items())
    ]


@pytest.mark.parametrize(
    ("keys", "rows", "thresholds"),
    [
        # Mass 60 has 3 crew, and 19 / 3 rounds up to 7: boxes 7, 14 and 19.
        ({"hull": 19}, [".....", ".*...", "...*.", "...*"], [6, 5, 4, None]),
        ({"hull": 19, "hull_rows": 3}, ["......*", "......", "*....*"], [6, 5, None]),
        # Mass 61 has 4 crew.
        ({"hull": 8, "mass": 61}, [".*"] * 4, [6, 5, 4, None]),
        ({"hull": 2, "mass": 6}, [".", "*"], [6, None]),
        ({}, [], []),
        ({"hull": 10**9}, [], []),
    ],
)
def test_hull_rows_and_crew_stars(keys, rows, thresholds):
    assert drawn(own(**keys)) == rows
    assert [row.threshold for row in own(**keys).rows] == thresholds


def test_the_campaigns_damage_is_marked():
    out = ("Fire Control", "class 2 beam (AP FP F)", "the galley")
    sheet = sheet_of(
        "furious",
        "flag bridge",
        hull_lost=6,
        armour_lost=2,
        thrust=2,
        ftl=False,
        beams=(2, 1, 1),
        systems_out=out,
    )
    assert drawn(sheet)[:2] == ["xxxxx", "x...*"]
    assert [box.lost for box in sheet.armour] == [True, True, False]
    assert items(sheet, out=True) == ["class 3 beam F", "class 2 beam AP FP F", "fire control", "FTL"]
    assert "flag bridge" in items(sheet, out=False)
    assert (sheet.thrusts, sheet.thrust, sheet.also_out) == ([4, 2, 0], 2, ["the galley"])


def test_what_the_keys_give_is_drawn_once_whether_or_not_it_is_listed():
    listed = (Equipment("Class 2 Beam", 1, ("F",)), Equipment("area ECM"), Equipment("advanced drive"))
    sheet = own(beams=(2, 2), ecm=1, fighters=1, sensors="enhanced", ftl=False, systems=listed)
    assert items(sheet) == ["class 2 beam F", "class 2 beam", "fighter group", "enhanced sensors", "area ECM"]
    assert sheet.drive == "advanced drive"


def test_ortillery_ecm_and_sensors_are_crossed_off_by_their_keys():
    design = Design("x", "X", 60, 200, 4, ortillery=2, ecm=1, sensors="superior")
    damage = Damage(ortillery=1, ecm=0, sensors=("enhanced",))
    sheet = record_sheet(Outfit(design, ("ecm", "enhanced sensors"), damage))
    assert items(sheet, out=True) == ["ortillery", "superior sensors", "ECM", "ECM"]
    assert items(sheet, out=False) == ["ortillery", "enhanced sensors", "FTL"]


def test_a_ships_page_has_its_sheet(tmp_path):
    html = site_of(ford_war(tmp_path))["ships/red-anvil.html"].decode()
    assert len(re.findall(r'<i class="out', html)) == 6
    assert "class 2 beam" in Page(html.encode()).text


@needs_chromium
def test_every_kind_of_system_reaches_the_paper(visit, tmp_path):
    listed = ["salvo", "point defence", "fire control", "screen", "fighter bay", "galley"]
    keys = f"systems: {listed}, fighters: 1, ortillery: 1, ecm: 1, sensors: superior"
    root = ford_war(tmp_path / "campaign", setup=replaced(SETUP, {"hull: 15": f"hull: 15, {keys}"}), turns=())
    page = visit(write(tmp_path / "site", site_of(root)) / "ships/blue-valour.html")
    page.emulate_media(media="print")
    keyed = ["class 2 beam", "class 1 beam", "fighter group", "ortillery", "ECM", "superior sensors"]
    printed = page.locator(".record-sheet li:visible > span").all_text_contents()
    assert sorted(printed) == sorted([*listed, *keyed, "flag bridge", "FTL", "drive"])


def test_a_sides_pages_are_the_same_for_the_gm_as_for_that_side(tmp_path):
    setup = replaced(SETUP, {"Spark, design: Dart": "Spark, design: Dart, fit: ecm"})
    root = ford_war(tmp_path, setup=setup, turns=(*TURNS, OPEN_TURN))

    def blues(**view):
        html = site_of(root, **view)["briefings/haven-t4.html"].decode()
        # What follows the sheets is for sending the result, and is not printed.
        sheets = re.search(r'<section[^>]*id="side-blue".*?(?=<[^>]* report screen)', html, re.DOTALL)
        return Page(sheets[0].encode()).text

    assert blues(gm=True) == blues(faction="Blue") == blues()
    assert "Against you: Red, 2 ships." in blues(gm=True)
