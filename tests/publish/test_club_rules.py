"""A player's `spend` and `pay: max`, from their message to the pages, and the club's fittings on those."""

import yaml
from sites import Page, differences, site_of

from support import campaign_files, flagbridge, write
from test_cases import FOLDER

SETUP = yaml.safe_load((FOLDER / "common/club-rules.yaml").read_bytes())["setup"]


def campaign(folder, *turns):
    return write(folder, campaign_files(SETUP, turns))


def receive(root, *orders):
    text = "".join(["orders:\n", *(f"- {order}\n" for order in orders)])
    return flagbridge(
        "receive", write(root.parent, {"message.txt": text}) / "message.txt", root, "--from", "NAC"
    )


def test_a_player_may_give_a_reason_only_for_spending(tmp_path):
    root = campaign(tmp_path / "campaign")
    spend, build = (
        "{spend: 40, reason: '<b>Spies</b> [[Rigel]]'}",
        "{build: Wren, design: Dart, at: Albion, pay: max}",
    )
    for order, key in (
        ("{scrap: Alert, reason: Old}", "reason"),
        ("{spend: 9999, reason: X, waive: insufficient-funds}", "waive"),
    ):
        assert f"Only the GM may write `{key}`" in receive(root, spend, order).output
    reply = receive(root, spend, build)
    assert (
        reply.exit_code == 0 and "spend 40, reason <b>Spies</b>" in reply.output and "pay max" in reply.output
    )
    page = site_of(campaign(root, ""), faction="NAC")["turns/001.html"]
    assert "The treasury paid out 40: <b>Spies</b> [[Rigel]]." in Page(page).text and b"<b>Spies" not in page


def test_spending_is_as_secret_as_other_orders(tmp_path):
    spending = "orders: {NAC: [{spend: 40, reason: Spies}]}\n"
    for view, state in (({"faction": "ESU"}, ""), ({}, "open: true")):
        quiet, busy = campaign(tmp_path / "quiet", state), campaign(tmp_path / "busy", spending + state)
        assert differences(site_of(quiet, **view), site_of(busy, **view)) == []


def test_every_faction_sees_the_price_of_a_new_fitting(tmp_path):
    site = site_of(
        campaign(tmp_path, "changes: {fittings: [{name: decmat, mass: 3, points: 7}]}"), faction="NAC"
    )
    assert "Cloaking field 10 20 Decmat 3 7" in Page(site["rules.html"]).text
    assert "decmat 7 14 as a refit" in Page(site["orders.html"]).text
