"""A battle marked on a briefing in Chromium, and its result pasted into the turn's file."""

import io
import json
import re
from random import Random

import pytest
import yaml
from phones import PHONE, faults_on, needs_chromium
from playwright.sync_api import expect
from pypdf import PdfReader
from sites import Page, site_of

from flagbridge import pipeline
from support import campaign_files, flagbridge, replaced, write

pytestmark = needs_chromium

# Three hostile sides and a base at Keep, an interception at Ford, and a home defence at Wild.
LANES = """\
format: 1
title: Three ways
rules: jump-lanes
factions: [{name: Blue}, {name: "Red: </style>"}, {name: "No"}]
designs:
  - {name: Fort, base: star, mass: 40, npv: 140, thrust: 0, hull: 14, armour: 6, beams: [3, 2]}
  - {name: Seer, mass: 50, npv: 200, thrust: 4, hull: 15, beams: [3], ortillery: 2, ecm: 1, sensors: superior,
     systems: [area ECM], notes: Slow to turn.}
  - {name: Sketch, mass: 20, npv: 60, thrust: 6, systems: ["big, \\"odd\\" gun"]}
systems:
  - {name: Haven, owner: Blue, lanes: [Keep, Wild, Ford]}
  - {name: Keep, owner: "Red: </style>", production: 50, lanes: [Nook]}
  - {name: Ford, owner: "No"}
  - {name: Nook, owner: "No"}
  - {name: Wild, production: 100}
fleets:
  - name: Van
    faction: Blue
    at: Haven
    ships:
      - {name: Valour, design: Valley Forge, fit: flag bridge}
      - name: "Tan, \\"Mei\\" #1"
        design: Furious
        damage: {hull_lost: 3, beams: [2], systems_out: [screen, galley]}
      - {name: damaged, design: Sketch}
  - {name: Scouts, faction: Blue, at: Haven, ships: [{name: "007", design: Majestic}]}
  - {name: Runners, faction: Blue, at: Haven, ships: [{name: Hare, design: Seer, fit: [ecm]}]}
  - {name: Hammer, faction: "Red: </style>", at: Keep, ships: [{name: <b>長城</b>, design: Jerez}]}
  - {name: Pike, faction: "No", at: Nook, ships: [{name: "null", design: Huron}, {name: All, design: Huron}]}
  - {name: Toll, faction: "No", at: Ford, ships: [{name: Hound, design: Huron}]}
bases: [{name: Gate, faction: "Red: </style>", at: Keep, design: Fort}]
officers:
  - {name: Ann O'Hara, faction: Blue, rank: commodore, ship: Valour}
  - {name: "Kern, R.", faction: "No", rank: commodore, ship: "null"}
"""
LANES_TURN = """\
open: true
orders:
  Blue:
    - {move: Van, to: Keep, zone: inner}
    - {move: Scouts, to: Wild, zone: inner}
    - {move: Runners, to: Ford}
  "No": [{move: Pike, to: Keep, zone: inner}]
outcomes:
  - {intercept: Runners, by: Toll, roll: 6, evasion: 1}
"""
# Gold attacks from the other star of the sector, and leaves a ship there.
STARS = """\
format: 1
title: Cornered
rules: 4000ad
factions: [{name: Gold, home: Algol}, {name: Jade, home: Rigel}]
fleets:
  - {faction: Gold, at: Algol, ships: [{name: Flare, design: Huron, count: 3}]}
  - {faction: Jade, at: Rigel, ships: [{name: Lamp, design: Huron}]}
  - {faction: Jade, at: Mira, ships: [{name: Moth, design: Waldburg, count: 2}]}
"""


def lanes(root):
    return write(root, campaign_files(LANES, [LANES_TURN]))


def stars(root):
    turn = "open: true\norders: {Gold: [{move: Algol, to: Mira, ships: [Flare 1, Flare 2]}]}\noutcomes:\n"
    return write(root, campaign_files(STARS, [turn]))


def briefing(visit, root, place, **view):
    site = write(root.parent / f"site-{len(view.get('faction', ''))}", site_of(root, **view))
    [path] = site.glob(f"briefings/{place}*.html")
    return visit(path, **PHONE)


def card(page, name):
    return page.locator(f".ship-sheet[data-name={json.dumps(name)}]")


def entry(page):
    return page.locator("#result .report pre, #message").text_content()


def losses_in(message):
    return yaml.safe_load("{" + " ".join(message.splitlines()[1:-1]) + "}")["losses"]


def paste(root, text):
    """The state after it, which must have no error."""
    with (root / "turns/001.yaml").open("a", encoding="utf-8") as file:
        file.write(text)
    checked = flagbridge("check", root)
    assert checked.exit_code == 0, (text, checked.output)
    return json.loads(flagbridge("state", root, "--json").stdout)


