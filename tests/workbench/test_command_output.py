"""What scripts and terminals get: exit statuses, JSON, colour, annotations, `state` and `explain`."""

import json
import os
import subprocess
import sys

import pytest
from desk import CLASSIC, LANES, TABLETOP, campaign, on_terminal

from support import CODES, contents, flagbridge, replaced, write

NO_LANE = "orders:\n  NAC:\n    - {move: Home Fleet, to: Zarya}\n"
IDLE_WAIVER = "orders:\n  NAC:\n    - {move: Home Fleet, to: Tarn, waive: no-lane, reason: Agreed}\n"


@pytest.fixture(autouse=True)
def outside_github(monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


@pytest.fixture
def on_github(monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))


@pytest.mark.parametrize(
    ("turn", "words", "status"),
    [
        ("", "check", 0),
        ("", "check --strict", 0),
        (IDLE_WAIVER, "check", 0),
        (IDLE_WAIVER, "check --strict", 1),
        (IDLE_WAIVER, "state", 0),
        (NO_LANE, "check", 1),
        (NO_LANE, "state", 1),
        (NO_LANE, "state --turn 0", 0),
        ("orders: [", "check", 1),
        ("orders: [", "state", 1),
    ],
)
def test_the_status_is_the_same_with_json_which_is_then_all_of_standard_output(
    tmp_path, on_github, turn, words, status
):
    before = contents(campaign(tmp_path, LANES, turn))
    assert flagbridge(*words.split(), tmp_path).exit_code == status
    result = flagbridge(*words.split(), tmp_path, "--json")
    assert result.exit_code == status
    assert ("problems" in json.loads(result.stdout)) == (status == 1 or "check" in words)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "words",
    [
        "check nowhere",
        "check --fast",
        "state --turn 2 --json",
        "state --turn -1",
        "import nothing.csv",
        "schema orders",
        "new war --rules chess",
        "fly",
    ],
)
def test_wrong_usage_is_status_2(tmp_path, monkeypatch, words):
    monkeypatch.chdir(campaign(tmp_path, LANES, ""))
    result = flagbridge(*words.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr


@pytest.mark.parametrize(
    ("turns", "said"),
    [
        ((), "No problems in the set-up.\n"),
        (("", ""), "No problems in 2 turns.\n"),
        (("open: true",), "No problems in 1 turn. Turn 1 is open: `flagbridge status` says what it needs.\n"),
    ],
)
def test_check_says_how_far_it_got(tmp_path, turns, said):
    assert flagbridge("check", campaign(tmp_path, LANES, *turns)).output == said


def test_a_problem_is_shown_under_its_line(tmp_path):
    shown = flagbridge("check", campaign(tmp_path, LANES, NO_LANE)).stderr.splitlines()
    assert shown[0].startswith("error[no-lane]: ")
    assert shown[1:5] == [
        " --> turns/001.yaml:4:30",
        "  |",
        "4 |     - {move: Home Fleet, to: Zarya}",
        "  |                              ^^^^^",
    ]
    assert shown[-1] == "1 error"


@pytest.mark.parametrize("command", ["check", "state"])
def test_a_terminal_gets_colour_unless_no_color_is_set(tmp_path, command):
    campaign(tmp_path, LANES, NO_LANE if command == "check" else "")
    assert "\x1b[" in on_terminal(command, tmp_path)[1]
    plain = on_terminal(command, tmp_path, NO_COLOR="1")[1]
    assert "Home Fleet" in plain
    assert "\x1b" not in plain


def test_a_console_that_is_not_utf_8_loses_nothing_from_json_or_an_import(tmp_path):
    write(
        campaign(tmp_path, replaced(LANES, {"Kirov": "Киров"})),
        {"a.csv": "name,mass,npv,thrust\n長城,9,30,4"},
    )

    def run(*words):
        command, env = (
            [sys.executable, "-m", "flagbridge", *words],
            os.environ | {"PYTHONIOENCODING": "ascii"},
        )
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, check=True).stdout

    assert "Киров" in [ship["name"] for ship in json.loads(run("state", "--json"))["ships"]]
    assert "name: 長城" in run("import", "a.csv").decode()


