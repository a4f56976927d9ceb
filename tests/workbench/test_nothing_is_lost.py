"""Steps that a GM may well take, and that must lose no order, link or file."""

from functools import partial

import pytest
from desk import LANES, TABLETOP, campaign, problems, receive, state, text_of

from flagbridge.source import invitations
from processes import CONTEXT, Command, wait_at
from support import contents, flagbridge, replaced, write

MOVE = "orders:\n- {move: Home Fleet, to: Tarn}\n"
PASS = "orders: []"
BUILD = "orders:\n- {build: Nail, design: Harrison}\n"
BOTH_LEAVE = (
    "orders: {Red: [{depart: Spear, from: West, ships: [Lance 1]}],"
    " Blue: [{depart: Dart, from: East, ships: [Pike 1]}]}"
)


def statuses(root, *messages):
    return [receive(root, *message).exit_code for message in messages]


def test_late_orders_go_to_their_own_turn_in_a_campaign_that_starts_late(tmp_path):
    root = campaign(tmp_path, LANES + "first_turn: 3\n", "turn: 3", "turn: 4", "turn: 5")
    write(root, {"turns/005-nac.yaml": "{turn: 5, faction: NAC, orders: [{spend: 5, reason: Tea}]}"})
    before = contents(root)
    assert statuses(root, ("NAC", f"turn: 2\n{MOVE}", "--force"), ("NAC", f"turn: 5\n{MOVE}")) == [1, 2]
    assert statuses(root, ("NAC", f"turn: 3\n{MOVE}"), ("NAC", f"turn: 3\n{MOVE}", "--force")) == [2, 0]
    assert contents(root) == before | {"turns/003-nac.yaml": f"turn: 3\nfaction: NAC\n{MOVE}".encode()}


@pytest.mark.parametrize("first", [1, 11])
def test_the_goes_after_a_recorded_battle_are_taken_and_then_no_battle_is_due(tmp_path, first):
    setup = replaced(TABLETOP, {"at: East": "at: Mid"}) + f"first_turn: {first}\n"
    root = campaign(tmp_path, setup, f"turn: {first}\n{replaced(BOTH_LEAVE, {'East': 'Mid'})}")
    assert statuses(root, ("Red", "orders:\n- {arrive: Spear, at: Mid}")) == [0]
    flagbridge("next", root)
    with (root / f"turns/{first + 1:03}.yaml").open("a") as file:
        file.write("  - {battle: Mid, winner: Blue, losses: {Red: {destroyed: [Lance 1]}}}\n")
    last_go = receive(root, "Blue", "orders:\n- {arrive: Dart, at: East}")
    assert last_go.exit_code == 0, last_go.output
    assert "no battle is due" in last_go.stderr
    assert "Closed" in flagbridge("next", root).stdout


@pytest.mark.parametrize("invited", [True, False])
def test_next_plays_no_turn_for_which_nobody_has_handed_in(tmp_path, invited):
    root = campaign(tmp_path, LANES)
    if invited:
        flagbridge("invite", "NAC", root)
    else:
        assert (receive(root, "NAC", MOVE).exit_code, flagbridge("next", root).exit_code) == (0, 0)
    before, turn = contents(root), state(root)["turn"]
    refused = flagbridge("next", root)
    assert (refused.exit_code, "--force" in refused.stderr, contents(root)) == (2, True, before)
    assert (flagbridge("next", root, "--force").exit_code, state(root)["turn"]) == (0, turn + 1)


def test_new_does_not_advise_playing_a_turn_with_no_orders(tmp_path):
    said = flagbridge("new", tmp_path / "war", "--rules", "jump-lanes").stdout
    assert ("flagbridge invite" in said, "flagbridge next" in said) == (True, False)


