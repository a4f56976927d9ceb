import re

import pytest
import yaml
from desk import (
    CLASSIC,
    LANES,
    SAMPLES,
    TABLETOP,
    campaign,
    copy_sample,
    edit,
    errors,
    problems,
    state,
    unwrapped,
)

from simulator import RULES, simulate
from support import contents, flagbridge, replaced, write

ATTACK_VEGA = "open: true\norders:\n  NAC: [{move: Home Fleet, to: Vega, zone: inner}]\n"
ATTACK_TARN = """\
open: true
orders:
  NAC: [{move: Home Fleet, to: Tarn}]
  ESU: [{move: Red Fleet, to: Tarn, zone: inner}]
"""


def draft(root):
    """Runs `next`, which must add one file, alter none and leave the campaign legal."""
    before = contents(root)
    result = flagbridge("next", root)
    assert result.exit_code == 0, result.output
    after = contents(root)
    (file,) = after.keys() - before.keys()
    assert after == before | {file: after[file]}
    assert file in result.stdout
    assert errors(root) == []
    assert [each for each in problems(root) if each["file"] == file] == []
    return root / file


def advice(root):
    return unwrapped(draft(root).read_text(encoding="utf-8"))


def try_examples(root):
    """Each faction's commented orders must be legal together. Returns how many there were."""
    path = draft(root)
    text = path.read_text(encoding="utf-8").replace("# open: true", "open: true")
    blocks = [block for block in text.split("\n\n") if "    # - " in block]
    for block in blocks:
        path.write_text(text.replace(block, block.replace("    # - ", "    - ")), encoding="utf-8")
        assert errors(root) == [], block
    path.unlink()
    return text.count("    # - ")


def test_a_long_comment_never_parts_a_name_from_its_figure(tmp_path):
    lines = draft(campaign(tmp_path, LANES)).read_text(encoding="utf-8").splitlines()
    start = next(n for n, line in enumerate(lines) if line.startswith("# Prices"))
    *broken, last = lines[start : lines.index("orders:")]
    assert broken
    assert all(re.search(r"\d,$", line) for line in broken)
    assert last.endswith("Ark Royal 798")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_drafts_and_their_examples_are_legal_in_the_sample_campaigns(tmp_path, sample):
    turns = sorted(copy_sample(sample, tmp_path).glob("turns/*.yaml"))
    for turn in reversed(turns):
        turn.unlink()
        if int(turn.stem) % 4 == 1:
            assert try_examples(tmp_path)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("seed", "turns"), [(1, 2), (2, 5), (3, 8)])
def test_drafts_and_their_examples_are_legal_in_simulated_games(tmp_path, rules, seed, turns):
    assert try_examples(write(tmp_path, simulate(rules, seed, turns)))


def test_a_draft_gives_funds_caps_hulls_moves_and_vacancies(tmp_path):
    order = "orders:\n  NAC: [{build: Hood, design: Victoria, at: Tarn, pay: 70}]\n"
    text = advice(campaign(tmp_path, LANES, order))
    assert "Funds: 312 (121 in hand + 200 income - 9 upkeep)" in text
    assert "Caps: Albion 120, Tarn 80" in text
    assert "Hood (Victoria), building at Tarn: 336 of 406 owed" in text
    assert "# - {fund: Hood, pay: 80}" in text
    assert "at Albion (inner), under Ada Lund. Can jump to Vega (neutral, budget 200), Tarn" in text
    assert "Vacancies: 3 commodores, 1 rear admiral\n" in text
    assert yaml.safe_load(text)["orders"] == {"NAC": None, "ESU": None}


def test_a_draft_prices_the_navies_in_use_and_the_campaigns_own_designs(tmp_path):
    designs = """\
designs:
  - {name: Tender, mass: 40, npv: 130, thrust: 2, fighters: 1}
  - {name: Rock, mass: 40, npv: 140, thrust: 0, armour: 6, base: asteroid}
"""
    text = advice(campaign(tmp_path, LANES + designs))
    assert "Prices of NAC designs: Harrison 21, Arapaho 41," in text
    assert "Ark Royal 798" in text
    assert "Prices of your own designs: Rock 94, Tender 148" in text
    assert "Prices of FSE" not in text


def test_one_foreign_ship_does_not_change_the_navy_of_the_example(tmp_path):
    ships = "{name: Kirov, design: Huron}, {name: Boyky, design: Warsaw, count: 2}"
    text = advice(campaign(tmp_path, replaced(LANES, {"{name: Kirov, design: Huron}": ships})))
    # It has 90 after upkeep, which would buy the NAC's Tacoma (81) or its own Novgorod (73).
    assert "{build: New ship, design: Novgorod, at: Zarya}" in text


