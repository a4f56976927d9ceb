"""The story so far, for a reader who has missed some turns."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.events import NO_NEWS, BattleFought, Event
from flagbridge.chronicle.position import Position
from flagbridge.publish.archive import Archive

FEWEST_TURNS, MOST_TURNS = 3, 5
MOST_HEADLINES, MOST_SMALL_NEWS = 4, 2
MOST_BATTLES = 3
# Off an event's weight for each of its kind that is ahead of it, so that a turn of many battles tells more.
REPEAT_PENALTY = 20


class Chapter(NamedTuple):
    position: Position
    # In the order in which they happened.
    events: list[Event]
    # How many of the turn's headlines there was no room for.
    untold: int


def chapters(archive: Archive) -> list[Chapter]:
    """The turns to tell of, latest first. It reaches past quiet turns, but always has the last one closed."""
    played = [position for position in reversed(archive.chronicle.positions) if not position.is_setup]
    latest = archive.settled.turn
    eventful = [each for each in played if each.turn == latest or _great_news(each, latest)][:MOST_TURNS]
    turns = {position.turn for position in eventful}
    for position in played:
        if len(turns) < FEWEST_TURNS and not position.open and _news(position):
            turns.add(position.turn)
    return [_chapter(position, latest) for position in played if position.turn in turns]


def latest_battles(archive: Archive) -> list[Battle]:
    """The last few battles, latest first, and the costliest first within a turn."""
    battles = archive.chronicle.battles.values()
    return sorted(battles, key=lambda battle: (battle.turn, _cost(battle)), reverse=True)[:MOST_BATTLES]


def _chapter(position: Position, latest: int) -> Chapter:
    great = _great_news(position, latest)
    news, most = (great, MOST_HEADLINES) if great else (_news(position), MOST_SMALL_NEWS)
    weights = dict(_weighed(position, news))
    told = sorted(weights, key=lambda event: -weights[event])[:most]
    untold = sum(event.is_headline for event in news if event not in told)
    return Chapter(position, [event for event in news if event in told], untold)


def _news(position: Position) -> list[Event]:
    return [event for event in position.events if event.weight > NO_NEWS]


def _great_news(position: Position, latest: int) -> list[Event]:
    """A turn's headlines, and its sightings while they are fresh and no battle there has overtaken them."""
    battlefields = {battle.system for battle in (*position.battles, *position.due)}

    def is_warning(event: Event) -> bool:
        return event.sighting and position.turn >= latest and battlefields.isdisjoint(event.refs())

    return [event for event in _news(position) if event.is_headline or is_warning(event)]


def _weighed(position: Position, news: list[Event]) -> Iterator[tuple[Event, int]]:
    costs = {battle.id: _cost(battle) for battle in position.battles}

    def cost(event: Event) -> int:
        return costs[event.battle.id] if isinstance(event, BattleFought) else 0

    ahead: Counter[str] = Counter()
    for event in sorted(news, key=cost, reverse=True):
        yield event, event.weight - REPEAT_PENALTY * ahead[event.kind]
        ahead[event.kind] += 1


def _cost(battle: Battle) -> int:
    """The value of the ships lost, or their number where ships are only counters."""
    return sum(side.value_lost or side.lost for side in battle.sides)
