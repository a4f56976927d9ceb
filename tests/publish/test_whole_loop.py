"""Whole campaigns, from the players' taps to the site, with no file opened by the GM."""

import os
import re

import pytest
from club import Club
from desk import campaign, problems, state
from phones import PHONE, needs_chromium

from flagbridge.workbench import dice
from support import PROJECT, flagbridge

pytestmark = needs_chromium
ADD = "Add the order"
# Red's guard has thrust 8, and Blue's ships 2, so it catches them whatever the dice.
LANES = """\
format: 1
title: Three ways
rules: jump-lanes
house_rules: {guards_only: true, neutral_multiplier: 2}
factions: [{name: Blue}, {name: Red}, {name: Green}]
designs:
  - {name: Dart, mass: 20, npv: 60, thrust: 8, hull: 5}
  - {name: Barge, mass: 20, npv: 60, thrust: 2, hull: 5, beams: [3, 2]}
systems:
  - {name: Haven, owner: Blue, production: 50, lanes: [Keep, Wild, Farm]}
  - {name: Keep, owner: Red, production: 50, lanes: [Nook]}
  - {name: Nook, owner: Green, production: 50, lanes: [Wild]}
  - {name: Farm, owner: Red, production: 30}
  - {name: Wild, production: 20}
fleets:
  - {name: Van, faction: Blue, at: Haven, ships: [{name: Valour, design: Barge}]}
  - {name: Hammer, faction: Red, at: Keep, ships: [{name: Anvil, design: Dart}]}
  - {name: Pike, faction: Green, at: Nook, ships: [{name: Leaf, design: Dart}]}
"""
STARS = """\
format: 1
title: Three houses
rules: 4000ad
factions: [{name: Gold, home: Algol}, {name: Jade, home: Rigel}, {name: Onyx, home: Vega}]
fleets:
  - {faction: Gold, at: Algol, ships: [{name: Flare, design: Huron, count: 2}]}
  - {faction: Jade, at: Rigel, ships: [{name: Lamp, design: Huron}]}
  - {faction: Jade, at: Mira, ships: [{name: Moth, design: Waldburg}]}
  - {faction: Onyx, at: Vega, ships: [{name: Owl, design: Huron}]}
"""


@pytest.fixture
def page(visit):
    return visit(PROJECT / "themes/default/assets/icon.svg", **PHONE)


def test_six_turns_of_jump_lanes(tmp_path, page):
    club = Club(campaign(tmp_path, LANES), page)

    def turn(*, winner=None, postpone=False, **taps):
        club.receive(*(club.orders(name, *taps.get(name, ())) for name in club.players))
        club.next()
        club.build()
        if winner or postpone:
            if winner:
                club.receive(*club.results(winner))
            club.next(*["--postpone"] * postpone)
            club.build()
        assert not state(tmp_path)["open"]
        return club.count()

    ally = "Offer or accept an alliance"
    commands = [
        turn(Red=["Hammer", "Guard", ADD, ally, ["Green"], ADD], Green=[ally, ["Red"], ADD]),
        turn(Blue=["Van", "Keep Held", ["rim"], ADD], winner="Red"),
        turn(Green=["Pike", "Wild Neutral", ["inner system"], ADD], postpone=True),
        turn(winner="Green"),
        turn(Blue=["Van", "Bombard", ["Farm"], ["withdraw"], ADD]),
        turn(Blue=["Van", "Haven Yours"]),
    ]
    assert commands == [3, 6, 5, 6, 3, 3]
    now = state(tmp_path)
    assert (now["systems"]["Wild"]["controller"], now["systems"]["Farm"]["controller"]) == ("Green", "Red")
    # Valour's beams of class 3 and 2 took 5 off Farm's 30.
    assert (now["factions"]["Red"]["allies"], now["factions"]["Red"]["income"]) == (["Green"], 75)
    assert (tmp_path / dice.FILE).exists()
    assert [each["code"] for each in problems(tmp_path)] == ["garrison-short"]


def test_four_rounds_of_tabletop_4000_ad(tmp_path, page):
    club, commands = Club(campaign(tmp_path, STARS), page, whole_site=False), []
    attack = ["Algol", "Mira", ["Flare 1"], ADD]
    for turn in range(1, 5):
        if turn == 3:
            club.receive(*map(club.orders, club.players))
            club.build()
        for name in club.players:
            club.receive(club.orders(name, *(attack if (turn, name) == (2, "Gold") else ())))
            if name == club.players[-1]:
                club.next()
            club.build()
            if club.chronicle.call.stage.name == "battles":
                club.receive(*club.results("Gold"))
                club.build()
        commands.append(club.count())
    now = state(tmp_path)
    assert (now["turn"], now["open"], now["systems"]["Mira"]["controller"]) == (4, False, "Gold")
    assert commands == [7, 9, 9, 7]


@pytest.mark.parametrize("style", ["objectives", "frontier", "wormholes"])
def test_each_style_is_played_to_its_end_by_seeded_players(tmp_path, page, style):
    made = flagbridge(
        "new", tmp_path, "--style", style, "--players", 3, "--seed", 1, "--source", "https://a.b/c.git"
    )
    assert made.exit_code == 0
    setup = tmp_path / "content/campaign.yaml"
    # `STYLE_TURNS=99` plays each to the last turn that `new` gave it.
    turns = min(
        int(os.environ.get("STYLE_TURNS", 3)), int(re.search(r"last_turn: (\d+)", setup.read_text())[1])
    )
    setup.write_text(re.sub(r"last_turn: \d+", f"last_turn: {turns}", setup.read_text()))
    club = Club(tmp_path, page, whole_site=False)
    for _ in range(turns):
        club.receive(*map(club.any_orders, club.players))
        club.next()
        club.build()
        for _ in ("intercept", "inner"):
            if club.chronicle.now.due_now:
                club.receive(*club.results())
                club.build()
        if club.chronicle.now.open:
            club.next()
            club.build()
    assert club.chronicle.is_finished
    assert club.chronicle.now.winners
    assert {"move", "set_out"} & {event.kind for each in club.chronicle.positions for event in each.events}
    assert flagbridge("build", tmp_path).exit_code == 0
