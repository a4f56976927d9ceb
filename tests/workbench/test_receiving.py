"""`receive`, order files and `next`, in a jump-lanes campaign."""

import json

import pytest
from desk import LANES, campaign, commit, edit, errors, needs_git, problems, receive, state, text_of

from flagbridge import pipeline
from support import contents, flagbridge, replaced, write

HEADING = "turn: 1\nfaction: NAC\norders:\n"
MOVE = "- {move: Home Fleet, to: Tarn}\n"
BUILD = '- {build: "Hope, Again", design: Huron, at: Albion, pay: 20}\n'
CLEAN = HEADING + MOVE + BUILD
FILE = "turns/001-nac.yaml"


@pytest.fixture
def root(tmp_path):
    return campaign(tmp_path / "campaign", LANES)


def where(root, fleet):
    return next(each["system"] for each in state(root)["fleets"] if each["name"] == fleet)


def test_orders_are_stored_and_not_played_until_the_gms_file_is_written(root):
    result = receive(root, "NAC", CLEAN)
    assert result.exit_code == 0
    assert "move Home Fleet, to Tarn" in result.stdout
    assert "waits for the orders of ESU" in result.stderr
    assert (root / FILE).read_text() == CLEAN
    assert (state(root)["turn"], where(root, "Home Fleet")) == (0, "Albion")

    assert "ESU has not handed in, and holds" in flagbridge("next", root).stderr
    assert problems(root) == []
    now = state(root)
    assert (now["turn"], now["open"], where(root, "Home Fleet")) == (1, False, "Tarn")
    assert now["factions"]["NAC"]["treasury"] == 200 - 9 - 20


ROCK = "designs: [{name: Rock, mass: 10, npv: 40, thrust: 0, base: asteroid}]\n"
SECRETS = {
    "names": ("[{name: Kirov, design: Huron}]", "[{name: Hammer, design: Huron}]"),
    "fleet": ("Red Fleet", "Hammer"),
    "holder": ("alliances: []", "outcomes: [{give: Vega, to: ESU}]"),
    "base": ("bases: []", "bases: [{name: Eye, faction: ESU, design: Rock, at: Zarya, body: Io, facing: 3}]"),
    "officer": ("officers:\n", "officers:\n  - {name: Hammer, faction: ESU, rank: admiral}\n"),
    "orders": ("orders: []", "orders: [{move: Nobody, to: Vega}]"),
}
# For each secret, the orders that would find it out.
PROBES = {
    "names": "{scrap: Hammer}",
    "fleet": "{move: Hammer, to: Tarn}",
    "holder": "{build: A, design: Huron, at: Vega, pay: 1}",
    "base": "{build: B, design: Rock, at: Zarya, body: Io, facing: 3}",
    "officer": "{promote: Hammer}",
    "orders": "{scrap: Nobody}",
}


@pytest.mark.parametrize("secret", SECRETS)
def test_a_changed_secret_leaves_the_reply_unchanged(tmp_path, secret):
    files = {
        "content/campaign.yaml": replaced(LANES, {"production: 20,": "production: 20, defended: false,"})
        + f"{ROCK}bases: []\n",
        "turns/001.yaml": "turn: 1\nalliances: []\n",
        "turns/002-esu.yaml": "turn: 2\nfaction: ESU\norders: []\n",
    }
    changed = {file: text.replace(*SECRETS[secret]) for file, text in files.items()}
    assert changed != files
    probe = f"orders:\n- {PROBES[secret]}"
    legal = 'orders:\n- {transfer: Alert, into: Hammers, note: "[[Hammer]]"}\n'
    replies = [
        [(result.exit_code, result.stdout) for result in (receive(root, "NAC", m) for m in (probe, legal))]
        for root in (write(tmp_path / "a", files), write(tmp_path / "b", changed))
    ]
    assert replies[0] == replies[1]
    assert [status for status, _ in replies[0]] == [1, 0]


@pytest.mark.parametrize(
    ("cost", "pay", "status"),
    [("", ", pay: 0", 1), ("", "", 1), (3, ", pay: 11", 1), (3, ", pay: 12", 0), (3, "", 0)],
)
def test_a_repair_is_taken_only_at_the_repair_cost(tmp_path, cost, pay, status):
    setup = f"{LANES}house_rules:\n  repair_cost: {cost}\n"
    root = campaign(
        tmp_path, replaced(setup, {"Valiant, design: Huron": "Valiant, design: Huron, damage: 4"})
    )
    result = receive(root, "NAC", f"orders:\n- {{repair: Valiant, at: Albion{pay}}}")
    assert (result.exit_code, "Only the GM" in result.stdout) == (status, bool(status))


