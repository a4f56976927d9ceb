"""The house rule `idle_after_capture`."""

from flagbridge.chronicle.events import Sequel, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.rules.state import State


@event
class Idled(Sequel):
    kind = "idle"

    until: Own[int]


def idle_captures(state: State, since: int) -> None:
    """`since` counts the events of the turn's `changes`, by which a newcomer's systems work at once."""
    for change in state.journal.events[since:] if state.house.idle_after_capture else ():
        if isinstance(change, events.SystemTaken) or (
            isinstance(change, events.SystemCeded) and not change.loser
        ):
            system = state.system_by_id[change.system.id]
            system.idle_until = state.turn + state.house.idle_after_capture
            if system.controller and system.production:
                state.journal.tell(
                    Idled(faction=system.controller, system=system.ref, until=system.idle_until)
                )
