"""Change only what a reader cannot know, and their site is the same, byte for byte."""

import random
import re

import pytest
import yaml
from sites import Files, differ, differences, photograph, site_of

import simulator
from flagbridge import pipeline
from simulator.paper import as_yaml
from support import write

TURNS = 9
VIEWER = "amber"


class War:
    """A simulated campaign, and edits to it. What is secret is judged from the whole replay, not the view."""

    def __init__(self, root, rules, seed):
        self.dice = random.Random(seed)
        size = {"factions": 4, "systems": 32, "ships": 80} if rules == "jump-lanes" else {}
        self.files = simulator.simulate(rules, seed, TURNS, tally=False, **size)
        still_due = {
            battle.system.name for battle in pipeline.play(write(root, self.files)).chronicle.now.due
        }
        put_off = [{"postpone": place, "reason": "Still away"} for place in sorted(still_due)]
        self.files[f"turns/{TURNS + 1:03}.yaml"] = as_yaml({"turn": TURNS + 1, "outcomes": put_off})
        self.chronicle = pipeline.play(write(root, self.files)).chronicle
        self.friends = {VIEWER}
        if rules == "jump-lanes":
            self.friends |= {ally for p in self.chronicle.positions for ally in p.factions[VIEWER].allies}
        self.others = [each for each in self.chronicle.now.players if each.id != VIEWER]

    def add(self, turn, entry, faction=None):
        path = f"turns/{turn:03}.yaml"
        data = yaml.load(self.files[path], yaml.CSafeLoader)
        entries = (
            data.setdefault("orders", {}).setdefault(faction, [])
            if faction
            else data.setdefault("outcomes", [])
        )
        entries.append(entry)
        self.files[path] = as_yaml(data)

    def change_names(self):
        """Those of fleets, and of the ships and officers that it never met, unless prose has them."""
        known = {each.name for p in self.chronicle.positions for each in p.fleets if each.faction == VIEWER}
        for battle in self.chronicle.battles.values():
            if self.friends & {side.faction for side in battle.sides}:
                known |= {ref.name for side in battle.sides for ref in side.cast}
        kinds = [kind for p in self.chronicle.positions for kind in (p.ships, *p.other_entities.values())]
        things = [thing for kind in kinds for thing in kind.values()]
        known |= {thing.name for thing in things if thing.faction in (VIEWER, "neutral")}
        things += [
            fleet for p in self.chronicle.positions for fleet in p.fleets if fleet.faction != "neutral"
        ]
        prose = "".join(text for path, text in self.files.items() if path.endswith(".md"))
        known |= {system.name for system in self.chronicle.now.systems.values()}
        secret = sorted({t.name for t in things if t.name not in known and t.name not in prose})
        new = {name: f"{self.dice.choice('AMZ')}x{index}x" for index, name in enumerate(secret)}
        pattern = re.compile(
            "|".join(rf"\b{re.escape(name)}\b" for name in sorted(new, key=len, reverse=True))
        )
        self.files = {path: pattern.sub(lambda m: new[m[0]], text) for path, text in self.files.items()}

    def change_treasuries(self):
        for faction in self.others:
            turn = self.dice.randint(1, TURNS)
            if (
                self.chronicle.game.treasury
                and not self.chronicle.positions[turn].factions[faction.id].eliminated
            ):
                self.add(
                    turn, {"adjust": faction.name, "points": self.dice.randint(1, 999), "reason": "A bribe"}
                )

    def build_unseen(self):
        """One point toward a new hull, which lies on the slip for the rest of the war."""
        now = self.chronicle.now
        for system in now.systems.values():
            held = {position.systems[system.id].controller for position in self.chronicle.positions}
            if system.planets and len(held) == 1 and held.isdisjoint({VIEWER, ""}):
                order = {"build": f"Ghost of {system.name}", "design": "Huron", "at": system.planets[0].name}
                order |= {
                    "pay": 1,
                    "waive": ["planet-cap", "insufficient-funds"],
                    "reason": "A gift",
                    "note": "Hush.",
                }
                self.add(self.dice.randint(1, TURNS), order, now.factions[system.controller].name)

    def move_unseen(self):
        """On the last turn, fleets go out to the rims of their own systems where nobody is watching."""
        before, now = self.chronicle.positions[-2:]
        eyes = (VIEWER, *now.factions[VIEWER].allies)
        watched = {system for faction in eyes for system in now.presence[faction]}
        for fleet in before.fleets:
            at_home = fleet.zone == "inner" and now.systems[fleet.system].controller == fleet.faction
            if at_home and not fleet.engaged and fleet.system not in watched:
                self.add(now.turn, {"move": fleet.name, "zone": "rim"}, now.factions[fleet.faction].name)


@pytest.mark.parametrize(
    ("rules", "changes"),
    [
        ("jump-lanes", ["move_unseen", "build_unseen", "change_treasuries", "change_names"]),
        ("tabletop", ["change_treasuries", "change_names"]),
        ("classic", ["change_names"]),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_factions_view_does_not_depend_on_what_it_cannot_know(tmp_path, rules, changes, seed):
    war = War(tmp_path / "true", rules, seed)
    for change in changes:
        before = dict(war.files)
        getattr(war, change)()
        assert war.files != before, f"{change} found nothing to change"
    true, changed = tmp_path / "true", write(tmp_path / "changed", war.files)
    assert differences(site_of(true, faction=VIEWER), site_of(changed, faction=VIEWER)) == []
    assert differ(Files(true, faction="Beryl"), Files(changed, faction="Beryl"))


@pytest.mark.parametrize("rules", simulator.RULES)
@pytest.mark.parametrize("seed", range(2))
def test_an_earlier_archive_does_not_depend_on_later_turns(tmp_path, rules, seed):
    through = random.Random(f"{rules} {seed}").randint(2, TURNS - 2)
    later = {
        "content/after.md": f"---\nturn: {through + 1}\n---\n[[Amber]] ![a](after.jpg)",
        "content/after.jpg": photograph(),
        "turns/later.yaml": f"turn: {TURNS + 1}\nchanges: {{factions: [{{name: Amber, colour: '#fff'}}]}}",
    }
    short = write(tmp_path / "short", simulator.simulate(rules, seed, through))
    long = write(tmp_path / "long", simulator.simulate(rules, seed, TURNS) | later)
    for view in ({}, {"faction": VIEWER}):
        assert differences(site_of(short, **view), site_of(long, through=through, **view)) == []
