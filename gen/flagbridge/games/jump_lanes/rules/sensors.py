"""Sensor ranges and ECM, worked out for a battle's briefing."""

from collections.abc import Iterable

from flagbridge.chronicle.entities import SENSOR_GRADES
from flagbridge.games.jump_lanes.numbers import JAMMING, LEAST_RANGE, MASS_PER_ECM, SENSOR_RANGES, Ranges
from flagbridge.games.jump_lanes.records import Disguise, Sensors, Ship


def best_sensors(ships: Iterable[Ship]) -> Sensors:
    grade = max((ship.best_sensors for ship in ships), key=SENSOR_GRADES.index, default="standard")
    clear = SENSOR_RANGES[grade]
    return Sensors(grade, clear, jammed=Ranges(*(max(LEAST_RANGE, inches - JAMMING) for inches in clear)))


def disguises(ships: Iterable[Ship]) -> tuple[Disguise, ...]:
    return tuple(
        Disguise(
            ship.id, systems, ship.mass + MASS_PER_ECM * systems, ship.mass + MASS_PER_ECM * (systems - 1)
        )
        for ship in ships
        if (systems := ship.ecm)
    )
