"""The stock designs."""

import json
from collections import Counter

import pytest

from flagbridge.engine.designs import stock_designs
from support import campaign_files, flagbridge, write

STOCK = {design.name: design for design in stock_designs().values()}


def test_there_are_57_of_four_navies():
    assert Counter(design.navy for design in STOCK.values()) == {"NAC": 14, "NSL": 14, "FSE": 14, "ESU": 15}
    assert len({design.id for design in STOCK.values()}) == 57


def test_all_are_ships_with_ftl_and_nothing_else_built_in():
    traits = {
        (d.ftl, d.base, d.ortillery, d.fast_fighters, d.flag_bridge, d.ecm, d.sensors) for d in STOCK.values()
    }
    assert traits == {(True, "", 0, 0, False, 0, "standard")}


def test_their_systems_agree_with_their_beams_and_fighters():
    for design in STOCK.values():
        carried = [each.name for each in design.systems for _ in range(each.number)]
        assert [name for name in carried if "beam" in name] == [f"class {n} beam" for n in design.beams]
        assert carried.count("fighter bay") == design.fighters


def test_the_cheapest_cruiser_costs_more_than_a_starting_world_makes():
    assert min(design.npv for design in STOCK.values() if "cruiser" in design.type.lower()) == 161


@pytest.mark.parametrize(
    ("rules", "rest"),
    [
        ("jump-lanes", "factions: [{name: A}]\nsystems: [{name: Algol}]\nfleets:\n- name: Review\n"),
        (
            "4000ad",
            "house_rules: {starting_ships: 999}\n"
            "factions: [{name: A, home: Algol}, {name: B, home: Rigel}]\nfleets:\n-\n",
        ),
    ],
)
def test_each_can_be_named_in_any_case_and_is_worth_its_points_and_fighters(rules, rest, tmp_path):
    ships = json.dumps([{"name": name, "design": name.upper()} for name in STOCK])
    setup = f"format: 1\ntitle: A review\nrules: {rules}\n{rest}  faction: A\n  at: Algol\n  ships: {ships}\n"
    state = json.loads(flagbridge("state", write(tmp_path, campaign_files(setup)), "--json").stdout)
    found = {ship["design"]: (ship["mass"], ship["value"]) for ship in state["ships"]}
    assert found == {name: (design.mass, design.npv + 18 * design.fighters) for name, design in STOCK.items()}
    assert found["Ark Royal"] == (200, 798)  # 690 + 6 groups of 18
