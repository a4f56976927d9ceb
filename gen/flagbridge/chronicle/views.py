"""What a reader may see, cut from the chronicle before any page is planned."""

from dataclasses import dataclass, replace

from flagbridge.chronicle.directory import Directory
from flagbridge.chronicle.entities import Faction
from flagbridge.chronicle.fog import Fog
from flagbridge.chronicle.record import Article, Chronicle, Position
from flagbridge.names import fold, listing

# The GM's changes to the set-up, which are nobody's orders.
_CHANGES = frozenset(
    [
        *("house_rule", "new_faction", "faction_changed", "new_home", "design"),
        *("new_system", "production_changed", "defence_changed", "lane"),
    ]
)


@dataclass(frozen=True)
class View:
    through: int | None = None
    # A faction's name.
    faction: str | None = None
    gm: bool = False


class NoSuchView(Exception):
    pass


def cut(chronicle: Chronicle, view: View) -> Chronicle:
    last = chronicle.now.turn if view.through is None else view.through
    if last > chronicle.now.turn:
        raise NoSuchView(f"there is no turn {last}: the last is {chronicle.now.turn}")
    finished = chronicle.now.over and not chronicle.now.open
    if view == View() and not finished:
        last = max(0, last - chronicle.publish_delay)
    positions = list(chronicle.positions[: last + 1])
    viewer = "" if view.faction is None else _player(positions[-1], view.faction)
    if viewer:
        fog = Fog(chronicle.game, viewer)
        positions = [fog.see(position) for position in positions]
    else:
        positions = [replace(p, events=tuple(e for e in p.events if not e.sighting)) for p in positions]
        if positions[-1].open and not view.gm:
            positions[-1] = _sealed(positions[-2], positions[-1])
    if not view.gm:
        positions = [_without_gm_notes(position) for position in positions]
    seen = replace(chronicle, positions=tuple(positions), articles=(), viewer=viewer, gm=view.gm)
    articles = chronicle.articles if view == View(gm=True) else _published(chronicle.articles, seen)
    files = {article.file for article in articles}
    for index, position in enumerate(positions):
        battles = (each if each.writeup in files else replace(each, writeup="") for each in position.battles)
        positions[index] = replace(position, battles=tuple(battles), presence={})
    return replace(seen, positions=tuple(positions), articles=articles)


def _player(position: Position, name: str) -> str:
    for player in position.players:
        if fold(player.name) == fold(name):
            return player.id
    names = listing((player.name for player in position.players), "or")
    raise NoSuchView(f"there is no faction {name} on turn {position.turn}: choose from {names}")


def _without_gm_notes(position: Position) -> Position:
    events = tuple(replace(event, gm_note=None) if event.gm_note else event for event in position.events)
    return replace(position, gm_note=None, events=events)


def _sealed(before: Position, turn: Position) -> Position:
    """An open turn with its battles due and its changes, and all else as the last turn left it."""
    systems = {}
    for system in turn.systems.values():
        old = before.systems.get(system.id, system)
        planets = tuple(planet._replace(next_output=planet.production) for planet in system.planets)
        systems[system.id] = replace(system, controller=old.controller, defence=old.defence, planets=planets)
    factions = {}
    for faction in turn.factions.values():
        factions[faction.id] = replace(
            before.factions.get(faction.id) or Faction(faction.id, faction.name),
            title=faction.title,
            player=faction.player,
            colour=faction.colour,
            home=faction.home,
            ledger=(),
        )
    return replace(
        turn,
        factions=factions,
        systems=systems,
        fleets=before.fleets,
        ships={ship.id: ship for ship in before.ships.values() if ship.ended is None},
        officers=before.officers,
        events=tuple(event for event in turn.events if event.kind in _CHANGES),
        battles=(),
        sealed=True,
        over=False,
        winners=(),
    )


def _published(articles: tuple[Article, ...], seen: Chronicle) -> tuple[Article, ...]:
    reader = fold(seen.now.factions[seen.viewer].name) if seen.viewer else ""
    writeups = {battle.writeup for battle in seen.battles.values()}
    directory = Directory(seen) if any(article.about for article in articles) else None

    def shows(article: Article) -> bool:
        if (article.faction not in ("", reader) and not seen.gm) or (article.turn or 0) > seen.now.turn:
            return False
        if article.of_battle:
            return article.file in writeups
        return not (directory and article.about) or directory.subject_of(article) is not None

    return tuple(filter(shows, articles))
