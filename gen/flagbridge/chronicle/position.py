"""How things stand at the end of a turn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from typing import Protocol

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.entities import NEUTRAL, Design, Entity, Fitting, Fleet, Ref, Ship, System
from flagbridge.chronicle.events import Event, Prose
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.secrecy import Record, Seen, record


class HouseRules(Protocol):
    """A game's own record of them, as far as a page that lists them needs it."""

    @property
    def optional(self) -> frozenset[str]: ...

    def usual(self) -> "HouseRules": ...

    def settings(self) -> Mapping[str, object]: ...


@record
class Position(Record):
    """How things stand at the end of a turn. A game adds its own fields in a subclass.

    Fields that hold other records have no mark, since `Fog` chooses which of those a faction knows of.
    """

    turn: Seen[int]
    house_rules: Seen[HouseRules]
    is_setup: Seen[bool] = False
    factions: Mapping[str, Faction] = field(default_factory=dict)
    systems: Mapping[str, System] = field(default_factory=dict)
    fleets: tuple[Fleet, ...] = ()
    # Those in service or building, and those that ended this turn.
    ships: Mapping[str, Ship] = field(default_factory=dict)
    # Every design at its present price, by folded name.
    designs: Seen[Mapping[str, Design]] = field(default_factory=dict)
    fittings: Seen[tuple[Fitting, ...]] = ()
    events: tuple[Event, ...] = ()
    battles: tuple[Battle, ...] = ()
    due: tuple[Battle, ...] = ()
    title: Seen[str] = ""
    date: Seen[str] = ""
    notes: Seen[Prose | None] = None
    gm_note: Prose | None = None
    open: Seen[bool] = False
    # Whether this open turn's orders have been cut out, leaving things as the last turn did.
    sealed: bool = False
    # Whether it has been cut down to what every faction knows, since a delayed site may not yet show it.
    map_only: bool = False
    over: Seen[bool] = False
    winners: Seen[tuple[str, ...]] = ()

    @property
    def other_entities(self) -> Mapping[str, Mapping[str, Entity]]:
        """The game's own kinds of thing that have pages, by kind and then by id."""
        return {}

    def fleets_in_events(self) -> Iterator[Ref]:
        """The `fleet` of each event. One that was formed and merged within the turn is nowhere else."""
        refs = (getattr(event, "fleet", None) for event in self.events)
        return (ref for ref in refs if ref and ref.id)

    @property
    def due_now(self) -> Sequence[Battle]:
        """The battles without which this turn cannot close."""
        return self.due

    @property
    def yet_to_play(self) -> tuple[str, ...]:
        """In an open turn, the ids of the factions whose orders have still to be carried out."""
        return ()

    @property
    def players(self) -> list[Faction]:
        return [faction for faction in self.factions.values() if faction.id != NEUTRAL]