def test_a_draft_shows_bombardment(tmp_path):
    raid = """\
orders:
  ESU: [{move: Red Fleet, to: Tarn, zone: inner}]
outcomes: [{bombard: Tarn, by: Red Fleet}, {withdraw: Red Fleet}]
"""
    # A Huron's beams are 2, 2, 2, 1 and 1.
    text = advice(campaign(tmp_path, LANES, raid))
    assert "Tarn 72 (bombarded; usually 80)" in text
    assert "Funds: 374 (191 in hand + 192 income - 9 upkeep)" in text


CHASE = """\
orders:
  ESU: [{move: Red Fleet, to: Tarn}]
outcomes:
  - {intercept: Red Fleet, by: Home Fleet, roll: 6, evasion: 1}
"""
GUARD = "orders:\n  NAC: [{move: Home Fleet, to: Tarn}]\n"


def test_a_draft_shows_a_jump_back_and_damage(tmp_path):
    lost = "  - {battle: Tarn, winner: NAC, losses: {NAC: {damaged: {Alert: 4}}}}\n"
    text = advice(campaign(tmp_path, LANES, GUARD, CHASE + lost))
    assert "Red Fleet: 1 ship at Tarn (rim). It must jump back to Zarya" in text
    assert "Alert: 4 of 9 hull boxes lost" in text
    assert "# - {repair: Alert, at: Tarn, pay: 0}" in text


@pytest.mark.parametrize(
    ("rules", "order"),
    [
        ("repair_cost: 5", "{repair: Alert, at: Tarn}"),
        # Tarn makes 80.
        ("repair_cost: 30", "{repair: Alert, at: Tarn, boxes: 2}"),
        ("repair_cost: 30, cap_repairs: false", "{repair: Alert, at: Tarn}"),
    ],
)
def test_a_draft_offers_as_much_of_a_repair_as_can_be_paid_for(tmp_path, rules, order):
    hit = GUARD + "outcomes: [{damage: Alert, hull_lost: 4}]\n"
    root = campaign(tmp_path, LANES + f"house_rules: {{{rules}}}\n", hit)
    try_examples(root)
    assert f"# - {order}" in advice(root)


@pytest.mark.parametrize(
    ("rules", "said", "offered"),
    [("", "put no price on this repair", False), (", system_repair_cost: 7", "A full repair costs 14", True)],
)
def test_a_draft_offers_no_repair_of_systems_for_nothing(tmp_path, rules, said, offered):
    hit = GUARD + "outcomes: [{damage: Alert, thrust: 1, ftl: false}]\n"
    text = advice(campaign(tmp_path, LANES + f"house_rules: {{repair_cost: 5{rules}}}\n", hit))
    assert (said in " ".join(text.split()), "{repair: Alert" in text) == (True, offered)


def test_a_tabletop_draft_leaves_enough_for_its_repair(tmp_path):
    hulk = "{name: Hulk, design: Foch, damage: 70}"
    hit = f"outcomes: [{{reinforce: Tow, faction: Red, at: West, ships: {hulk}}}]"
    root = campaign(tmp_path, TABLETOP, "changes: {house_rules: {repair_cost: 4}}", hit)
    try_examples(root)
    assert "Hulk: 70 of 75 hull boxes lost. A full repair costs 280 # - {repair: Hulk" in " ".join(
        advice(root).split()
    )


def test_names_that_yaml_would_misread_are_quoted(tmp_path):
    setup = replaced(LANES, {"NAC": '"No: 1"', "Home Fleet": '"Force #2, [A]"', "Vega": '"007"'})
    assert try_examples(campaign(tmp_path, setup)) == 6


def test_a_file_that_has_the_name_but_another_turn_is_left_alone(tmp_path):
    write(campaign(tmp_path, LANES), {"turns/002.yaml": "turn: 1\n"})
    assert draft(tmp_path).name == "002-2.yaml"


SORTIE = "orders:\n  Red: [{depart: Spear, from: West, ships: %s}]\n"


def test_a_draft_lists_arrivals_and_production(tmp_path):
    text = advice(campaign(tmp_path, CLASSIC, "", SORTIE % 5))
    assert "Spear: 5 ships on space 1 out of West. Can arrive at Mid (both), Moor" in text
    assert "Production: 1 new ship at West" in text


def test_a_fleet_that_must_arrive_gets_a_stand_in_and_a_warning(tmp_path):
    result = flagbridge("next", campaign(tmp_path, CLASSIC, SORTIE % 5, ""))
    assert "Red's Spear must arrive this turn. Eyot is only a stand-in" in result.stderr
    assert "MUST arrive this turn, at one of East (Blue's home; Blue 15), Eyot" in unwrapped(
        (tmp_path / "turns/003.yaml").read_text()
    )
    assert state(tmp_path)["systems"]["Eyot"]["controller"] == "Red"


def test_a_forced_arrival_among_enemies_leaves_the_turn_open(tmp_path):
    spread = "orders:\n  Blue: [{move: East, to: Eyot, ships: [Pike 1]}]\n"
    draft(campaign(tmp_path, TABLETOP, SORTIE % "[Lance 1]", spread))
    assert (state(tmp_path)["open"], state(tmp_path)["pending"]) == (True, ["Eyot"])


