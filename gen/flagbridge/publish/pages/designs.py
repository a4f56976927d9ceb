"""The list of designs, and the page of each."""

from flagbridge.chronicle.entities import Design, Ship
from flagbridge.publish.archive import Archive
from flagbridge.publish.forms.record_sheet import Outfit
from flagbridge.publish.pages.long_lists import LongList


class ShipClass:
    """The ships that were built to one version of a design."""

    def __init__(self, design: Design, ships: list[Ship], *, latest: bool) -> None:
        self.design, self.outfit, self.latest = design, Outfit(design), latest
        self.built, self.remaining = len(ships), sum(ship.ended is None for ship in ships)


class DesignsPage:
    def __init__(self, archive: Archive) -> None:
        designs = [_versions(archive, design) for design in archive.addresses.designs.values()]
        designs.sort(key=lambda each: (each[0].design.mass, each[0].design.name.lower()), reverse=True)
        self.classes = [each for versions in designs for each in versions]


class DesignPage:
    def __init__(self, archive: Archive, design: Design) -> None:
        self.dossier = archive.dossier(design.ref)
        self.classes = _versions(archive, design)[::-1]
        self.hulls = hulls_of(archive, design)


def hulls_of(archive: Archive, design: Design) -> LongList:
    """Those that remain come first."""
    ships = sorted(archive.history.hulls.get(design.id, ()), key=lambda ship: ship.ended is not None)
    return LongList("hulls", ships, design.ref)


def _versions(archive: Archive, design: Design) -> list[ShipClass]:
    versions: dict[Design, list[Ship]] = {}
    for ship in archive.history.hulls.get(design.id, ()):
        versions.setdefault(ship.design, []).append(ship)
    # The present version comes last, even if no ship has been built to it.
    versions[design] = versions.pop(design, [])
    return [ShipClass(each, ships, latest=each == design) for each, ships in versions.items()]
