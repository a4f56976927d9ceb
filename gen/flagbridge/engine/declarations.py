"""Factions, designs, house rules and ships, as the set-up declares them and `changes` amends them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from flagbridge.chronicle.entities import NEUTRAL, Design, Equipment, Fitting, Ship
from flagbridge.chronicle.events import (
    DesignChanged,
    FactionChanged,
    FactionJoined,
    FittingAdded,
    HouseRuleChanged,
    TreasurySet,
)
from flagbridge.chronicle.ledger import GRANT
from flagbridge.codes import BAD_VALUE, DUPLICATE_NAME, MISSING_KEY, Code
from flagbridge.engine import slips
from flagbridge.engine.damage import starting_damage
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import CommonState, S
from flagbridge.names import fold, keyword, listing, nearest, slug
from flagbridge.source import common, ship_entries
from flagbridge.source.entry import Entry
from flagbridge.source.fields import Word


class _Named(Protocol):
    @property
    def name(self) -> Word: ...


N = TypeVar("N", bound=_Named)


def _stated(entry: ship_entries.DesignChange) -> dict[str, Any]:
    stated = {key: value for key, value in entry.given().items() if key != "name"}
    if "systems" in stated:
        stated["systems"] = tuple(Equipment(str(each.name), each.count, each.arcs) for each in entry.systems)
    return stated


def once_each(state: CommonState, entries: Sequence[N], kind: str) -> list[N]:
    """The entries, less any that repeat a name, which are reported."""
    first: dict[str, N] = {}
    for entry in entries:
        earlier = first.setdefault(entry.name.key, entry)
        if earlier is not entry:
            where = f"{earlier.name.span.file}, line {earlier.name.span.line}"
            message = f"there is already a {kind} named {earlier.name} ({where})"
            state.audit.error(DUPLICATE_NAME, entry.name.span, message, "rename one, or join the two")
    return list(first.values())


def set_house_rules(state: CommonState, entry: common.HouseRules | None) -> None:
    given, before = entry.given() if entry else {}, state.house.settings()
    for rule, value in given.items():
        if not state.setting_up and value != before[rule]:
            state.journal.announce(HouseRuleChanged(rule=rule, value=value, was=before[rule]))
    if given:
        state.house = state.house.model_copy(update=given)


def set_faction(state: CommonState, entry: common.Faction) -> FactionState:
    if entry.name.key in (NEUTRAL, "draw"):
        message = f"`{entry.name}` is reserved, and cannot name a faction"
        raise state.audit.refuse(BAD_VALUE, entry.name.span, message, "choose another name")
    faction = next((faction for faction in state.players if fold(faction.name) == entry.name.key), None)
    looks = {key: value for key, value in entry.given().items() if key in ("title", "player", "colour")}
    if faction is None:
        faction = FactionState(state.ids.mint("faction", entry.name), str(entry.name))
        state.factions[faction.id] = faction
        if not state.setting_up:
            state.journal.announce(FactionJoined(who=faction.ref))
    elif looks:
        state.journal.announce(FactionChanged(who=faction.ref, **looks))
    for key, value in looks.items():
        setattr(faction, key, value)
    if entry.gives("treasury") and entry.treasury != faction.treasury:
        if not state.setting_up:
            state.journal.tell(TreasurySet(faction=faction.id, points=entry.treasury, was=faction.treasury))
        faction.book(GRANT, entry.treasury - faction.treasury)
    return faction


def set_design(state: CommonState, entry: ship_entries.DesignChange) -> None:
    old = state.designs.get(entry.name.key)
    missing = [f"`{key}`" for key in ("mass", "npv", "thrust") if not entry.gives(key)]
    if old and not state.setting_up:
        design = replace(old, navy="", code="", **_stated(entry))
    elif missing:
        message = f"{entry.name} is a new design, so it needs {listing(missing)}"
        close = (
            None if state.setting_up else nearest(entry.name, (each.name for each in state.designs.values()))
        )
        hint = (
            f"did you mean {close}? If not, add them" if close else "add them, or check the name's spelling"
        )
        raise state.audit.refuse(MISSING_KEY, entry.at(), message, hint)
    else:
        design = Design(slug(entry.name), str(entry.name), **_stated(entry))
    slips.check_beams(state.audit, entry)
    slips.check_beam_arcs(state.audit, entry, design.beams)
    state.designs = {**state.designs, entry.name.key: design}
    if not state.setting_up:
        changed = tuple(
            f"{key} {value}" for key, value in _stated(entry).items() if key in ("mass", "npv", "thrust")
        )
        state.journal.announce(DesignChanged(design=design.ref, new=old is None, changed=changed))


def add_fittings(state: CommonState, entries: Sequence[ship_entries.NewFitting]) -> None:
    for entry in entries:
        if known := state.fittings.get(keyword(entry.name)):
            hint = "choose another name: a fitting keeps its mass and points"
            state.audit.error(
                DUPLICATE_NAME, entry.name.span, f"there is already a fitting named {known.name}", hint
            )
        else:
            state.fittings[keyword(entry.name)] = Fitting(str(entry.name), entry.mass, entry.points)
            state.journal.announce(FittingAdded(name=str(entry.name), mass=entry.mass, points=entry.points))


def declare(
    state: CommonState,
    house_rules: common.HouseRules | None,
    designs: Sequence[ship_entries.DesignChange],
    factions: Sequence[common.Faction],
) -> None:
    set_house_rules(state, house_rules)
    old_designs, old_factions = state.designs, {fold(each.name): each.name for each in state.players}
    for design in once_each(state, designs, "design"):
        state.carry_out(design, set_design)
        if not state.setting_up and design.name.key not in old_designs and design.name.key in state.designs:
            slips.check_new_name(state.audit, design.name, "design", (d.name for d in old_designs.values()))
    for faction in once_each(state, factions, "faction"):
        state.carry_out(faction, set_faction)
        if faction.name.key not in old_factions:
            slips.check_new_name(state.audit, faction.name, "faction", old_factions.values())


def declare_setup(
    state: CommonState,
    setup: common.Setup,
    house_rules: common.HouseRules | None,
    factions: Sequence[common.StartingFaction],
) -> None:
    state.turn = setup.first_turn - 1
    declare(state, house_rules, setup.designs, factions)
    add_fittings(state, setup.fittings)
    if not state.players and not state.audit.failed:
        hint = "list them, as in `- {name: NAC}`"
        state.audit.error(BAD_VALUE, setup.at("factions"), "the campaign has no factions", hint)
    entries = {entry.name.key: entry for entry in factions}
    for faction in state.players:
        faction.eliminated = entries[fold(faction.name)].eliminated


def resume_numbering(state: CommonState, entry: common.StartingFaction) -> None:
    """After the set-up's ships are placed, so that those given with `count` are still numbered from 1."""
    for name, last in entry.numbered.items():
        state.find_faction(entry.name).note_number(f"{name} {last}")


