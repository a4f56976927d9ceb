"""The order `promote`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import BAD_VALUE
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import choice, offer, writes
from flagbridge.games.jump_lanes.forms import OFFICERS, effect, officer_option
from flagbridge.games.jump_lanes.numbers import RANKS
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import lookup
from flagbridge.games.jump_lanes.rules.officers import vacancy_problem
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.publish.forms.order_form import Offer, Option
from flagbridge.source.fields import Name


@event
class Promoted(Event):
    kind = "promote"

    officer: Own[Ref]
    rank: Own[str]


class Promote(Order):
    """Raises them one rank, into a vacant post."""

    verb = "promote"
    sequence = 60
    shape = "{promote: OFFICER}"
    promote: Name = Field(description="an officer")

    def apply(self, state: State, faction: FactionState) -> None:
        officer = lookup.own_officer(state, faction, self.promote)
        if officer.rank == RANKS[-1]:
            message = f"{officer.name} is an admiral, and there is no higher rank"
            raise state.audit.refuse(BAD_VALUE, self.promote.span, message, "remove this order")
        rank = RANKS[RANKS.index(officer.rank) + 1]
        state.audit.allows(vacancy_problem(state, faction, rank), self.promote.span)
        state.put_officer(replace(officer, rank=rank))
        state.journal.tell(Promoted(faction=faction.id, officer=officer.ref, rank=rank))

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        """One promotion to each rank, since a first can close the post that a second would need."""
        options = (
            officer_option(
                realm,
                officer,
                writes=writes(promote=officer.name),
                takes=(higher, f"promotion to {higher}"),
                then=(
                    choice(
                        "rank", "To", [Option(id=higher, label=higher, effect=effect(rank=higher))], " to {}"
                    ),
                ),
            )
            for rank, higher in pairwise(RANKS)
            if not vacancy_problem(realm.state, realm.faction, higher)
            for officer in realm.officers
            if officer.rank == rank
        )
        yield offer(cls.verb, OFFICERS, choice("officer", "Officer", options))
