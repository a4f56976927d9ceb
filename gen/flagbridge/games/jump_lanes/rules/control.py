"""Systems changing hands."""

from flagbridge.chronicle.entities import NEUTRAL, Ref
from flagbridge.chronicle.events import Scrapped
from flagbridge.engine.faction import FactionState
from flagbridge.games.jump_lanes import events
from flagbridge.games.jump_lanes.records import Ship
from flagbridge.games.jump_lanes.rules.neutrals import home_defence
from flagbridge.games.jump_lanes.rules.state import Fleet, State, System
from flagbridge.problems import Span


def settle(state: State) -> None:
    for system in state.systems.values():
        present = state.factions_in(system, "inner")
        if system.controller in present or NEUTRAL in present or state.is_undecided(system):
            continue
        if newcomers := [faction for faction in present if state.hostile(faction, system.controller)]:
            owner = heaviest(state, newcomers, state.inner_ships(system))
            state.journal.tell(
                events.SystemTaken(faction=owner.id, system=system.ref, loser=_holder(state, system))
            )
            system.controller = owner.id
            _clear_out(state, system)


def heaviest(state: State, factions: list[str], ships: list[Ship]) -> FactionState:
    """The one with the most mass among the ships, and in a tie the first."""
    return state.factions[max(factions, key=lambda each: sum(s.mass for s in ships if s.faction == each))]


def _holder(state: State, system: System) -> Ref | None:
    return state.factions[system.controller].ref if system.controller else None


def _clear_out(state: State, system: System) -> None:
    """What a system loses when it has changed hands."""
    for hull in list(state.ships.values()):
        if hull.status == "building" and hull.system == system.id and hull.faction != system.controller:
            state.journal.tell(
                events.HullLost(faction=hull.faction, ship=hull.ref, system=system.ref, paid=hull.paid)
            )
            state.lose(hull, "destroyed", system.id)
    disband_defence(state, system)


def disband_defence(state: State, system: System) -> None:
    system.defence = None
    if fleet := home_defence(state, system):
        state.journal.tell(
            events.GarrisonDisbanded(faction=NEUTRAL, system=system.ref, ships=state.refs(fleet.ships))
        )
        for ship in state.ships_of(fleet):
            state.lose(ship, "dispersed", system.id)


def pass_system(state: State, system: System, owner: FactionState) -> None:
    """Only the title to it, which may pass to the neutrals."""
    giver, holder = system.controller, "" if owner.id == NEUTRAL else owner.id
    state.journal.tell(
        events.SystemCeded(faction=holder, system=system.ref, loser=_holder(state, system)), also=[giver]
    )
    system.controller = holder


def pass_ships(
    state: State, ships: list[Ship], owner: FactionState, span: Span, fleet: Fleet | None = None
) -> None:
    """All of a fleet, or else bases and hulls in one system. Whoever is aboard stays there."""
    giver, (system, zone) = state.factions[ships[0].faction], state.whereabouts(ships[0])
    given = tuple(state.hand_over(ship, owner, prize=False).ref for ship in ships)
    if fleet:
        state.name_fleet(fleet, owner.id, fleet.name)
        fleet.guard = None
    if zone == "inner":
        state.note_arrival(owner.id, system, span)
    state.journal.tell(
        events.ShipsGiven(
            faction=owner.id,
            giver=giver.ref,
            ships=given,
            fleet=fleet.ref if fleet else None,
            system=system.ref,
        ),
        also=[giver.id],
    )


def leave_base(state: State, base: Ship, owner: FactionState, span: Span) -> None:
    """Its officers go ashore, and it passes to `owner`. The neutrals take no bases, so it is scrapped."""
    state.put_ashore([base.id])
    if owner.id == NEUTRAL:
        system, _ = state.whereabouts(base)
        state.journal.tell(Scrapped(faction=base.faction, ship=base.ref, system=system.ref))
        state.lose(base, "scrapped", system.id)
    else:
        pass_ships(state, [base], owner, span)


def cede(state: State, system: System, owner: FactionState, span: Span) -> None:
    """A gift: bases go with the system, and the giver's fleets make way unless the two are allies."""
    giver = system.controller
    pass_system(state, system, owner)
    _clear_out(state, system)
    for base in [state.ships[each] for each in system.bases if state.ships[each].faction == giver]:
        leave_base(state, base, owner, span)
    state.note_arrival(owner.id, system, span)
    for fleet in system.fleets:
        if fleet.faction == giver and state.hostile(giver, owner.id):
            fleet.zone = "rim"
