"""Sensor ranges and ECM, worked out for a battle's briefing."""

from collections.abc import Iterable

from flagbridge.chronicle.battles import Disguise, Ranges, Sensors
from flagbridge.chronicle.entities import Ship

GRADES = ("standard", "enhanced", "superior")
# The first row is standard sensors against jamming, where the eye still gives the sheet at 12 inches.
_ROWS = (Ranges(12, 12, 24), Ranges(12, 24, 36), Ranges(24, 36, 48), Ranges(36, 48, 60))
MASS_PER_ECM = 50


def best_sensors(ships: Iterable[Ship]) -> Sensors:
    carried = {each.removesuffix(" sensors") for ship in ships for each in (ship.design.sensors, *ship.fit)}
    row = max((index for index, grade in enumerate(GRADES) if grade in carried), default=0)
    return Sensors(GRADES[row], clear=_ROWS[row + 1], jammed=_ROWS[row])


def disguises(ships: Iterable[Ship]) -> tuple[Disguise, ...]:
    return tuple(
        Disguise(
            ship.id, systems, ship.mass + MASS_PER_ECM * systems, ship.mass + MASS_PER_ECM * (systems - 1)
        )
        for ship in ships
        if (systems := ship.design.ecm + ship.fit.count("ecm"))
    )
