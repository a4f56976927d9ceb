"""Each promise of docs/reference/views.md, as two campaigns that differ in one thing.

A view that may not know the thing is the same for both, byte for byte. A view that may know it is not, which
shows that the edit reaches the pages at all.
"""

import re
from functools import cache
from typing import NamedTuple

import pytest
from sites import Files, differ, differences, photograph, site_of

from support import PROJECT, campaign_files, contents, flagbridge, replaced, write

VIEWS = {
    "public": {},
    "GM": {"gm": True},
    "turn-1": {"through": 1},
    "GM-turn-1": {"gm": True, "through": 1},
    "Blue-turn-1": {"faction": "Blue", "through": 1},
    **{name: {"faction": name} for name in ("Blue", "Red", "Green", "Grey")},
}


class Pair(NamedTuple):
    what: str
    one: dict
    other: dict
    # Names from VIEWS, with spaces between.
    knows: str
    blind: str = ""


def edit(what, files, old, new, knows, blind=""):
    """The other campaign has `new` wherever this one has `old`."""
    changed = {path: text.replace(old, new) for path, text in files.items() if isinstance(text, str)}
    assert files | changed != files, f"{old!r} is in no file"
    return Pair(what, files, files | changed, knows, blind)


def secret(what, files, old, new, knows="Red"):
    return edit(what, files, old, new, knows, blind="Blue")


def known(what, files, old, new):
    return edit(what, files, old, new, knows="Blue")


# Jump-lanes. Blue is the reader, Red its enemy, Green its ally where a turn says so, and Grey a stranger.

LANES = """\
format: 1
title: The Ford War
url: https://example.org/ford
rules: jump-lanes
factions:
  - {name: Blue, treasury: 1000}
  - {name: Red, treasury: 7777}
  - {name: Green, treasury: 555}
  - {name: Grey}
designs:
  - {name: Lance, mass: 50, npv: 170, thrust: 4, hull: 15, beams: [2, 1]}
  - {name: Dart, mass: 20, npv: 60, thrust: 6, hull: 5}
  - {name: Fort, mass: 30, npv: 90, thrust: 0, base: star}
systems:
  - {name: Haven, owner: Blue, production: 100, lanes: [Ford]}
  - {name: Outpost, owner: Blue, production: 20, lanes: [Keep, Waste]}
  - {name: Ford, owner: Red, production: 90, lanes: [Keep]}
  - {name: Keep, owner: Red, production: 120, lanes: [Grove, Waste, Marsh]}
  - {name: Marsh, production: 10, defended: false}
  - {name: Grove, owner: Green, production: 80}
  - {name: Waste, owner: Grey, production: 40}
fleets:
  - {name: Van, faction: Blue, at: Haven, ships: [{name: Valour, design: Lance}]}
  - name: Hammer
    faction: Red
    at: Keep
    ships: [{name: Anvil, design: Lance, fit: [ecm]}, {name: Spark, design: Dart}]
  - {name: Reserve, faction: Red, at: Keep, ships: [{name: Sleeper, design: Dart, count: 1}]}
  - {name: Wardens, faction: Green, at: Grove, ships: [{name: Rowan, design: Lance}]}
  - {name: Scavengers, faction: Grey, at: Waste, ships: [{name: Crow, design: Dart}]}
officers:
  - {name: Rudi Kern, faction: Red, rank: commodore, ship: Anvil}
  - {name: Quiet Olga, faction: Red, rank: admiral}
"""


def lanes(*turns):
    return campaign_files(LANES, turns)


MEETING = """\
orders:
  Blue: [{move: Van, to: Ford, zone: rim}]
  Red: [{move: Hammer, to: Ford, zone: rim}]
"""
FIGHT = MEETING + "outcomes: [{battle: Ford, winner: Red, losses: {Red: {damaged: {Anvil: 3}}}}]\n"
GO_HOME = "orders: {Blue: [{move: Van, to: Haven}]}"
SCOUT = "orders: {Blue: [{move: Van, to: Ford, zone: rim}]}\n"
CEDE_FORD = "outcomes: [{give: Ford, to: Grey}]"
ALLIED = "alliances: [[Blue, Green]]\n"

