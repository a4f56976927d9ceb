import json
import os

import pytest
from desk import CLASSIC, LANES, campaign, commit, edit, git, needs_git

from support import contents, flagbridge, replaced, write

pytestmark = needs_git

BUILD = "orders:\n  NAC: [{build: Swift, design: Ticonderoga, at: Albion}, {move: Home Fleet, to: Tarn}]\n"
BATTLE = """\
orders:
  ESU: [{move: Red Fleet, to: Tarn, zone: inner}]
outcomes:
  - {battle: Tarn, winner: NAC, losses: {NAC: {damaged: {Alert: 2}}}}
"""


@pytest.fixture(autouse=True)
def no_other_repository(tmp_path, monkeypatch):
    for variable in [key for key in os.environ if key.startswith("GIT_")]:
        monkeypatch.delenv(variable)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))


@pytest.fixture
def war(tmp_path):
    return commit(campaign(tmp_path, LANES, BUILD, BATTLE, "", ""))


def diff(root, *words):
    return json.loads(flagbridge("diff", root, "--json", *words).stdout)


def changes(root, kind, *words):
    found = diff(root, *words)["changes"]
    return [(each["turn"], each["name"], each["was"], each["now"]) for each in found if each["kind"] == kind]


def test_an_edit_that_changes_no_result_says_so_and_nothing_is_written(war):
    edit(war / "turns/001.yaml", "orders:", "title: Spring\norders:")
    before = contents(war)
    result = flagbridge("diff", war)
    assert result.exit_code == 0
    assert "No result changes, up to the end of turn 4." in result.stdout
    assert contents(war) == before


def test_another_winner_changes_control_treasuries_and_fates(war):
    edit(
        war / "turns/002.yaml",
        "NAC, losses: {NAC: {damaged: {Alert: 2}}}",
        "ESU, losses: {NAC: {destroyed: [Valiant]}}",
    )
    assert changes(war, "control") == [(2, "Tarn", "NAC", "ESU")]
    # Tarn makes 80, and the Valiant's upkeep was 6. NAC had 91 after turn 1, and gained 188 a turn.
    assert changes(war, "treasury") == [
        (3, "NAC", 467, 393),
        (3, "ESU", 282, 362),
        (4, "NAC", 655, 507),
        (4, "ESU", 376, 536),
    ]
    assert (2, "Valiant (NAC)", "in service with NAC, worth 167", "destroyed on turn 2") in changes(
        war, "ship"
    )
    assert changes(war, "officer") == [(2, "Ada Lund (NAC)", "admiral, serving", "admiral, killed")]
    assert changes(war, "strength") == [(2, "Home Fleet (NAC)", 2, 1)]
    result = flagbridge("diff", war)
    assert result.exit_code == 0
    assert "control   Tarn: NAC -> ESU" in result.stdout
    assert "treasury  NAC: 467 -> 393 (-74)" in result.stdout


def test_a_steady_gap_is_given_where_it_starts_and_at_the_end(war):
    edit(war / "turns/001.yaml", "orders:", "outcomes: [{adjust: ESU, points: 10}]\norders:")
    assert changes(war, "treasury") == [(1, "ESU", 94, 104), (4, "ESU", 376, 386)]


def test_a_difference_that_ends_is_said_to(war):
    edit(war / "turns/001.yaml", "orders:", "outcomes: [{adjust: ESU, points: 10}]\norders:")
    edit(war / "turns/003.yaml", "turn: 3", "turn: 3\noutcomes: [{adjust: ESU, points: -10}]")
    assert changes(war, "treasury") == [(1, "ESU", 94, 104), (3, "ESU", 282, 282)]
    assert "ESU: 282, the same again" in flagbridge("diff", war).stdout


def test_an_entry_that_is_no_longer_legal_is_shown_after_the_changes(war):
    edit(war / "turns/001.yaml", ", {move: Home Fleet, to: Tarn}", "")
    result = flagbridge("diff", war)
    assert result.exit_code == 1
    assert result.stdout.index("at Tarn (inner) -> at Albion (inner)") < result.stdout.index(
        "Turn 2 is no longer legal"
    )
    found = diff(war)
    assert found["compared"] == 1
    assert [(each["code"], each["file"]) for each in found["problems"]] == [
        ("battle-needless", "turns/002.yaml")
    ]


def test_a_stale_tally_does_not_hide_what_follows(tmp_path):
    commit(campaign(tmp_path, LANES, "expect: {ESU: {treasury: 94}}\n", ""))
    edit(tmp_path / "content/campaign.yaml", "production: 100", "production: 110")
    assert changes(tmp_path, "treasury") == [(1, "ESU", 94, 104), (2, "ESU", 188, 208)]
    result = flagbridge("diff", tmp_path)
    assert result.exit_code == 1
    assert "error[expect-failed]" in result.stdout


def test_a_turn_that_cannot_be_read_does_not_hide_earlier_changes(war):
    edit(war / "content/campaign.yaml", "production: 100", "production: 110")
    edit(war / "turns/002.yaml", "orders:", "ordres:")
    assert changes(war, "treasury") == [(1, "ESU", 94, 104)]
    assert [each["code"] for each in diff(war)["problems"]] == ["unknown-key"]


