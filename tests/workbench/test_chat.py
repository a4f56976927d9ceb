"""`receive`, given a whole chat of sealed messages, and `status`."""

import textwrap

import pytest
from desk import CLASSIC, LANES, TABLETOP, campaign, invited, paste, receive, state, text_of

from sealing import orders, result, sealed
from support import contents, flagbridge, replaced

TO_TARN, TO_VEGA = "{move: Home Fleet, to: Tarn}", "{move: Home Fleet, to: Vega}"
ILLEGAL = "{move: Home Fleet, to: Zarya}"


@pytest.fixture
def root(tmp_path):
    return invited(campaign(tmp_path, LANES), "NAC", "ESU")


def held(root, file="turns/001-nac.yaml"):
    return (root / file).read_text().splitlines()[3:]


@pytest.mark.parametrize(
    "mangled",
    [
        lambda text: text,
        lambda text: textwrap.indent("\n".join(textwrap.wrap(text, 60)), "> "),
        lambda text: " ".join(text.split()),
        lambda text: "```\r\n" + "\u200b".join(textwrap.wrap(text, 50)) + "\r\n```",
    ],
    ids=["as sent", "wrapped and quoted", "on one line", "with invisible breaks"],
)
def test_every_message_is_found_and_the_answer_tells_no_order(root, mangled):
    done = paste(root, mangled(orders(root, "ESU", 1)), mangled(orders(root, "NAC", 1, TO_TARN)))
    assert done.exit_code == 0
    assert done.stdout == "Taken: NAC's orders and ESU's orders.\nOrders for turn 1. In: NAC and ESU.\n"
    assert held(root) == [f"- {TO_TARN}"]


def test_the_latest_wins_wherever_it_stands_and_a_second_paste_changes_nothing(root):
    first, second = orders(root, "NAC", 1, TO_TARN), orders(root, "NAC", 1, TO_VEGA)
    paste(root, first)
    assert paste(root, second, first).exit_code == 0
    before = contents(root)
    for again in (paste(root, first), paste(root, second, first)):
        assert (again.exit_code, again.stdout) == (0, "Orders for turn 1. In: NAC. Still to come: ESU.\n")
    assert (contents(root), held(root)) == (before, [f"- {TO_VEGA}"])


def test_a_played_turns_messages_are_skipped_and_a_late_one_is_named(root):
    old = orders(root, "NAC", 1, TO_TARN)
    paste(root, old)
    flagbridge("next", root)
    late = orders(root, "ESU", 1, "{move: Red Fleet, to: Vega}")
    done = paste(root, old, late, orders(root, "NAC", 2))
    assert done.stdout.splitlines()[:2] == ["Taken: NAC's orders.", "Too late for turn 1: ESU's orders."]
    assert [fleet["system"] for fleet in state(root)["fleets"]] == ["Tarn", "Zarya"]


def test_a_refusal_keeps_the_earlier_orders_and_only_its_players_page_says_why(root):
    done = paste(
        root, orders(root, "NAC", 1, TO_TARN), orders(root, "NAC", 1, ILLEGAL), orders(root, "ESU", 1)
    )
    assert (done.exit_code, "Not accepted: NAC's orders" in done.stdout, "Zarya" in done.output) == (
        1,
        True,
        False,
    )
    assert held(root) == [f"- {TO_TARN}"]
    pages = [text_of(root, "index.html", **view) for view in ({"faction": "NAC"}, {"faction": "ESU"}, {})]
    assert ["no lane to Zarya" in page for page in pages] == [True, False, False]
    paste(root, orders(root, "NAC", 1, TO_VEGA))
    assert "no lane to Zarya" not in text_of(root, "index.html", faction="NAC")


