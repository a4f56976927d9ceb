"""The outcome `garrison`."""

from collections.abc import Sequence

from pydantic import Field

from flagbridge.chronicle.entities import NEUTRAL, Design, Ref
from flagbridge.chronicle.entities import Fitting as KnownFitting
from flagbridge.chronicle.events import Event, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import DUPLICATE_NAME
from flagbridge.engine.designs import value_of
from flagbridge.games.base.acts import Outcome
from flagbridge.games.jump_lanes.codes import GARRISON_BUDGET, GARRISON_DESIGN, GARRISON_SHORT
from flagbridge.games.jump_lanes.rules.neutrals import (
    budget,
    defended_system,
    least_garrison,
    raise_ships,
    refuse_base,
)
from flagbridge.games.jump_lanes.rules.state import Defence, State
from flagbridge.source.entry import Entry
from flagbridge.source.fields import Count, Entries, Name, Some
from flagbridge.source.ship_entries import Fitting


@event
class GarrisonRaised(Event):
    kind = "garrison"
    section = Section.ACTION

    system: Own[Ref]
    ships: Own[tuple[Ref, ...]]
    value: Own[int]
    budget: Own[int]


class Defender(Entry):
    noun = "a garrison's ship"
    design: Name
    count: Count = 1
    fit: Some[Fitting] = Field(default_factory=list)


class Garrison(Outcome):
    """Its home defence. Each of the `ships` has a `design`, and a `count` that is 1 by default. A `fit` needs
    a waiver.
    """

    verb = "garrison"
    sequence = 30
    garrison: Name = Field(description="a neutral system")
    ships: Entries[Defender]

    def creates(self) -> Sequence[str]:
        return (f"{self.garrison} Home Defence",)

    def apply(self, state: State) -> None:
        audit, system = state.audit, defended_system(state, self.garrison)
        if system.defence:
            hint = "remove this entry: survivors stay, and losses are replaced by themselves"
            raise audit.refuse(
                DUPLICATE_NAME, self.garrison.span, f"{system.name}'s garrison is already recorded", hint
            )
        most = budget(state, system)
        ships = self.bought(state, system.name, most)
        system.defence = Defence()
        raised = raise_ships(state, system, system.defence, ships)
        value = sum(value_of(design, fit) for design, fit in ships)
        state.journal.tell(
            GarrisonRaised(faction=NEUTRAL, system=system.ref, ships=raised, value=value, budget=most)
        )

    def bought(self, state: State, place: str, most: int) -> list[tuple[Design, list[KnownFitting]]]:
        """Each ship's design and fittings, checked against the rules and a budget of `most`."""
        audit = state.audit
        state.check_room(sum(line.count for line in self.ships), self.at("ships"))
        ships = []
        designs = audit.every(state.find_design, (line.design for line in self.ships))
        for line, design in zip(self.ships, designs, strict=True):
            refuse_base(state, design, line.design)
            fit = state.find_fittings(line.fit)
            if fit or not design.navy:
                fault = "has fittings" if design.navy else "is not a stock design"
                hint = "neutrals buy plain NAC, NSL, ESU and FSE ships"
                audit.breach(
                    GARRISON_DESIGN,
                    line.at("fit" if design.navy else "design"),
                    f"{design.name} {fault}",
                    hint,
                )
            ships += [(design, fit)] * line.count
        value = sum(value_of(design, fit) for design, fit in ships)
        sums = f"this garrison is worth {value:,}, and {place}'s budget is {most:,}"
        if value > most:
            audit.breach(
                GARRISON_BUDGET, self.garrison.span, sums, f"take out {value - most:,} points or more"
            )
        elif value < least_garrison(most):
            audit.warn(
                GARRISON_SHORT, self.garrison.span, sums, f"there is room for {most - value:,} points more"
            )
        return ships
