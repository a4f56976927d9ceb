"""Systems, planets, lanes and alliances, as the set-up declares them and later turns change them."""

from collections.abc import Sequence

from flagbridge.chronicle.things import NEUTRAL
from flagbridge.names import fold
from flagbridge.rules.charter import once_each
from flagbridge.rules.jump_lanes import control, lookup
from flagbridge.rules.jump_lanes.state import Planet, System, Theatre
from flagbridge.source import jump_lanes as source
from flagbridge.source.fields import Word


def chart(theatre: Theatre, entries: Sequence[source.System]) -> None:
    entries = once_each(theatre, entries, "system")
    known = set(theatre.systems)
    lanes_before = {system: dict(system.lanes) for system in theatre.systems.values()}
    for entry in entries:
        if entry.name.key not in known:
            system = System(theatre.ids.mint("system", entry.name), str(entry.name))
            theatre.systems[entry.name.key] = theatre.system_by_id[system.id] = system
            if theatre.turn:
                theatre.journal.announce("new_system", system=system.ref)
        elif entry.gives("lanes"):
            # All are cleared before any is drawn, so that naming a lane at one end is enough.
            system = theatre.systems[entry.name.key]
            for other in system.lanes:
                del other.lanes[system]
            system.lanes = {}
    for entry in entries:
        theatre.carry_out(entry, _describe, entry.name.key in known)
        for name in entry.lanes:
            theatre.carry_out(entry, _draw_lane, name)
    if theatre.turn:
        _announce_lanes(theatre, lanes_before)


def _describe(theatre: Theatre, known: bool, entry: source.System) -> None:
    system = theatre.systems[entry.name.key]
    # Who holds a system, and whether it is defended, decide whether a battle is due there.
    theatre.audit.spoil(system.tag, f"battle:{system.id}")
    system.pos = entry.pos or system.pos
    if entry.gives("production") or entry.gives("planets"):
        before = system.production
        _set_planets(theatre, system, entry)
        if known:
            theatre.journal.announce(
                "production_changed", system=system.ref, points=system.production, was=before
            )
    if entry.gives("defended") and entry.defended != system.defended:
        system.defended = entry.defended
        if known:
            theatre.journal.announce("defence_changed", system=system.ref, defended=entry.defended)
    if system.defence and not system.has_home_defence:
        control.disband_defence(theatre, system)
    if entry.owner and not (entry.owner.key == NEUTRAL and not system.controller):
        owner = theatre.find_power(entry.owner)
        if not theatre.turn:
            system.controller = owner.id
        elif owner.id != system.controller:
            control.cede(theatre, system, owner, entry.at("owner"))


def _set_planets(theatre: Theatre, system: System, entry: source.System) -> None:
    old = {fold(planet.name): planet for planet in system.planets}
    if entry.production is None:
        wanted = [(each.name, each.production) for each in once_each(theatre, entry.planets, "planet")]
    elif len(old) == 1:
        system.planets[0].production = entry.production
        return
    else:
        wanted = [(Word.at(system.name, entry.name.span), entry.production)]
    for name, _ in wanted:
        if name.key in theatre.planets and name.key not in old:
            message = f"{theatre.planets[name.key].system.name} already has a planet named {name}"
            raise theatre.audit.refuse("duplicate-name", name.span, message, "rename one of them")
    for ship in theatre.ships.values():
        if ship.status == "building" and fold(ship.planet) in old.keys() - {name.key for name, _ in wanted}:
            message = f"this would remove {ship.planet}, where {ship.name} is building"
            hint = "keep that planet in `planets` until the hull is delivered or scrapped"
            raise theatre.audit.refuse("bad-value", entry.at("planets", "production"), message, hint)
    for key in old:
        del theatre.planets[key]
    system.planets = []
    for name, production in wanted:
        planet = theatre.planets[name.key] = old.get(name.key) or Planet(str(name), system, production)
        planet.production = production
        system.planets.append(planet)


def _draw_lane(theatre: Theatre, name: Word, entry: source.System) -> None:
    theatre.audit.spoil(f"lanes:{entry.name.key}")
    system, other = theatre.systems[entry.name.key], lookup.system(theatre, name)
    if other is system:
        raise theatre.audit.refuse(
            "bad-value", name.span, f"{name} cannot have a lane to itself", "remove it"
        )
    system.lanes[other] = other.lanes[system] = None


def _announce_lanes(theatre: Theatre, before: dict[System, dict[System, None]]) -> None:
    for system in theatre.systems.values():
        old = before.get(system, {})
        for other in {**old, **system.lanes}:
            if system.id < other.id and (other in old) != (other in system.lanes):
                theatre.journal.announce(
                    "lane", system=system.ref, other=other.ref, opened=other in system.lanes
                )


def set_alliances(theatre: Theatre, turn: source.Turn) -> None:
    theatre.audit.spoil("alliances")
    alliances: set[tuple[str, str]] = set()
    for group in turn.alliances:
        members = {power.id for power in theatre.audit.every(theatre.find_power, group)}
        if len(members) < 2:
            span = group[0].span if group else turn.at("alliances")
            hint = "give each alliance its own brackets: `alliances: [[NAC, NSL]]`"
            raise theatre.audit.refuse("bad-value", span, "an alliance needs two factions or more", hint)
        alliances |= {(one, other) for one in members for other in members if one != other}
    order = list(theatre.powers)
    for one, other in sorted(alliances ^ theatre.alliances, key=lambda pair: [*map(order.index, pair)]):
        if order.index(one) < order.index(other):
            parties = (theatre.powers[one].ref, theatre.powers[other].ref)
            made = (one, other) in alliances
            theatre.journal.tell("alliance", "", also=(one, other), parties=parties, made=made)
    at_peace = [system for system in theatre.systems.values() if not theatre.contested(system)]
    theatre.alliances = alliances
    theatre.estranged = {system: turn.at("alliances") for system in at_peace if theatre.contested(system)}
