"""A system's page."""

from dataclasses import dataclass

from flagbridge.chronicle.battles import Battle
from flagbridge.chronicle.entities import System
from flagbridge.publish.archive import Archive
from flagbridge.publish.figures.history import Tenure
from flagbridge.publish.pages.dossier import Dossier, dossier
from flagbridge.publish.pages.fleets import Lineup, lineups


@dataclass(frozen=True, kw_only=True)
class SystemPage:
    dossier: Dossier
    due: list[Battle]
    fleets: list[Lineup]
    # The last turn on which they changed.
    fleets_since: int
    # Latest first.
    tenures: list[Tenure]


def system_page(archive: Archive, system: System) -> SystemPage:
    now = archive.now
    return SystemPage(
        dossier=dossier(archive, system.ref),
        due=[battle for battle in now.due if battle.system.id == system.id],
        fleets=lineups(archive, now, (fleet for fleet in now.fleets if fleet.system == system.id)),
        fleets_since=archive.history.fleets_changed.get(system.id, archive.chronicle.setup.turn),
        tenures=archive.history.tenures[system.id][::-1],
    )
