"""What a player has at the start of a go, and what the board shows of each star."""

from collections.abc import Iterable

from flagbridge.chronicle.entities import Design, Ship
from flagbridge.games.ad4000.records import Fleet, Position
from flagbridge.games.ad4000.rules import leaving
from flagbridge.games.ad4000.rules.reach import steps
from flagbridge.games.ad4000.rules.recall import recall
from flagbridge.games.ad4000.rules.state import Star, State
from flagbridge.games.ad4000.sectors import sector_name
from flagbridge.games.base import realm
from flagbridge.names import counted


class Realm(realm.Realm):
    start: Position
    state: State

    def __init__(self, start: Position, viewer: str) -> None:
        super().__init__(start, viewer, recall(start, viewer))
        self.books, self.home = start.factions[viewer], self.state.homes[viewer]
        self.stars = {star.id: star for star in self.state.stars.values()}
        own = [fleet for fleet in start.fleets if fleet.faction == viewer]
        self.fleets = sorted(own, key=lambda fleet: (not fleet.warp, -fleet.strength))
        self.ships = [ship for fleet in self.fleets for ship in self.ships_of(fleet)]

    def designs(self) -> Iterable[Design]:
        return [] if self.state.classic else [each for each in self.start.designs.values() if not each.base]

    def ships_of(self, fleet: Fleet) -> list[Ship]:
        return [self.start.ships[ship] for ship in fleet.ships]

    def able_to_leave(self, fleet: Fleet) -> list[Ship]:
        return [ship for ship in self.ships_of(fleet) if not leaving.drive_problem([ship])]

    def can_leave(self, fleet: Fleet, star: Star) -> bool:
        """Whether some of the fleet could leave that star, if it were there."""
        is_held = self.faction.eliminated or leaving.enemy_problem(self.state, self.faction, star)
        return not is_held and (self.state.classic or bool(self.able_to_leave(fleet)))

    def known_of(self, star: Star) -> str:
        factions, home_of = self.start.factions, self.start.systems[star.id].home_of
        facts = [
            sector_name(star.sector, self.start.board[2]),
            self.start.systems[star.id].yields,
        ]
        facts += [
            f"{factions[each].name} {counted(len(ships), 'ship')}" for each, ships in star.fleets.items()
        ]
        if home_of:
            facts.append("your home" if star is self.home else f"{factions[home_of].name}’s home")
        if star is not self.home:
            distance = steps(star.sector, self.home.sector)
            facts.append(f"{counted(distance, 'step')} from home" if distance else "beside home")
        return "; ".join(facts)
