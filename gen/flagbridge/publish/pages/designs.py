"""The list of designs, and the page of each."""

from typing import NamedTuple

from flagbridge.chronicle.entities import Design, Ship
from flagbridge.publish.archive import Archive
from flagbridge.publish.pages.dossier import Dossier, dossier


class ShipClass(NamedTuple):
    """The ships that were built to one version of a design."""

    design: Design
    latest: bool
    built: int
    remaining: int
    by_faction: dict[str, list[Ship]]


class DesignsPage(NamedTuple):
    # Heaviest first, with the versions of each design together.
    classes: list[ShipClass]


class DesignPage(NamedTuple):
    dossier: Dossier
    # The present version first.
    classes: list[ShipClass]


def designs_page(archive: Archive) -> DesignsPage:
    def size(versions: list[ShipClass]) -> tuple[int, str]:
        return versions[0].design.mass, versions[0].design.name.lower()

    designs = [_versions(archive, design) for design in archive.addresses.designs.values()]
    return DesignsPage([each for versions in sorted(designs, key=size, reverse=True) for each in versions])


def design_page(archive: Archive, design: Design) -> DesignPage:
    return DesignPage(dossier(archive, design.ref), _versions(archive, design)[::-1])


def _versions(archive: Archive, design: Design) -> list[ShipClass]:
    versions: dict[Design, list[Ship]] = {}
    for ship in archive.chronicle.ships.values():
        if ship.design.id == design.id:
            versions.setdefault(ship.design, []).append(ship)
    # The present version comes last, even if no ship has been built to it.
    versions[design] = versions.pop(design, [])
    return [_ship_class(each, ships, latest=each == design) for each, ships in versions.items()]


def _ship_class(design: Design, ships: list[Ship], *, latest: bool) -> ShipClass:
    by_faction: dict[str, list[Ship]] = {}
    for ship in sorted(ships, key=lambda ship: ship.faction):
        by_faction.setdefault(ship.faction, []).append(ship)
    return ShipClass(design, latest, len(ships), sum(ship.ended is None for ship in ships), by_faction)
