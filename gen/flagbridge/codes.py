"""Problem codes, each with the rule behind it. A game's own are in its package."""

from typing import NamedTuple


class Code(NamedTuple):
    name: str
    rule: str
    waivable: bool
    # Whether an earlier mistake in the turn can cause it, as by leaving ships where they were not meant to
    # be. The audit withholds such a problem after an error.
    echoes: bool

    def echoing(self) -> "Code":
        """The same code, for a use of it that an earlier mistake can cause, though most cannot."""
        return self._replace(echoes=True)


class Codes(dict[str, Code]):
    def add(self, name: str, rule: str, *, waivable: bool = False, echoes: bool = False) -> Code:
        self[name] = Code(name, rule, waivable, echoes)
        return self[name]


READING = Codes()
SYNTAX = READING.add("syntax", "A file must be well-formed YAML or Markdown, saved as UTF-8.")
TOO_LARGE = READING.add(
    "too-large",
    "A YAML or Markdown file holds at most 5 MB and 500,000 values with aliases expanded, nested 50 deep. A "
    "`count` is at most 1,000, a whole number a billion, a name 200 characters, and a picture 80 "
    "megapixels.",
)
DUPLICATE_KEY = READING.add(
    "duplicate-key",
    "A key is given once, and a faction's orders for a turn are in one file. Only top-level lists in "
    "`content/` are joined across files.",
)
UNKNOWN_KEY = READING.add("unknown-key", "Every key must be one that the format has for that entry.")
MISSING_KEY = READING.add(
    "missing-key", "An entry needs its verb and its required keys, and a waiver needs a `reason`."
)
BAD_VALUE = READING.add("bad-value", "A value must be of the kind, and in the range, that its key takes.")
FORMAT_VERSION = READING.add("format-version", "The campaign's `format` must be one that this release reads.")
TURN_SEQUENCE = READING.add(
    "turn-sequence",
    "Turns are numbered from 1, or from `first_turn`, with no gap and no repeat. An order file is for one "
    "of those turns, or the next.",
)
TURN_OPEN = READING.add("turn-open", "Only the last turn may be open or `collecting`.")
BROKEN_LINK = READING.add(
    "broken-link", "Warning. A `[[link]]`, an `about` or a picture in prose must find its target."
)
PASSED_OVER = READING.add(
    "passed-over",
    "Warning. A file that looks like part of the campaign has a name or place that is not read.",
)
HELD_BACK = READING.add(
    "held-back", "Warning. Text that may be a secret is not published until it is clear who may read it."
)
NOT_PRIVATE = READING.add(
    "not-private",
    "A public repository holds no private link, delay, `gm_note` or page for one faction. Only "
    "`check --public-repository` looks for these.",
)
ADDRESS_CLASH = READING.add(
    "address-clash",
    "Warning. Two things would have the same page address, so links to one of them may lead to the other.",
)
ODD_DATE = READING.add(
    "odd-date", "Warning. A `date` is written as year, month and day, but there is no such day."
)

EVERY_GAME = Codes()
UNKNOWN_NAME = EVERY_GAME.add(
    "unknown-name", "A name must belong to something that exists at that point of the campaign."
)
DUPLICATE_NAME = EVERY_GAME.add(
    "duplicate-name",
    "Two of a faction's ships in service cannot share a name, nor can two of its fleets or officers. Nor "
    "can any two factions, designs, systems, planets or stars. A garrison is recorded once.",
)
AMBIGUOUS_NAME = EVERY_GAME.add(
    "ambiguous-name",
    "A name must point to one thing. Write `Faction/Name` if two factions use it, and add `kind` if it "
    "fits two kinds of thing, such as a ship and a fleet.",
)
WAIVER_UNUSED = EVERY_GAME.add(
    "waiver-unused", "Warning. A waiver names a problem that its entry does not have."
)
EXPECT_FAILED = EVERY_GAME.add(
    "expect-failed",
    "The GM's tally under `expect` must match the replay at the end of the turn.",
    echoes=True,
)
CAMPAIGN_OVER = EVERY_GAME.add("campaign-over", "No turn follows the one in which the campaign ended.")
ELIMINATED = EVERY_GAME.add(
    "eliminated",
    "A faction that has retired gives no orders, and gains no ally and no holding. An eliminated player "
    "may only bring in fleets that are under way.",
)
INSUFFICIENT_FUNDS = EVERY_GAME.add(
    "insufficient-funds", "A faction spends only what its treasury or stockpile holds.", waivable=True
)
NO_FTL = EVERY_GAME.add(
    "no-ftl", "Every ship that jumps or departs needs a working FTL drive.", waivable=True, echoes=True
)
NOT_TOGETHER = EVERY_GAME.add(
    "not-together",
    "A ship or officer can transfer only within one system, and a ship must be at the place that pays for "
    "its refit or repair. An interceptor must be in its target's system, and departing ships at the star "
    "that they leave; those two rules cannot be waived.",
    waivable=True,
    echoes=True,
)
ENGAGED = EVERY_GAME.add(
    "engaged",
    "Ships must stay for a battle that is due. Those in a battle that is put off cannot move, leave their "
    "fleets, fight elsewhere, or be scrapped, repaired or refitted. A departure into hyperspace from a "
    "battle's star cannot be waived.",
    waivable=True,
    echoes=True,
)
BATTLE_MISSING = EVERY_GAME.add(
    "battle-missing",
    "Hostile forces that share an inner system or a star, and a successful interception, need a `battle` "
    "among the outcomes, unless the turn is open or the battle is put off.",
    echoes=True,
)
BATTLE_NEEDLESS = EVERY_GAME.add(
    "battle-needless",
    "A battle that is recorded or put off needs two hostile sides. Battles that the engine settles are "
    "never recorded.",
    echoes=True,
)
NOT_IN_BATTLE = EVERY_GAME.add(
    "not-in-battle",
    "The winner is a side in the battle, and losses name only that side's ships and officers in it.",
    echoes=True,
)
WINNER_DESTROYED = EVERY_GAME.add(
    "winner-destroyed", "The winner of a battle has a ship or base left.", echoes=True
)
DAMAGE_EXCEEDS_HULL = EVERY_GAME.add(
    "damage-exceeds-hull",
    "Damage adds up. A ship that has lost all its hull boxes is destroyed, and it loses no more armour "
    "than it has.",
    echoes=True,
)
NEAR_MISS = EVERY_GAME.add(
    "near-miss",
    "Warning. A name that makes a new thing is nearly that of an old one, and so may be misspelt.",
)
ODD_FIGURE = EVERY_GAME.add(
    "odd-figure",
    "Warning. Damage leaves a ship better than it was built, or a beam's class looks like several run "
    "together.",
)
NO_EFFECT = EVERY_GAME.add("no-effect", "Warning. An entry changes nothing, or is never played.", echoes=True)
UNLIKELY = EVERY_GAME.add(
    "unlikely", "Warning. An entry is legal, but does something that is seldom meant.", echoes=True
)
