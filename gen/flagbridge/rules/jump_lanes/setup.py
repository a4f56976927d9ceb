"""The starting position, and fleets that the GM brings in later."""

from flagbridge.chronicle.things import RANKS
from flagbridge.names import counted
from flagbridge.rules import charter
from flagbridge.rules.jump_lanes import bases, chart, lookup, officers
from flagbridge.rules.jump_lanes.state import Fleet, Theatre
from flagbridge.source import jump_lanes as source
from flagbridge.source.fields import Word


def set_up(setup: source.Setup) -> Theatre:
    theatre = Theatre()
    charter.declare(theatre, setup.house_rules, setup.designs, setup.factions)
    charter.need_factions(theatre, setup)
    chart.chart(theatre, setup.systems)
    for fleet in setup.fleets:
        theatre.carry_out(fleet, _muster_fleet, fleet.name)
    for base in setup.bases:
        theatre.carry_out(base, _place_base)
    for officer in setup.officers:
        theatre.carry_out(officer, _list_officer)
    if not theatre.audit.failed:
        _check_posts(theatre, setup)
    theatre.note_presence()
    return theatre


def _muster_fleet(theatre: Theatre, name: Word, entry: source.Fleet | source.Reinforce) -> Fleet:
    theatre.audit.spoil(f"system:{entry.at_.key}")
    system, power = theatre.audit.both(
        lambda: lookup.system(theatre, entry.at_), lambda: theatre.find_power(entry.faction)
    )
    if name.key in theatre.fleets.get(power.id, {}):
        message = f"{power.name} already has a fleet named {name}"
        raise theatre.audit.refuse("duplicate-name", name.span, message, "choose another name")
    if not entry.ships:
        raise theatre.audit.refuse(
            "bad-value", entry.at("ships"), f"{name} has no ships", "list at least one"
        )
    ships = charter.muster(theatre, power, entry.ships, "base-immobile")
    if entry.zone == "inner":
        theatre.brings(power.id, system, entry.at_.span)
    return theatre.new_fleet(power.id, name, system, entry.zone, (ship.id for ship in ships))


def reinforce(theatre: Theatre, entry: source.Reinforce) -> None:
    fleet = _muster_fleet(theatre, entry.reinforce, entry)
    ships, system = theatre.refs(fleet.ships), fleet.system.ref
    theatre.journal.tell(
        "reinforce",
        fleet.faction,
        fleet=fleet.ref,
        system=system,
        ships=ships,
        count=len(ships),
        reason=entry.reason,
    )
    theatre.note_presence()


def _place_base(theatre: Theatre, entry: source.Base) -> None:
    power, design = theatre.find_power(entry.faction), theatre.find_design(entry.design)
    planet = theatre.planets.get(entry.at_.key)
    system = (
        planet.system
        if planet and entry.at_.key not in theatre.systems
        else lookup.system(theatre, entry.at_)
    )
    if not design.base:
        hint = "give the design a `base` kind, or list the ship in a fleet"
        raise theatre.audit.refuse("bad-value", entry.design.span, f"{design.name} is not a base", hint)
    theatre.check_free(power, [entry.name], entry.name.span)
    site = bases.site(theatre, design, system, entry)
    system.bases.append(theatre.lay_down(power, entry.name, design, entry.fit, system=system.id, **site).id)
    theatre.brings(power.id, system, entry.at_.span)


def _list_officer(theatre: Theatre, entry: source.Officer) -> None:
    power = theatre.find_power(entry.faction)
    ship = theatre.find_ship(power, entry.ship) if entry.ship else None
    officers.enlist(theatre, power, entry.name, entry.rank, ship)


def _check_posts(theatre: Theatre, setup: source.Setup) -> None:
    for power in theatre.players:
        posts = officers.posts(theatre, power)
        for rank in RANKS:
            listed = [
                each
                for each in setup.officers
                if each.rank == rank and theatre.find_power(each.faction) is power
            ]
            if len(listed) > (allowed := posts[rank].posts):
                message = (
                    f"{power.name} lists {counted(len(listed), rank)}, and has {counted(allowed, 'post')}"
                )
                hint = "they all serve; remove some if that was not meant"
                theatre.audit.warn("no-vacancy", listed[allowed].at("rank"), message, hint)
