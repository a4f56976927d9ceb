"""The starting position, and what the GM changes or brings in later."""

from flagbridge.chronicle.ledger import GRANT
from flagbridge.codes import BAD_VALUE, UNLIKELY
from flagbridge.engine import declarations
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000 import entries, events
from flagbridge.games.ad4000.codes import HOME_STAR, PLAYER_COUNT, STARTING_FLEET
from flagbridge.games.ad4000.numbers import LEAST_PLAYERS, MOST_PLAYERS
from flagbridge.games.ad4000.rules import board, homes
from flagbridge.games.ad4000.rules.state import Ships, Star, State
from flagbridge.names import counted, listing
from flagbridge.problems import Span


def set_up(setup: entries.Setup) -> State:
    state = State()
    declarations.declare(state, setup.house_rules, setup.designs, setup.factions)
    declarations.need_factions(state, setup)
    state.choose_game(setup.board)
    board.lay_out(state, setup)
    _give_homes(state, setup.factions)
    _count_players(state, setup.at("factions"))
    placed: dict[FactionState, int] = {}
    for fleet in setup.fleets:
        state.carry_out(fleet, _starting_fleet, placed)
    for faction in [] if state.audit.failed else state.players:
        if not state.classic:
            faction.book(GRANT, _allowance(state) - placed.get(faction, 0))
        elif faction not in placed:
            state.put(state.homes[faction.id], faction.id, Ships(counters=_allowance(state)))
    return state


def _count_players(state: State, span: Span) -> None:
    if state.players and not LEAST_PLAYERS <= len(state.remaining) <= MOST_PLAYERS:
        message = f"4000 A.D. is for two to four players, and this campaign has {len(state.remaining)}"
        state.audit.warn(PLAYER_COUNT, span, message, "it can be played, but may not be fair")


def _give_homes(state: State, players: list[entries.Player]) -> None:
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
    if state.turn and state.homes.get(faction.id) is not star:
        state.journal.announce(events.HomeChanged(faction=faction.id, system=star.ref))
        state.captured.discard(faction.id)
    state.homes[faction.id] = star
    star.last_arrival = entry.home.span


def _allowance(state: State) -> int:
    ships: int = state.house["starting_ships"]
    return ships * (1 if state.classic else int(state.house["points_per_ship"]))


def _place_ships(state: State, entry: entries.Fleet) -> tuple[FactionState, Star, Ships]:
    faction, star = state.audit.both(
        lambda: state.find_faction(entry.faction), lambda: state.find_star(entry.at_)
    )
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
        ships = Ships(counters=entry.ships)
    else:
        ships = Ships(
            [ship.id for ship in declarations.put_in_service(state, faction, entry.ships, BAD_VALUE)]
        )
    state.put(star, faction.id, ships)
    star.last_arrival = entry.at_.span
    return faction, star, ships


def _starting_fleet(state: State, placed: dict[FactionState, int], entry: entries.Fleet) -> None:
    faction, star, ships = _place_ships(state, entry)
    if host := next((p for p in state.players if p is not faction and state.homes.get(p.id) is star), None):
        message = f"{faction.name}'s ships start at {star.name}, which is {host.name}'s home"
        state.audit.warn(UNLIKELY, entry.at_.span, message, "check `at` and `faction`")
    before, most = placed.get(faction, 0), _allowance(state)
    total = placed[faction] = before + ships.counters + sum(ship.value for ship in state.ships_of(ships))
    if before <= most < total:
        message = (
            f"{faction.name} starts with {counted(total, 'ship' if state.classic else 'point')}, "
            f"and {most:,} is the most"
        )
        hint = f"take out {total - most:,} or more, or raise the house rule `starting_ships`"
        state.audit.error(STARTING_FLEET, entry.at("ships"), message, hint)


def reinforce(state: State, entry: entries.Reinforce) -> None:
    faction, star, ships = _place_ships(state, entry)
    state.show(events.Reinforced(faction=faction.id, system=star.ref, reason=entry.reason), ships)
    homes.accept_surrenders(state, star)


def apply_changes(state: State, changes: entries.Changes) -> None:
    battles, players = state.house["battles"], len(state.players)
    declarations.declare(state, changes.house_rules, changes.designs, changes.factions)
    if changes.house_rules and state.house["battles"] != battles:
        message = f"this campaign began with `battles: {battles}`, and that cannot change"
        state.audit.error(BAD_VALUE, changes.house_rules.at("battles"), message, "remove it")
        state.house["battles"] = battles
    _give_homes(state, changes.factions)
    if len(state.players) > players:
        _count_players(state, changes.at("factions"))
