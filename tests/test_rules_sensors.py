"""What jump-lanes forces learn of each other: arrivals, and sensors and ECM in a briefing."""

import pytest

from flagbridge import pipeline
from support import campaign_files, write

SETUP = """
format: 1
title: An invented campaign
rules: jump-lanes
factions: [{name: NAC}, {name: ESU}, {name: NSL}]
designs:
  - {name: Seer, mass: 40, npv: 150, thrust: 4, sensors: superior, ecm: 1}
  - {name: Fort, mass: 40, npv: 140, thrust: 0, base: star}
systems:
  - {name: Vega, owner: NAC, production: 100, lanes: [Rigel, Wien]}
  - {name: Rigel, owner: ESU, production: 100}
  - {name: Wien, owner: NSL, production: 100}
fleets:
  - {name: Picket, faction: NAC, at: Vega, ships: [{name: Alert, design: Minerva}, {name: Eye, %s}]}
  - {name: Raiders, faction: ESU, at: Rigel, ships: [{name: Kirov, design: Gorshkov, count: 2}]}
  - {name: Kaiser, faction: NSL, at: Wien, ships: [{name: Wolf, design: Falke, fit: enhanced sensors}]}
"""
ATTACK = "open: true\norders:\n  ESU: [{move: Raiders, to: Vega, zone: inner}]\n"
ALLY = "  NSL: [{move: Kaiser, to: Vega, zone: %s}]\nalliances: [[NAC, NSL]]\n"


def played(root, eye, *turns, more=""):
    chronicle, problems = pipeline.play(write(root, campaign_files(SETUP % eye + more, turns)))
    # Some of these ships have sensors to spare.
    assert {problem.code for problem in problems} <= {"no-effect"}
    return chronicle.now


def briefed(root, eye, turn=ATTACK, more=""):
    now = played(root, eye, turn, more=more)
    (battle,) = now.due
    return {now.factions[side.faction].name: side for side in battle.sides}


@pytest.mark.parametrize(
    ("eye", "grade", "clear", "jammed"),
    [
        ("design: Arapaho", "standard", (12, 24, 36), (12, 12, 24)),
        ("design: Arapaho, fit: enhanced sensors", "enhanced", (24, 36, 48), (12, 24, 36)),
        (
            "design: Arapaho, fit: [enhanced sensors, enhanced sensors]",
            "enhanced",
            (24, 36, 48),
            (12, 24, 36),
        ),
        ("design: Arapaho, fit: superior sensors", "superior", (36, 48, 60), (24, 36, 48)),
        ("design: Seer, fit: enhanced sensors", "superior", (36, 48, 60), (24, 36, 48)),
        ("design: Seer, damage: {sensors: standard}", "standard", (12, 24, 36), (12, 12, 24)),
        ("design: Seer, damage: {sensors: []}", "standard", (12, 24, 36), (12, 12, 24)),
        (
            "design: Seer, fit: enhanced sensors, damage: {sensors: enhanced}",
            "enhanced",
            (24, 36, 48),
            (12, 24, 36),
        ),
    ],
)
def test_the_best_sensors_serve_their_side_and_jamming_costs_a_row(eye, grade, clear, jammed, tmp_path):
    sides = briefed(tmp_path, eye)
    assert sides["NAC"].sensors == (grade, clear, jammed)
    assert sides["ESU"].sensors.grade == "standard"


def test_a_bases_sensors_serve_too(tmp_path):
    base = "bases: [{name: Keep, faction: NAC, at: Vega, design: Fort, fit: superior sensors}]"
    assert briefed(tmp_path, "design: Arapaho", more=base)["NAC"].sensors.grade == "superior"


def test_an_ally_in_the_battle_may_share_better_sensors(tmp_path):
    sides = briefed(tmp_path, "design: Arapaho", ATTACK + ALLY % "inner")
    assert (sides["NAC"].sensors.grade, sides["NAC"].shared_sensors.grade) == ("standard", "enhanced")
    assert sides["NSL"].shared_sensors is None
    assert sides["ESU"].shared_sensors is None


def test_an_ally_outside_the_battle_shares_nothing(tmp_path):
    assert briefed(tmp_path, "design: Arapaho", ATTACK + ALLY % "rim")["NAC"].shared_sensors is None


@pytest.mark.parametrize(
    ("eye", "systems", "largest", "largest_jamming"),
    [
        ("design: Harrison, fit: ecm", 1, 57, 7),  # mass 6 + 1
        ("design: Harrison, fit: [ecm, ecm, ecm]", 3, 159, 109),  # 6 + 3
        ("design: Seer", 1, 90, 40),  # built in, so already in the 40
        ("design: Seer, fit: ecm", 2, 141, 91),
        ("design: Seer, fit: ecm, damage: {ecm: 1}", 1, 91, 41),
    ],
)
def test_each_ecm_system_jams_or_adds_50_to_its_own_ship(eye, systems, largest, largest_jamming, tmp_path):
    sides = briefed(tmp_path, eye)
    eye_id = next(ship.id for ship in sides["NAC"].ships if ship.name == "Eye")
    assert sides["NAC"].disguises == ((eye_id, systems, largest, largest_jamming),)
    assert sides["ESU"].disguises == ()


def test_a_refit_replaces_sensors_and_ecm_that_are_out(tmp_path):
    refit = "orders: {NAC: [{refit: Eye, fit: [enhanced sensors, ecm], at: Vega}]}"
    setup = SETUP % "design: Seer, damage: {sensors: standard, ecm: 0}"
    chronicle, problems = pipeline.play(write(tmp_path, campaign_files(setup, [refit, ATTACK])))
    assert not problems
    [side] = [side for side in chronicle.now.due[0].sides if side.faction == "nac"]
    assert (side.sensors.grade, [each.systems for each in side.disguises]) == ("enhanced", [1])


def detections(now):
    return {
        (now.factions[event.faction].name, now.factions[onlooker].name, event.count)
        for event in now.events
        if event.kind == "detected"
        for onlooker in event.onlookers
    }


def test_an_arrival_is_detected_by_everyone_there_and_nobody_else(tmp_path):
    now = played(tmp_path, "design: Arapaho", "orders: {ESU: [{move: Raiders, to: Vega}]}")
    assert detections(now) == {("ESU", "NAC", 2)}


def test_fleets_that_arrive_together_detect_each_other_and_one_that_left_sees_neither(tmp_path):
    orders = """orders:
      ESU: [{move: Raiders, to: Vega}]
      NSL: [{move: Kaiser, to: Vega}]
      NAC: [{move: Picket, to: Rigel}]
    """
    assert detections(played(tmp_path, "design: Arapaho", orders)) == {("ESU", "NSL", 2), ("NSL", "ESU", 1)}
