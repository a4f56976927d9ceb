"""Factions, designs, house rules and ships, as the set-up declares them and `changes` amends them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from flagbridge.chronicle.things import NEUTRAL, Design, Ship
from flagbridge.names import fold, listing, slug
from flagbridge.rules.power import Power
from flagbridge.rules.world import World
from flagbridge.source import common
from flagbridge.source.entry import Entry


def _stated(entry: Entry) -> dict[str, Any]:
    return {key: value for key, value in entry.given().items() if key != "name"}


def once_each(world: World, entries: Sequence[Any], kind: str) -> list[Any]:
    """The entries, less any that repeat a name, which are reported."""
    first: dict[str, Any] = {}
    for entry in entries:
        earlier = first.setdefault(entry.name.key, entry)
        if earlier is not entry:
            where = f"{earlier.name.span.file}, line {earlier.name.span.line}"
            message = f"there is already a {kind} named {earlier.name} ({where})"
            world.audit.error("duplicate-name", entry.name.span, message, "rename one, or join the two")
    return list(first.values())


def set_house_rules(world: World, entry: Entry | None) -> None:
    for rule, value in (entry.given() if entry else {}).items():
        if world.turn and value != world.house[rule]:
            world.journal.announce("house_rule", rule=rule, value=value, was=world.house[rule])
        world.house = {**world.house, rule: value}


def set_faction(world: World, entry: common.Faction) -> Power:
    if entry.name.key in (NEUTRAL, "draw"):
        message = f"`{entry.name}` is reserved, and cannot name a faction"
        raise world.audit.refuse("bad-value", entry.name.span, message, "choose another name")
    power = next((power for power in world.players if fold(power.name) == entry.name.key), None)
    looks = {key: value for key, value in entry.given().items() if key in ("title", "player", "colour")}
    if power is None:
        power = Power(world.ids.mint("faction", entry.name), str(entry.name))
        world.powers[power.id] = power
        if world.turn:
            world.journal.announce("new_faction", who=power.ref)
    elif looks:
        world.journal.announce("faction_changed", who=power.ref, **looks)
    for key, value in looks.items():
        setattr(power, key, value)
    if entry.gives("treasury") and entry.treasury != power.treasury:
        if world.turn:
            world.journal.tell("treasury_set", power.id, points=entry.treasury, was=power.treasury)
        power.book("grant", entry.treasury - power.treasury)
    return power


def set_design(world: World, entry: common.DesignChange) -> None:
    old = world.designs.get(entry.name.key)
    missing = [f"`{key}`" for key in ("mass", "npv", "thrust") if not entry.gives(key)]
    if old and world.turn:
        design = replace(old, navy="", code="", **_stated(entry))
    elif missing:
        message = f"{entry.name} is a new design, so it needs {listing(missing)}"
        raise world.audit.refuse("missing-key", entry.at(), message, "add them, or check the name's spelling")
    else:
        design = Design(slug(entry.name), str(entry.name), **_stated(entry))
    world.designs = {**world.designs, entry.name.key: design}
    if world.turn:
        changed = tuple(
            f"{key} {value}" for key, value in _stated(entry).items() if key in ("mass", "npv", "thrust")
        )
        world.journal.tell("design", "", design=design.ref, new=old is None, changed=changed)


def declare(
    world: World,
    house_rules: Entry | None,
    designs: Sequence[common.DesignChange],
    factions: Sequence[common.Faction],
) -> None:
    set_house_rules(world, house_rules)
    for design in once_each(world, designs, "design"):
        world.carry_out(design, set_design)
    for faction in once_each(world, factions, "faction"):
        world.carry_out(faction, set_faction)


def need_factions(world: World, setup: Entry) -> None:
    if not world.players and not world.audit.failed:
        hint = "list them, as in `- {name: NAC}`"
        world.audit.error("bad-value", setup.at("factions"), "the campaign has no factions", hint)


def muster(world: World, power: Power, entries: Sequence[common.Ship], base_code: str) -> list[Ship]:
    """Puts ships straight into service. `base_code` is the problem if a design is a base's."""
    planned: dict[str, tuple[str, Design, list[str]]] = {}

    def plan(entry: common.Ship) -> None:
        design = world.find_design(entry.design)
        if design.base:
            message = f"{design.name} is a base, and a fleet has only ships"
            raise world.audit.refuse(base_code, entry.design.span, message, "choose a ship's design")
        names = power.numbered(entry.name, entry.count)
        world.check_free(power, names, entry.name.span)
        if twice := next((name for name in names if fold(name) in planned), None):
            message = f"this fleet already has a ship named {twice}"
            hint = "choose another name, or number them with `count`"
            raise world.audit.refuse("duplicate-name", entry.name.span, message, hint)
        world.check_room(len(planned) + len(names), entry.at("count"))
        for name in names:
            power.note_number(name)
            planned[fold(name)] = (name, design, entry.fit)

    # No ship is made until all are sound, or some would be left with no fleet.
    world.audit.every(plan, entries)
    return [world.lay_down(power, *ship) for ship in planned.values()]
