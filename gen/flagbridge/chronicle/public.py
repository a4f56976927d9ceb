"""What the public site may show: nothing that a delay holds back, and none of an open turn's orders."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from flagbridge.chronicle.events import Change
from flagbridge.chronicle.fog import Fog
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle, NoSuchView
from flagbridge.chronicle.secrecy import Access, fields_known

# No faction can have this id, so its fog lets through only what every faction is told.
_OUTSIDER = "(outsider)"


def is_delayed(chronicle: Chronicle) -> bool:
    return bool(chronicle.publish_delay) and not chronicle.is_finished


def last_public_turn(chronicle: Chronicle) -> int | None:
    """The last turn that is shown in full, or None if even the set-up is held back."""
    delay = chronicle.publish_delay
    if not is_delayed(chronicle):
        return chronicle.now.turn
    if delay == "end":
        return None
    last = delay_counts_from(chronicle) - delay
    return last if last >= chronicle.setup.turn else None


def delay_counts_from(chronicle: Chronicle) -> int:
    """The last turn, or else that on which the oldest unfought battle fell due.

    The ships of a battle that is put off stand still, so time alone does not make their sheets stale.
    """
    unfought = {battle.id for battle in chronicle.now.due}
    fell_due = (each.turn for each in chronicle.positions if any(b.id in unfought for b in each.due))
    return next(fell_due, chronicle.now.turn)


def public_positions(
    chronicle: Chronicle, through: int | None, fog_of: Callable[[str], Fog[Any]]
) -> list[Position]:
    """Raises `NoSuchView` if `through` is a turn that is held back."""
    last = last_public_turn(chronicle)
    if through is not None and (last is None or through > last):
        shown = "no turn is public yet" if last is None else f"the last public turn is {last}"
        raise NoSuchView(
            f"`publish_delay: {chronicle.publish_delay}` holds turn {through} back, and {shown}; "
            "to see it yourself, add --gm"
        )
    if last is None:
        positions = chronicle.positions if chronicle.publish_delay == "end" else [chronicle.setup]
        return _common_knowledge(positions, fog_of(_OUTSIDER))
    played = [
        without_sightings(each) for each in chronicle.before((last if through is None else through) + 1)
    ]
    if not chronicle.is_finished:
        played = list(map(fog_of(_OUTSIDER).veil, played))
    return [*played[:-1], _sealed(played[-2], played[-1])] if played[-1].open else played


def without_sightings(position: Position) -> Position:
    """Whoever sees the events themselves has no use for what onlookers made of them."""
    return replace(position, events=tuple(event for event in position.events if not event.sighting))


def _known_to_all(position: Position) -> dict[str, Any]:
    """Its marked fields, but that no winner is named before the turn is closed."""
    known = {name: getattr(position, name) for name in fields_known(position, Access.ONLOOKER)}
    return known | {"over": False, "winners": ()}


def _common_knowledge(positions: Iterable[Position], outsider: Fog[Any]) -> list[Position]:
    return [_map_only(outsider.see(position)) for position in positions]


def _map_only(seen: Position) -> Position:
    """The chart, the rules and the GM's notes. It is built anew, which leaves all else out."""
    systems = {key: each.without_forces() for key, each in seen.systems.items()}
    held = Counter(system.controller for system in systems.values())
    factions = {
        key: each.sealed(type(each)(id=each.id, name=each.name, systems=held[each.id]))
        for key, each in seen.factions.items()
    }
    known: dict[str, Any] = {**_known_to_all(seen), "open": False}
    return type(seen)(
        **known,
        factions=factions,
        systems=systems,
        events=tuple(event for event in seen.events if isinstance(event, Change)),
        map_only=True,
    )


def _sealed(before: Position, turn: Position) -> Position:
    """An open turn with its battles due and its changes, and all else as the last turn left it."""
    systems = {key: each.sealed(before.systems.get(key, each)) for key, each in turn.systems.items()}
    factions = {
        key: each.sealed(before.factions.get(key) or type(each)(id=each.id, name=each.name))
        for key, each in turn.factions.items()
    }
    return replace(
        before,
        **_known_to_all(turn),
        factions=factions,
        systems=systems,
        ships={ship.id: ship for ship in before.ships.values() if ship.ended is None},
        events=tuple(event for event in turn.events if isinstance(event, Change)),
        battles=(),
        due=turn.due,
        sealed=True,
    )
