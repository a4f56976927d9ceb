"""The order `cede`."""

from collections.abc import Iterator

from pydantic import Field

from flagbridge.chronicle.entities import NEUTRAL, Ref
from flagbridge.chronicle.events import SMALL_NEWS, Event, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import BAD_VALUE
from flagbridge.engine.faction import FactionState
from flagbridge.games.base.acts import Order
from flagbridge.games.base.offers import choice, offer, writes
from flagbridge.games.jump_lanes.codes import NOT_CONTROLLED
from flagbridge.games.jump_lanes.forms import DIPLOMACY, faction_option
from flagbridge.games.jump_lanes.realm import Realm
from flagbridge.games.jump_lanes.rules import control, lookup
from flagbridge.games.jump_lanes.rules.state import Cession, State, System
from flagbridge.names import counted, listing
from flagbridge.publish.forms.order_form import Offer, Option
from flagbridge.source.fields import Name


@event
class CessionOrdered(Event):
    kind = "cede"

    system: Own[Ref]
    to: Own[Ref]


@event
class CessionFailed(Event):
    kind = "not_ceded"
    weight = SMALL_NEWS + 75

    system: Own[Ref]
    to: Own[Ref]
    # lost, put_off, retiring or guests
    cause: Own[str]


class Cede(Order):
    """Gives it to that faction, or to `Neutral`, at the end of the turn and as `give` does."""

    verb = "cede"
    sequence = 520
    shape = "{cede: SYSTEM, to: FACTION}"
    cede: Name = Field(description="a system")
    to: Name

    def apply(self, state: State, faction: FactionState) -> None:
        audit, span = state.audit, self.cede.span
        system, taker = audit.both(
            lambda: lookup.system(state, self.cede), lambda: state.find_player(self.to, or_neutral=True)
        )
        if system.controller != faction.id:
            message = f"{faction.name} does not control {system.name}, and cannot cede it"
            raise audit.refuse(
                NOT_CONTROLLED, span, message, "name a system that it holds as the turn starts"
            )
        if taker is faction:
            message = f"{taker.name} already has {system.name}"
            raise audit.refuse(BAD_VALUE, self.to.span, message, "name the faction that receives it")
        if first := next((each for each in state.cessions if each.system is system), None):
            message = f"{system.name} is already ceded to {first.taker.name} this turn"
            raise audit.refuse(BAD_VALUE, span, message, "keep one of the two orders")
        state.cessions.append(Cession(faction, system, taker, span))
        state.journal.tell(CessionOrdered(faction=faction.id, system=system.ref, to=taker.ref))

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        systems = (
            Option(
                id=each.id,
                label=each.name,
                note=_forfeits(realm, each),
                writes=writes(cede=each.name),
                takes=(f"title to {each.id}",),
            )
            for each in realm.state.systems.values()
            if each.controller == realm.faction.id
        )
        takers = (faction_option(each, "to") for each in (*realm.others, realm.state.factions[NEUTRAL]))
        yield offer(
            cls.verb,
            DIPLOMACY,
            choice("system", "System", systems),
            choice("to", "To", takers, " to {}, at the end of the turn"),
            label="Cede a system",
        )


def _forfeits(realm: Realm, system: System) -> str:
    hulls = sum(hull.system == system.id for hull in realm.hulls)
    lost = [
        counted(count, noun)
        for count, noun in ((len(system.bases), "base"), (hulls, "unfinished hull"))
        if count
    ]
    return f"You lose {listing(lost)}" if lost else ""


def complete_cessions(state: State) -> None:
    """The step of the turn at which they take effect, once control is settled and ships are delivered."""
    for cession in state.cessions:
        giver, system, taker, span = cession
        if cause := _cause_of_failure(state, cession):
            state.journal.tell(CessionFailed(faction=giver.id, system=system.ref, to=taker.ref, cause=cause))
        else:
            control.cede(state, system, taker, span)


def _cause_of_failure(state: State, cession: Cession) -> str:
    giver, system, taker, _ = cession
    if system.controller != giver.id:
        return "lost"
    if state.is_undecided(system):
        return "put_off"
    if taker.id in state.retiring:
        return "retiring"
    # Whether a guest is the taker's enemy is a secret from the giver, so any guest is in the way.
    return "guests" if set(state.factions_in(system, "inner")) - {giver.id, taker.id} else ""
