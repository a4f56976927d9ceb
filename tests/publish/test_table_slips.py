"""Odd things that happen at the table, each of which the briefing must take in its stride."""

import pytest
from phones import needs_chromium
from playwright.sync_api import expect
from test_at_the_table import LANES, LANES_TURN, briefing, card, entry, lanes, paste, stars
from test_sending_results import take

from flagbridge import pipeline
from flagbridge.workbench.intake import Refused
from support import campaign_files, flagbridge, replaced, write

pytestmark = needs_chromium


def test_a_system_restored_and_its_twin_crossed_off_is_no_alteration(visit, tmp_path):
    setup = replaced(LANES, {"systems_out: [screen, galley]": "systems_out: [fire control]"})
    root = write(tmp_path / "campaign", campaign_files(setup, [LANES_TURN]))
    page = briefing(visit, root, "keep", gm=True)
    for symbol in card(page, 'Tan, "Mei" #1').get_by_label("fire control out").all():
        symbol.tap()
    page.locator("#sent").fill(page.locator("#side-blue .report pre").text_content())
    page.locator("#take").click()
    expect(page.locator("#taken")).to_contain_text("Taken")


def test_a_message_whose_figures_were_altered_is_refused(visit, tmp_path):
    root = lanes(tmp_path / "campaign")
    phone = briefing(visit, root, "keep", faction="Blue")
    card(phone, "Valour").locator("[data-key=hull_lost] i").nth(6).tap()
    phone.locator("#ask-winner").select_option("draw")
    altered = replaced(entry(phone), {"hull_lost: 7": "hull_lost: 1"})
    with pytest.raises(Refused, match="altered"):
        take(root, "Blue", altered)
    desk = briefing(visit, root, "keep", gm=True)
    desk.locator("#sent").fill(altered)
    desk.locator("#take").click()
    expect(desk.locator("#taken")).to_contain_text("does not fit")
    assert "is in" in take(root, "Blue", entry(phone))


def test_on_the_public_site_result_leads_to_the_players_own_message(visit, tmp_path):
    page = briefing(visit, lanes(tmp_path / "campaign"), "keep")
    card(page, "All").evaluate("card => card.scrollIntoView()")
    page.locator("#to-result").tap()
    expect(page.locator("#side-no .report h3")).to_be_in_viewport()
    page.locator("#no-ask-winner").select_option("draw")
    expect(page.locator("#side-no .report pre")).to_contain_text("winner: draw")


@pytest.mark.parametrize("outcomes", ["", "outcomes:\n- {adjust: Gold, points: 5, reason: A gift}\n"])
def test_the_gms_entry_fits_the_file_that_it_is_for(visit, tmp_path, outcomes):
    root = stars(tmp_path / "campaign")
    file = root / "turns/001.yaml"
    file.write_text(replaced(file.read_text("utf-8"), {"outcomes:\n": outcomes}), "utf-8")
    page = briefing(visit, root, "", gm=True)
    page.locator("#ask-winner").select_option("Jade")
    paste(root, entry(page))
    assert [each.winner for each in pipeline.play(root)[0].now.battles] == ["jade"]


@pytest.mark.parametrize(
    "above", ["", "orders:\n  Gold: []\n", "orders:\n  Gold:\n  - {move: Algol, to: Mira}\n"]
)
def test_an_entry_pasted_with_no_outcomes_line_is_told_so(tmp_path, above):
    root = write(stars(tmp_path), {"turns/001.yaml": f"turn: 1\n{above}  - battle: Mira\n    winner: Gold\n"})
    assert "put the line `outcomes:` above it" in flagbridge("check", root).output


def test_a_retreat_is_asked_for_only_if_some_ship_can_make_it(visit, tmp_path):
    root = stars(tmp_path / "campaign")
    page = briefing(visit, root, "", gm=True)
    page.locator("#ask-winner").select_option("Gold")
    expect(page.locator("#ask-retreat_to")).to_have_count(1)
    card(page, "Moth 1").get_by_text("Destroyed").tap()
    card(page, "Moth 2").get_by_label("FTL").tap()
    expect(page.locator("#ask-retreat_to")).to_have_count(0)
    assert {ship["name"]: ship["status"] for ship in paste(root, entry(page))["ships"]}[
        "Moth 2"
    ] == "destroyed"


def test_a_retreat_is_asked_for_when_the_losers_only_ship_is_a_prize(visit, tmp_path):
    root = stars(tmp_path / "campaign")
    page = briefing(visit, root, "", gm=True)
    for name, fate in (("Moth 1", "Destroyed"), ("Moth 2", "Destroyed"), ("Flare 1", "Captured")):
        card(page, name).get_by_text(fate).tap()
    page.locator("#ask-winner").select_option("Gold")
    page.locator("#ask-retreat_to").select_option(index=1)
    [fleeing] = [each for each in paste(root, entry(page))["fleets"] if each["system"] is None]
    assert (fleeing["faction"], fleeing["ships"]) == ("Jade", ["Flare 1"])


def test_a_neutrals_ship_that_is_removed_takes_its_marks_with_it(visit, tmp_path):
    page = briefing(visit, lanes(tmp_path / "campaign"), "wild", gm=True)
    page.locator("#levy-add").select_option("Huron")
    card(page, "Huron 1").get_by_text("Destroyed").tap()
    expect(page.locator(".ship-sheet.gone")).to_have_count(1)
    page.get_by_text("Remove one").tap()
    page.locator("#levy-add").select_option("Huron")
    expect(card(page, "Huron 1")).to_have_count(1)
    expect(page.locator(".ship-sheet.gone")).to_have_count(0)


def test_a_phone_counts_single_fighters_and_has_boxes_that_a_finger_can_hit(visit, tmp_path):
    setup = replaced(LANES, {"design: Majestic": "design: Ark Royal"})
    page = briefing(visit, write(tmp_path / "campaign", campaign_files(setup, [LANES_TURN])), "wild", gm=True)
    counter, message = page.locator(".flying").first, page.locator("#side-blue .report pre")
    for left in (5, 4, 3, 2, 1, 0):
        assert "fighters" not in message.text_content()
        counter.tap()
        expect(counter).to_have_text(f"{left} left")
    assert "fighters: " in message.text_content()
    assert page.locator("[data-key=hull_lost] i").first.bounding_box()["width"] >= 24