def test_where_overshooting_is_allowed_no_arrival_is_invented(tmp_path):
    setup = replaced(CLASSIC, {"battles: classic": "battles: classic, overshoot: lost"})
    text = advice(campaign(tmp_path, setup, SORTIE % 5, ""))
    assert "Is lost unless it arrives at East" in text
    assert yaml.safe_load(text)["orders"]["Red"] is None


def entries(root):
    """Runs `next` on an open turn, and pastes what it prints at the end of that turn's file."""
    before = contents(root)
    result = flagbridge("next", root)
    assert (result.exit_code, contents(root)) == (0, before)
    path = max(root.glob("turns/*"))
    path.write_text(path.read_text(encoding="utf-8") + result.stdout, encoding="utf-8")
    return path, unwrapped(result.stdout)


def test_an_open_turns_entries_name_both_sides_and_close_it_once_filled_in(tmp_path):
    path, text = entries(campaign(tmp_path, LANES, ATTACK_TARN))
    assert "winner:   # NAC, ESU or draw" in text
    assert "Home Fleet: Valiant (Huron), Alert (Ticonderoga)" in text
    assert "Ada Lund on Valiant" in text
    assert [each["code"] for each in errors(tmp_path)] == ["missing-key"]
    edit(path, "winner:", "winner: ESU")
    edit(path, "destroyed: []", "destroyed: [Alert]")
    edit(path, "open: true\n", "")
    now = state(tmp_path)
    assert now["systems"]["Tarn"]["controller"] == "ESU"
    assert [ship["name"] for ship in now["ships"] if ship["status"] == "destroyed"] == ["Alert"]


def test_a_neutral_needs_its_garrison_first(tmp_path):
    path, text = entries(campaign(tmp_path, LANES, ATTACK_VEGA))
    assert "worth 180 to 200" in text
    edit(path, "design:\n        count: 1", "design: Ticonderoga\n        count: 2")
    edit(path, "winner:", "winner: NAC")
    edit(path, "open: true\n", "")
    assert state(tmp_path)["systems"]["Vega"]["controller"] == "NAC"


@pytest.mark.parametrize("indent", ["", "  ", "    "])
def test_entries_follow_the_outcomes_already_there(tmp_path, indent):
    garrison = f"outcomes:\n{indent}- {{garrison: Vega, ships: [{{design: Ticonderoga, count: 2}}]}}\n"
    path, text = entries(campaign(tmp_path, LANES, ATTACK_VEGA + garrison))
    assert "Ticonderoga 1 (Ticonderoga), Ticonderoga 2" in text
    assert [next(iter(each)) for each in yaml.safe_load(path.read_text())["outcomes"]] == [
        "garrison",
        "battle",
    ]


def test_a_battle_recorded_before_its_garrison_is_not_asked_for_again(tmp_path):
    _, text = entries(campaign(tmp_path, LANES, ATTACK_VEGA + "outcomes:\n  - {battle: Vega, winner: NAC}\n"))
    assert "Move this above the `battle` on line 6" in text
    assert "- battle" not in text


def test_an_interception_asks_for_its_battle(tmp_path):
    _, text = entries(campaign(tmp_path, LANES, GUARD, "open: true\n" + CHASE))
    assert "The intercept battle at Tarn" in text


def test_a_side_with_bases_is_told_that_they_fall_with_it(tmp_path):
    base = """\
designs: [{name: Fort, mass: 40, npv: 140, thrust: 0, base: star}]
bases: [{name: Tarn High, faction: NAC, at: Tarn, design: Fort}]
"""
    _, text = entries(campaign(tmp_path, LANES + base, ATTACK_TARN))
    assert "Bases: Tarn High (Fort)" in text
    assert text.count("list each of its bases") == 1


@pytest.mark.parametrize(
    ("rules", "seed", "turns"), [("jump-lanes", 1, 4), ("jump-lanes", 2, 6), ("tabletop", 1, 8)]
)
def test_every_place_that_is_pending_gets_an_entry(tmp_path, rules, seed, turns):
    pending = state(write(tmp_path, simulate(rules, seed, turns, open_turn=True)))["pending"]
    printed = flagbridge("next", tmp_path).stdout
    assert pending
    assert {yaml.safe_load(place) for place in re.findall(r"- battle: (.+)", printed)} == set(pending)


@pytest.mark.parametrize(
    ("turn", "status", "message"),
    [
        ("orders:\n  NAC: [{move: Home Fleet, to: Zarya}]\n", 1, "no-lane"),
        ("outcomes: [{end: agreed}]", 2, "ended on turn 1"),
    ],
)
def test_nothing_is_drafted_after_an_error_or_the_end(tmp_path, turn, status, message):
    before = contents(campaign(tmp_path, LANES, turn))
    result = flagbridge("next", tmp_path)
    assert (result.exit_code, contents(tmp_path)) == (status, before)
    assert message in result.stderr
