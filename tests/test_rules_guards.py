"""What `next` is given to write for a jump-lanes turn: the guards' attempts, and battles to put off."""

import pytest
import yaml

from flagbridge import games, pipeline
from flagbridge.chronicle.views import View
from support import PROJECT, campaign_files, write

SETUP = yaml.safe_load((PROJECT / "tests/cases/jump_lanes/guards.yaml").read_bytes())["setup"]
DRAFTS = games.load("jump-lanes").drafts
PROBE = "{move: Raiders, to: Vega}, {move: Scouts, to: Vega}"


def turn(nac, esu=PROBE, outcomes=(), more="open: true"):
    written = yaml.safe_dump({"outcomes": list(outcomes)})
    return f"orders: {{NAC: [{nac}], ESU: [{esu}]}}\n{written}{more}\n"


def played(root, *turns):
    chronicle, problems = pipeline.check(write(root, campaign_files(SETUP, turns)))
    assert problems == []
    return chronicle


def rolls(root, *turns, die=lambda label: 6):
    return DRAFTS.rolls(played(root, *turns).now, die)


@pytest.mark.parametrize(
    ("turns", "attempts"),
    [
        ([turn("")], []),
        ([turn("{guard: Picket}")], ["Picket: Scouts", "Picket: Raiders"]),
        ([turn("{guard: Picket, up_to: 1}")], ["Picket: Scouts"]),
        ([turn("{guard: Picket, up_to: 2}")], ["Picket: Scouts", "Picket: Raiders"]),
        ([turn("{guard: Picket}", "", more=""), turn("{stand_down: Picket}")], []),
        ([turn("{move: Home Fleet, to: Vega}, {guard: Home Fleet}")], []),
        ([turn("{guard: Picket}, {move: Home Fleet, to: Vega}, {merge: Home Fleet, into: Picket}")], []),
        ([turn("{guard: Picket}", "{move: Scouts, to: Vega, zone: inner}")], []),
        (
            [turn("{guard: Picket}, {move: Picket, zone: rim}", "{move: Scouts, to: Vega, zone: inner}")],
            ["Picket: Scouts"],
        ),
        ([turn("{guard: Picket}", more="open: true\nalliances: [[NAC, ESU]]")], []),
        (
            [turn("", "{move: Scouts, to: Vega}", more=""), turn("{guard: Picket}", "{guard: Scouts}")],
            ["Picket: Scouts", "Scouts: Picket", "Scouts: Carriers"],
        ),
        (
            [
                turn(
                    "{guard: Carriers, fighters: standard}",
                    "",
                    [{"damage": "Hermes", "fighters": 0, "reason": "A mine"}],
                    more="",
                ),
                turn(""),
            ],
            [],
        ),
    ],
    ids=[
        "no guard",
        "every enemy fleet",
        "up to a size",
        "of just that size",
        "stood down",
        "only just arrived",
        "joined by ships that jumped",
        "in one inner system",
        "from the rim",
        "allies",
        "two guards",
        "its fighters lost",
    ],
)
def test_who_rolls_against_whom(tmp_path, turns, attempts):
    found = [f"{each['by']}: {each['intercept']}" for each in rolls(tmp_path, *turns)]
    assert sorted(found) == sorted(attempts)


def test_the_rolls_are_legal_together_and_are_not_asked_for_twice(tmp_path):
    guards = "{guard: Picket}, {guard: Carriers, fighters: standard, endurance: 2}, {guard: Vega High}"
    orders = guards, f"{PROBE}, {{rename: Scouts, to: Picket}}"
    rolled = rolls(tmp_path, turn(*orders), die=lambda label: 6 if label.startswith("roll") else 1)
    dice = {"intercept": "ESU/Picket", "roll": 6, "evasion": 1}
    assert rolled[::2] == [
        dice | {"by": "NAC/Picket"},
        dice | {"by": "Carriers", "fighters": "standard", "endurance": 2},
        dice | {"by": "Vega High", "fighters": "fast"},
    ]
    now = played(tmp_path, turn(*orders, rolled)).now
    assert [len(battle.interceptions) for battle in now.due] == [6]
    assert DRAFTS.rolls(now, len) == []


def test_a_new_name_or_new_terms_roll_the_same_dice(tmp_path):
    def labels(*orders):
        asked = []
        rolls(tmp_path, turn(*orders), die=lambda label: asked.append(label) or 1)
        return asked

    first = labels("{guard: Picket}")
    assert len(set(first)) == 4
    renamed = (
        "{rename: Picket, to: Watch}, {guard: Watch, up_to: 5}",
        f"{PROBE}, {{rename: Scouts, to: Eyes}}",
    )
    assert labels(*renamed) == first


def test_under_the_house_rule_no_turn_waits_for_an_answer(tmp_path):
    assert DRAFTS.openings(played(tmp_path, turn("{guard: Picket}")).now)
    ruled = turn("{guard: Picket}", more="open: true\nchanges: {house_rules: {guards_only: true}}")
    now = played(tmp_path, ruled).now
    assert DRAFTS.openings(now) == []
    assert len(DRAFTS.rolls(now, len)) == 2


def test_every_battle_that_is_due_can_be_put_off_and_keeps_its_address(tmp_path):
    orders = (
        "{guard: Picket}, {move: Home Fleet, to: Tarn, zone: inner}",
        "{move: Raiders, to: Vega, zone: inner}, {move: Scouts, to: Vega}",
    )
    caught = [{"intercept": "Scouts", "by": "Picket", "roll": 6, "evasion": 1}]
    due = played(tmp_path, turn(*orders, caught)).now
    put_off = DRAFTS.postponements(due, "No table")
    assert put_off == [{"postpone": place, "reason": "No table"} for place in ("Vega", "Tarn")]

    closed = turn(*orders, caught + put_off, more="")
    chronicle = played(tmp_path, closed, turn("", ""))
    kinds = {battle.id: battle.kind for battle in due.due}
    assert sorted(kinds.values()) == ["inner", "inner", "intercept"]
    assert [{battle.id: battle.kind for battle in each.due} for each in chronicle.positions[1:]] == [
        kinds
    ] * 2
    assert DRAFTS.rolls(chronicle.now, len) == []
    assert DRAFTS.postponements(chronicle.now, "No table") == put_off
    seen = pipeline.view_of(chronicle, View(faction="ESU")).positions
    assert {battle.id for battle in seen[1].due} == {battle.id for battle in seen[2].due}

    fought = played(tmp_path, closed, turn("", "", [{"battle": "Vega", "winner": "NAC"}])).now
    assert [kinds[battle.id] for battle in fought.battles] == ["intercept"]