QUIET = lanes("")
MET = lanes(MEETING)
FOUGHT = lanes(FIGHT)
ROAMING = lanes("orders: {Red: [{move: Reserve, to: Marsh, zone: rim}]}")
RAIDED = lanes("orders: {Red: [{move: Reserve, to: Outpost, zone: inner}]}")
RAID_BY_GREY = ("Red: [{move: Reserve", "Grey: [{move: Scavengers")
WATCHTOWER = lanes("orders: {Red: [{move: Reserve, to: Outpost, zone: rim}]}") | {
    "content/more.yaml": "bases: [{name: Tower, faction: Blue, at: Outpost, design: Fort}]"
}
# Blue is in the system, and still may not see the slip.
BUILDING = lanes(
    "orders:\n"
    "  Blue: [{move: Van, to: Ford, zone: rim}]\n"
    "  Red: [{build: Hidden Blade, design: Lance, at: Ford, pay: 50}]",
    "orders: {Red: [{fund: Hidden Blade, pay: 20}]}",
)
# Anvil is hurt by Grey, out of Blue's sight, and then fights Blue.
SCARRED = lanes(
    "orders: {Grey: [{move: Scavengers, to: Keep, zone: inner}]}\n"
    "outcomes: [{battle: Keep, winner: Red, losses: {Red: {damaged: {Anvil: {hull_lost: 2, thrust: 3}}}}}]",
    FIGHT,
)
MINED = lanes(
    MEETING + "outcomes: [{damage: Anvil, hull_lost: 2, reason: A mine}]", replaced(FIGHT, {MEETING: ""})
)
ALLY_WATCHES = lanes(
    ALLIED + "orders:\n"
    "  Red: [{move: Reserve, to: Grove, zone: rim}]\n"
    "  Green: [{build: Sapling, design: Lance, at: Grove, pay: 30, note: For the spring.}]"
)
GREEN_FIGHTS = (
    "orders: {Red: [{move: Hammer, to: Grove, zone: inner}]}\n"
    "outcomes: [{battle: Grove, winner: Green, losses: {Red: {damaged: {Anvil: 3}}}}]"
)
ALLY_FIGHTS = lanes(ALLIED + GREEN_FIGHTS)
CHASE = (
    "orders: {Red: [{move: Reserve, to: Ford, zone: rim}]}\n"
    "outcomes: [{intercept: Reserve, by: Van, roll: %d, evasion: %d}]\n"
)
# 2 + 1 + 4 against 5 + 6, and then 5 + 1 + 4 against 1 + 6. No edit below changes who wins.
ESCAPED = lanes(SCOUT, CHASE % (2, 5))
CAUGHT = lanes(SCOUT, CHASE % (5, 1) + "open: true")
RUN_DOWN = replaced(CHASE % (5, 1), {"evasion: 1}": "evasion: 1}, {battle: Ford, winner: Blue}"})
# Sleeper's thrust is cut by Grey, out of Blue's sight, before Blue catches it.
LAMED = lanes(
    "orders:\n"
    "  Blue: [{move: Van, to: Ford, zone: rim}]\n"
    "  Grey: [{move: Scavengers, to: Keep, zone: inner}]\n"
    "outcomes: [{battle: Keep, winner: Red, losses: {Red: {damaged: {Sleeper 1: {thrust: 1}}}}}]",
    RUN_DOWN,
)
CARRIER = lanes(SCOUT, replaced(RUN_DOWN, {"by: Van": "by: Van, fighters: standard"})) | {
    "content/campaign.yaml": replaced(LANES, {"hull: 15,": "hull: 15, fighters: 1, fast_fighters: 1,"})
}
FORTS = {"content/more.yaml": "bases: [{name: Bastion, faction: Red, at: Ford, design: Fort}]"}
ONE_MORE_FORT = ("design: Fort}", "design: Fort}, {name: Redoubt, faction: Red, at: Ford, design: Fort}")
BATTLE_DUE = lanes(replaced(MEETING, {"rim": "inner"}) + "open: true")
PACT = "alliances: [[Red, Grey]]\n"
THREE_DUE = lanes(
    PACT + "open: true\n"
    "orders:\n"
    "  Red: [{move: Reserve, to: Outpost, zone: inner}]\n"
    "  Grey: [{move: Scavengers, to: Outpost, zone: inner}]"
) | {"content/more.yaml": WATCHTOWER["content/more.yaml"]}
# Blue's scout is at Ford, where Red's guard has had no cause to show itself.
GUARDED = lanes(
    replaced(MEETING, {"Hammer, to: Ford, zone: rim}": "Hammer, to: Ford}, {guard: Hammer, up_to: 3}"})
)
RAID_ON = "Red: [{move: Reserve, to: Outpost, zone: inner}, {bombard: Outpost, by: Reserve, withdraw: true}]"
RAID_DUE = lanes(f"open: true\norders: {{{RAID_ON}}}") | {
    "content/more.yaml": WATCHTOWER["content/more.yaml"]
}
RAID_BEATEN = RAID_DUE | lanes(f"orders: {{{RAID_ON}}}\noutcomes: [{{battle: Outpost, winner: Blue}}]")
NO_RAID = (", {bombard: Outpost, by: Reserve, withdraw: true}", "")
COURTING = lanes("orders: {Red: [{ally: Green}]}")

