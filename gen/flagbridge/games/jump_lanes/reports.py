"""What `state` and `diff` say of zones, command, yards and officers."""

from collections.abc import Iterator

from flagbridge.chronicle import addresses
from flagbridge.chronicle.record import Chronicle
from flagbridge.games.base import reports
from flagbridge.games.base.reports import Fact, condition_of
from flagbridge.games.jump_lanes.records import Faction, Fleet, Position, Ship
from flagbridge.games.jump_lanes.rules import guards
from flagbridge.names import counted, listing


def hull_line(hull: Ship) -> str:
    return (
        f"{hull.name} ({hull.design.name}), building at {hull.planet}: {hull.owed:,} of {hull.price:,} owed"
    )


def vacancies(faction: Faction) -> str:
    return ", ".join(counted(posts.vacant, rank) for rank, posts in faction.posts.items() if posts.vacant)


class Reports(reports.Reports[Position]):
    outgoings = ("upkeep", "spent")

    def place_of(self, now: Position, fleet: Fleet) -> str:
        if voyage := fleet.voyage:
            return f"on the way to {now.systems[voyage.to].name}, due on turn {voyage.arrives}"
        return f"{super().place_of(now, fleet)} ({fleet.zone})"

    def fleet_line(self, now: Position, fleet: Fleet) -> str:
        parts = [super().fleet_line(now, fleet)]
        if command := fleet.command:
            parts += [f"under {command.officer.name}"] if command.officer else []
            parts += [] if command.in_command else ["out of command"]
        parts += ["out of supply"] if fleet.supplied is False else []
        parts += [guards.in_words(fleet.guard)] if fleet.guard else []
        parts += [f"as seen on turn {fleet.seen}"] if fleet.seen not in (None, now.turn) else []
        return ", ".join(parts)

    def next_move(self, now: Position, fleet: Fleet) -> str:
        if fleet.engaged:
            return "held in the battle that was put off"
        return f"must jump back to {now.systems[fleet.jump_back].name}" if fleet.jump_back else ""

    def standing(self, now: Position, faction: Faction) -> list[str]:
        bonds = {
            "Allied with": faction.allies,
            "Offers an alliance to": faction.offers_to,
            "Parts next turn from": faction.parts_from,
        }
        return super().standing(now, faction) + [
            f"{bond} {listing(now.factions[each].name for each in others)}"
            for bond, others in bonds.items()
            if others
        ]

    def other_holdings(self, now: Position, faction: Faction) -> list[str]:
        own, lines = [ship for ship in now.ships.values() if ship.faction == faction.id], []
        for base in own:
            if base.status == "active" and base.design.base:
                about = [f"{base.name}: a base at {now.systems[base.system].name}", condition_of(base)]
                about += [guards.in_words(base.guard)] if base.guard else []
                lines.append(", ".join(filter(None, about)))
        lines += [hull_line(hull) for hull in own if hull.status == "building"]
        if vacant := vacancies(faction):
            lines.append(f"Vacancies: {vacant}")
        return lines

    def ship_standing(self, now: Position, ship: Ship) -> str:
        return (
            f"building, {ship.owed:,} owed" if ship.status == "building" else super().ship_standing(now, ship)
        )

    def other_facts(self, now: Position) -> Iterator[Fact]:
        for officer in now.officers.values():
            name = f"{officer.name} ({now.factions[officer.faction].name})"
            yield Fact("officer", officer.id, name, f"{officer.rank}, {officer.status}")

    def faction_json(self, now: Position, faction: Faction) -> dict[str, object]:
        vacant = {rank: posts.vacant for rank, posts in faction.posts.items()}
        return {
            "upkeep": faction.upkeep,
            "vacancies": vacant,
            "allies": [now.factions[each].name for each in faction.allies],
            "offers_to": [now.factions[each].name for each in faction.offers_to],
        }

    def fleet_json(self, now: Position, fleet: Fleet) -> dict[str, object]:
        if fleet.command is None:
            return {"zone": fleet.zone, "seen": fleet.seen}
        commander = fleet.command.officer.name if fleet.command.officer else None
        guard = fleet.guard._asdict() | {"fighters": fleet.guard.fighters or None} if fleet.guard else None
        optional: dict[str, object] = {} if fleet.supplied is None else {"supplied": fleet.supplied}
        if voyage := fleet.voyage:
            origin, to = now.systems[voyage.origin].name, now.systems[voyage.to].name
            optional["transit"] = {"from": origin, "to": to, "arrives": voyage.arrives}
        return {
            "zone": None if fleet.voyage else fleet.zone,
            "commander": commander,
            "in_command": fleet.command.in_command,
            "guard": guard,
            **optional,
        }

    def other_json(self, chronicle: Chronicle[Position]) -> dict[str, object]:
        now = chronicle.now
        officers = [
            {
                "id": officer.id,
                "url": addresses.page("officer", officer.id),
                "name": officer.name,
                "faction": now.factions[officer.faction].name,
                "rank": officer.rank,
                "status": officer.status,
                "ship": now.ships[officer.ship].name if officer.ship else None,
            }
            for officer in now.officers.values()
        ]
        return {"officers": officers}


REPORTS = Reports()
