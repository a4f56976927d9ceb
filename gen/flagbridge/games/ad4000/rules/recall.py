"""A state that holds only the open board and one player's affairs, made from a position in its view."""

from flagbridge.games.ad4000.records import Position
from flagbridge.games.ad4000.rules.state import Ships, Star, State, Voyage
from flagbridge.problems import Span


def recall(start: Position, viewer: str) -> State:
    state = State()
    state.recall(start, viewer)
    state.choose_game(start.board)
    stars = {
        each.id: Star(each.id, each.name, each.sector, each.resources) for each in start.systems.values()
    }
    state.stars = {star.key: star for star in stars.values()}
    state.homes = {player.id: stars[player.home] for player in start.factions.values()}
    state.captured = {player.id for player in start.factions.values() if player.home_captured}
    for fleet in start.fleets:
        is_own, warp = fleet.faction == viewer, fleet.warp
        ships = Ships(list(fleet.ships)) if is_own and fleet.ships else Ships(counters=fleet.strength)
        if warp is None:
            state.put(stars[fleet.system], fleet.faction, ships)
        elif is_own:
            voyage = Voyage(fleet.id, fleet.name, viewer, ships, stars[warp.origin], warp.departed, Span(""))
            voyage.bound_for = stars.get(warp.bound_for)
            state.voyages.append(voyage)
    return state
