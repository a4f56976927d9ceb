"""The front page."""

from typing import NamedTuple

from flagbridge.chronicle.battles import Battle
from flagbridge.publish.archive import Archive
from flagbridge.publish.pages.balance import Balance
from flagbridge.publish.pages.standings import standings
from flagbridge.publish.pages.story import chapters, latest_battles

MOST_TEASERS = 3
MOST_BULLETINS = 3


class Teaser(NamedTuple):
    battle: Battle
    # Its writeup, if it has one.
    text: str


class FrontPage:
    def __init__(self, archive: Archive) -> None:
        chronicle, library = archive.chronicle, archive.library
        self.map, self.introduction = archive.map.drawing(archive.now), library.introduction
        self.settled, self.standings = archive.settled, standings(chronicle, archive.settled)
        self.balance, self.story = Balance(archive), chapters(archive)
        self.battlefields = [battle.system for battle in archive.now.due]

        def teaser(battle: Battle) -> Teaser:
            return Teaser(battle, library.about(battle.ref)[0].text.plain if battle.writeup else "")

        latest = {battle.id: battle for battle in latest_battles(archive)}
        earlier = [each for each in reversed(chronicle.battles.values()) if each.id not in latest]
        written_up = [battle for battle in earlier if battle.writeup]
        self.battles = [teaser(battle) for battle in latest.values()]
        self.teasers = [teaser(battle) for battle in written_up[:MOST_TEASERS]]
        # While every turn is held back: the latest ones on which the GM told everyone something.
        told = [each for each in chronicle.positions[1:] if each.map_only and (each.notes or each.events)]
        self.bulletins = told[::-1][:MOST_BULLETINS]
