"""A system's page."""

from flagbridge.chronicle.entities import System
from flagbridge.publish.archive import Archive
from flagbridge.publish.pages.fleets import lineups


class SystemPage:
    def __init__(self, archive: Archive, system: System) -> None:
        now, history = archive.now, archive.history
        self.dossier = archive.dossier(system.ref)
        self.due = [battle for battle in now.due if battle.system.id == system.id]
        self.fleets = lineups(archive, now, (fleet for fleet in now.fleets if fleet.system == system.id))
        self.fleets_since = history.fleets_changed.get(system.id, archive.chronicle.setup.turn)
        self.tenures = history.tenures[system.id][::-1]