OF_OTHERS_IN_JUMP_LANES = {
    "Control": [
        known("at the set-up", QUIET, "{name: Marsh,", "{name: Marsh, owner: Red,"),
        known("when last seen", lanes(SCOUT + CEDE_FORD, GO_HOME, ""), "to: Grey", "to: Green"),
        secret("since last seen", lanes(SCOUT, GO_HOME, CEDE_FORD), "to: Grey", "to: Green"),
        secret(
            "a cession between others",
            lanes("orders: {Red: [{cede: Ford, to: Grey}]}"),
            "to: Grey",
            "to: Green",
        ),
        secret("a conquest out of sight", ROAMING, "zone: rim", "zone: inner"),
    ],
    "Fleets": [
        known("a contact's faction", WATCHTOWER, *RAID_BY_GREY),
        known("a contact's zone", MET, "Hammer, to: Ford, zone: rim", "Hammer, to: Ford, zone: inner"),
        known("a contact's number", WATCHTOWER, "count: 1", "count: 2"),
        secret("a contact's designs", MET, "Spark, design: Dart", "Spark, design: Lance"),
        secret("the number out of sight", ROAMING, "count: 1", "count: 2"),
        secret("a move out of sight", ROAMING, "to: Marsh", "to: Waste"),
        secret("a move at its own unwatched system", ROAMING, "to: Marsh", "to: Outpost"),
        secret(
            "a move since last seen",
            lanes(MEETING, GO_HOME, "orders: {Red: [{move: Hammer, zone: inner}]}"),
            "Hammer, zone: inner",
            "Hammer, to: Keep",
        ),
    ],
    "Bases": [
        known("their number, where it has a scout", lanes(SCOUT) | FORTS, *ONE_MORE_FORT),
        secret("their names", lanes(SCOUT) | FORTS, "Bastion", "Citadel"),
        secret("their number, out of sight", QUIET | FORTS, *ONE_MORE_FORT),
        secret(
            "one scrapped since last seen",
            lanes(SCOUT, GO_HOME, "orders: {Red: []}") | FORTS,
            "Red: []",
            "Red: [{scrap: Bastion}]",
        ),
    ],
    "Interceptions": [
        secret("the target's die, when it escapes", ESCAPED, "evasion: 5", "evasion: 6", knows="public"),
        secret(
            "the target's thrust", ESCAPED, "Sleeper, design: Dart", "Sleeper, design: Lance", knows="public"
        ),
        secret("the target's die, when it is caught", CAUGHT, "evasion: 1", "evasion: 2", knows="GM"),
        edit("the chaser's die, when it fails", ESCAPED, "roll: 2", "roll: 3", knows="public", blind="Red"),
        edit("the chaser's die, when it succeeds", CAUGHT, "roll: 5", "roll: 6", knows="GM", blind="Red"),
        secret("the target's thrust, cut in an unseen battle", LAMED, "thrust: 1", "thrust: 2"),
        secret("the target's die, on the battle's page", LAMED, "evasion: 1", "evasion: 2"),
        edit(
            "the chaser's die, on the battle's page", LAMED, "roll: 5", "roll: 6", knows="Blue", blind="Red"
        ),
        edit("the speed of its fighters", CARRIER, "fighters: standard", "fighters: fast", "Blue", "Red"),
        secret("that a fleet in sight is on guard", GUARDED, ", {guard: Hammer, up_to: 3}", ""),
        secret("a guard's terms", GUARDED, "up_to: 3", "up_to: 4"),
        known("whether it succeeded", CAUGHT, "evasion: 1", "evasion: 6"),
    ],
    "Its own losses": [
        known("that it was lost", RAIDED, "zone: inner", "zone: rim"),
        edit("an order to bombard, before the battle", RAID_DUE, *NO_RAID, "Red GM", "Blue public"),
        secret("an order to bombard that came to nothing", RAID_BEATEN, *NO_RAID),
        secret("to whom, unseen", RAIDED, *RAID_BY_GREY),
        known(
            "to whom, seen",
            RAIDED | {"content/campaign.yaml": replaced(LANES, {"at: Haven,": "at: Outpost, zone: rim,"})},
            *RAID_BY_GREY,
        ),
    ],
    "Ships and officers": [
        secret(
            "an officer killed out of sight",
            lanes(GREEN_FIGHTS),
            "{Anvil: 3}",
            "{Anvil: 3}, killed: [Rudi Kern]",
        ),
        known("the name of a ship that it fought", FOUGHT, "Spark", "Ember"),
        known("its design", FOUGHT, "Spark, design: Dart", "Spark, design: Lance"),
        known("its damage in that battle", FOUGHT, "Anvil: 3", "Anvil: 4"),
        known("its loss", FOUGHT, "{damaged:", "{destroyed: Spark, damaged:"),
        known("the name of an officer whom it fought", FOUGHT, "Rudi Kern", "Max Stern"),
        known("that officer's death", FOUGHT, "{damaged:", "{killed: Rudi Kern, damaged:"),
        secret("a ship that it only saw", MET, "Spark", "Ember"),
        secret("an officer whom it only saw", MET, "Rudi Kern", "Max Stern"),
        secret("a ship that was not in the battle", FOUGHT, "Sleeper", "Dozer"),
        secret("an officer who was not in the battle", FOUGHT, "Quiet Olga", "Loud Lena"),
        secret("a ship that it has yet to fight", BATTLE_DUE, "Spark, design: Dart", "Ember, design: Lance"),
        secret("a later name", lanes(FIGHT, "orders: {Red: [{rename: Spark, to: Ember}]}"), "Ember", "Ash"),
    ],
    "Alliances": [
        known("its own", lanes(ALLIED), "Blue, Green", "Blue, Grey"),
        known("an offer to it", COURTING, "ally: Green", "ally: Blue"),
        secret("an offer to a third faction", COURTING, "ally: Green", "ally: Grey", knows="Red Green"),
        edit(
            "an offer to it, before the turn is played",
            lanes("collecting: true\norders: {Red: [{ally: Green}]}"),
            "ally: Green",
            "ally: Blue",
            knows="Red",
            blind="Blue public",
        ),
        secret(
            "one that others renounce",
            lanes(PACT + "orders: {Red: [{renounce: Grey}]}"),
            "{renounce: Grey}",
            "",
            knows="Grey",
        ),
        known("between its enemies in a battle", THREE_DUE, PACT, ""),
        secret("between others", lanes(PACT + MEETING), PACT, ""),
        secret(
            "between its ally and another",
            lanes("alliances: [[Blue, Green], [Green, Red]]"),
            "Green, Red",
            "Grey, Red",
        ),
    ],
    "Allies": [
        known("what they see", ALLY_WATCHES, "count: 1", "count: 2"),
        known("their battles", ALLY_FIGHTS, "Anvil: 3", "Anvil: 4"),
        secret("the same, with no alliance", lanes(GREEN_FIGHTS), "Anvil: 3", "Anvil: 4"),
        secret("their orders", ALLY_WATCHES, "Sapling", "Acorn", knows="Green"),
        secret("their orders' notes", ALLY_WATCHES, "spring", "autumn", knows="Green"),
        secret("their accounts", ALLY_WATCHES, "treasury: 555", "treasury: 666", knows="Green"),
    ],
    "Never: treasuries": [
        secret("at the set-up", FOUGHT, "7777", "8888"),
        secret("adjusted", lanes("outcomes: [{adjust: Red, points: 11, reason: A bribe}]"), "11", "22"),
        secret("set by the GM", lanes("changes: {factions: [{name: Red, treasury: 11}]}"), "11", "22"),
    ],
    "Never: shipyards": [
        secret("a hull", BUILDING, "Hidden Blade, design: Lance", "Hidden Blade, design: Huron"),
        secret("its name", BUILDING, "Hidden Blade", "Dark Horse"),
        secret("an instalment", BUILDING, "pay: 20", "pay: 30"),
    ],
    "Never: fleets' names": [
        secret("in battle", FOUGHT, "Hammer", "Mallet"),
        secret("in a chase", ESCAPED, "Reserve", "Runners"),
        secret("before a battle", BATTLE_DUE, "Hammer", "Mallet"),
        secret("an ally's", ALLY_FIGHTS, "Wardens", "Keepers", knows="Green"),
    ],
    "Never: fittings": [
        secret("in battle", FOUGHT, "[ecm]", "[flag bridge, superior sensors]"),
        secret("before a battle", BATTLE_DUE, "[ecm]", "[flag bridge, superior sensors]"),
    ],
    "Never: damage from battles that it did not see": [
        secret(
            "on a ship that it later fought", SCARRED, "hull_lost: 2, thrust: 3", "hull_lost: 7, thrust: 1"
        ),
        secret("outside a battle", MINED, "hull_lost: 2, reason: A mine", "hull_lost: 7, reason: A flare"),
    ],
}

