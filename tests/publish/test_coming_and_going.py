"""What each view learns when a player leaves, and whose orders are then taken."""

import pytest
import yaml
from sites import Page, differences, site_of

from flagbridge import pipeline
from support import campaign_files, flagbridge, write
from test_cases import FOLDER

SETUP = yaml.safe_load((FOLDER / "jump_lanes/coming-and-going.yaml").read_bytes())["setup"]
ALONE, TO_ESU = "outcomes: [{retire: NAC}]", "outcomes: [{retire: NAC, to: ESU}]"


def campaign(folder, *turns):
    return write(folder, campaign_files(SETUP, turns))


def test_a_bystander_learns_that_it_left_and_not_who_took_over(tmp_path):
    scouting = "orders: {NSL: [{move: Flotte, to: Vega}]}", "orders: {NSL: [{move: Flotte, to: Wien}]}"
    alone, inherited = (
        site_of(campaign(tmp_path / name, *scouting, turn), faction="NSL")
        for name, turn in (("alone", ALONE), ("inherited", TO_ESU))
    )
    assert differences(alone, inherited) == []
    assert "NAC left the campaign." in Page(alone["turns/003.html"]).text
    assert "Retired" in Page(alone["factions/nac.html"]).text
    vega = Page(alone["systems/vega.html"]).text
    assert "Not yet seen" in vega and "last seen" not in vega.partition("Control")[0]


@pytest.mark.parametrize(("heir", "readers"), [("ESU", ["NAC", "ESU"]), ("Neutral", ["NAC"])])
def test_only_the_parties_read_the_note_on_a_retirement(tmp_path, heir, readers):
    root = campaign(tmp_path, f"outcomes: [{{retire: NAC, to: {heir}, reason: Moved away, note: Avenge me}}]")
    sites = {name: b"".join(site_of(root, faction=name).values()) for name in ("NAC", "ESU", "NSL")}
    assert [name for name, site in sites.items() if b"Avenge me" in site] == readers
    assert all(b"Moved away" in site for site in sites.values())


@pytest.mark.parametrize("turn", [ALONE, TO_ESU])
def test_it_keeps_its_pages_and_its_view_has_no_form(tmp_path, turn):
    own = site_of(campaign(tmp_path, turn), faction="NAC")
    assert "You have left the campaign." in Page(own["orders.html"]).text
    assert {"ships/nac-valiant.html", "officers/nac-rennie.html"} <= site_of(tmp_path).keys()


def test_the_heir_can_fund_a_hull_that_it_is_left(tmp_path):
    building = "orders: {NAC: [{build: Wren, design: Dart, at: Albion, pay: 40}]}"
    site = site_of(campaign(tmp_path, building, TO_ESU), faction="ESU")
    assert "Wren 60 of 100" in Page(site["orders.html"]).text


@pytest.mark.parametrize("orders", ["[]", "[{scrap: Lion}]"])
def test_it_is_not_waited_on_and_its_orders_are_refused(tmp_path, orders):
    root = campaign(tmp_path / "campaign", ALONE)
    assert pipeline.play(root).chronicle.call.awaited == ("esu", "nsl")
    message = write(tmp_path, {"message.txt": f"orders: {orders}"}) / "message.txt"
    reply = flagbridge("receive", message, root, "--from", "NAC")
    assert reply.exit_code == 1 and "NAC has left the campaign" in reply.output
    assert [file.name for file in (root / "turns").iterdir()] == ["001.yaml"]
    assert flagbridge("next", root).exit_code == 0
    assert "It has retired, and gives no orders" in (root / "turns/002.yaml").read_text()
