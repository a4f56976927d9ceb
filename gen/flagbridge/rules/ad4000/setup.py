"""The starting position, and what the GM changes or brings in later."""

from flagbridge.names import counted, listing
from flagbridge.problems import Span
from flagbridge.rules import charter
from flagbridge.rules.ad4000 import board, homes
from flagbridge.rules.ad4000.state import Galaxy, Ships, Star
from flagbridge.rules.power import Power
from flagbridge.source import ad4000 as source


def set_up(setup: source.Setup) -> Galaxy:
    galaxy = Galaxy()
    charter.declare(galaxy, setup.house_rules, setup.designs, setup.factions)
    charter.need_factions(galaxy, setup)
    galaxy.choose_game(setup.board)
    board.lay_out(galaxy, setup)
    _seat(galaxy, setup.factions)
    _count_players(galaxy, setup.at("factions"))
    mustered: dict[Power, int] = {}
    for fleet in setup.fleets:
        galaxy.carry_out(fleet, _starting_fleet, mustered)
    for power in [] if galaxy.audit.failed else galaxy.players:
        if not galaxy.classic:
            power.book("grant", _allowance(galaxy) - mustered.get(power, 0))
        elif power not in mustered:
            galaxy.put(galaxy.homes[power.id], power.id, Ships(counters=_allowance(galaxy)))
    return galaxy


def _count_players(galaxy: Galaxy, span: Span) -> None:
    if galaxy.players and not 2 <= len(galaxy.remaining) <= 4:
        message = f"4000 A.D. is for two to four players, and this campaign has {len(galaxy.remaining)}"
        galaxy.audit.warn("player-count", span, message, "it can be played, but may not be fair")


def _seat(galaxy: Galaxy, players: list[source.Player]) -> None:
    seated: set[str] = set()
    for player in players:
        if player.name.key not in seated:
            galaxy.carry_out(player, _give_home)
        seated.add(player.name.key)


def _give_home(galaxy: Galaxy, entry: source.Player) -> None:
    audit, power = galaxy.audit, galaxy.find_power(entry.name)
    if galaxy.classic and entry.treasury:
        audit.error("bad-value", entry.at("treasury"), "a classic game has no stockpile", "remove `treasury`")
    taken = {star: galaxy.powers[owner] for owner, star in galaxy.homes.items() if owner != power.id}
    free = listing((s.name for s in galaxy.stars.values() if s.resources == "both" and s not in taken), "or")
    hint = f"it could be {free}" if free else "give another star `resources: both`"
    if entry.home is None:
        if power.id not in galaxy.homes:
            audit.error("home-star", entry.name.span, f"{power.name} needs a `home` star", hint)
        return
    star = galaxy.find_star(entry.home)
    if star in taken:
        raise audit.refuse(
            "home-star", entry.home.span, f"{star.name} is already {taken[star].name}'s home", hint
        )
    if star.resources != "both":
        raise audit.refuse(
            "home-star", entry.home.span, f"a home has both resources, and {star.name} does not", hint
        )
    if galaxy.turn and galaxy.homes.get(power.id) is not star:
        galaxy.journal.announce("new_home", power.id, system=star.ref)
        galaxy.captured.discard(power.id)
    galaxy.homes[power.id] = star
    star.brought = entry.home.span


def _allowance(galaxy: Galaxy) -> int:
    ships: int = galaxy.house["starting_ships"]
    return ships * (1 if galaxy.classic else int(galaxy.house["points_per_ship"]))


def _muster(galaxy: Galaxy, entry: source.Fleet) -> tuple[Power, Star, Ships]:
    power, star = galaxy.audit.both(
        lambda: galaxy.find_power(entry.faction), lambda: galaxy.find_star(entry.at_)
    )
    if isinstance(entry.ships, int) != galaxy.classic:
        message = (
            "in a classic game `ships` is a number"
            if galaxy.classic
            else "in a tabletop game ships have names"
        )
        hint = (
            "write it as in `ships: 15`"
            if galaxy.classic
            else "list them, as in `- {name: Wien, design: Markgraf}`"
        )
        raise galaxy.audit.refuse(
            "bad-value", entry.at("ships"), message, f"{hint}, or change the house rule `battles`"
        )
    if isinstance(entry.ships, int):
        ships = Ships(counters=entry.ships)
    else:
        ships = Ships([ship.id for ship in charter.muster(galaxy, power, entry.ships, "bad-value")])
    galaxy.put(star, power.id, ships)
    star.brought = entry.at_.span
    return power, star, ships


def _starting_fleet(galaxy: Galaxy, mustered: dict[Power, int], entry: source.Fleet) -> None:
    power, _, ships = _muster(galaxy, entry)
    before, most = mustered.get(power, 0), _allowance(galaxy)
    total = mustered[power] = before + ships.counters + sum(ship.value for ship in galaxy.ships_of(ships))
    if before <= most < total:
        message = (
            f"{power.name} starts with {counted(total, 'ship' if galaxy.classic else 'point')}, "
            f"and {most:,} is the most"
        )
        hint = f"take out {total - most:,} or more, or raise the house rule `starting_ships`"
        galaxy.audit.error("starting-fleet", entry.at("ships"), message, hint)


def reinforce(galaxy: Galaxy, entry: source.Reinforce) -> None:
    power, star, ships = _muster(galaxy, entry)
    refs, count = galaxy.refs(ships), len(ships)
    galaxy.journal.tell(
        "reinforce", power.id, fleet=None, system=star.ref, ships=refs, count=count, reason=entry.reason
    )
    galaxy.journal.sight(
        "reinforce", power.id, galaxy.powers, fleet=None, system=star.ref, ships=(), count=count, reason=""
    )
    homes.accept_surrenders(galaxy, star)


def apply_changes(galaxy: Galaxy, changes: source.Changes) -> None:
    battles, players = galaxy.house["battles"], len(galaxy.players)
    charter.declare(galaxy, changes.house_rules, changes.designs, changes.factions)
    if changes.house_rules and galaxy.house["battles"] != battles:
        message = f"this campaign began with `battles: {battles}`, and that cannot change"
        galaxy.audit.error("bad-value", changes.house_rules.at("battles"), message, "remove it")
        galaxy.house["battles"] = battles
    _seat(galaxy, changes.factions)
    if len(galaxy.players) > players:
        _count_players(galaxy, changes.at("factions"))