# 4000 A.D. Blue is the reader, Red its enemy, and Green a bystander.

BOARD = """\
format: 1
title: Six Sectors
rules: 4000ad
factions:
  - {name: Blue, home: Algol}
  - {name: Red, home: Regulus, treasury: 77}
  - {name: Green, home: Sadr}
board: [3, 2, 1]
stars:
  - {name: Algol, sector: [1, 1, 1], resources: both}
  - {name: Mira, sector: [1, 1, 1]}
  - {name: Castor, sector: [2, 1, 1]}
  - {name: Pollux, sector: [2, 1, 1]}
  - {name: Vega, sector: [3, 1, 1]}
  - {name: Altair, sector: [3, 1, 1]}
  - {name: Deneb, sector: [1, 2, 1]}
  - {name: Sadr, sector: [1, 2, 1], resources: both}
  - {name: Mizar, sector: [2, 2, 1]}
  - {name: Alcor, sector: [2, 2, 1]}
  - {name: Regulus, sector: [3, 2, 1], resources: both}
  - {name: Spica, sector: [3, 2, 1]}
fleets:
  - {faction: Blue, at: Algol, ships: [{name: Wien, design: Markgraf}]}
  - {faction: Blue, at: Pollux, ships: [{name: Hai, design: Falke}]}
  - {faction: Red, at: Castor, ships: [{name: Lyon, design: Suffren}]}
  - faction: Red
    at: Regulus
    ships: [{name: Toro, design: Ibiza}, {name: Lince, design: Mistral, count: 1}]
  - {faction: Green, at: Sadr, ships: [{name: Oak, design: Huron}]}
"""


