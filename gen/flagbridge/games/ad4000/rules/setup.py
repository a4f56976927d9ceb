"""The starting position, and what the GM changes or brings in later."""

from collections.abc import Sequence

from flagbridge.chronicle.ledger import GRANT
from flagbridge.codes import BAD_VALUE, UNLIKELY
from flagbridge.engine import declarations
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000 import entries, events
from flagbridge.games.ad4000.codes import HOME_STAR, PLAYER_COUNT, STARTING_FLEET
from flagbridge.games.ad4000.numbers import LEAST_PLAYERS, MOST_PLAYERS
from flagbridge.games.ad4000.rules import board, hyperspace
from flagbridge.games.ad4000.rules.reach import steps
from flagbridge.games.ad4000.rules.state import Ships, Star, State
from flagbridge.names import counted, fold, listing
from flagbridge.problems import Span


def set_up(setup: entries.Setup) -> State:
    state = State()
    declarations.declare_setup(state, setup, setup.house_rules, setup.factions)
    state.choose_game(setup.board)
    board.lay_out(state, setup)
    _give_homes(state, setup.factions)
    _count_players(state, setup.at("factions"))
    captured = {player.name.key for player in setup.factions if player.home_captured}
    state.captured = {faction.id for faction in state.remaining if fold(faction.name) in captured}
    if setup.first_turn == 1:
        _deal_allowances(state, setup.fleets)
    else:
        for fleet in setup.fleets:
            state.carry_out(fleet, _starting_fleet)
    for voyage in setup.hyperspace:
        state.carry_out(voyage, _starting_voyage)
    for player in setup.factions:
        state.carry_out(player, declarations.resume_numbering)
    return state


def _deal_allowances(state: State, fleets: Sequence[entries.Fleet]) -> None:
    """In a new game each player has so much to start with, and gets what their fleets leave of it."""
    placed: dict[FactionState, int] = {}
    for fleet in fleets:
        state.carry_out(fleet, _buy_fleet, placed)
    for faction in [] if state.audit.failed else state.remaining:
        if not state.classic:
            faction.book(GRANT, _allowance(state) - placed.get(faction, 0))
        elif faction not in placed:
            state.put(state.homes[faction.id], faction.id, Ships(counters=_allowance(state)))


def _count_players(state: State, span: Span) -> None:
    if state.players and not LEAST_PLAYERS <= len(state.remaining) <= MOST_PLAYERS:
        message = f"4000 A.D. is for two to four players, and this campaign has {len(state.remaining)}"
        state.audit.warn(PLAYER_COUNT, span, message, "it can be played, but may not be fair")


def _give_homes(state: State, players: Sequence[entries.Player]) -> None:
    seen: set[str] = set()
    for player in players:
        if player.name.key not in seen:
            state.carry_out(player, _give_home)
        seen.add(player.name.key)


def _give_home(state: State, entry: entries.Player) -> None:
    audit, faction = state.audit, state.find_faction(entry.name)
    if state.classic and entry.treasury:
        audit.error(BAD_VALUE, entry.at("treasury"), "a classic game has no stockpile", "remove `treasury`")
    taken = {star: state.factions[owner] for owner, star in state.homes.items() if owner != faction.id}
    free = listing((s.name for s in state.stars.values() if s.resources == "both" and s not in taken), "or")
    hint = f"it could be {free}" if free else "give another star `resources: both`"
    if entry.home is None:
        if faction.id not in state.homes:
            audit.error(HOME_STAR, entry.name.span, f"{faction.name} needs a `home` star", hint)
        return
    star = state.find_star(entry.home)
    if star in taken:
        raise audit.refuse(
            HOME_STAR, entry.home.span, f"{star.name} is already {taken[star].name}'s home", hint
        )
    if star.resources != "both":
        raise audit.refuse(
            HOME_STAR, entry.home.span, f"a home has both resources, and {star.name} does not", hint
        )
    if not state.setting_up and state.homes.get(faction.id) is not star:
        state.journal.announce(events.HomeChanged(faction=faction.id, system=star.ref))
        state.captured.discard(faction.id)
    state.homes[faction.id] = star
    star.last_arrival = entry.home.span


def _allowance(state: State) -> int:
    ships: int = state.house.starting_ships
    return ships * (1 if state.classic else int(state.house.points_per_ship))


