"""The order `commission`."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.lines import example, remark
from flagbridge.games.base.offers import choice, name_for, offer, writes
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.entries import Rank
from flagbridge.games.jump_lanes.forms import OFFICERS, effect, postings
from flagbridge.games.jump_lanes.numbers import RANKS
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.reports import vacancies
from flagbridge.games.jump_lanes.rules import lookup, officers
from flagbridge.games.jump_lanes.rules.officers import boarding_problem, enlist, vacancy_problem
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.names import unused
from flagbridge.publish.forms.order_form import Offer, Option
from flagbridge.source.fields import Name


class Commission(Order):
    """Appoints an officer to a vacant post."""

    verb = "commission"
    sequence = 50
    commission: Name = Field(description="a new name")
    rank: Rank
    ship: Name | None = None

    def creates(self) -> Sequence[str]:
        return (self.commission,)

    def apply(self, state: State, faction: FactionState) -> None:
        officers.check_name_free(state, faction, self.commission, self.commission.span)
        ship = lookup.own_ship(state, faction, self.ship) if self.ship else None
        state.audit.allows(vacancy_problem(state, faction, self.rank), self.at("rank"))
        if ship:
            state.audit.allows(boarding_problem(state, self.commission, "", ship), self.at("ship"))
        officer = enlist(state, faction, self.commission, self.rank, ship)
        state.journal.tell(
            events.Commissioned(
                faction=faction.id, officer=officer.ref, rank=self.rank, ship=ship.ref if ship else None
            )
        )

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        ranks = (
            Option(id=rank, label=rank, writes=writes(rank=rank), takes=(rank,), effect=effect(rank=rank))
            for rank in _vacant(realm)
        )
        name, post = (
            name_for(cls.verb, "officers", " {}"),
            postings(realm, "", ", assigned to {}", ashore=True),
        )
        yield offer(cls.verb, OFFICERS, choice("rank", "Rank", ranks), name, post)

    @classmethod
    def reminders(cls, realm: Realm) -> Iterator[str]:
        if ashore := [f"{officer.name} ({officer.rank})" for officer in realm.officers if not officer.ship]:
            yield from remark(f"Ashore: {', '.join(ashore)}")
        yield from remark(f"Vacancies: {vacancies(realm.books) or 'none'}")
        for rank in _vacant(realm)[:1]:
            name = unused("New officer", lookup.serving(realm.state, realm.faction))
            yield example({"commission": name, "rank": rank})


def _vacant(realm: Realm) -> list[str]:
    return [rank for rank in RANKS if not vacancy_problem(realm.state, realm.faction, rank)]