def test_with_a_faulty_set_up_nothing_is_compared(war):
    edit(war / "content/campaign.yaml", "owner: ESU", "owner: EUS")
    result = flagbridge("diff", war)
    assert result.exit_code == 1
    assert "The campaign has errors" in result.stdout
    assert diff(war)["compared"] is None


def test_errors_in_the_old_revision_only_stop_the_comparison(tmp_path):
    commit(campaign(tmp_path, LANES, "", "orders: {NAC: [{move: Home Fleet, to: Zarya}]}\n"))
    edit(tmp_path / "turns/002.yaml", "Zarya", "Tarn")
    result = flagbridge("diff", tmp_path)
    assert result.exit_code == 0
    assert "At HEAD, turn 2 had errors" in result.stdout


def test_new_and_removed_turns_are_named(war):
    write(war, {"turns/005.yaml": "turn: 5\n"})
    assert "Turn 5 is new." in flagbridge("diff", war).stdout
    for number in (3, 4, 5):
        (war / f"turns/00{number}.yaml").unlink()
    assert "Turns 3 to 4 are gone." in flagbridge("diff", war).stdout
    assert diff(war)["turns"] == {"was": 4, "now": 2}


@pytest.mark.parametrize("revision", ["HEAD~1", "spring", ":/Record the"])
def test_against_takes_any_name_for_a_commit(war, revision):
    first = git(war, "rev-parse", "HEAD").strip()
    git(war, "tag", "-a", "spring", "-m", "Spring")
    edit(war / "turns/002.yaml", "Alert: 2", "Alert: 5")
    git(war, "commit", "-am", "Correct the damage")
    assert diff(war)["changes"] == []
    assert diff(war, "--against", revision)["against"] == first
    ((turn, name, was, now),) = changes(war, "ship", "--against", revision)
    assert (turn, name) == (2, "Alert (NAC)")
    assert was.endswith("2 of 9 hull boxes lost")
    assert now.endswith("5 of 9 hull boxes lost")


def test_a_campaign_in_a_sub_folder_with_a_writeup_and_odd_file_names(tmp_path):
    root = campaign(tmp_path / "our war", LANES, BUILD)
    battle = replaced(BATTLE, {"winner: NAC": "writeup: récit.md, winner: NAC"})
    write(root, {"turns/Zweite Runde ü.YML": f"turn: 2\n{battle}", "content/récit.md": "It rained."})
    commit(tmp_path)
    edit(root / "turns/Zweite Runde ü.YML", "winner: NAC", "winner: draw")
    assert changes(root, "battle") == [(2, "Battle of Tarn", "won by NAC", "drawn")]


def test_a_4000ad_arrival_elsewhere_changes_who_holds_the_stars(tmp_path):
    turns = (
        "orders: {Red: [{depart: Spear, from: West, ships: 5}]}",
        "orders: {Red: [{arrive: Spear, at: Mid}]}",
        "",
    )
    commit(campaign(tmp_path, CLASSIC, *turns))
    edit(tmp_path / "turns/002.yaml", "Mid", "Moor")
    assert changes(tmp_path, "control") == [(2, "Mid", "Red", "nobody"), (2, "Moor", "nobody", "Red")]
    # Mid's resources were worth one more ship on turn 3.
    assert changes(tmp_path, "strength") == [
        (2, "Red at Mid", 5, 0),
        (2, "Red at Moor", 0, 5),
        (3, "Red at West", 12, 11),
    ]
    assert changes(tmp_path, "fleet") == []


def test_a_difference_that_comes_back_is_listed_again(tmp_path):
    out, back = "orders: {Red: [{move: West, to: Wick, ships: 5}]}", "orders: {Red: [{move: Wick, to: West}]}"
    commit(campaign(tmp_path, CLASSIC, out, back, out))
    campaign(tmp_path, CLASSIC, replaced(out, {"5": "4"}), back, replaced(out, {"5": "4"}))
    at_wick = [change for change in changes(tmp_path, "strength") if change[1] == "Red at Wick"]
    assert at_wick == [(1, "Red at Wick", 5, 4), (3, "Red at Wick", 5, 4)]


def refusal(root, *words):
    result = flagbridge("diff", root, *words)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def test_it_says_what_is_lacking_when_there_is_nothing_to_compare_with(tmp_path, monkeypatch):
    campaign(tmp_path, LANES)
    assert "not in a git repository" in refusal(tmp_path)
    git(tmp_path, "init")
    assert "no commit yet" in refusal(tmp_path)
    git(tmp_path, "commit", "--allow-empty", "-m", "Start")
    assert "no campaign in this folder" in refusal(tmp_path)
    assert "no commit `autumn`" in refusal(tmp_path, "--against", "autumn")
    assert "no commit `--all`" in refusal(tmp_path, "--against=--all")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs git" in refusal(tmp_path)
