"""`next` rolls for guards, puts off battles and closes turns, so that the GM opens no file."""

import codecs

import pytest
import yaml
from desk import LANES, TABLETOP, campaign, edit, invited, paste, problems, state, text_of

from sealing import orders, result
from support import contents, flagbridge, replaced, write

GUARDED = LANES + "house_rules: {guards_only: true}\n"
ATTACK = "orders:\n  NAC: [{move: Home Fleet, to: Tarn}]\n  ESU: [{move: Red Fleet, to: Tarn, zone: inner}]\n"
ADJUST = "{adjust: NAC, points: 1, reason: x}"
PUT_OFF = {"postpone": "Tarn", "reason": "Flu: #2, again"}


def outcomes(root, turn=1):
    return yaml.safe_load((root / f"turns/{turn:03}.yaml").read_bytes())["outcomes"]


@pytest.fixture
def watched(tmp_path):
    """The orders for turn 2 are in, and bring an enemy to a guard."""
    root = invited(campaign(tmp_path, GUARDED, "orders: {NAC: [{move: Home Fleet, to: Tarn}]}"), "NAC", "ESU")
    paste(
        root,
        orders(root, "NAC", 2, "{guard: Home Fleet}"),
        orders(root, "ESU", 2, "{move: Red Fleet, to: Tarn}"),
    )
    return root


def test_a_guards_dice_are_written_down_and_are_the_same_if_the_file_is_deleted(watched):
    flagbridge("next", watched)
    [attempt], first = outcomes(watched, 2), contents(watched)
    assert (attempt["intercept"], attempt["by"]) == ("Red Fleet", "Home Fleet")
    # Both fleets have thrust 6, and the interceptor adds 1.
    assert state(watched)["open"] == (attempt["roll"] + 1 >= attempt["evasion"])
    (watched / "turns/002.yaml").unlink()
    flagbridge("next", watched)
    assert contents(watched) == first


def test_nothing_that_is_stored_beforehand_settles_the_dice(watched):
    rolled = set()
    for _ in range(8):
        flagbridge("next", watched)
        rolled.add(str(outcomes(watched, 2)))
        for file in ("turns/002.yaml", "dice.txt"):
            (watched / file).unlink()
    assert len(rolled) > 1


def test_a_gm_who_types_the_orders_is_told_of_a_guard_that_has_not_rolled(tmp_path):
    typed = "orders: {NAC: [{guard: Home Fleet}], ESU: [{move: Red Fleet, to: Tarn}]}\n"
    root = campaign(tmp_path, GUARDED, "orders: {NAC: [{move: Home Fleet, to: Tarn}]}", typed)
    assert ["has not tried to intercept" in each["message"] for each in problems(root)] == [True]
    edit(root / "turns/002.yaml", "orders", "open: true\norders")
    flagbridge("next", root)
    assert (len(outcomes(root, 2)), problems(root)) == (1, [])


def test_a_turn_is_closed_once_its_results_are_in_and_keeps_no_word_of_being_open(tmp_path):
    root = invited(campaign(tmp_path, GUARDED), "NAC", "ESU")
    paste(root, orders(root, "NAC", 1, "{move: Home Fleet, to: Tarn}"))
    before = contents(root)
    assert (flagbridge("next", root, "--if-ready").exit_code, contents(root)) == (0, before)
    paste(root, orders(root, "ESU", 1, "{move: Red Fleet, to: Tarn, zone: inner}"))
    flagbridge("next", root, "--if-ready")
    assert "- battle: Tarn" in flagbridge("next", root).stdout
    paste(root, *(result(root, side, 1, "Tarn", "winner: ESU,") for side in ("NAC", "ESU")))
    assert "Closed" in flagbridge("next", root).stdout
    assert (state(root)["open"], state(root)["systems"]["Tarn"]["controller"]) == (False, "ESU")
    assert "Open, since" not in (root / "turns/001.yaml").read_text()
    assert flagbridge("next", root, "--if-ready", "--force").exit_code == 0
    assert state(root)["turn"] == 1


@pytest.mark.parametrize(
    ("text", "earlier"),
    [
        (f"turn: 1\nopen: true\n{ATTACK}", 0),
        (f"turn: 1\n{ATTACK}Open: yes   # for now", 0),
        (f"turn: 1\nopen: true\n{ATTACK}outcomes:\n\n# The end\n", 0),
        (f"turn: 1\noutcomes:\n    - {ADJUST}\n\n# Orders\n{ATTACK}open: true\n", 1),
        (f"turn: 1\nopen: true\n{ATTACK}outcomes:\n- {ADJUST}", 1),
        (f"turn: 1\nopen: true\noutcomes: [{ADJUST}]   # mine\n{ATTACK}", 1),
        (f"turn: 1\nopen: true\noutcomes: []\n{ATTACK}", 0),
        (f"turn: 1\nopen: true\n{ATTACK}notes: |\n  # A heading\n  Words.\n", 0),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_postponing_adds_one_outcome_and_keeps_the_rest_of_the_file(tmp_path, text, earlier, encoding):
    saved = text.replace("\n", "\r\n") if encoding == "utf-16" else text
    write(campaign(tmp_path, GUARDED), {"turns/001.yaml": saved.encode(encoding)})
    done = flagbridge("next", tmp_path, "--postpone", "--reason", PUT_OFF["reason"])
    assert done.exit_code == 0, done.output
    assert outcomes(tmp_path)[earlier:] == [PUT_OFF]
    assert (state(tmp_path)["open"], state(tmp_path)["pending"]) == (False, ["Tarn"])
    data = (tmp_path / "turns/001.yaml").read_bytes()
    assert data.startswith(codecs.BOM_UTF16) == (encoding == "utf-16")
    kept = [line for line in saved.splitlines(True) if not line.lower().startswith(("open", "outcomes: ["))]
    assert [line for line in kept if line not in data.decode(encoding)] == []
    assert "Flu: #2, again" in text_of(tmp_path, "turns/001.html")


def test_a_file_that_cannot_be_edited_is_left_alone_and_the_gm_is_told_what_to_write(tmp_path):
    flow = yaml.safe_dump(
        yaml.safe_load(f"turn: 1\nopen: true\n{ATTACK}"), default_flow_style=True, width=999
    )
    before = contents(write(campaign(tmp_path, GUARDED), {"turns/001.yaml": flow}))
    done = flagbridge("next", tmp_path, "--postpone")
    assert (done.exit_code, contents(tmp_path)) == (1, before)
    assert "add {postpone: Tarn" in done.stderr


def test_where_anyone_may_intercept_the_gm_must_say_that_nobody_will(tmp_path):
    root = campaign(
        tmp_path,
        LANES,
        "orders: {NAC: [{move: Home Fleet, to: Tarn}]}",
        "open: true\norders: {ESU: [{move: Red Fleet, to: Tarn}]}",
    )
    assert "may try to intercept" in flagbridge("next", root).stdout
    assert state(root)["open"]
    flagbridge("next", root, "--force")
    assert not state(root)["open"]


@pytest.mark.parametrize(
    ("setup", "turns", "said"),
    [
        (LANES, [], "no turn is open"),
        (
            replaced(TABLETOP, {"at: East": "at: Wick"}),
            ["open: true\norders: {Red: [{move: West, to: Wick}]}"],
            "cannot be put off",
        ),
    ],
)
def test_postponing_is_refused_where_it_means_nothing(tmp_path, setup, turns, said):
    before = contents(campaign(tmp_path, setup, *turns))
    done = flagbridge("next", tmp_path, "--postpone")
    assert (done.exit_code, said in done.stderr, contents(tmp_path)) == (2, True, before)
