"""Which thing a name meant on a given turn, for links in prose."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

from flagbridge.chronicle.entities import Entity, Ref
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Article, Chronicle
from flagbridge.names import fold

# A name that two kinds share means the earlier kind: a lone ship rather than its fleet of one.
_GAMES_OWN = ""
_KINDS = ("faction", "system", "ship", _GAMES_OWN, "battle", "fleet", "design", "turn")


def _precedence(ref: Ref) -> int:
    return _KINDS.index(ref.kind if ref.kind in _KINDS else _GAMES_OWN)


@dataclass(slots=True)
class _Tenure:
    ref: Ref
    first: int
    last: int


def _remoteness(tenure: _Tenure, turn: int, cast: Container[str] = ()) -> tuple[int, ...]:
    ref, gap = tenure.ref, max(tenure.first - turn, turn - tenure.last, 0)
    return ref.id not in cast, tenure.first > turn, ref.kind == "design", _precedence(ref), gap


class Directory:
    def __init__(self, chronicle: Chronicle) -> None:
        self._factions = {fold(each.name): each.id for each in chronicle.now.factions.values()}
        self._names: dict[str, list[_Tenure]] = {}
        tenures: dict[Ref, _Tenure] = {}
        earlier = chronicle.setup
        for position in chronicle.positions:
            for ref, turn in _changed_names(earlier, position):
                if ref in tenures:
                    tenures[ref].last = turn
                else:
                    tenures[ref] = _Tenure(ref, position.turn, turn)
                    self._names.setdefault(fold(ref.name), []).append(tenures[ref])
            earlier = position

    def names(self) -> list[str]:
        return [tenures[0].ref.name for tenures in self._names.values()]

    def _bearers(self, name: str) -> list[_Tenure]:
        key = fold(name)
        if key in self._names:
            return self._names[key]
        for faction, faction_id in self._factions.items():
            rest = key.removeprefix(faction).lstrip()
            if key.startswith(faction) and rest.startswith("/"):
                return [
                    each for each in self._names.get(rest[1:].strip(), ()) if each.ref.faction == faction_id
                ]
        return []

    def find(self, name: str, turn: int, cast: Container[str] = ()) -> Ref | None:
        """The bearer of the name on that turn; else the last before it; else the first after.

        `cast` has the ids of those in the battle that is being written up, who come first.
        """
        best = min(self._bearers(name), key=lambda each: _remoteness(each, turn, cast), default=None)
        return best.ref if best else None

    def bearers(self, name: str) -> list[Ref]:
        return [tenure.ref for tenure in self._bearers(name)]

    def subjects_of(self, article: Article) -> list[Ref]:
        """What it is about, and then other factions' things that its `about` fits as well.

        With no turn it is the first bearer, so that using a lost ship's name again moves no biography.
        """

        def fit(tenure: _Tenure) -> tuple[int, ...]:
            return (_precedence(tenure.ref),) if article.turn is None else _remoteness(tenure, article.turn)

        bearers = sorted(self._bearers(article.about), key=lambda each: (fit(each), each.first))
        by_faction: dict[str, Ref] = {}
        for tenure in bearers:
            # A prize has had two factions, and is still one ship.
            is_new = all(tenure.ref.id != ref.id for ref in by_faction.values())
            if is_new and fit(tenure) == fit(bearers[0]):
                by_faction.setdefault(tenure.ref.faction, tenure.ref)
        own = by_faction.get(self._factions[article.faction]) if article.faction in self._factions else None
        return [own] if own else list(by_faction.values())


_EVER = 1 << 30


def _entities(position: Position) -> Mapping[str, Mapping[str, Entity]]:
    return {"ship": position.ships, **position.other_entities}


def _changed_names(earlier: Position, position: Position) -> Iterator[tuple[Ref, int]]:
    """Each name that is new or ends this turn, with the last turn that it is known to hold."""
    turn, first = position.turn, position is earlier
    yield Ref("turn", str(turn), f"Turn {turn}"), _EVER
    for faction in position.factions.values():
        yield faction.ref, _EVER
        if faction.title:
            yield faction.ref._replace(name=faction.title), _EVER
    for system in position.systems.values():
        if first or earlier.systems.get(system.id) is not system:
            yield system.ref, _EVER
            yield from ((system.ref._replace(name=name), _EVER) for name in system.other_names)
    for battle in (*position.battles, *position.due):
        yield battle.ref, turn
        yield from (
            (force.fleet, turn)
            for side in battle.sides
            for force in side.forces
            if force.fleet and force.fleet.id
        )
    before = _entities(earlier)
    for kind, things in _entities(position).items():
        for key, thing in things.items():
            old = before[kind].get(key)
            if first or old is not thing:
                if old:
                    yield old.ref, turn
                yield thing.ref, _EVER if thing.ended is None else thing.ended
    if first or position.designs is not earlier.designs:
        yield from ((design.ref, _EVER) for design in position.designs.values())
    yield from ((fleet.ref, turn) for fleet in position.fleets if fleet.id)
    standing = {fleet.id for fleet in (*earlier.fleets, *position.fleets)}
    yield from ((ref, turn) for ref in position.fleets_in_events() if ref.id not in standing)
