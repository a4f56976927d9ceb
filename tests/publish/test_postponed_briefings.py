"""A battle that is put off keeps its briefing's address, and `next` knows of it."""

import pytest
import yaml
from sites import Page, site_of

from support import campaign_files, flagbridge, write
from test_cases import FOLDER

SETUP = yaml.safe_load((FOLDER / "jump_lanes/postponement.yaml").read_bytes())["setup"]
ATTACK = "orders: {ESU: [{move: Raiders, to: Vega, zone: inner}]}\n"
PUT_OFF = "outcomes: [{postpone: Vega, reason: Ruth is away}]\n"
BRIEFING = "briefings/vega-t1.html"


def campaign(folder, *turns):
    return write(folder, campaign_files(SETUP, turns))


@pytest.mark.parametrize("view", [{}, {"gm": True}, {"faction": "NAC"}, {"faction": "ESU"}])
def test_the_briefing_keeps_its_address_and_then_leads_to_the_result(tmp_path, view):
    twice = [ATTACK + PUT_OFF, PUT_OFF]
    for turns in ([ATTACK + "open: true"], twice[:1], twice, [*twice, "open: true"]):
        site = site_of(campaign(tmp_path, *turns), **view)
        assert [path for path in site if path.startswith("briefings/")] == [BRIEFING]
        assert "must fight" in Page(site[BRIEFING]).text
        waits = f"It is put off to turn {len(turns) + 1}." in Page(site[BRIEFING]).text
        assert waits == ("postpone" in turns[-1])
    site = site_of(campaign(tmp_path, *twice, "outcomes: [{battle: Vega, winner: NAC}]"), **view)
    assert "was fought on turn 3" in Page(site[BRIEFING]).text
    assert b'href="../battles/vega-t1.html"' in site[BRIEFING] and "battles/vega-t1.html" in site
    assert "was put off: Ruth is away." in Page(site["turns/001.html"]).text


def test_a_bystander_learns_nothing_of_it(tmp_path):
    site = site_of(campaign(tmp_path, ATTACK + PUT_OFF, "alliances: [[NAC, ESU]]"), faction="NSL")
    assert BRIEFING not in site
    assert b"The battle for" not in site["turns/001.html"] + site["turns/002.html"]
    assert "was never fought" in Page(site_of(tmp_path, faction="NAC")[BRIEFING]).text


def test_an_ally_is_told_that_it_is_put_off_and_that_it_is_called_off(tmp_path):
    allied = "alliances: [[NAC, NSL]]\n"
    root = campaign(tmp_path, allied + ATTACK + PUT_OFF, "alliances: [[NAC, ESU]]")
    site = site_of(root, faction="NSL")
    assert "was put off: Ruth is away." in Page(site["turns/001.html"]).text
    assert "The battle for Vega will not be fought" in Page(site["turns/002.html"]).text


def test_next_offers_it_and_then_drafts_no_order_that_it_forbids(tmp_path):
    assert "{postpone: Vega," in flagbridge("next", campaign(tmp_path, ATTACK + "open: true")).stdout
    assert (
        "battle: Vega" not in flagbridge("next", campaign(tmp_path, ATTACK + PUT_OFF + "open: true")).stdout
    )
    assert flagbridge("next", campaign(tmp_path, ATTACK + PUT_OFF)).exit_code == 0
    draft = (tmp_path / "turns/002.yaml").read_text()
    assert "\nopen: true" in draft and "move: Home Fleet" in draft
    assert not any(order in draft for order in ("move: Picket", "move: Raiders", "repair: Valiant"))
