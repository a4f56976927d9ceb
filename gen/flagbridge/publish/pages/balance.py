"""The balance of power: who leads, who is gaining, and who is allied."""

from collections.abc import Iterator
from typing import NamedTuple

from flagbridge.chronicle.faction import Faction
from flagbridge.publish.archive import Archive

TREND_TURNS = 5


class Trend(NamedTuple):
    """How a faction's figures have changed. Each is 0 if the reader does not know both ends."""

    systems: int
    strength: int
    value: int
    vp: int


class Foremost(NamedTuple):
    """The factions that share the greatest figure."""

    factions: list[str]
    figure: int


class Alliance(NamedTuple):
    factions: tuple[str, ...]
    since: int


class Balance:
    def __init__(self, archive: Archive) -> None:
        chronicle, players = archive.chronicle, archive.settled.players
        # Trends are measured from the end of this turn. A faction that has joined since then has none.
        self.since = max(chronicle.setup.turn, archive.settled.turn - TREND_TURNS)
        then = chronicle.at(self.since).factions
        self.trends = {each.id: _trend(then[each.id], each) for each in players if each.id in then}
        self.has_shifted = any(change for trend in self.trends.values() for change in trend)
        playing = {each.id: each.systems for each in players if not each.eliminated}
        gains = {faction: trend.systems for faction, trend in self.trends.items() if faction in playing}
        self.leading, self.gaining = _most(playing), _most(gains)
        # A faction's view has only its own score.
        self.scoring = _most({each.id: each.vp or 0 for each in players if not each.eliminated})
        self.losing = _most({faction: -gain for faction, gain in gains.items()})
        self.alliances = list(_alliances(archive))


def _trend(before: Faction, after: Faction) -> Trend:
    def change(old: int | None, new: int | None) -> int:
        return 0 if old is None or new is None else new - old

    return Trend(
        after.systems - before.systems,
        change(before.strength, after.strength),
        change(before.value, after.value),
        change(before.vp, after.vp),
    )


def _most(figures: dict[str, int]) -> Foremost | None:
    most = max(figures.values(), default=0)
    return Foremost([each for each in figures if figures[each] == most], most) if most > 0 else None


def _alliances(archive: Archive) -> Iterator[Alliance]:
    now = archive.now
    # A sealed turn has the last turn's alliances, and its battles may show that one of them is over.
    at_war = [{side.faction, enemy} for battle in now.due for side in battle.sides for enemy in side.enemies]
    for members in archive.game.alliances(now):
        if any(pair <= set(members) for pair in at_war):
            continue
        since = now.turn
        for position in reversed(archive.chronicle.before(now.turn)):
            if not any(set(members) <= set(each) for each in archive.game.alliances(position)):
                break
            since = position.turn
        yield Alliance(members, since)