def board(*turns):
    return campaign_files(BOARD, turns)


DEPART = "orders: {Red: [{depart: Sortie, from: Regulus, ships: [Toro]}]}"
STILL = board("")
WARPING = board(DEPART)
# Blue holds Pollux, so Red must leave the sector. Blue's home stands empty, and is among the refuges.
ROUT = (
    "orders: {Blue: [{depart: Welle, from: Algol}]}",
    "orders: {Blue: [{arrive: Welle, at: Castor}]}\n"
    "outcomes: [{battle: Castor, winner: Blue, retreat_to: Vega}]",
)
ROUTED = board(*ROUT)
FAR_ROUTED = board(ROUT[0], replaced(ROUT[1], {"Vega": "Spica, waive: bad-retreat, reason: Agreed"}), "")

OF_OTHERS_IN_4000_AD = {
    "The board": [
        known("a star's occupant", STILL, "Red, at: Castor", "Green, at: Castor"),
        known("its number of ships", STILL, "count: 1", "count: 2"),
    ],
    "Hyperspace": [
        known("a fleet's origin", WARPING, "Regulus, ships: [Toro]", "Castor, ships: [Lyon]"),
        Pair("its space", board(DEPART, ""), board("", DEPART), knows="Blue"),
        known("its number of ships", WARPING, "[Toro]", "[Toro, Lince 1]"),
        secret("its name", WARPING, "Sortie", "Foray"),
        secret("which ships it has", WARPING, "[Toro]", "[Lince 1]"),
    ],
    "Ships": [
        known("the name of one that it fought", ROUTED, "Lyon", "Nice"),
        known("its design", ROUTED, "Suffren", "Milan"),
        secret("the name of one that it did not", ROUTED, "Toro", "Vaca"),
        secret("that one's design", ROUTED, "Ibiza", "Milan"),
        edit("one that others fought", ROUTED, "Lyon", "Nice", knows="Red", blind="Green"),
    ],
    "Never: stockpiles": [
        secret("at the set-up", ROUTED, "treasury: 77", "treasury: 88"),
        secret("adjusted", board("outcomes: [{adjust: Red, points: 11, reason: A bribe}]"), "11", "22"),
        secret("spent", board("", "", "orders: {Red: [{build: Nuevo, design: Milan}]}"), "Milan", "Trieste"),
    ],
    "Never: where a retreat is bound": [
        edit("its star", ROUTED, "to: Vega", "to: Mizar", knows="Red public", blind="Blue Green"),
        secret("that it threatens a home", ROUTED, "to: Vega", "to: Algol"),
        edit("a ruling on it", FAR_ROUTED, "Agreed", "Off to Spica", knows="Red public", blind="Blue Green"),
        secret("a turn later", FAR_ROUTED, "to: Spica", "to: Deneb"),
    ],
}

