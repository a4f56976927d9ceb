"""The fixed numbers of the rules. The rules page prints them from here."""

from typing import NamedTuple

# A ship's upkeep is (mass × rate) to the power.
UPKEEP_RATE = 0.06
UPKEEP_POWER = 1.6
LEAST_UPKEEP = 1
REFIT_MULTIPLE = 2
# The faces of an asteroid or moon, as on a clock.
FACINGS = 12

# Added to an interceptor's roll.
CHASE_BONUS = 1
FIGHTER_SPEED = {"standard": 3, "fast": 4}
MOST_ENDURANCE = 9
# What each such system adds to a bombardment.
ORTILLERY = 9


class Limits(NamedTuple):
    """What an officer with a flag bridge can lead."""

    mass: int
    # None for a commodore, whose capital ships are limited by number and size instead.
    capital_mass: int | None


COMMAND_LIMITS = {
    "commodore": Limits(250, None),
    "rear admiral": Limits(500, 350),
    "admiral": Limits(800, 450),
}
RANKS = tuple(COMMAND_LIMITS)
COMMODORES_CAPITAL_SHIPS = 1
COMMODORES_CAPITAL_MASS = 140

COMMODORE_POSTS = 3
# Each full step of ship mass above the threshold opens another.
POSTS_THRESHOLD = 2250
POSTS_STEP = 400
# The serving officers of one rank that open a post in the next.
JUNIORS_PER_POST = 3

# The turns after which a home defence's losses are made good.
REPLACEMENT_DELAY = 2
# A garrison worth a smaller part of its budget is probably a slip.
LEAST_GARRISON_PERCENT = 90


class Ranges(NamedTuple):
    """In inches, out to which an observer gets each kind of information."""

    sheet: int
    mass: int
    targeting: int


SENSOR_RANGES = {
    "standard": Ranges(12, 24, 36),
    "enhanced": Ranges(24, 36, 48),
    "superior": Ranges(36, 48, 60),
}
# Jamming takes this off each range, but the eye still sees as far as the least.
JAMMING = 12
LEAST_RANGE = 12
MASS_PER_ECM = 50
