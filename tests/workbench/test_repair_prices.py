"""The repairs that a player is offered, and that `receive` takes."""

import pytest
import yaml

from flagbridge.chronicle.entities import Damage, Design, Ship
from flagbridge.games.base.repair import boxes_to_mend
from flagbridge.games.jump_lanes.house_rules import HouseRules
from support import campaign_files, flagbridge, replaced, write

FORCES = """\
format: 1
title: An invented campaign
designs: [{name: Hive, mass: 60, npv: 200, thrust: 4, hull: 20, beams: [2], fighters: 2}]
house_rules: {%s}
"""
GUTTED = "{name: Queen, design: Hive, damage: {thrust: 0, beams: [], fighters: 0}}"
GAMES = {
    "jump-lanes": f"""\
rules: jump-lanes
factions: [{{name: Red}}, {{name: Blue}}]
systems: [{{name: Vega, owner: Red, production: 200}}]
fleets: [{{name: Swarm, faction: Red, at: Vega, ships: [{GUTTED}, {{name: Drone, design: Hive}}]}}]
""",
    "4000ad": f"""\
rules: 4000ad
factions: [{{name: Red, home: Algol}}, {{name: Blue, home: Rigel}}]
fleets:
  - {{faction: Red, at: Algol, ships: [{GUTTED}, {{name: Drone, design: Hive}}]}}
  - {{faction: Blue, at: Rigel, ships: [{{name: Lamp, design: Hive}}]}}
""",
}
BOTH_RULES = "repair_cost: 3, system_repair_cost: 5"


def receive(root, faction, orders):
    message = write(root.parent, {"message.txt": f"orders: [{orders}]"}) / "message.txt"
    return flagbridge("receive", message, root, "--from", faction)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("rules", "order", "reply"),
    [
        ("repair_cost: 3", "Queen", "do not charge for"),
        ("repair_cost: 3", "Queen, pay: 0", "do not charge for"),
        (BOTH_RULES, "Drone", "Drone is not damaged"),
        (BOTH_RULES, "Queen, pay: 10", "may set a repair's price"),
        # The drive and the beam at 5, and two groups at 18.
        (BOTH_RULES, "Queen, pay: 46", ""),
    ],
)
def test_receive_takes_no_repair_that_costs_nothing(tmp_path, game, rules, order, reply):
    root = write(tmp_path / "campaign", campaign_files(FORCES % rules + GAMES[game], ()))
    result = receive(root, "Red", f"{{repair: {order}{', at: Vega' * (game == 'jump-lanes')}}}")
    assert (result.exit_code, reply in result.stdout) == (bool(reply), True), result.output


def test_the_gms_price_in_an_earlier_go_does_not_refuse_the_next_player(tmp_path):
    root = write(tmp_path / "campaign", campaign_files(FORCES % BOTH_RULES + GAMES["4000ad"], ()))
    assert receive(root, "Red", "{repair: Queen, pay: 46}").exit_code == 0
    [stored] = (root / "turns").rglob("*red*.yaml")
    stored.write_text(replaced(stored.read_text(), {"46": "1"}))
    result = receive(root, "Blue", "")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("boxes", "per_system", "points", "prices"),
    [(0, None, 99, []), (0, 5, 99, [23]), (2, 5, 99, [29, 3]), (2, 5, 28, [3]), (2, None, 28, [6, 3])],
)
def test_the_form_offers_only_repairs_that_have_a_price(boxes, per_system, points, prices):
    design, damage = Design("x", "X", 60, 200, 4, fighters=2), Damage(hull_lost=boxes, ftl=False, fighters=1)
    ship = Ship(id="x", name="X", faction="red", design=design, damage=damage)
    offered = boxes_to_mend(
        ship, HouseRules.model_construct(repair_cost=3, system_repair_cost=per_system), points
    )
    assert [option.price for option in offered.options] == prices


@pytest.mark.parametrize("game", GAMES)
def test_a_new_campaign_prices_repairs(tmp_path, game):
    assert flagbridge("new", tmp_path / "war", "--rules", game).exit_code == 0
    rules = yaml.safe_load((tmp_path / "war/content/campaign.yaml").read_bytes())["house_rules"]
    assert rules["repair_cost"] > 0 and rules["system_repair_cost"] > 0
