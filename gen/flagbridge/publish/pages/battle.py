"""A battle's page, and who was on which side of its result."""

from typing import NamedTuple

from flagbridge.chronicle.battles import Battle, Side
from flagbridge.chronicle.events import BattleFought, Event
from flagbridge.publish.archive import Archive


class BattlePage:
    def __init__(self, archive: Archive, battle: Battle) -> None:
        self.dossier = archive.dossier(battle.ref)
        self.report, self.aftermath = report_and_aftermath(archive, battle)


class Camp(NamedTuple):
    """Sides that have the same enemies, and so fight as one."""

    sides: list[Side]
    enemies: tuple[str, ...]
    # Whether all the other sides are its enemies. They need not be, since an ally's ally may be an enemy.
    against_all: bool


def report_and_aftermath(archive: Archive, battle: Battle) -> tuple[Event, list[Event]]:
    """The event that has the GM's notes on the battle, and what followed from it up to the next one there."""
    events = iter(archive.chronicle.at(battle.turn).events)
    report = next(each for each in events if isinstance(each, BattleFought) and each.battle.id == battle.id)
    aftermath = []
    for event in events:
        if isinstance(event, BattleFought) and event.system.id == battle.system.id:
            break
        if event.follows(battle.ref, battle.system):
            aftermath.append(event)
    return report, aftermath


def upshot(archive: Archive, battle: Battle) -> list[Event]:
    """The part of a battle's aftermath that is news."""
    _, aftermath = report_and_aftermath(archive, battle)
    return [event for event in aftermath if event.is_headline]


def camps(battle: Battle) -> list[Camp]:
    by_enemies: dict[tuple[str, ...], list[Side]] = {}
    for side in battle.sides:
        by_enemies.setdefault(side.enemies, []).append(side)
    return [
        Camp(sides, enemies, len(sides) + len(enemies) == len(battle.sides))
        for enemies, sides in by_enemies.items()
    ]
