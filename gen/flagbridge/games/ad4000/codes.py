"""The problems that only 4000 A.D. has."""

from flagbridge.codes import BAD_VALUE, DUPLICATE_NAME, Codes

CODES = Codes()
BOARD_SHAPE = CODES.add(
    "board-shape", "Every sector of the board has exactly two stars, and no star lies outside it."
)
BOARD_RESOURCES = CODES.add(
    "board-resources",
    "Warning. On a two-level board each stacked pair of sectors has one star of each kind of resources.",
)
PLAYER_COUNT = CODES.add("player-count", "Warning. The game is for two to four players.")
HOME_STAR = CODES.add("home-star", "Each player has a home star of its own, with both resources.")
STARTING_FLEET = CODES.add(
    "starting-fleet", "A player starts with at most `starting_ships` ships, or their worth in points."
)
NOT_PRODUCTION_TURN = CODES.add(
    "not-production-turn", "Ships are built on turns 3, 5, 7 and so on.", waivable=True
)
HOME_CAPTURED = CODES.add("home-captured", "A player cannot build while its home star is captured.")
ONE_DEPARTURE = CODES.add(
    "one-departure",
    "A player makes one departure in each go. A `move` within a sector counts as one.",
    waivable=True,
)
NOT_SAME_SECTOR = CODES.add("not-same-sector", "A `move` goes to the other star of the same sector.")
WARP_LIMIT = CODES.add(
    "warp-limit", "At most `max_warps` of a player's fleets are in hyperspace.", waivable=True, echoes=True
)
WRONG_DISTANCE = CODES.add(
    "wrong-distance",
    "A fleet arrives exactly one step away for each turn since it left. Steps are counted along the three "
    "axes, with no diagonals.",
    waivable=True,
)
OVERSHOOT = CODES.add(
    "overshoot",
    "A fleet must arrive before it runs off the end of the track, or has gone further than any star on the "
    "board.",
    echoes=True,
)
BAD_RETREAT = CODES.add(
    "bad-retreat",
    "A beaten fleet goes to the other star of its sector or, if an enemy is there, to one of the nearest "
    "stars that are friendly or empty.",
    waivable=True,
    echoes=True,
)

# A failed arrival leaves its fleet's name in use, and its star short of ships.
FLEET_NAME_IN_USE = DUPLICATE_NAME.echoing()
NONE_LEFT_TO_SEND = BAD_VALUE.echoing()