def _new_ships(state: State, faction: FactionState, entry: entries.Force) -> Ships:
    if isinstance(entry.ships, int) != state.classic:
        message = (
            "in a classic game `ships` is a number"
            if state.classic
            else "in a tabletop game ships have names"
        )
        hint = (
            "write it as in `ships: 15`"
            if state.classic
            else "list them, as in `- {name: Wien, design: Markgraf}`"
        )
        raise state.audit.refuse(
            BAD_VALUE, entry.at("ships"), message, f"{hint}, or change the house rule `battles`"
        )
    if isinstance(entry.ships, int):
        return Ships(counters=entry.ships)
    return Ships([ship.id for ship in declarations.put_in_service(state, faction, entry.ships, BAD_VALUE)])


def place_ships(state: State, entry: entries.Fleet) -> tuple[FactionState, Star, Ships]:
    faction, star = state.audit.both(
        lambda: state.find_faction(entry.faction), lambda: state.find_star(entry.at_)
    )
    ships = _new_ships(state, faction, entry)
    state.put(star, faction.id, ships)
    star.last_arrival = entry.at_.span
    return faction, star, ships


def _starting_fleet(state: State, entry: entries.Fleet) -> tuple[FactionState, Ships]:
    faction, star, ships = place_ships(state, entry)
    for host in state.remaining:
        if host is not faction and state.homes.get(host.id) is star and host.id not in state.captured:
            message = f"{faction.name}'s ships start at {star.name}, which is {host.name}'s home"
            taken = f", or give {host.name} `home_captured: true`" if state.turn > 0 else ""
            state.audit.warn(UNLIKELY, entry.at_.span, message, f"check `at` and `faction`{taken}")
    return faction, ships


def _starting_voyage(state: State, entry: entries.Voyage) -> None:
    faction, origin = state.audit.both(
        lambda: state.find_faction(entry.faction), lambda: state.find_star(entry.from_)
    )
    refuge = state.find_star(entry.retreat_to) if entry.retreat_to else None
    hyperspace.check_name_free(state, faction, entry.name)
    _check_under_way(state, entry, origin, refuge)
    if not (ships := _new_ships(state, faction, entry)):
        raise state.audit.refuse(BAD_VALUE, entry.at("ships"), f"{entry.name} has no ships", "give it some")
    voyage = hyperspace.launch(state, faction, entry.name, ships, origin, entry.name.span)
    voyage.left, voyage.bound_for = entry.departed, refuge
    hyperspace.advance(state, faction)
    warps = sum(not each.bound_for for each in state.voyages_of(faction).values())
    if warps > state.house.max_warps and not refuge:
        message = f"{faction.name} has {counted(warps, 'fleet')} in hyperspace, which is over `max_warps`"
        state.audit.warn(UNLIKELY, entry.name.span, message, "if this one is a retreat, add `retreat_to`")


def _check_under_way(state: State, entry: entries.Voyage, origin: Star, refuge: Star | None) -> None:
    if entry.departed > state.turn:
        message = f"{entry.name} departs on turn {entry.departed}, and the first turn is {state.turn + 1}"
        hint = "check `first_turn`, or put these ships under `fleets` and give them a `depart` order"
        raise state.audit.refuse(BAD_VALUE, entry.at("departed"), message, hint)
    reach = steps(origin.sector, refuge.sector) if refuge else hyperspace.farthest(state, origin)
    if entry.departed + reach <= state.turn:
        message = (
            f"{entry.name} left {origin.name} on turn {entry.departed}, "
            f"so it had to come out by turn {entry.departed + reach}"
        )
        hint = "check `departed` and `from`, or put these ships under `fleets`"
        raise state.audit.refuse(BAD_VALUE, entry.at("departed"), message, hint)


def _buy_fleet(state: State, placed: dict[FactionState, int], entry: entries.Fleet) -> None:
    faction, ships = _starting_fleet(state, entry)
    before, most = placed.get(faction, 0), _allowance(state)
    total = placed[faction] = before + ships.counters + sum(ship.value for ship in state.ships_of(ships))
    if before <= most < total:
        message = (
            f"{faction.name} starts with {counted(total, 'ship' if state.classic else 'point')}, "
            f"and {most:,} is the most"
        )
        hint = f"take out {total - most:,} or more, or raise the house rule `starting_ships`"
        state.audit.error(STARTING_FLEET, entry.at("ships"), message, hint)


def apply_changes(state: State, changes: entries.Changes) -> None:
    battles, players = state.house.battles, len(state.players)
    declarations.declare(state, changes.house_rules, changes.designs, changes.factions)
    declarations.add_fittings(state, changes.fittings)
    if changes.house_rules and state.house.battles != battles:
        message = f"this campaign began with `battles: {battles}`, and that cannot change"
        state.audit.error(BAD_VALUE, changes.house_rules.at("battles"), message, "remove it")
        state.house = state.house.model_copy(update={"battles": battles})
    _give_homes(state, changes.factions)
    if len(state.players) > players:
        _count_players(state, changes.at("factions"))