def tap_at_random(page, dice, taps):
    rolls = [dice.random() for _ in range(taps)]
    page.evaluate(
        """rolls => rolls.forEach((roll, tap) => {
          const kind = tap % 8 ? ".track i, .track button, [role=checkbox]" : ".ship-sheet .fate button";
          const targets = document.querySelectorAll(kind);
          targets[Math.floor(roll * targets.length)].click();
        })""",
        rolls,
    )
    for select in page.locator("[data-officer] select").all():
        select.select_option(index=dice.randrange(select.locator("option").count()))


def settle(page, dice):
    """Answers the page as a GM would, and takes back taps that it cannot accept."""
    for _ in range(30):
        if entry(page):
            return
        winners = page.locator("#ask-winner option").count()
        page.locator("#ask-winner").select_option(index=dice.randrange(1, winners))
        for select in page.locator("#ask-retreat_to").all():
            select.select_option(index=dice.randrange(1, select.locator("option").count()))
        for _ in page.locator(".forfeit").all():
            asked = page.locator(".forfeit").first
            fate = 0 if "Mark it destroyed" in asked.inner_text() else dice.randrange(2)
            asked.locator("button").nth(fate).dispatch_event("click")
        if not entry(page):
            for select in page.locator("[data-officer] select").all():
                select.select_option(index=dice.randrange(2))
    pytest.fail(page.locator("#result").inner_text())


@pytest.mark.parametrize(
    ("campaign", "place", "rounds", "keys"),
    [
        (lanes, "keep", 10, ["captured", "killed", "rescued", "Gate", "armour_lost", "systems_out", "beams"]),
        (lanes, "wild", 3, ["garrison"]),
        (lanes, "ford", 2, []),
        (stars, "", 4, ["retreat_to"]),
    ],
)
def test_whatever_is_tapped_the_pasted_entry_passes_check(visit, tmp_path, campaign, place, rounds, keys):
    dice, entries = Random(place), ""
    page = briefing(visit, campaign(tmp_path / "campaign"), place, gm=True)
    for _ in range(rounds):
        page.locator("#clear").dispatch_event("click")
        for select in page.locator("#levy-add").all() * 3:
            if names := select.locator("option[value]:enabled").evaluate_all("all => all.map(o => o.value)"):
                select.select_option(dice.choice(names))
        tap_at_random(page, dice, 2 * page.locator(".ship-sheet").count())
        settle(page, dice)
        paste(campaign(tmp_path / "campaign"), entry(page))
        entries += entry(page)
    assert [key for key in keys if key not in entries] == []


def test_a_players_taps_reach_the_campaign_by_way_of_the_gm(visit, tmp_path):
    root = lanes(tmp_path / "campaign")
    phone = briefing(visit, root, "keep", faction="Blue")
    cruiser = card(phone, 'Tan, "Mei" #1')
    cruiser.locator("[data-key=hull_lost] i").nth(6).tap()
    cruiser.get_by_label("one armour box more lost").tap()
    cruiser.get_by_label("fire control out").first.tap()
    cruiser.get_by_label("drive 4 out").tap()
    card(phone, "Valour").get_by_text("Destroyed").tap()
    card(phone, "Valour").locator("select").select_option("Rescued by damaged")
    card(phone, "damaged").get_by_label('big, "odd" gun').tap()
    card(phone, "damaged").get_by_text("Captured").tap()
    expect(phone.locator("#result")).to_contain_text("damaged was lost, so it cannot have rescued")
    phone.reload()
    phone.locator("#undo").tap()
    phone.locator("#ask-winner").select_option("draw")
    message = entry(phone)
    hit = {"hull_lost": 4, "armour_lost": 1, "thrust": 2, "beams": [2]}
    losses = losses_in(message)
    assert {"fire control", "screen", "galley"} < set(losses["damaged"]['Tan, "Mei" #1'].pop("systems_out"))
    assert losses == {
        "destroyed": ["Valour"],
        "rescued": {"Ann O'Hara": "damaged"},
        "damaged": {'Tan, "Mei" #1': hit, "damaged": {"systems_out": ['big, "odd" gun']}},
    }
    assert faults_on(phone) == []

    desk = briefing(visit, root, "keep", gm=True)
    for sent, reply in (
        (replaced(message, {"End of result": ""}), "cut short"),
        (replaced(message, {"Valour": "Velour"}), "does not fit"),
        (replaced(message, {"Keep": "Ford"}), "Nothing here is from this battle"),
        ("[21:40] Ruth: " + replaced(message, {"  ": ""}) + "\nGood game!", "Taken"),
    ):
        assert "Valour" not in desk.locator("#side-blue .report pre").text_content()
        desk.locator("#sent").fill(sent)
        desk.locator("#take").click()
        expect(desk.locator("#taken")).to_contain_text(reply)
    expect(desk.locator("#ask-winner")).to_have_value("draw")
    desk.locator("#ask-winner").select_option("Blue")
    desk.locator(".forfeit").get_by_text("Captured").click()
    ships = {ship["name"]: ship for ship in paste(root, entry(desk))["ships"]}
    assert (ships["Valour"]["status"], ships["Gate"]["faction"]) == ("destroyed", "Blue")
    assert (ships['Tan, "Mei" #1']["damage"], ships['Tan, "Mei" #1']["armour_lost"]) == (7, 1)


