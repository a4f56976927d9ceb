"""The order `depart`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import SMALL_NEWS, event
from flagbridge.chronicle.secrecy import Seen
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.codes import WARP_LIMIT
from flagbridge.games.ad4000.events import BoardMove
from flagbridge.games.ad4000.forms import DEPARTURE, WARPS, free_to_leave, party
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.rules import hyperspace
from flagbridge.games.ad4000.rules.leaving import Leaving
from flagbridge.games.ad4000.rules.state import State
from flagbridge.games.base.lines import example, remark
from flagbridge.games.base.offers import choice, name_for, offer, writes
from flagbridge.names import counted, fold, listing, unused
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.fields import Name


@event
class Departed(BoardMove):
    kind = "depart"
    weight = SMALL_NEWS + 70

    fleet: Seen[Ref]
    origin: Seen[Ref]


class Depart(Leaving):
    """Sends ships from that star into hyperspace."""

    verb = "depart"
    sequence = 260
    shape = "{depart: NAME, from: STAR, ships: SHIPS}   or `except: SHIPS`; with neither, all go"
    depart: Name = Field(description="a new fleet's name")
    from_: Name = Field(alias="from")

    def creates(self) -> Sequence[str]:
        return (self.depart,)

    def apply(self, state: State, faction: FactionState) -> None:
        star = state.find_star(self.from_)
        hyperspace.check_name_free(state, faction, self.depart)
        ships = self.leave(state, faction, star, self.from_.span)
        state.audit.allows(warp_problem(state, faction), self.depart.span)
        voyage = hyperspace.launch(state, faction, self.depart, ships, star, self.depart.span)
        state.show(Departed(faction=faction.id, fleet=voyage.ref, origin=star.ref), ships)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        name = replace(name_for(cls.verb, "fleets", ", as {}", "Fleet"), label="Its name in hyperspace")
        fleets = (
            replace(
                option,
                writes=writes(from_=star.name),
                takes=(DEPARTURE, WARPS),
                then=(party(realm, fleet), name),
            )
            for fleet, star, option in free_to_leave(realm)
        )
        yield offer(
            cls.verb, "", choice("fleet", "Fleet", fleets), label="Depart into hyperspace", says="Depart from"
        )

    @classmethod
    def reminders(cls, realm: Realm) -> Iterator[str]:
        state, faction = realm.state, realm.faction
        if full := warp_problem(state, faction):
            yield from remark(f"No warp is free for a departure: {full.hint}")
            return
        yield from remark(
            f"One departure a go; warps in use: {len(warps(state, faction))} of {state.house.max_warps}"
        )
        for fleet, star, _ in list(free_to_leave(realm))[:1]:
            stuck = [ship.name for ship in realm.ships_of(fleet) if ship not in realm.able_to_leave(fleet)]
            name = unused(f"Fleet {state.turn}", {fold(each.name) for each in realm.fleets})
            yield example({"depart": name, "from": star.name} | ({"except": stuck} if stuck else {}))


def warps(state: State, faction: FactionState) -> list[str]:
    """The names of its fleets that count toward `max_warps`, as a retreat does not."""
    return [voyage.name for voyage in state.voyages_of(faction).values() if not voyage.bound_for]


def warp_problem(state: State, faction: FactionState) -> Obstacle | None:
    in_use, most = warps(state, faction), state.house.max_warps
    if len(in_use) < most:
        return None
    message = f"{faction.name} may have {counted(most, 'fleet')} in hyperspace, and has {len(in_use)}"
    hint = f"first bring out {listing(in_use, 'or')}" if in_use else "raise the house rule `max_warps`"
    return Obstacle(WARP_LIMIT, message, hint)
