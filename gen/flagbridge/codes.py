"""Every problem code, with the rule behind it."""

from typing import NamedTuple


class Code(NamedTuple):
    rule: str
    waivable: bool = False
    # Whether an earlier mistake in the turn can cause it, by leaving ships where they were not meant to be.
    echoes: bool = False


READING = {
    "syntax": Code("A file must be well-formed YAML or Markdown, saved as UTF-8."),
    "too-large": Code(
        "A YAML or Markdown file holds at most 5 MB and 500,000 values with aliases expanded, nested 50 "
        "deep. A `count` is at most 1,000, a whole number a billion, a name 200 characters, and a picture "
        "80 megapixels."
    ),
    "duplicate-key": Code("A key is given once. Only top-level lists in `content/` are joined across files."),
    "unknown-key": Code("Every key must be one that the format has for that entry."),
    "missing-key": Code("An entry needs its verb and its required keys, and a waiver needs a `reason`."),
    "bad-value": Code("A value must be of the kind, and in the range, that its key takes."),
    "format-version": Code("The campaign's `format` must be one that this release reads."),
    "turn-sequence": Code("Turns are numbered from 1, with no gap and no repeat."),
    "turn-open": Code("Only the last turn may be open."),
    "broken-link": Code("Warning. A `[[link]]`, an `about` or a picture in prose must find its target."),
}

BOTH_GAMES = {
    "unknown-name": Code("A name must belong to something that exists at that point of the campaign."),
    "duplicate-name": Code(
        "Ships, fleets and officers in service have names of their own within a faction, and other things "
        "within the campaign. A garrison is recorded once."
    ),
    "ambiguous-name": Code("Write `Faction/Name` if two factions share a name, and `kind` if two kinds do."),
    "waiver-unused": Code("Warning. A waiver names a problem that its entry does not have."),
    "expect-failed": Code("The GM's tally under `expect` must match the replay at the end of the turn."),
    "campaign-over": Code("No turn follows the one in which the campaign ended."),
    "insufficient-funds": Code("A faction spends only what its treasury or stockpile holds.", True),
    "no-ftl": Code("Every ship that jumps or departs needs a working FTL drive.", True, True),
    "not-together": Code(
        "Ships and officers change places within one system, and a ship is refitted or repaired where it is "
        "paid for. An interceptor shares its target's system and departing ships start at their star; those "
        "two cannot be waived.",
        True,
        True,
    ),
    "battle-missing": Code(
        "Hostile forces that share an inner system or a star, and a successful interception, need a "
        "`battle` among the outcomes, unless the turn is open.",
        echoes=True,
    ),
    "battle-needless": Code(
        "A recorded battle needs two hostile sides. Classic 4000 A.D. battles are never recorded.",
        echoes=True,
    ),
    "not-in-battle": Code(
        "The winner is a side in the battle, and losses name only that side's ships and officers in it.",
        echoes=True,
    ),
    "winner-destroyed": Code("The winner of a battle has a ship or base left.", echoes=True),
    "damage-exceeds-hull": Code("Damage adds up. A ship that has lost all its hull boxes is destroyed."),
}

JUMP_LANES = {
    "in-debt": Code("Warning. Upkeep is always paid, and it has taken the treasury below zero."),
    "not-controlled": Code(
        "A faction spends, and its officers board from ashore, only in systems that it controls.", True, True
    ),
    "planet-cap": Code(
        "Builds, instalments, refits and repairs at a planet total at most its output that turn.", True
    ),
    "instalments-off": Code("Under `instalments: false` a hull is paid for all at once.", True),
    "overpaid": Code("No more is paid for a hull than is owed on it."),
    "base-immobile": Code("A base never moves, joins no fleet, and intercepts only with fighters."),
    "base-site": Code(
        "Star, moon and planet bases need a system with a planet. An asteroid or moon base needs a `body` "
        "and a `facing` that no other base in the system has."
    ),
    "no-lane": Code("A jump follows one lane.", True, True),
    "one-jump": Code("No ship jumps twice in a turn, whatever fleets it passes through.", True, True),
    "must-jump-back": Code(
        "An intercepted fleet that did not win jumps back next turn to where it entered from. Until then it "
        "makes no other move, and no ship joins or leaves it.",
        True,
        True,
    ),
    "not-hostile": Code("Only a hostile fleet can be intercepted."),
    "not-stationed": Code("No ship of an interceptor may have jumped this turn.", True, True),
    "no-fighters": Code("To intercept with fighters, a force must carry a group of that kind.", echoes=True),
    "bases-remain": Code("A side that loses an inner battle loses its bases there too.", echoes=True),
    "not-in-orbit": Code("A fleet bombards from the inner system of the planet.", True, True),
    "already-fired": Code("A ship bombards once a turn.", echoes=True),
    "bombard-excess": Code(
        "Bombardment takes at most the sum of the beams' classes, plus 9 an ortillery system.", True, True
    ),
    "contested": Code(
        "A fleet clears the inner system of hostile forces before it bombards or withdraws.", True, True
    ),
    "no-vacancy": Code(
        "An officer is commissioned or promoted only into a vacant post. In the set-up this is a warning.",
        True,
        True,
    ),
    "garrison-missing": Code(
        "A neutral's home defence is recorded with `garrison` before the first battle against it.",
        echoes=True,
    ),
    "garrison-budget": Code("A garrison is worth at most `neutral_multiplier` times the production.", True),
    "garrison-design": Code("A garrison is made of stock designs with no fittings.", True),
    "garrison-short": Code("Warning. A garrison is worth under nine tenths of its budget."),
}

AD4000 = {
    "board-shape": Code("Every sector of the board has exactly two stars, and no star lies outside it."),
    "board-resources": Code(
        "Warning. On a two-level board each stacked pair of sectors has one star of each kind of resources."
    ),
    "player-count": Code("Warning. The game is for two to four players."),
    "home-star": Code("Each player has a home star of its own, with both resources."),
    "starting-fleet": Code("A player starts with at most `starting_ships` ships, or their worth in points."),
    "not-production-turn": Code("Ships are built on turns 3, 5, 7 and so on.", True),
    "home-captured": Code("A player cannot build while its home star is captured."),
    "one-departure": Code("A player makes one departure a go; a move within a sector counts.", True),
    "engaged": Code("Ships cannot leave a star where a battle is due.", echoes=True),
    "not-same-sector": Code("A `move` goes to the other star of the same sector."),
    "warp-limit": Code("At most `max_warps` of a player's fleets are in hyperspace.", True, True),
    "wrong-distance": Code(
        "A fleet that left k turns ago arrives exactly k steps away, counted along the three axes.", True
    ),
    "overshoot": Code(
        "A fleet arrives by the last turn on which the board and the track leave it a sector.", echoes=True
    ),
    "bad-retreat": Code(
        "A beaten fleet goes to the other star of its sector or, if an enemy is there, to one of the nearest "
        "stars that are friendly or empty.",
        True,
        True,
    ),
    "eliminated": Code("An eliminated player's only order is `arrive`."),
}

CODES = READING | BOTH_GAMES | JUMP_LANES | AD4000
