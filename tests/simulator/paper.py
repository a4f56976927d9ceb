"""The simulated GM's writing: names, YAML and writeups."""

import yaml

_SYLLABLES = "bar cel dor fen gal hes jun kor lam mir nov pel quo ras sul tev ul vin wes yar zan".split()  # noqa: SIM905
_ENDINGS = {"system": ("is", "ea", "on"), "ship": ("ant", "ine", "ix", "ent"), "officer": ("ov", "ez", "ski")}
_GIVEN_NAMES = ("Ada", "Bram", "Chen", "Dara", "Emil", "Farah", "Goran", "Hana", "Inés", "Jomo")
FACTIONS = ("Amber", "Beryl", "Coral", "Dusk", "Ember", "Flint", "Garnet", "Heron")


class Names:
    """No name is given twice or is part of another, so a test can search pages for a secret one."""

    def __init__(self, dice):
        self.dice, self.given = dice, set()

    def new(self, kind):
        while True:
            word = "".join(self.dice.choices(_SYLLABLES, k=2 if kind == "system" else 3))
            word = (word + self.dice.choice(_ENDINGS[kind])).capitalize()
            if word not in self.given:
                self.given.add(word)
                return f"{self.dice.choice(_GIVEN_NAMES)} {word}" if kind == "officer" else word


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data):
        return True

    def represent_list(self, items):
        plain = not any(isinstance(item, dict | list) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=plain)


_Dumper.add_representer(list, _Dumper.represent_list)


def as_yaml(value):
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100_000)


def given(**keys):
    """An entry without the keys that a GM would leave out. `from_` stands for `from`."""
    return {key.rstrip("_"): value for key, value in keys.items() if value not in (None, "", [], {})}


def writeup(place, winner, survivor, losses):
    rows = "".join(f"| {side} | {len(lost.get('destroyed', ()))} |\n" for side, lost in losses.items())
    return (
        f"---\nauthor: The {winner} player\n---\n"
        f"An invented report. The fleets met at [[{place}]], and closed to beam range on the third turn.\n\n"
        f"## The turning point\n\n[[{winner}/{survivor}|Our leading ship]] held the line until the enemy "
        f"broke, which left *the table* to [[{winner}]].\n\n| Side | Ships destroyed |\n|---|---|\n{rows}"
    )
