"""4000 A.D., received one go at a time."""

from desk import CLASSIC, TABLETOP, campaign, edit, problems, receive, state, text_of

from support import flagbridge, replaced

PASS = "orders: []"
RED_LEAVES = "orders: {Red: [{depart: Spear, from: West, ships: [Lance 1]}]}"
BOTH_LEAVE = RED_LEAVES[:-1] + ", Blue: [{depart: Dart, from: East, ships: [Pike 1]}]}"
BUILD = "- {build: Nail, design: Harrison}\n"
HOP = "- {move: West, to: Wick, ships: [Nail]}\n"


def statuses(root, *messages):
    return [receive(root, *message).exit_code for message in messages]


def test_goes_are_taken_in_order_and_shown_to_the_other_players(tmp_path):
    root = campaign(tmp_path, CLASSIC)
    assert "It is Red's go" in receive(root, "Blue", PASS).stdout
    assert receive(root, "Red", "orders:\n- {depart: Spear, from: West, ships: 4}").exit_code == 0
    assert state(root)["turn"] == 0
    assert "4 ships from West" not in text_of(root, "index.html")
    front, turn = (text_of(root, page, faction="Blue") for page in ("index.html", "turns/001.html"))
    assert "4 ships from West" in front
    assert "The next go is for Blue" in front
    assert "Spear" not in front + turn
    assert "Its go is still to come" in turn
    assert "Held its positions" not in turn
    assert statuses(root, ("Blue", PASS), ("Blue", PASS)) == [0, 2]
    assert flagbridge("next", root).stderr == ""
    assert (state(root)["turn"], state(root)["open"]) == (1, False)


def test_builds_come_first_and_share_a_file_with_the_go(tmp_path):
    root = campaign(tmp_path, TABLETOP, "", "")
    assert "builds come first" in receive(root, "Red", f"orders:\n{BUILD}{HOP}").stdout
    assert statuses(root, ("Red", f"orders:\n{BUILD}"), ("Red", f"orders:\n{HOP}"), ("Blue", PASS)) == [
        0,
        1,
        0,
    ]
    # The same builds again are no pass, and other builds are too late.
    other = f"orders:\n{replaced(BUILD, {'Nail': 'Tack'})}- {{move: West, to: Wick}}"
    assert statuses(root, ("Red", f"orders:\n{BUILD}"), ("Red", other)) == [2, 2]
    edit(root / "turns/003-red.yaml", "Harrison}", "Harrison, gm_note: hush}")
    result = receive(root, "Red", f"orders:\n{HOP}")
    assert (result.exit_code, "hush" in result.output) == (0, False)
    stored = (root / "turns/003-red.yaml").read_text()
    assert stored == f"turn: 3\nfaction: Red\norders:\n{replaced(BUILD, {'}': ', gm_note: hush}'})}{HOP}"
    assert "Blue has not handed in" in flagbridge("next", root).stderr
    assert {"system": "Wick", "ships": ["Nail"]}.items() <= state(root)["fleets"][1].items()


def test_the_last_to_build_may_send_the_first_go_with_its_builds(tmp_path):
    root = campaign(tmp_path, TABLETOP, "", "")
    assert statuses(root, ("Blue", PASS), ("Red", f"orders:\n{BUILD}{HOP}"), ("Blue", PASS)) == [0, 0, 0]


def test_play_pauses_for_a_battle_and_then_for_the_next_go(tmp_path):
    root = campaign(
        tmp_path, replaced(TABLETOP, {"at: East": "at: Mid"}), replaced(BOTH_LEAVE, {"East": "Mid"})
    )
    assert "a battle is due" in receive(root, "Red", "orders:\n- {arrive: Spear, at: Mid}").stderr
    dart = "orders:\n- {arrive: Dart, at: East}"
    assert "A battle must be fought" in receive(root, "Blue", dart).stdout
    assert "holds" not in flagbridge("next", root).stderr
    assert state(root)["pending"] == ["Mid"]
    assert "On turn 2 it must come out" in text_of(root, "turns/002.html", faction="Blue")

    with (root / "turns/002.yaml").open("a") as file:
        file.write("  - {battle: Mid, winner: Blue, losses: {Red: {destroyed: [Lance 1]}}}\n")
    assert problems(root) == []
    assert "waits for the go of Blue" in flagbridge("next", root).stderr
    assert "Dart must arrive" in receive(root, "Blue", PASS).stdout
    assert receive(root, "Blue", dart).exit_code == 0
    assert "Closed" in flagbridge("next", root).stdout
    assert [fleet["system"] for fleet in state(root)["fleets"]] == ["West", "Mid", "East"]


def test_where_the_gm_types_the_goes_one_that_is_left_out_holds_but_can_still_be_received(tmp_path):
    root = campaign(tmp_path, TABLETOP, BOTH_LEAVE, "open: true\norders: {Red: [{arrive: Spear, at: Mid}]}")
    assert state(root)["fleets"][-1]["warp"]["space"] == 2
    assert statuses(root, ("Red", PASS), ("Blue", "orders:\n- {arrive: Dart, at: Moor}")) == [2, 0]
    assert "Moor" in [fleet["system"] for fleet in state(root)["fleets"]]


def test_the_reply_does_not_tell_what_another_player_has_named_its_fleet_or_ships(tmp_path):
    replies = set()
    for name in ("Dart", "Bolt"):
        setup, turn = replaced(TABLETOP, {"Pike": name}), replaced(BOTH_LEAVE, {"Dart": name, "Pike": name})
        root = campaign(tmp_path / name, setup, turn)
        replies.add(receive(root, "Red", "orders:\n- {arrive: Dart, at: Mid}\n- {scrap: Dart 2}").stdout)
    [reply] = replies
    assert "no fleet named Dart" in reply
    assert "no ship named Dart 2" in reply
