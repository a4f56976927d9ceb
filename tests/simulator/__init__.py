"""Plays invented, legal campaigns and writes them down as a GM would.

The simulator keeps its own books and takes only the stock designs and the built-in board from the
product. The `expect` tallies that it writes are therefore a second opinion on the engine's figures.
"""

import random

from simulator.club import some_rules
from simulator.hyperspace import HyperspaceGame
from simulator.lanes import LanesGame
from simulator.paper import as_yaml

RULES = ("jump-lanes", "club", "classic", "tabletop")


def simulate(rules, seed, turns, **options):
    return play(rules, seed, turns, **options)[0]


def play(rules, seed, turns, *, open_turn=False, tally=True, **size):
    """A campaign's files, as text by path, and the game. The same seed with more turns continues it.

    `club` is jump-lanes under a random mix of the optional house rules.

    `size` is `factions`, `systems`, `ships` (afloat, in all) and `battles` (a turn) for jump-lanes, and
    `factions` and `ships` (each, at the start) for the others. A 4000 A.D. game stops early if it is won,
    which the players try for only with `to_the_death=True`. `open_turn` leaves the last turn's battles
    unfought, and `tally=False` leaves out `expect`.
    """
    dice = random.Random(f"{rules} {seed}")
    if rules == "club":
        size.setdefault("house_rules", some_rules(dice))
    game = LanesGame(dice, **size) if rules in ("jump-lanes", "club") else HyperspaceGame(dice, rules, **size)
    files = {f"content/{name}.yaml": as_yaml(part) for name, part in game.set_up().items()}
    for number in range(1, turns + 1):
        is_open = open_turn and number == turns
        turn = {"turn": number, **game.play(number, is_open)}
        if is_open:
            turn["open"] = True
        elif tally:
            turn["expect"] = game.tally()
        files[f"turns/{number:03}.yaml"] = as_yaml(turn)
        if game.over:
            break
    return files | {f"content/{path}": text for path, text in game.writeups.items()}, game


def long_campaign(turns=100, **more):
    """The benchmark's campaign. Each turn has about 600 ships afloat, 18 new ones and 3 battles."""
    return simulate(
        "jump-lanes", 0, turns, tally=False, factions=8, systems=120, ships=600, battles=3, **more
    )