@pytest.mark.parametrize("builds", [PASS, BUILD])
def test_builds_that_are_sent_again_are_never_taken_for_a_go(tmp_path, builds):
    root, builds = campaign(tmp_path, TABLETOP, "", ""), f"stage: builds\n{builds}"
    go = "Stage: Go\norders:\n- {move: West, to: Wick}"
    assert statuses(root, ("Red", go), ("Red", builds), ("Blue", builds)) == [1, 0, 0]
    assert statuses(root, ("Red", builds), ("Red", builds, "--force")) == [2, 0]
    assert statuses(root, ("Red", f"stage: builds\n{go.partition(chr(10))[2]}"), ("Red", go)) == [1, 0]
    # Even by force, new builds replace only the old builds.
    assert statuses(root, ("Red", "stage: builds\n" + replaced(BUILD, {"Nail": "Tack"}), "--force")) == [0]
    stored = (root / "turns/003-red.yaml").read_text().partition("orders:\n")[2]
    assert stored == "- {build: Tack, design: Harrison}\n- {move: West, to: Wick}\n"


def test_next_writes_an_arrival_for_a_faction_that_has_sent_only_its_builds(tmp_path):
    root = campaign(tmp_path, TABLETOP, BOTH_LEAVE, "")
    assert statuses(root, ("Red", BUILD), ("Blue", PASS)) == [0, 0]
    result = flagbridge("next", root)
    assert (result.exit_code, "Red's Spear must arrive" in result.stderr) == (0, True), result.stderr
    assert problems(root) == []
    after = state(root)
    assert [fleet["name"] for fleet in after["fleets"] if fleet["system"] is None] == []
    assert (after["turn"], "Nail" in [ship["name"] for ship in after["ships"]]) == (3, True)


def test_a_faction_that_joins_on_a_collecting_turn_has_a_link_a_form_and_a_brief(tmp_path):
    joining = (
        "collecting: true\ntitle: Not yet\nchanges:\n  factions: [{name: FSE, treasury: 321}]\n"
        "  fleets: [{name: Raid, faction: FSE, at: Vega, zone: rim, ships: [{name: Alize, design: Huron}]}]"
    )
    root = campaign(tmp_path, LANES, "", joining)
    link = flagbridge("invite", "FSE", root).stdout.strip()
    assert (flagbridge("build", root).stderr, flagbridge("briefs", root).exit_code) == ("", 0)
    assert "Orders for turn 2" in (root / "site" / link).read_text()
    assert (root / "briefs/fse.zip").exists()
    # Its Huron costs 6 to keep, and it holds no planet.
    assert "To spend: 315" in flagbridge("next", root, "--as", "FSE").stdout
    assert receive(root, "FSE", "orders:\n- {move: Raid, to: Zarya}").exit_code == 0
    pages = " ".join(text_of(root, page, faction="FSE") for page in ("index.html", "turns/002.html"))
    assert [words in pages for words in ("Move Raid, to Zarya", "Not yet", "Valiant")] == [True, False, False]


def test_import_replaces_a_file_only_by_force(tmp_path):
    root = write(campaign(tmp_path, LANES), {"ships.csv": "name,mass,npv,thrust\nPicket,20,68,6\n"})
    words, before = ("import", root / "ships.csv", "--out", root / "content/campaign.yaml"), contents(root)
    assert (flagbridge(*words).exit_code, contents(root)) == (2, before)
    assert flagbridge(*words, "--force").exit_code == 0
    assert "Picket" in (root / "content/campaign.yaml").read_text()


def at_once(*commands):
    """Each waits until all can start together."""
    gate = CONTEXT.Barrier(len(commands))
    started = [Command(*each.split(), before=partial(wait_at, gate)) for each in commands]
    return sorted(each.ending()[0] for each in started)


def test_commands_at_once_take_turns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    root = write(campaign(tmp_path, LANES), {"nac.txt": f"turn: 1\n{MOVE}"})
    sent = at_once("invite NAC", "invite ESU", *["receive nac.txt --from NAC"] * 2)
    assert (sent, set(invitations.read(root))) == ([0, 0, 0, 2], {"nac", "esu"})
    assert at_once("next", "next", "next") == [0, 2, 2]
    written = {"private-links.yaml", "turns/001.yaml", "turns/001-nac.yaml"}
    assert contents(root).keys() - {"replies.yaml"} == {"content/campaign.yaml", "nac.txt", *written}
