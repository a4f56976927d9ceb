"""Systems changing hands."""

from flagbridge.chronicle.things import NEUTRAL
from flagbridge.problems import Span
from flagbridge.rules.jump_lanes.neutrals import home_defence
from flagbridge.rules.jump_lanes.state import System, Theatre
from flagbridge.rules.power import Power


def settle(theatre: Theatre) -> None:
    for system in theatre.systems.values():
        present = theatre.factions_in(system, "inner")
        if system.controller in present or NEUTRAL in present:
            continue
        if newcomers := [faction for faction in present if theatre.hostile(faction, system.controller)]:
            ships = [
                ship for fleet in system.fleets if fleet.zone == "inner" for ship in fleet.ships
            ] + system.bases
            mass = dict.fromkeys(present, 0)
            for ship in ships:
                mass[theatre.ships[ship].faction] += theatre.ships[ship].mass
            _change_hands(theatre, system, theatre.powers[max(newcomers, key=mass.__getitem__)], "control")


def _change_hands(theatre: Theatre, system: System, owner: Power, kind: str) -> None:
    old, system.controller = system.controller, owner.id
    loser = theatre.powers[old].ref if old else None
    theatre.journal.tell(
        kind, owner.id, also=[old] if kind == "ceded" else [], system=system.ref, loser=loser
    )
    for hull in list(theatre.ships.values()):
        if hull.status == "building" and hull.system == system.id and hull.faction != owner.id:
            theatre.journal.tell("hull_lost", hull.faction, ship=hull.ref, system=system.ref, paid=hull.paid)
            theatre.lose(hull, "destroyed", system.id)
    disband_defence(theatre, system)


def disband_defence(theatre: Theatre, system: System) -> None:
    system.defence = None
    if fleet := home_defence(theatre, system):
        theatre.journal.tell("disbanded", NEUTRAL, system=system.ref, ships=theatre.refs(fleet.ships))
        for ship in theatre.ships_of(fleet):
            theatre.lose(ship, "dispersed", system.id)


def cede(theatre: Theatre, system: System, owner: Power, span: Span) -> None:
    """A gift: bases go with the system, and the giver's fleets make way unless the two are allies."""
    giver = system.controller
    _change_hands(theatre, system, owner, "ceded")
    for base in [theatre.ships[each] for each in system.bases if theatre.ships[each].faction == giver]:
        theatre.put_ashore([base.id])
        given = theatre.hand_over(base, owner, prize=False)
        giving = theatre.powers[giver].ref
        theatre.journal.tell(
            "ships_given",
            owner.id,
            also=[giver],
            giver=giving,
            ships=(given.ref,),
            fleet=None,
            system=system.ref,
        )
    theatre.brings(owner.id, system, span)
    for fleet in system.fleets:
        if fleet.faction == giver and theatre.hostile(giver, owner.id):
            fleet.zone = "rim"
