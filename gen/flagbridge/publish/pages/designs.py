"""The page of designs."""

from typing import NamedTuple

from flagbridge.chronicle.entities import Design, Ship
from flagbridge.publish.archive import Archive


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


def designs_page(archive: Archive) -> DesignsPage:
    designs: dict[str, dict[Design, list[Ship]]] = {}
    for ship in archive.chronicle.ships.values():
        designs.setdefault(ship.design.id, {}).setdefault(ship.design, []).append(ship)
    for design in archive.addresses.designs.values():
        versions = designs.setdefault(design.id, {})
        # The present version comes last, even if no ship has been built to it.
        versions[design] = versions.pop(design, [])

    def size(versions: dict[Design, list[Ship]]) -> tuple[int, str]:
        first = next(iter(versions))
        return first.mass, first.name.lower()

    return DesignsPage(
        [
            _ship_class(design, ships, latest=number == len(versions))
            for versions in sorted(designs.values(), key=size, reverse=True)
            for number, (design, ships) in enumerate(versions.items(), 1)
        ]
    )


def _ship_class(design: Design, ships: list[Ship], *, latest: bool) -> ShipClass:
    by_faction: dict[str, list[Ship]] = {}
    for ship in sorted(ships, key=lambda ship: ship.faction):
        by_faction.setdefault(ship.faction, []).append(ship)
    return ShipClass(design, latest, len(ships), sum(ship.ended is None for ship in ships), by_faction)
