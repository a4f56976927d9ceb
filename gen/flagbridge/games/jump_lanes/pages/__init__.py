"""This game's parts of the site."""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from types import ModuleType
from typing import TYPE_CHECKING

import networkx as nx

from flagbridge.chronicle.events import Event
from flagbridge.engine import designs
from flagbridge.games.base.pages import TabletopPages
from flagbridge.games.jump_lanes import numbers
from flagbridge.games.jump_lanes.drafts import Drafts
from flagbridge.games.jump_lanes.events import Jump
from flagbridge.games.jump_lanes.orders.garrison import Garrison
from flagbridge.games.jump_lanes.pages import holdings
from flagbridge.games.jump_lanes.pages.holdings import Holdings
from flagbridge.games.jump_lanes.pages.officers import Officers, fate_in, officer_spreadsheet
from flagbridge.games.jump_lanes.records import BaseContact, Battle, Faction, Fleet, Position
from flagbridge.games.jump_lanes.rules.engagements import driven_out
from flagbridge.games.jump_lanes.rules.neutrals import SHIP_NAME, least_garrison
from flagbridge.publish.figures.spreadsheets import Column
from flagbridge.publish.forms.results import Levy, Verdict
from flagbridge.publish.game_pages import Filters, Spreadsheets
from flagbridge.publish.index.catalogue import Listing, listing_of
from flagbridge.publish.pages import Page, pages_about
from flagbridge.publish.theme.built_in import TEMPLATES

if TYPE_CHECKING:
    from flagbridge.publish.maps.pieces import Map
    from flagbridge.publish.prose.library import Library


class Pages(TabletopPages[Position]):
    templates = TEMPLATES / "jump-lanes"
    drafts = Drafts()

    def map(self) -> "Map":
        from flagbridge.games.jump_lanes.map.lane_map import LaneMap

        return LaneMap(self.chronicle)

    def rule_numbers(self) -> dict[str, ModuleType]:
        return super().rule_numbers() | {"numbers": numbers}

    def template_filters(self) -> Filters:
        officers, held = Officers(self.chronicle, self.history), Holdings(self.chronicle)
        return super().template_filters() | {
            "fleet": lambda ship: self.history.fleet_of[ship.id],
            "bases": held.bases,
            "hulls_on_slip": held.hulls,
            "moored_ships": held.moored_at,
            "next_upkeep": held.next_upkeep,
            "total_upkeep": holdings.total_upkeep,
            "set_apart_lone_ships": holdings.set_apart_lone_ships,
            "corps": officers.corps,
            "officers_aboard": officers.aboard,
            "battle_tallies": officers.tallies,
            "fate_in": fate_in,
        }

    def own_pages(self, library: "Library") -> Iterable[Page]:
        page = partial(Officers(self.chronicle, self.history).page, library)
        return pages_about(self.chronicle.now.officers.values(), page)

    def listings(self, library: "Library") -> Iterator[Listing]:
        now = self.chronicle.now
        for system in now.systems.values():
            for planet in system.planets:
                if planet.name != system.name:
                    address = library.addresses.address(system.ref)
                    yield Listing(planet.name, f"planet of {system.name}", address)
        for officer in now.officers.values():
            status = "" if officer.status == "serving" else f", {officer.status}"
            about = f"{now.factions[officer.faction].name} {officer.rank}{status}"
            yield listing_of(library, officer.ref, about)

    def player_spreadsheets(self, faction: Faction) -> Spreadsheets:
        return {"officers": partial(officer_spreadsheet, self.chronicle, faction)}

    def ship_columns(self) -> list[Column]:
        names = {"": ""} | {system.id: system.name for system in self.chronicle.now.systems.values()}
        in_transit = (
            Column("bound for", lambda _, fleet: names[fleet.voyage.to] if fleet and fleet.voyage else ""),
            Column("arrives", lambda _, fleet: fleet.voyage.arrives if fleet and fleet.voyage else ""),
        )
        return [
            Column("zone", lambda _, fleet: (fleet.voyage or fleet).zone if fleet else "inner"),
            Column("upkeep", lambda ship, _: ship.upkeep if ship.status == "active" else 0),
            Column("entered from", lambda _, fleet: names[fleet.entered_from] if fleet else ""),
            Column("jump back", lambda _, fleet: "yes" if fleet and fleet.jump_back else ""),
            Column("planet", lambda ship, _: ship.planet if ship.status == "building" else ""),
            Column("paid", lambda ship, _: ship.paid if ship.status == "building" else ""),
            Column("price agreed", lambda ship, _: ship.price if ship.status == "building" else ""),
            Column("base", lambda ship, _: ship.design.base),
            Column("body", lambda ship, _: ship.body),
            Column("facing", lambda ship, _: ship.facing or ""),
            Column("rotates", lambda ship, _: "yes" if ship.rotates else ""),
            Column("into", lambda ship, _: ship.into),
            *(in_transit if self.chronicle.now.house_rules.jump_range else ()),
        ]

    def running_costs(self, faction: Faction) -> dict[str, int | None]:
        return {"upkeep": faction.upkeep} if self._has_upkeep else {}

    @cached_property
    def _has_upkeep(self) -> bool:
        return any(each.house_rules.upkeep_percent != 0 for each in self.chronicle.positions)

    def last_seen(self, fleet: Fleet) -> int | None:
        return fleet.seen

    def leg(self, event: Event) -> tuple[str, str] | None:
        return (event.origin.id, event.system.id) if isinstance(event, Jump) else None

    def alliances(self, position: Position) -> list[tuple[str, ...]]:
        pairs = [(each.id, ally) for each in position.factions.values() for ally in each.allies]
        groups: Iterable[list[str]] = nx.find_cliques(nx.Graph(pairs))
        return sorted(tuple(each for each in position.factions if each in group) for group in groups)

    def other_contacts(self, position: Position, faction: Faction) -> list[BaseContact]:
        return [contact for contact in position.base_contacts if contact.faction == faction.id]

    def verdict(self, battle: Battle, winner: str | None) -> Verdict:
        bases = [ship for side in battle.sides for ship in side.ships if ship.design.base]
        driven = [side.faction for side in driven_out(battle.kind, battle.sides, winner)]
        return super().verdict(battle, winner)._replace(forfeit=[b for b in bases if b.faction in driven])

    def result_keys(self, battle: Battle) -> dict[str, str]:
        return {"kind": battle.kind}

    def levy(self, battle: Battle) -> Levy | None:
        for side in battle.sides:
            if side.awaits_garrison and side.budget is not None and not side.hidden:
                stock = (design for design in self.chronicle.now.designs.values() if design.navy)
                values = {design: designs.value_of(design, ()) for design in stock}
                within = {design: value for design, value in values.items() if value <= side.budget}
                return Levy(
                    Garrison.verb, side.faction, side.budget, least_garrison(side.budget), within, SHIP_NAME
                )
        return None