def test_github_gets_an_annotation_with_the_path_from_the_repositorys_root(tmp_path, on_github):
    campaign(tmp_path / "war, 100%", LANES, NO_LANE)
    (line,) = flagbridge("check", tmp_path / "war, 100%").stdout.splitlines()
    _, where, message = line.split("::")
    assert where == "error file=war%2C 100%25/turns/001.yaml,line=4,col=30,endColumn=34,title=no-lane"
    assert "Zarya" in message
    assert "%0Ahint: " in message


def test_a_warning_is_annotated_as_one_and_with_json_on_standard_error(tmp_path, on_github):
    result = flagbridge("check", campaign(tmp_path, LANES, IDLE_WAIVER), "--json")
    assert result.stderr.startswith("::warning file=turns/001.yaml,line=4,")


def test_there_are_no_annotations_elsewhere(tmp_path):
    assert "::" not in flagbridge("check", campaign(tmp_path, LANES, NO_LANE)).output


def summary(root, *words):
    return [" ".join(line.split()) for line in flagbridge("state", root, *words).stdout.splitlines()]


def test_state_sums_up_a_jump_lanes_turn(tmp_path):
    turn = """\
orders:
  NAC: [{build: Hood, design: Victoria, at: Tarn, pay: 70}, {move: Home Fleet, to: Tarn}]
  ESU: [{move: Red Fleet, to: Tarn, zone: inner}]
outcomes: [{battle: Tarn, winner: NAC, losses: {NAC: {damaged: {Alert: 4}}}}]
"""
    assert summary(campaign(tmp_path, LANES, turn, ""), "--turn", 1)[:12] == [
        "Two Shores: the end of turn 1",
        "",
        "Faction Systems Ships Value Income Upkeep Spent Treasury",
        "NAC 2 2 267 200 9 70 121",
        "ESU 1 1 167 100 6 0 94",
        "",
        "NAC",
        "Holds Albion, Tarn",
        "Home Fleet: 2 ships at Tarn (inner), under Ada Lund",
        "Alert: 4 of 9 hull boxes lost",
        "Hood (Victoria), building at Tarn: 336 of 406 owed",
        "Vacancies: 3 commodores, 1 rear admiral",
    ]


def test_state_tells_of_battles_due_and_of_the_end(tmp_path):
    attack = "open: true\norders: {NAC: [{move: Home Fleet, to: Vega, zone: inner}]}"
    assert summary(campaign(tmp_path, LANES, attack))[:2] == [
        "Two Shores: turn 1, still open",
        "A battle is due at Vega, between NAC and Neutral.",
    ]
    assert "The campaign is over, won by NAC." in summary(
        campaign(tmp_path, LANES, "outcomes: [{end: agreed}]")
    )


def test_state_has_only_the_figures_of_a_4000ad_game(tmp_path):
    assert "Faction Stars Ships Value Income Spent Stockpile" in summary(campaign(tmp_path, TABLETOP))
    lines = summary(campaign(tmp_path, CLASSIC, "orders: {Red: [{depart: Spear, from: West, ships: 5}]}"))
    assert "Faction Stars Ships Income" in lines
    assert "Spear: 5 ships on space 1 out of West; next turn it can arrive at Mid or Moor" in lines


def test_explain_lists_every_code_and_gives_each_ones_rule():
    listed = flagbridge("explain").stdout
    for code, about in CODES.items():
        assert f"  {code}: " in listed
        assert about.rule in flagbridge("explain", code).stdout


@pytest.mark.parametrize("written", ["no-lane", "No_Lane", "[no-lane]", "error[no-lane]:"])
def test_explain_takes_a_code_as_it_was_pasted_and_says_how_to_waive_it(written):
    assert "`waive: no-lane`" in flagbridge("explain", written).stdout


def test_explain_knows_what_cannot_be_waived_and_suggests_the_nearest_code():
    assert "cannot be waived" in flagbridge("explain", "overpaid").stdout
    result = flagbridge("explain", "planet-cup")
    assert result.exit_code == 2
    assert "did you mean `planet-cap`?" in result.stderr
