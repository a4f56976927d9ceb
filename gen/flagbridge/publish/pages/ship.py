"""A ship's page."""

from typing import NamedTuple

from flagbridge.chronicle.entities import Design, Ship, Worth
from flagbridge.publish.archive import Archive


class Build(NamedTuple):
    """What sister ships have in common, so that they can share its HTML."""

    design: Design
    mass: int
    worth: tuple[Worth, ...]


class ShipPage:
    def __init__(self, archive: Archive, ship: Ship) -> None:
        self.dossier = archive.dossier(ship.ref)
        self.build = Build(ship.design, ship.mass, ship.worth)
        self.fleet = archive.history.fleet_of.get(ship.id)
