"""The front page."""

from dataclasses import dataclass
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.entities import Faction, Ref
from flagbridge.chronicle.record import Position
from flagbridge.publish.archive import Archive
from flagbridge.publish.maps.pieces import Drawing
from flagbridge.publish.pages.balance import Balance, balance
from flagbridge.publish.pages.standings import standings
from flagbridge.publish.pages.story import Chapter, chapters, latest_battles
from flagbridge.publish.prose.library import Piece

MOST_TEASERS = 3
MOST_BULLETINS = 3


class Teaser(NamedTuple):
    battle: Battle
    # Its writeup, if it has one.
    text: str


@dataclass(frozen=True, kw_only=True)
class FrontPage:
    map: Drawing
    # The last turn that is not open.
    settled: Position
    standings: list[Faction]
    # Where battles are due.
    battlefields: list[Ref]
    introduction: Piece | None
    balance: Balance
    story: list[Chapter]
    battles: list[Teaser]
    # Earlier battles that were written up.
    teasers: list[Teaser]
    # While every turn is held back: the latest ones on which the GM told everyone something.
    bulletins: list[Position]


def front_page(archive: Archive) -> FrontPage:
    library = archive.library
    latest = {battle.id: battle for battle in latest_battles(archive)}
    fought = reversed(archive.chronicle.battles.values())
    written_up = [battle for battle in fought if battle.writeup and battle.id not in latest]

    told = [each for each in archive.chronicle.positions[1:] if each.map_only and (each.notes or each.events)]

    def teaser(battle: Battle) -> Teaser:
        return Teaser(battle, library.about(battle.ref)[0].text.plain if battle.writeup else "")

    return FrontPage(
        map=archive.map.drawing(archive.now),
        settled=archive.settled,
        standings=standings(archive.chronicle, archive.settled),
        battlefields=[battle.system for battle in archive.now.due],
        introduction=library.introduction,
        balance=balance(archive),
        story=chapters(archive),
        battles=[teaser(battle) for battle in latest.values()],
        teasers=[teaser(battle) for battle in written_up[:MOST_TEASERS]],
        bulletins=told[::-1][:MOST_BULLETINS],
    )
