"""Who has handed in orders for the turn in hand, and what they are."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from flagbridge.chronicle.calls import GivenOrder
from flagbridge.chronicle.position import Position
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import CommonState
from flagbridge.source.common import Act

P = TypeVar("P", bound=Position)


def ids(factions: Iterable[FactionState]) -> tuple[str, ...]:
    return tuple(faction.id for faction in factions)


def midway(state: CommonState, position: P) -> P:
    """The position, with all that has happened so far in this turn."""
    return replace(
        position,
        factions={
            key: replace(each, past_names=state.factions[key].past_names.copy())
            for key, each in position.factions.items()
        },
        events=tuple(state.journal.events),
        battles=tuple(state.battles),
        due=tuple(state.due),
        open=True,
    )


def as_given(order: Act) -> GivenOrder:
    return GivenOrder(in_words(order), _players_keys(order))


def in_words(order: Act) -> str:
    """As in `move Home Fleet, to Lantern, zone inner`."""
    return ", ".join(f"{key} {_worded(value)}" for key, value in _players_keys(order).items())


def _players_keys(order: Act) -> dict[str, object]:
    fields = type(order).model_fields
    given = {fields[key].alias or key: value for key, value in order.given().items()}
    keys = sorted(given, key=lambda key: (key != order.verb, key == "note"))
    return {key: _plain(given[key]) for key in keys if key not in order.gms_keys()}


def _plain(value: object) -> object:
    """Without its place in the GM's files."""
    if hasattr(value, "text"):
        return str(value.text)
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    return value if isinstance(value, int) else str(value)


def _worded(value: object) -> str:
    if isinstance(value, tuple):
        return " + ".join(map(str, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)
