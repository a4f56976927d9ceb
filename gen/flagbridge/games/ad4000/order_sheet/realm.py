"""What a player has at the start of a go, and what the board shows of each star."""

from typing import Any

from flagbridge.chronicle.coming import Stage
from flagbridge.chronicle.entities import Ship
from flagbridge.games.ad4000.pages.sectors import sector_name
from flagbridge.games.ad4000.records import Fleet, Position, System
from flagbridge.games.ad4000.rules.reach import steps
from flagbridge.games.base.order_sheet import Outlook, designs_by_navy
from flagbridge.names import counted

_RESOURCES = {"both": "population and materials", "none": "no resources"}


class Realm(Outlook[Position]):
    house: dict[str, Any]

    def __init__(self, start: Position, faction: str, stage: Stage) -> None:
        super().__init__(start, faction, stage)
        self.faction = start.factions[faction]
        self.classic = self.house["battles"] == "classic"
        self.home = start.systems[self.faction.home]
        own = [fleet for fleet in start.fleets if fleet.faction == faction]
        self.fleets = sorted(own, key=lambda fleet: (not fleet.warp, -fleet.strength))
        self.ships = [ship for fleet in self.fleets for ship in self.ships_of(fleet)]
        self.warps = sum(not fleet.warp.retreat for fleet in own if fleet.warp)
        designs = [] if self.classic else [each for each in start.designs.values() if not each.base]
        self.navies = designs_by_navy(start, faction, designs)

    def ships_of(self, fleet: Fleet) -> list[Ship]:
        return [self.start.ships[ship] for ship in fleet.ships]

    def is_home(self, ship: Ship) -> bool:
        return any(fleet.system == self.home.id and ship.id in fleet.ships for fleet in self.fleets)

    def twin(self, star: System) -> System:
        stars = self.start.systems.values()
        return next(other for other in stars if other.sector == star.sector and other is not star)

    def has_enemies(self, star: str) -> bool:
        return any(
            other.system == star
            and other.faction != self.viewer
            and not self.start.factions[other.faction].eliminated
            for other in self.start.fleets
        )

    def can_leave(self, fleet: Fleet, star: str) -> bool:
        able = self.classic or any(ship.ftl for ship in self.ships_of(fleet))
        return able and not (self.faction.eliminated or self.has_enemies(star))

    def known_of(self, star: System) -> str:
        factions = self.start.factions
        facts = [
            sector_name(star.sector, self.start.board[2]),
            _RESOURCES.get(star.resources, star.resources),
        ]
        facts += [
            f"{factions[fleet.faction].name} {counted(fleet.strength, 'ship')}"
            for fleet in self.start.fleets
            if fleet.system == star.id
        ]
        if star.home_of:
            facts.append("your home" if star is self.home else f"{factions[star.home_of].name}’s home")
        if star is not self.home:
            distance = steps(star.sector, self.home.sector)
            facts.append(f"{counted(distance, 'step')} from home" if distance else "beside home")
        return "; ".join(facts)
