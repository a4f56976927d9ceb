"""What a jump-lanes faction is told of guards, offers of alliance, and orders that came to nothing."""

import pytest
import yaml
from sites import Page, site_of

from support import PROJECT, campaign_files, write

SETUP = yaml.safe_load((PROJECT / "tests/cases/jump_lanes/guards.yaml").read_bytes())["setup"]
TURN = """\
orders:
  NAC:
    - {guard: Picket, up_to: 3}
    - {guard: Vega High}
    - {cede: Vega, to: NSL}
    - {ally: NSL}
  ESU: [{move: Raiders, to: Vega, zone: inner}, {bombard: Vega, by: Raiders}, {ally: NAC}]
  NSL: [{ally: NAC}]
outcomes: [{postpone: Vega, reason: Ruth is away}]
"""


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("campaign"), campaign_files(SETUP, [TURN]))
    return {faction: site_of(root, faction=faction) for faction in ("NAC", "ESU")}


@pytest.mark.parametrize(
    ("faction", "address", "words"),
    [
        ("NAC", "factions/nac.html", "at Vega (inner); on guard against fleets of up to 3 ships"),
        ("NAC", "factions/nac.html", "does not rotate; on guard, with fast fighters"),
        ("NAC", "orders.html", "It is on guard against fleets of up to 3 ships, until it jumps."),
        ("NAC", "orders.html", "offers an alliance"),
        ("NAC", "index.html", "ESU offers you an alliance."),
        ("NAC", "index.html", "You and NSL are allies from turn 2."),
        ("NAC", "turns/001.html", "Vega was not ceded to NSL, since a battle there was put off."),
        ("ESU", "orders.html", "has been offered an alliance"),
        ("ESU", "turns/001.html", "Raiders did not bombard Vega, since a battle there was put off."),
    ],
)
def test_a_faction_is_told(views, faction, address, words):
    assert words in Page(views[faction][address]).text
