"""The house rule `blockade`."""

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import HEADLINE, Event, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.games.jump_lanes.rules.state import State


@event
class Blockaded(Event):
    """Its holder is told, but has nobody there to see by whom."""

    kind = "blockade"
    section = Section.ACTION
    weight = HEADLINE + 22

    system: Own[Ref]
    holder: Own[Ref]


def impose(state: State) -> None:
    """At the end of a turn, so a ship that is delivered there lifts it."""
    for system in state.systems.values() if state.house.blockade else ():
        holder, present = system.controller, state.factions_in(system)
        is_open = holder and all(state.hostile(holder, each) for each in present)
        system.is_blockaded = bool(is_open and system.fleets and system.production)
        if system.is_blockaded and not state.setting_up:
            blockaded = Blockaded(system=system.ref, holder=state.factions[holder].ref)
            state.journal.tell(blockaded, also=[holder, *present])
