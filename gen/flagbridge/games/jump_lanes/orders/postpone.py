"""The outcome `postpone`."""

from pydantic import Field

from flagbridge.chronicle.entities import NEUTRAL, Ref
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
    is_intercept: Own[bool]


class Postpone(Outcome):
    """Puts off to the next turn each battle that is due there: the intercept battle, and the inner one."""

    verb = "postpone"
    sequence = 60
    shape = "{postpone: SYSTEM, reason: TEXT}"
    postpone: Name = Field(description="a system")
    reason: Text

    def apply(self, state: State) -> None:
        for engagement in postponement.put_off(state, self.postpone):
            system, is_intercept = engagement.system, bool(engagement.chases)
            fighting = {state.ships[ship].faction for ship in engagement.ships}
            fighting |= {NEUTRAL} if engagement.needs_garrison else set()
            sides = tuple(faction.ref for faction in state.factions.values() if faction.id in fighting)
            state.journal.tell(
                Postponed(system=system.ref, sides=sides, reason=self.reason, is_intercept=is_intercept),
                also=state.with_allies(fighting),
            )
