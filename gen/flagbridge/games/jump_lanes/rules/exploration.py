"""The house rules `exploration` and `hidden_lanes`: who has explored what. `chart.py` hides the rest."""

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import HEADLINE, SMALL_NEWS, Event, Section, event
from flagbridge.chronicle.secrecy import Own, Seen
from flagbridge.games.jump_lanes import entries
from flagbridge.games.jump_lanes.rules.state import State, System


@event
class Explored(Event):
    kind = "explored"
    section = Section.ACTION
    weight = HEADLINE + 5

    system: Own[Ref]
    production: Own[int]


@event
class Charted(Event):
    """What the other factions are told of an exploration that is shared."""

    kind = "charted"
    weight = SMALL_NEWS + 55

    system: Seen[Ref]
    production: Seen[int]


def declare(state: State, system: System, entry: entries.System, *, is_new: bool) -> None:
    """A system that was on the chart before the rule came in stays known to all."""
    if is_new and state.house.exploration and (state.house.hidden_lanes or not entry.owner):
        system.known_to = set()
    system.explorers.update(each.id for each in state.audit.every(state.find_faction, entry.explored_by))


def chart(state: State) -> None:
    """Whenever ships have moved, or a system has changed hands."""
    for system in state.systems.values():
        if not state.house.exploration:
            system.known_to = None
        if system.known_to is None:
            continue
        present = [each.id for each in state.players if system.id in state.presence.get(each.id, ())]
        for faction in present:
            if faction not in system.known_to and not state.setting_up:
                found = Explored(faction=faction, system=system.ref, production=system.production)
                state.journal.tell(found, also=state.with_allies([faction]))
        system.explorers.update(present, filter(None, [system.controller]))
        system.known_to |= state.with_allies(system.explorers)


def share(state: State) -> None:
    """Only once a turn is closed, since until then its moves are secret."""
    for system in state.systems.values() if state.house.exploration == "shared" else ():
        # A home defence that the set-up lists has been fought.
        if system.known_to or (state.setting_up and system.defence):
            others = (each.id for each in state.players if each.id not in (system.known_to or ()))
            if not state.setting_up:
                state.journal.sight(Charted(system=system.ref, production=system.production), list(others))
            system.known_to = None


def knows_lane(state: State, faction: str, *ends: System) -> bool:
    return not state.house.hidden_lanes or any(
        end.known_to is None or faction in end.known_to for end in ends
    )
