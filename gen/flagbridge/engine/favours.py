"""What every faction is told, so that it can trust a GM who plays too."""

from collections.abc import Iterator

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import HEADLINE, Change, Event, event
from flagbridge.chronicle.secrecy import Seen
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import CommonState
from flagbridge.names import fold
from flagbridge.source.common import Turn
from flagbridge.source.fields import Word


@event
class Favoured(Change):
    kind = "gm_favoured"
    weight = HEADLINE + 10

    who: Seen[Ref]
    # The codes that were waived, or else what was given.
    waived: Seen[tuple[str, ...]] = ()
    amount: Seen[int] = 0
    unit: Seen[str] = ""
    reason: Seen[str] = ""


@event
class OrdersChangedLate(Change):
    kind = "gm_changed_orders"
    weight = HEADLINE + 10

    who: Seen[Ref]


def gms_faction(state: CommonState, name: Word | None) -> FactionState | None:
    """None too before that faction has joined."""
    return next((each for each in state.players if name and fold(each.name) == name.key), None)


def changed_late(state: CommonState, turn: Turn) -> list[FactionState]:
    files = turn.order_files
    return [each for each in state.players if (file := files.get(fold(each.name))) and file.changed_late]


def announce(state: CommonState, turn: Turn, gm_plays: Word | None) -> None:
    """Once the turn has been played as far as it can be."""
    if own := gms_faction(state, gm_plays):
        for favour in [favour for each in state.journal.events for favour in _favours(each, own.ref)]:
            state.journal.announce(favour)
    for faction in changed_late(state, turn):
        state.journal.announce(OrdersChangedLate(who=faction.ref))


def _favours(done: Event, own: Ref) -> Iterator[Favoured]:
    is_own = done.faction == own.id
    if is_own and (gift := done.gift):
        yield Favoured(who=own, amount=gift.amount, unit=gift.unit, reason=gift.reason)
    if done.ruling and (is_own or (done.shows_notes_to(own.id) and own.id in (done.known_to or ()))):
        # The reason for a ruling that others have a part in may tell their secrets.
        is_alone = done.known_to is None or done.known_to <= {own.id, ""}
        yield Favoured(who=own, waived=done.ruling.codes, reason=done.ruling.reason if is_alone else "")
