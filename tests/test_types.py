"""mypy refuses the slips that are easiest to make in a rule."""

import os
import re
import subprocess
import sys

from support import PROJECT, write

SLIPS = """\
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes.orders.refit import Refit
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules.state import State

def rule(state: State, faction: FactionState, ship: Ship, order: Refit) -> None:
    print(state.house.cap_repairs)
    print(state.house.cap_repiars)  # refused
    state.update(ship, paid=1)
    state.update(ship, no_such_field=1)  # refused
    state.update(ship, paid="1")  # refused
    order.apply(state, faction)
    order.apply(1, faction)  # refused
    order.carry_out(state)  # refused
"""


def test_mypy_refuses_each_slip_and_nothing_else(tmp_path):
    write(tmp_path, {"slips.py": SLIPS})
    done = subprocess.run(
        [sys.executable, "-m", "mypy", tmp_path / "slips.py"],
        env=os.environ | {"MYPYPATH": "gen"},
        cwd=PROJECT,
        capture_output=True,
        text=True,
    )
    refused = {number for number, line in enumerate(SLIPS.splitlines(), 1) if line.endswith("# refused")}
    assert set(map(int, re.findall(r"slips\.py:(\d+): error", done.stdout, re.MULTILINE))) == refused, (
        done.stdout
    )
