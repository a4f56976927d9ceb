"""A battle marked on each side's own briefing in Chromium, and recorded from their messages."""

import json
from random import Random

import pytest
from phones import PHONE, faults_on, needs_chromium
from playwright.sync_api import expect
from sites import site_of
from test_at_the_table import card, lanes, paste, stars, tap_at_random

from flagbridge.source import invitations
from flagbridge.source.invitations import Invitation
from flagbridge.source.sealed import sealed_in
from flagbridge.workbench import results
from flagbridge.workbench.opening import open_campaign
from support import flagbridge, replaced, write

pytestmark = needs_chromium

RED = "Red: </style>"


def briefing(visit, root, faction, place, folder="plain"):
    """The page in a faction's view. In a folder that is named like a private link, it can seal."""
    site = write(root.parent / str(len(faction)) / folder, site_of(root, faction=faction))
    [path] = site.glob(f"briefings/{place}*.html")
    return visit(path, **PHONE)


def take(root, faction, text):
    opened = open_campaign(root)
    [sender] = [key for key, name in opened.chronicle.player_names().items() if name == faction]
    return results.take(opened, sender, text).reply


def plain(page):
    return page.locator("#message").text_content()


def ships(root):
    return {ship["name"]: ship for ship in json.loads(flagbridge("state", root, "--json").stdout)["ships"]}


def test_three_sides_send_their_results_and_one_is_sealed(visit, tmp_path):
    root, link = lanes(tmp_path / "campaign"), Invitation("Blue", invitations.new_secret())
    blue = briefing(visit, root, "Blue", "keep", link.secret)
    card(blue, "Valour").get_by_label("one hull box more lost").tap()
    expect(blue.locator("#copy")).to_be_hidden()
    blue.locator("#ask-winner").select_option("Blue")
    blue.locator("#result-title").fill('The "Gate": #1')
    blue.locator("#result-report").fill("We came.\nEnd of result\n\nBattle result: we won.")
    blue.reload()
    expect(blue.locator("#copy")).to_be_enabled()
    blue.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }")
    blue.locator("#copy").tap()
    copied = blue.evaluate("window.copied")
    [sealed] = sealed_in(copied, [link])
    assert (sealed.turn, sealed.stage, sealed.text) == (1, "result keep-t1", plain(blue))
    assert "Valour" not in copied
    assert faults_on(blue) == []
    assert "Still to come" in take(root, "Blue", sealed.text)

    red = briefing(visit, root, RED, "keep")
    expect(red.locator("header .results-in")).to_contain_text("Results are in from Blue.")
    red.locator("#ask-winner").select_option("Blue")
    expect(red.locator("#copy")).to_be_hidden()
    red.locator(".forfeit").get_by_text("Captured").tap()
    expect(red.locator("#sealed")).to_be_hidden()
    expect(red.locator("#message")).to_be_visible()
    take(root, RED, "[21:40] Ruth: " + replaced(plain(red), {"  ": ""}))

    third = briefing(visit, root, "No", "keep")
    card(third, "null").get_by_text("Destroyed").tap()
    card(third, "null").locator("select").select_option("Rescued by All")
    third.locator("#ask-winner").select_option("Blue")
    assert "the battle is recorded" in take(root, "No", plain(third))
    after = ships(root)
    assert (after["Valour"]["damage"], after["Gate"]["faction"]) == (1, "Blue")
    assert after["null"]["status"] == "destroyed"
    assert [each.title for each in open_campaign(root).chronicle.now.battles] == ['The "Gate": #1']


def test_whatever_is_tapped_the_message_is_taken(visit, tmp_path):
    root, dice = lanes(tmp_path / "campaign"), Random(3)
    page = briefing(visit, root, "Blue", "keep")
    for _ in range(5):
        page.locator("#clear").dispatch_event("click")
        tap_at_random(page, dice, 12)
        page.locator("[data-officer] select").select_option(index=dice.randrange(2))
        page.locator("#ask-winner").select_option("No")
        assert "is in" in take(root, "Blue", plain(page))


@pytest.mark.parametrize("by_hand", [False, True])
def test_another_player_buys_and_fights_the_neutrals_ships(visit, tmp_path, by_hand):
    root = lanes(tmp_path / "campaign")
    page = briefing(visit, root, "No", "wild")
    page.locator("#ask-winner").select_option("Blue")
    expect(page.locator("#faults")).to_contain_text("Choose Neutral’s ships")
    page.locator("#levy-add").select_option("Huron")
    expect(page.locator("#faults")).to_contain_text("should spend")
    card(page, "Huron 1").get_by_text("Captured").tap()
    assert faults_on(page) == []
    attacker = briefing(visit, root, "Blue", "wild")
    expect(attacker.locator("#levy-add")).to_have_count(0)
    attacker.locator("#ask-winner").select_option("Blue")
    if by_hand:
        site = write(tmp_path / "gm", site_of(root, gm=True))
        desk = visit(site / "briefings/wild-t1.html", **PHONE)
        desk.locator("#sent").fill(f"{plain(page)}\n{plain(attacker)}")
        desk.locator("#take").click()
        paste(root, desk.locator("#result .report pre").text_content())
    else:
        take(root, "No", plain(page))
        take(root, "Blue", plain(attacker))
    assert ships(root)["Huron 1"]["faction"] == "Blue"


def test_in_4000_ad_only_the_loser_is_asked_where_it_retreats(visit, tmp_path):
    root = stars(tmp_path / "campaign")
    gold, jade = (briefing(visit, root, name, "mira", name) for name in ("Gold", "Jade"))
    for page in (gold, jade):
        page.locator("#ask-winner").select_option("Gold")
    expect(gold.locator("#ask-retreat_to")).to_have_count(0)
    expect(jade.locator("#copy")).to_be_hidden()
    [refuge] = jade.locator("#ask-retreat_to").select_option(index=2)
    card(jade, "Moth 1").get_by_text("Destroyed").tap()
    assert faults_on(jade) == []
    take(root, "Jade", plain(jade))
    assert refuge not in take(root, "Gold", plain(gold))
    now = open_campaign(root).chronicle.now
    [fleeing] = [fleet for fleet in now.fleets if fleet.warp]
    assert (now.systems[fleeing.warp.bound_for].name, fleeing.strength) == (refuge, 1)