def test_only_force_replaces_orders_or_changes_a_played_turn(root):
    receive(root, "NAC", CLEAN)
    assert receive(root, "NAC", HEADING + MOVE).exit_code == 2
    assert receive(root, "NAC", HEADING + "- {scrap: Nobody}", "--force").exit_code == 1
    assert (root / FILE).read_text() == CLEAN
    assert receive(root, "NAC", HEADING + MOVE, "--force").exit_code == 0
    assert contents(root / "turns") == {"001-nac.yaml": (HEADING + MOVE).encode()}

    flagbridge("next", root)
    late = "turn: 1\nfaction: ESU\norders:\n- {scrap: Kirov}\n"
    assert "has been played" in receive(root, "ESU", late).stdout
    assert receive(root, "ESU", late, "--force").exit_code == 0
    assert [fleet["name"] for fleet in state(root)["fleets"]] == ["Home Fleet"]
    assert receive(root, "Nobody", late).exit_code == 2


def test_orders_in_two_places_are_an_error_that_names_both(root):
    write(root, {FILE: CLEAN, "turns/001.yaml": "turn: 1\norders: {NAC: []}\n"})
    assert problems(root) == []
    edit(root / "turns/001.yaml", "[]", "[{scrap: Alert}]")
    [error] = errors(root)
    assert FILE in error["message"]
    assert "turns/001.yaml" in error["message"]


@pytest.mark.parametrize(
    "text",
    [HEADING + "- {scrap: Nobody}", HEADING + "- {scarp: Alert}", CLEAN[:-5], replaced(CLEAN, {"1": "7"})],
)
def test_an_error_in_orders_that_are_not_played_stops_only_check_and_next(root, text):
    write(root, {FILE: text})
    assert [error["file"] for error in errors(root)] == [FILE]
    statuses = [flagbridge(command, root).exit_code for command in ("check", "next", "state", "build")]
    assert statuses == [1, 1, 0, 0]


def test_a_collecting_turn_is_not_played_but_its_changes_can_be_ordered_against(root):
    lane = "changes: {systems: [{name: Nova, production: 0, lanes: [Albion]}]}"
    write(root, {"turns/001.yaml": f"turn: 1\ncollecting: true\n{lane}\n"})
    assert receive(root, "NAC", "orders:\n- {move: Home Fleet, to: Nova}").exit_code == 0
    assert state(root)["turn"] == 0
    assert flagbridge("next", root).exit_code == 0
    assert (root / "turns/001.yaml").read_text() == f"turn: 1\n{lane}\n"
    assert where(root, "Home Fleet") == "Nova"


def test_the_front_page_says_who_has_handed_in_and_shows_only_its_readers_orders(root):
    write(root, {"turns/001.yaml": "turn: 1\norders_due: Friday at 8\n"})
    receive(root, "NAC", replaced(CLEAN, {"turn: 1": "turn: 2"}))
    for view, shown in (
        ({}, False),
        ({"faction": "ESU"}, False),
        ({"faction": "NAC"}, True),
        ({"gm": True}, True),
    ):
        page = text_of(root, "index.html", **view)
        assert "Due: Friday at 8. Handed in: NAC. Still to come: ESU." in page
        assert ("Hope, Again" in page) == shown
    edit(root / "content/campaign.yaml", "rules:", "publish_delay: 1\nrules:")
    assert "Handed in" not in text_of(root, "index.html")


def test_an_interception_is_offered_to_the_gm_and_to_the_faction_that_could_try_it(root):
    campaign(root, LANES, f"orders:\n  NAC:\n  {MOVE}")
    receive(root, "ESU", "orders:\n- {move: Red Fleet, to: Tarn}")
    assert "may try to intercept" in flagbridge("next", root).stderr
    assert state(root)["open"]
    above_standings, _ = text_of(root, "index.html", faction="NAC").split("Standings")
    assert "Home Fleet can try to intercept 1 ship of ESU" in above_standings
    assert "Red Fleet" not in text_of(root, "index.html", faction="NAC")
    for view in ({}, {"faction": "ESU"}):
        assert "try to intercept" not in text_of(root, "index.html", **view)

    offer = flagbridge("next", root)
    assert "no battle is due" not in offer.stderr
    with (root / "turns/002.yaml").open("a") as file:
        file.write(replaced(offer.stdout.replace("DIE", "6", 1), {"# - ": "- ", "DIE": "1"}))
    assert state(root)["pending"] == ["Tarn"]
    assert "intercept:" not in flagbridge("next", root).stdout
    assert "still open" in receive(root, "NAC", "orders: []").stdout


@needs_git
def test_diff_passes_over_orders_that_are_not_played(root):
    write(commit(root), {FILE: HEADING + "- {scarp: Alert}"})
    result = flagbridge("diff", root, "--json")
    assert (result.exit_code, json.loads(result.stdout)["turns"]) == (0, {"was": 0, "now": 0})


def test_a_preview_follows_an_order_file_of_an_earlier_turn(root):
    write(campaign(root, LANES, "", ""), {FILE: HEADING + MOVE})
    reader, replays = pipeline.new_reader(), pipeline.ReplayCache()
    pipeline.check(root, reader, None, replays)
    replays.advance()
    edit(root / FILE, "Tarn", "Vega")
    chronicle, _ = pipeline.check(root, reader, None, replays)
    assert chronicle.now.fleets[0].system == "vega"
