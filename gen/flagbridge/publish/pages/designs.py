"""The list of designs, and the page of each."""

from flagbridge.chronicle.entities import Design, Ship
from flagbridge.publish.archive import Archive
from flagbridge.publish.forms.record_sheet import Outfit


class ShipClass:
    """The ships that were built to one version of a design."""

    def __init__(self, design: Design, ships: list[Ship], *, latest: bool) -> None:
        self.design, self.outfit, self.latest = design, Outfit(design), latest
        self.built, self.remaining = len(ships), sum(ship.ended is None for ship in ships)
        self.by_faction: dict[str, list[Ship]] = {}
        for ship in sorted(ships, key=lambda ship: ship.faction):
            self.by_faction.setdefault(ship.faction, []).append(ship)


class DesignsPage:
    def __init__(self, archive: Archive) -> None:
        designs = [_versions(archive, design) for design in archive.addresses.designs.values()]
        designs.sort(key=lambda each: (each[0].design.mass, each[0].design.name.lower()), reverse=True)
        self.classes = [each for versions in designs for each in versions]


class DesignPage:
    def __init__(self, archive: Archive, design: Design) -> None:
        self.dossier = archive.dossier(design.ref)
        self.classes = _versions(archive, design)[::-1]


def _versions(archive: Archive, design: Design) -> list[ShipClass]:
    versions: dict[Design, list[Ship]] = {}
    for ship in archive.chronicle.ships.values():
        if ship.design.id == design.id:
            versions.setdefault(ship.design, []).append(ship)
    # The present version comes last, even if no ship has been built to it.
    versions[design] = versions.pop(design, [])
    return [ShipClass(each, ships, latest=each == design) for each, ships in versions.items()]
