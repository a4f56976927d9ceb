"""The front page."""

from dataclasses import dataclass
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.entities import Faction, Ref
from flagbridge.chronicle.record import Position
from flagbridge.publish.archive import Archive
from flagbridge.publish.library import Piece
from flagbridge.publish.maps import Drawing
from flagbridge.publish.pages.standings import standings

MOST_TEASERS = 4


class Teaser(NamedTuple):
    battle: Battle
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
    teasers: list[Teaser]


def front_page(archive: Archive) -> FrontPage:
    library = archive.library
    written_up = [battle for battle in reversed(archive.chronicle.battles.values()) if battle.writeup]
    return FrontPage(
        map=archive.map.drawing(archive.now),
        settled=archive.settled,
        standings=standings(archive.chronicle, archive.settled),
        battlefields=[battle.system for battle in archive.now.due],
        introduction=library.introduction,
        teasers=[Teaser(each, library.about(each.ref)[0].text.plain) for each in written_up[:MOST_TEASERS]],
    )
