"""Production, and what the stockpile can pay for."""

from flagbridge.codes import INSUFFICIENT_FUNDS
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000 import events
from flagbridge.games.ad4000.ledger import PRODUCTION
from flagbridge.games.ad4000.rules import homes
from flagbridge.games.ad4000.rules.state import Ships, State
from flagbridge.names import counted
from flagbridge.problems import Span


def produce(state: State) -> None:
    for faction in state.remaining:
        home = state.homes[faction.id]
        if faction.id in state.captured:
            state.journal.announce(events.NothingProduced(faction=faction.id, system=home.ref))
            continue
        held = [star.resources for star in state.stars.values() if faction.id in star.fleets]
        population, materials = (
            held.count("both") + held.count(kind) for kind in ("population", "materials")
        )
        pairs = min(population, materials)
        points = None if state.classic else pairs * state.house.points_per_ship
        state.journal.announce(
            events.Produced(
                faction=faction.id,
                system=home.ref,
                population=population,
                materials=materials,
                pairs=pairs,
                points=points,
            )
        )
        if points is None:
            state.new_ships[faction.id] = pairs
            state.put(home, faction.id, Ships(counters=pairs))
            homes.accept_surrenders(state, home)
        else:
            faction.book(PRODUCTION, points, remark=counted(pairs, "production pair"))


def affords(state: State, faction: FactionState, points: int, span: Span, hint: str = "") -> bool:
    if points <= max(0, faction.treasury):
        return True
    message = f"{faction.name}'s stockpile has {faction.treasury:,} points, and this order costs {points:,}"
    return state.audit.breach(
        INSUFFICIENT_FUNDS, span, message, hint or "spend less, or wait for the next production"
    )
