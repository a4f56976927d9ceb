"""However players leave, and whatever they leave in orbit, the next turn opens with no battle due."""

from itertools import combinations
from random import Random

import yaml

from flagbridge import pipeline
from support import campaign_files, write

FACTIONS = ["Red", "Blue", "Green", "Gold", "Jade"]


def scene(dice):
    """Red and its guests share each of Red's systems, and some of the five then retire."""
    friends = FACTIONS[:3]
    others = [
        list(pair) for pair in combinations(FACTIONS, 2) if pair[1] not in friends and dice.random() < 0.3
    ]
    systems = [f"Star {number}" for number in range(12)]
    posts = [{"faction": faction, "at": system} for system in systems for faction in friends]
    setup = {
        "format": 1,
        "title": "An invented campaign",
        "rules": "jump-lanes",
        "factions": [{"name": name} for name in FACTIONS],
        "alliances": [friends, *others],
        "designs": [{"name": "Nest", "mass": 30, "npv": 120, "thrust": 0, "base": "star"}],
        "systems": [{"name": name, "owner": "Red", "production": 100} for name in systems],
        "fleets": [
            post
            | {"name": f"Fleet {n}", "zone": dice.choice(["inner", "inner", "rim"])}
            | {"ships": [{"name": f"Ship {n}", "design": "Huron"}]}
            for n, post in enumerate(posts)
            if dice.random() < 0.6
        ],
        "bases": [
            post | {"name": f"Base {n}", "design": "Nest"}
            for n, post in enumerate(posts)
            if dice.random() < 0.3
        ],
    }
    leaving = dice.sample(friends, dice.randint(1, 3))
    heirs, turn = ["Neutral", *FACTIONS], {"outcomes": []}
    for each in leaving:
        heirs.remove(each)
        turn["outcomes"].append({"retire": each, "to": dice.choice(heirs)})
    return campaign_files(yaml.safe_dump(setup), [yaml.safe_dump(turn), ""])


def test_no_retirement_leaves_enemies_in_one_orbit(tmp_path):
    for seed in range(40):
        _, problems = pipeline.check(write(tmp_path, scene(Random(seed))))
        assert [each.message for each in problems if each.severity == "error"] == [], seed
