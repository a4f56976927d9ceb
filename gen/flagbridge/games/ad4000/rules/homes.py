"""Home stars, elimination and surrender."""

from collections.abc import Mapping, Sequence

from flagbridge.codes import NO_EFFECT
from flagbridge.engine.closing import Victory, declare_winners
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000 import events
from flagbridge.games.ad4000.rules.state import Ships, Star, State
from flagbridge.source.common import Act


def accept_surrenders(state: State, star: Star) -> None:
    """An eliminated player's ships join the first remaining player's that share their star."""
    present = [state.factions[faction] for faction in star.fleets]
    captor = next((faction for faction in present if not faction.eliminated), None)
    for faction in present:
        if captor and faction.eliminated:
            ships = star.fleets.pop(faction.id)
            for ship in state.ships_of(ships):
                state.hand_over(ship, captor, prize=True)
            state.put(star, captor.id, Ships(ships.named, ships.counters))
            state.show(events.Surrendered(faction=captor.id, loser=faction.ref, system=star.ref), ships)


def check_homes(state: State, mover: FactionState) -> None:
    """At the end of a go: the mover's own fate first, and then new captures."""
    if mover.id in state.captured:
        state.captured.remove(mover.id)
        home = state.homes[mover.id]
        mover.eliminated = mover.id not in home.fleets
        fate = events.Eliminated if mover.eliminated else events.HomeRetaken
        state.journal.announce(fate(faction=mover.id, system=home.ref))
        for star in state.stars.values():
            accept_surrenders(state, star)
        if len(state.remaining) == 1 and mover.eliminated:
            declare_winners(state, Victory([state.remaining[0].id], "last"), "last")
            return
    for faction in state.remaining:
        home = state.homes[faction.id]
        if faction.id not in state.captured and (captors := state.enemies_at(home, faction.id)):
            state.captured.add(faction.id)
            state.journal.announce(
                events.HomeCaptured(faction=captors[0], loser=faction.ref, system=home.ref)
            )


def report_unplayed(
    state: State, last: FactionState, orders: Mapping[str, Sequence[Act]], outcomes: Sequence[Act]
) -> None:
    """The game ended with `last`'s go. Builds come before the goes, and a battle left over is an error."""
    later = state.players[state.players.index(last) + 1 :]
    for entry in (*(order for faction in later for order in orders.get(faction.id, ())), *outcomes):
        if entry.verb not in ("build", "battle"):
            message = f"the game ended with {last.name}'s go, so this `{entry.verb}` is never played"
            state.audit.warn(NO_EFFECT, entry.at(entry.verb), message, "remove it")