def test_crossed_off_sensors_ecm_and_ortillery_stop_working(visit, tmp_path):
    root = lanes(tmp_path / "campaign")
    page = briefing(visit, root, "ford", gm=True)
    for symbol in card(page, "Hare").get_by_label(re.compile("ortillery|sensors|area ECM")).all():
        symbol.tap()
    message = page.locator("#side-blue .report pre").text_content()
    hit = {"ortillery": 0, "ecm": 1, "sensors": ["standard"], "systems_out": ["area ECM"]}
    assert losses_in(message) == {"damaged": {"Hare": hit}}
    page.locator("#clear").click()
    page.locator("#sent").fill(message)
    page.locator("#take").click()
    page.locator("#ask-winner").select_option("Blue")
    paste(root, entry(page))
    chronicle, problems = pipeline.play(root)
    [hare] = [ship for ship in chronicle.now.ships.values() if ship.name == "Hare"]
    assert (hare.ortillery, hare.ecm, hare.best_sensors) == (0, 1, "standard")
    assert "no-effect" not in {problem.code for problem in problems}
    told = Page(site_of(root, gm=True)["ships/blue-hare.html"]).text
    assert "ortillery left: none; ECM left: 1; sensors left: standard" in told


def test_any_marks_survive_the_journey_as_text(visit, tmp_path):
    dice, page = Random(2), briefing(visit, lanes(tmp_path / "campaign"), "keep", gm=True)
    for _ in range(6):
        tap_at_random(page, dice, 30)
        for select in page.locator("[data-officer] select").all():
            select.select_option(index=dice.randrange(2))
        messages = page.locator(".side .report pre").all_text_contents()
        page.locator("#clear").dispatch_event("click")
        page.locator("#sent").fill("\n".join(messages))
        page.locator("#take").dispatch_event("click")
        assert page.locator(".side .report pre").all_text_contents() == messages
        page.locator("#clear").dispatch_event("click")


def test_marks_are_not_laid_over_a_ship_whose_damage_has_changed(visit, tmp_path):
    root = lanes(tmp_path / "campaign")
    page = briefing(visit, root, "keep", gm=True)
    for name in ("Valour", "Gate"):
        card(page, name).get_by_label("one hull box more lost").tap()
    paste(root, "  - {damage: Gate, hull_lost: 5, reason: A mine}\n")
    write(tmp_path / "site-0", site_of(root, gm=True))
    page.reload()
    assert [card(page, name).locator(".track .out").count() for name in ("Valour", "Gate")] == [1, 5]
    for place in ("#changed", "#result"):
        expect(page.locator(place)).to_contain_text("The sheet for Gate has changed")
    assert faults_on(page) == []
    card(page, "Gate").get_by_label("one hull box more lost").tap()
    expect(page.locator(".changed")).to_have_count(0)


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ("Slow to turn", "Quick to turn", True),
        ("npv: 200", "npv: 210, type: Scout", True),
        ("ortillery: 2", "ortillery: 3", False),
        ("name: Hare", "name: Leveret", False),
    ],
)
def test_marks_outlast_an_edit_or_the_page_says_that_they_did_not(visit, tmp_path, old, new, kept):
    root = lanes(tmp_path / "campaign")
    page = briefing(visit, root, "ford", faction="Blue")
    card(page, "Hare").get_by_label("one hull box more lost").tap()
    page.locator("#ask-winner").select_option("draw")
    write(root, campaign_files(replaced(LANES, {old: new}), [LANES_TURN]))
    write(tmp_path / "site-4", site_of(root, faction="Blue"))
    page.reload()
    assert ("hull_lost: 1" in entry(page)) == kept
    assert ("The sheet for Hare has changed" in page.locator("#result").inner_text()) != kept
    if not kept:
        page.locator("#changed").get_by_text("Dismiss").tap()
        expect(page.locator(".changed")).to_have_count(0)


def test_the_briefing_names_an_interceptions_target(visit, tmp_path):
    page = briefing(visit, lanes(tmp_path / "campaign"), "ford", faction="No")
    expect(page.locator("#side-no")).to_contain_text("Blue is the target.")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_printed_page_names_its_side_battle_and_number(visit, tmp_path, paper):
    root = write(
        tmp_path / "campaign", campaign_files(replaced(LANES, {"Jerez}": "Jerez, count: 9}"}), [LANES_TURN])
    )
    pages = PdfReader(io.BytesIO(briefing(visit, root, "keep", gm=True).pdf(format=paper))).pages
    heads = [" ".join(page.extract_text(extraction_mode="layout").split("\n")[0].split()) for page in pages]
    reds = [("Red: </style>", number) for number in (1, 2, 3)]
    numbered = [("Blue", 1), *reds, ("No", 1), ("The result", 1)]
    assert heads == [
        f"{side} at Keep · Turn 1 · Battle for the inner system Page {n}" for side, n in numbered
    ]