# Prose and commands, on a battle that Blue and Red fought on turn 2, and an open turn after it.

STORY = lanes(
    "title: Quiet days\ndate: Early March\nnotes: All is calm.\ngm_note: Fudge nothing.\n"
    "orders: {Red: [{move: Reserve, to: Marsh, note: Tread softly., gm_note: Red wants a base.}]}",
    MEETING + "outcomes:\n"
    "  - {battle: Ford, winner: Red, title: First Ford, writeup: battles/ford.md, gm_note: Bad dice.}\n"
    "  - {adjust: Red, points: 11, reason: A bribe}",
    "open: true\norders: {Red: [{build: Sealed Order, design: Dart, at: Keep, note: Make haste.}]}",
) | {
    "content/index.md": "Welcome, all.",
    "content/club.md": "We meet on Fridays.",
    "content/battles/ford.md": "A close thing.\n\n![The table](table.png)",
    "content/battles/table.png": photograph((8, 8), "teal", "PNG"),
    "content/olga.md": "---\nabout: Quiet Olga\n---\nA spymaster.",
    "content/rudi.md": "---\nabout: Rudi Kern\n---\nA duellist.",
    "content/plan.md": "---\nfaction: Red\n---\nOperation Nutcracker.",
    "content/later.md": "---\nturn: 2\n---\nHindsight.",
    "content/sequel.md": "---\nturn: 9\n---\nPeace at last.",
}
DELAYED = STORY | {"content/more.yaml": "publish_delay: 2"}
ALL = "public Blue Red turn-1 GM"


def reworded(what, words, knows, blind=""):
    return edit(what, STORY, words, "Something else", knows, blind)


PROSE = [
    reworded("a turn's title", "Quiet days", ALL),
    reworded("a turn's date", "Early March", ALL),
    reworded("a turn's notes", "All is calm", ALL),
    reworded("the front page", "Welcome", ALL),
    reworded("a page in the menu", "Fridays", ALL),
    reworded("a turn's gm_note", "Fudge nothing", "GM", "public Blue turn-1"),
    reworded("an order's gm_note", "Red wants a base", "GM", "public Red"),
    reworded("a battle's gm_note", "Bad dice", "GM", "public Blue"),
    reworded("an order's note", "Tread softly", "public Red", "Blue"),
    reworded("an order's note in an open turn", "Make haste", "Red GM", "public Blue"),
    *(
        edit(
            f"the note on a gift of {gift}",
            lanes(f"outcomes: [{{give: {gift}, to: Grey, note: With thanks.}}]"),
            "thanks",
            "regret",
            knows="Red Grey",
            blind="Blue",
        )
        for gift in ("Ford", "Quiet Olga")
    ),
    reworded("a writeup", "A close thing", "public Blue", "Grey turn-1"),
    reworded("about someone whom Blue has not met", "spymaster", "public Red", "Blue"),
    reworded("about someone whom Blue met on turn 2", "duellist", "Blue", "Grey Blue-turn-1"),
    reworded("a file for one faction", "Nutcracker", "Red GM", "public Blue"),
    reworded("a file for turn 2", "Hindsight", "public Blue", "turn-1 Blue-turn-1 GM-turn-1"),
    reworded("a file for a turn to come", "Peace at last", "GM", "public Blue"),
]
COMMANDS = [
    edit("build: a closed turn in full", STORY, "points: 11", "points: 22", "public"),
    edit("build: an open turn's orders", STORY, "Sealed Order", "Other Order", "Red GM", "public"),
    edit("build: a turn within the delay", DELAYED, "points: 11", "points: 22", "Red GM", "public"),
    edit("through: that turn", STORY, "to: Marsh", "to: Waste", "turn-1"),
    edit("through: a later fact", STORY, "winner: Red", "winner: Blue", "public", "turn-1 Blue-turn-1"),
    reworded("through: a later name", "First Ford", "public", "turn-1 GM-turn-1"),
    reworded("through: a later writeup", "A close thing", "GM", "turn-1 GM-turn-1"),
    Pair(
        "through: a later picture",
        STORY,
        STORY | {"content/battles/table.png": photograph((8, 8), "red", "PNG")},
        "public",
        "turn-1",
    ),
    edit("as, and gm: a faction's own affairs", STORY, "7777", "8888", "Red GM", "Blue"),
    known("as: the chart's production", QUIET, "production: 40", "production: 41"),
    known("as: a design that it has not met", QUIET, "npv: 60", "npv: 61"),
    known("as: a changed design", lanes("changes: {designs: [{name: Huron, npv: 200}]}"), "200", "201"),
    known("as: a changed rule", lanes("changes: {house_rules: {capital_mass: 61}}"), "61", "62"),
    known("as: the chart's lanes", QUIET, "[Grove, Waste, Marsh]", "[Grove, Marsh]"),
]