def plan_ship(
    state: CommonState,
    name: str,
    design: Design,
    entry: Entry,
    fit: Sequence[Word],
    damage: ship_entries.Damage | None = None,
) -> Ship:
    """Checks a new ship's fittings and damage. The result belongs to nobody, and is not in play."""
    bare = Ship(id="", name=name, faction="", design=design)
    if not (fit or damage):
        return bare
    fitted = replace(bare, fit=tuple(fitting.name for fitting in state.find_fittings(fit)))
    slips.check_fittings(state.audit, bare, fitted.fit, entry.at("fit"))
    return replace(fitted, damage=starting_damage(state.audit, fitted, damage))


def plan_ships(
    state: CommonState, faction: FactionState, entries: Sequence[ship_entries.Ship], base_code: Code
) -> list[Ship]:
    """Checks and names a fleet's ships. `base_code` is the problem if a design is a base's."""
    planned: dict[str, Ship] = {}

    def plan(entry: ship_entries.Ship) -> None:
        design = state.find_design(entry.design)
        if design.base:
            message = f"{design.name} is a base, and a fleet has only ships"
            raise state.audit.refuse(base_code, entry.design.span, message, "choose a ship's design")
        names = faction.numbered(entry.name, entry.count)
        state.check_free(faction, names, entry.name.span)
        if twice := next((name for name in names if fold(name) in planned), None):
            message = f"this fleet already has a ship named {twice}"
            hint = "choose another name, or number them with `count`"
            raise state.audit.refuse(DUPLICATE_NAME, entry.name.span, message, hint)
        state.check_room(len(planned) + len(names), entry.at("count"))
        ship = plan_ship(state, names[0], design, entry, entry.fit, entry.damage)
        for name in names:
            faction.note_number(name)
            planned[fold(name)] = replace(ship, name=name)

    state.audit.every(plan, entries)
    return list(planned.values())


def put_in_service(
    state: CommonState[S], faction: FactionState, entries: Sequence[ship_entries.Ship], base_code: Code
) -> list[S]:
    # No ship is made until all are sound, or some would be left with no fleet.
    planned = plan_ships(state, faction, entries, base_code)
    return [
        state.update(state.lay_down(faction, ship.name, ship.design, ship.fit), damage=ship.damage)
        for ship in planned
    ]