@pytest.mark.parametrize("joined", ["\n", " "])
def test_what_cannot_be_opened_is_named_and_spoils_no_other(root, joined):
    cut, ended = orders(root, "NAC", 1, TO_TARN)[:-40], orders(root, "ESU", 1)
    flagbridge("invite", "ESU", root, "--renew")
    foreign = sealed("f" * 32, "Another war: FSE", 4, "orders", "orders: []")
    done = paste(root, joined.join([orders(root, "ESU", 1), cut, ended, foreign]).replace("\n", joined))
    said = done.stdout.splitlines()
    assert (done.exit_code, said[0]) == (1, "Taken: ESU's orders.")
    assert "NAC, turn 1” from NAC was cut short" in said[1]
    assert "ESU, turn 1” was made with a link that has ended" in said[2]
    assert "FSE, turn 4” is from another campaign" in said[3]
    again = paste(root, cut, ended, foreign, orders(root, "NAC", 1), orders(root, "ESU", 1))
    assert (again.exit_code, "cut short" in again.stdout, "ended" in again.stdout) == (0, False, False)


def test_a_message_cannot_order_for_another_faction(root):
    forged = replaced(orders(root, "ESU", 1, TO_TARN), {"ESU": "NAC"})
    assert "Not accepted: ESU's orders" in paste(root, forged).stdout
    assert not list(root.glob("turns/*"))


def test_an_older_sealed_message_does_not_undo_a_typed_one(root):
    old = orders(root, "NAC", 1, TO_TARN)
    receive(root, "NAC", f"orders:\n- {TO_VEGA}")
    paste(root, old)
    assert held(root) == [f"- {TO_VEGA}"]


def test_a_chat_with_no_sealed_message_says_what_to_do(root):
    done = paste(root, f"orders:\n- {TO_TARN}")
    assert (done.exit_code, "--from" in done.stderr) == (2, True)


def test_builds_and_goes_are_taken_in_the_order_of_play(tmp_path):
    root = invited(campaign(tmp_path, TABLETOP, "", ""), "Red", "Blue")
    messages = [
        orders(root, "Blue", 3, stage="go"),
        orders(root, "Red", 3, "{move: West, to: Wick, ships: [Nail]}", stage="go"),
        orders(root, "Blue", 3, stage="builds"),
        orders(root, "Red", 3, "{build: Nail, design: Harrison}", stage="builds"),
    ]
    assert paste(root, *messages).exit_code == 0
    assert flagbridge("next", root).stderr == ""
    assert ["Nail"] in [fleet["ships"] for fleet in state(root)["fleets"] if fleet["system"] == "Wick"]


def test_a_go_stands_once_the_next_player_has_answered_it(tmp_path):
    root = invited(campaign(tmp_path, CLASSIC), "Red", "Blue")
    paste(root, orders(root, "Red", 1, stage="go"))
    assert paste(root, orders(root, "Red", 1, "{depart: A, from: West, ships: 2}", stage="go")).exit_code == 0
    paste(root, orders(root, "Blue", 1, stage="go"))
    assert paste(root, orders(root, "Red", 1, stage="go")).exit_code == 1
    assert "depart" in held(root, "turns/001-red.yaml")[0]


def test_status_follows_a_turn_and_shows_no_order(root):
    def status():
        return flagbridge("status", root).stdout

    assert "turn 1 waits for the orders of NAC and ESU" in status()
    paste(
        root,
        orders(root, "NAC", 1, TO_TARN),
        orders(root, "ESU", 1, "{move: Red Fleet, to: Tarn, zone: inner}"),
    )
    assert status().endswith("are in\n  In: NAC and ESU.\nNext: run `flagbridge next`.\n")
    flagbridge("next", root)
    assert "The battle at Tarn waits for the result of NAC and ESU." in status()
    paste(
        root, result(root, "NAC", 1, "Tarn", "winner: NAC,"), result(root, "ESU", 1, "Tarn", "winner: ESU,")
    )
    assert "disputed: NAC says that NAC won and ESU says that ESU won" in status()
    assert paste(root, result(root, "ESU", 1, "Tarn", "winner: NAC,")).stdout.endswith("waits for the GM.\n")
    assert status().endswith("Next: run `flagbridge next` to close it.\n")