TABLES = {"jump-lanes": OF_OTHERS_IN_JUMP_LANES, "4000 A.D.": OF_OTHERS_IN_4000_AD}
GROUPS = {f"{game}, {row}": pairs for game, table in TABLES.items() for row, pairs in table.items()}
GROUPS |= {"prose": PROSE, "commands": COMMANDS}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Many pairs start from one campaign, so each of its views is built once."""

    @cache
    def build(files, view):
        return Files(write(tmp_path_factory.mktemp("campaign"), dict(files)), **VIEWS[view])

    return lambda files, view: build(tuple(files.items()), view)


@pytest.mark.parametrize(
    "pair",
    [pytest.param(pair, id=f"{group}: {pair.what}") for group, pairs in GROUPS.items() for pair in pairs],
)
def test_an_edit_changes_only_the_views_that_may_know(built, pair):
    for view in pair.knows.split():
        assert differ(built(pair.one, view), built(pair.other, view)), f"{view} is not told"
    for view in pair.blind.split():
        assert differences(built(pair.one, view), built(pair.other, view)) == [], f"{view} is told"


def test_a_page_that_cannot_be_made_does_not_pass_for_one_that_is_the_same(tmp_path):
    files = Files(write(tmp_path, QUIET), faction="Blue")
    files.site.plan["rules.html"] = lambda: {}["missing"]
    with pytest.raises(KeyError):
        differences(files, files)


def test_a_theme_cannot_reach_the_other_sides_sum(tmp_path):
    theme = {"themes/default/templates/battle.html": "{{ battle }}"}
    pair = secret("thrust", LAMED | theme, "thrust: 1", "thrust: 2")
    one, other = (
        site_of(write(tmp_path / name, files), faction="Blue")
        for name, files in (("true", pair.one), ("edited", pair.other))
    )
    assert any(b"Interception(" in data for data in one.values())
    assert differences(one, other) == []


def test_a_secret_changes_only_its_owners_brief(tmp_path):
    pair = secret("a treasury", QUIET, "7777", "8888")
    briefs = []
    for name, files in (("true", pair.one), ("edited", pair.other)):
        assert flagbridge("briefs", write(tmp_path / name, files)).exit_code == 0
        briefs.append(contents(tmp_path / name / "briefs"))
    assert [path for path in differences(*briefs) if path.endswith(".zip")] == ["red.zip"]


def documented_rows():
    """By game. Each item of a "Never" row counts as a row."""
    text = (PROJECT / "docs/reference/views.md").read_text(encoding="utf-8")
    tables = {}
    for game, body in re.findall(r"^\| Of others, in (.+?) \|.*\n.*\n((?:\|.*\n)+)", text, re.MULTILINE):
        rows = dict(re.findall(r"^\| (.+?) \| (.+) \|$", body, re.MULTILINE))
        never = re.split(r", (?:or )?", rows.pop("Never").lower())
        tables[game] = {*rows, *(f"Never: {item}" for item in never)}
    return tables


def test_every_row_on_what_a_faction_knows_of_others_has_a_pair():
    covered = {game: {row for row, pairs in table.items() if pairs} for game, table in TABLES.items()}
    assert covered == documented_rows()
