"""The outcome `postpone`."""

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import HEADLINE, Event, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.games.base.acts import Outcome
from flagbridge.games.jump_lanes.rules import postponement
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.source.fields import Name, Text


@event
class Postponed(Event):
    kind = "postpone"
    section = Section.ACTION
    weight = HEADLINE + 40

    system: Own[Ref]
    sides: Own[tuple[Ref, ...]]
    reason: Own[str]


class Postpone(Outcome):
    """Puts the battle for its inner system off to the next turn."""

    verb = "postpone"
    sequence = 60
    shape = "{postpone: SYSTEM, reason: TEXT}"
    postpone: Name = Field(description="a system")
    reason: Text

    def apply(self, state: State) -> None:
        system = postponement.put_off(state, self.postpone)
        sides = state.factions_in(system, "inner")
        refs = tuple(state.factions[side].ref for side in sides)
        state.journal.tell(
            Postponed(system=system.ref, sides=refs, reason=self.reason), also=state.with_allies(sides)
        )
