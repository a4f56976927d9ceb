"""The fixed numbers of the rules. The rules page prints them from here."""

FIRST_PRODUCTION = 3
PRODUCTION_INTERVAL = 2
LEAST_PLAYERS, MOST_PLAYERS = 2, 4


def next_production(turn: int) -> int:
    """The first production turn that is not before this one."""
    return max(FIRST_PRODUCTION, turn + (FIRST_PRODUCTION - turn) % PRODUCTION_INTERVAL)


def is_production_turn(turn: int) -> bool:
    return next_production(turn) == turn
