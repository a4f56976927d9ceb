"""Recorded damage, checked against the ship that takes it, in a battle or outside one."""

from dataclasses import fields, replace
from itertools import zip_longest

from flagbridge.chronicle import ship_systems
from flagbridge.chronicle.entities import SENSOR_GRADES, UNDAMAGED, Damage, Ship
from flagbridge.codes import DAMAGE_EXCEEDS_HULL, NO_EFFECT, ODD_FIGURE
from flagbridge.engine.audit import Audit
from flagbridge.source import ship_entries

_KEYS = [field.name for field in fields(Damage)]
# The key that stops each of these working.
_KEY_OF = {
    "ortillery": "ortillery",
    "ecm": "ecm",
    "enhanced sensors": "sensors",
    "superior sensors": "sensors",
}


def read_damage(audit: Audit, ship: Ship, entry: ship_entries.DamageKeys, remedy: str) -> Damage:
    """Changes nothing. `remedy` is the hint for damage that would leave the ship no hull."""
    hit = Damage(**{key: value for key, value in entry.given().items() if key in _KEYS})
    hull, armour, before = ship.design.hull, ship.design.armour, ship.damage
    if hull is not None and before.hull_lost + hit.hull_lost >= hull:
        earlier = f", with {before.hull_lost} lost before," if before.hull_lost else ""
        message = f"{ship.name} has {hull} hull boxes, and {hit.hull_lost} more{earlier} leaves none"
        raise audit.refuse(DAMAGE_EXCEEDS_HULL, entry.at("hull_lost"), message, remedy)
    if hit.armour_lost > (left := armour - before.armour_lost):
        message = f"{ship.name} has {left} of {armour} armour boxes left, and cannot lose {hit.armour_lost}"
        hint = "give only the boxes newly lost, and put what went through the armour under `hull_lost`"
        raise audit.refuse(DAMAGE_EXCEEDS_HULL, entry.at("armour_lost"), message, hint)
    for key, built in _improvements(ship, hit).items():
        message = f"this damage improves {ship.name}, which was built with `{key}: {built}`"
        hint = "give what the ship has left" + (", as a list of classes" if key == "beams" else "")
        audit.warn(ODD_FIGURE, entry.at(key), message, hint)
    if hit.systems_out:
        _check_named(audit, replace(ship, damage=before.after(hit)), entry)
    return hit


def _check_named(audit: Audit, ship: Ship, entry: ship_entries.DamageKeys) -> None:
    """Warns of a system that the damaged ship's sheet would cross off, and that the rules still count."""
    only_named = ship_systems.out_by_name(ship) - ship_systems.out_by_key(ship)
    still_working = only_named & ship_systems.working(ship)
    for key in dict.fromkeys(_KEY_OF[name] for name in still_working if name in _KEY_OF):
        message = f"no rule reads `systems_out`, so {ship.name} keeps the use of its `{key}`"
        hint = f"add what it has left, as in `{key}: {'standard' if key == 'sensors' else 0}`"
        audit.warn(NO_EFFECT, entry.at("systems_out"), message, hint)


def _improvements(ship: Ship, hit: Damage) -> dict[str, str]:
    """The figure as built, for each that the hit betters. A crew may well mend what an earlier hit broke."""
    built = ship.undamaged
    found = {
        key: str(getattr(built, key)).lower()
        for key in ("thrust", "ftl", "flag_bridge", "fighters", "fast_fighters", "ortillery", "ecm")
        if (getattr(hit, key) or 0) > getattr(built, key)
    }
    left, had = (sorted(beams, reverse=True) for beams in (hit.beams or (), built.beams))
    if any(now > then for now, then in zip_longest(left, had, fillvalue=0)):
        found["beams"] = str(had)
    if any(SENSOR_GRADES.index(each) > SENSOR_GRADES.index(built.best_sensors) for each in hit.sensors or ()):
        found["sensors"] = built.best_sensors
    return found


def starting_damage(audit: Audit, ship: Ship, entry: ship_entries.Damage | None) -> Damage:
    remedy = "give fewer, or leave the ship out"
    return ship.damage_after(read_damage(audit, ship, entry, remedy)) if entry else UNDAMAGED
