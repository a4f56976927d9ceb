"""What `state` and `diff` say of homes and hyperspace."""

from flagbridge.games.ad4000.records import Faction, Fleet, Position
from flagbridge.games.base import reports
from flagbridge.names import listing


class Reports(reports.Reports[Position]):
    def place_of(self, now: Position, fleet: Fleet) -> str:
        if warp := fleet.warp:
            return f"on space {warp.space} out of {now.systems[warp.origin].name}"
        return super().place_of(now, fleet)

    def next_move(self, now: Position, fleet: Fleet) -> str:
        if now.over or not (fleet.warp and fleet.warp.exits):
            return ""
        stars = [now.systems[star].name for star in fleet.warp.exits]
        verb = "arrives" if fleet.warp.retreat else "must arrive" if fleet.warp.last_chance else "can arrive"
        when = "this" if fleet.warp.before_go else "next"
        return f"{when} turn it {verb} at {listing(stars, 'or', most=len(stars))}"

    def standing(self, now: Position, faction: Faction) -> list[str]:
        captured = (
            [f"Its home, {now.systems[faction.home].name}, is captured"] if faction.home_captured else []
        )
        return captured + super().standing(now, faction)

    def fleet_json(self, now: Position, fleet: Fleet) -> dict[str, object]:
        if not (warp := fleet.warp):
            return {}
        exits = [now.systems[star].name for star in warp.exits]
        return {"warp": {"from": now.systems[warp.origin].name, "space": warp.space, "exits": exits}}


REPORTS = Reports()
