"""The rules page. Its words are in the game's `rules-text.html`."""

from typing import NamedTuple

from flagbridge.publish.archive import Archive


class HouseRule(NamedTuple):
    name: str
    value: object
    usual: object


class RulesPage:
    def __init__(self, archive: Archive) -> None:
        rules, usual = archive.now.house_rules.settings(), archive.now.house_rules.usual().settings()
        unused = {key for key in archive.now.house_rules.optional if rules[key] == usual[key]}
        self.house_rules = [
            HouseRule(key.replace("_", " ").replace("vp ", "victory point "), rules[key], usual[key])
            for key in rules
            if key not in unused
        ]
