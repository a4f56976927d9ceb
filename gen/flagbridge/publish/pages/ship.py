"""A ship's page."""

from typing import NamedTuple

from flagbridge.chronicle.entities import Design, Fleet, Ship, Worth
from flagbridge.publish.archive import Archive
from flagbridge.publish.pages.dossier import Dossier, dossier


class Build(NamedTuple):
    """What sister ships have in common, so that they can share its HTML."""

    design: Design
    mass: int
    worth: tuple[Worth, ...]


class ShipPage(NamedTuple):
    dossier: Dossier
    build: Build
    fleet: Fleet | None


def ship_page(archive: Archive, ship: Ship) -> ShipPage:
    build = Build(ship.design, ship.mass, ship.worth)
    return ShipPage(dossier(archive, ship.ref), build, archive.history.fleet_of.get(ship.id))
