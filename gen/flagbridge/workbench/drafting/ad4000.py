"""What a 4000 A.D. player can do next turn."""

from collections.abc import Iterator

from flagbridge.chronicle.entities import Faction, Fleet, System
from flagbridge.chronicle.record import Position
from flagbridge.games.ad4000.numbers import is_production_turn
from flagbridge.games.ad4000.records import Warp
from flagbridge.names import counted, fold, listing, unused
from flagbridge.source.writing import inline
from flagbridge.workbench.drafting import prices
from flagbridge.workbench.drafting.lines import Orders, entry, example, remark
from flagbridge.workbench.wording import condition_of, fleet_line

_CLASSIC_FORMS = (
    "{depart: NAME, from: STAR, ships: NUMBER}   or `except: NUMBER`; with neither, all go",
    "{move: STAR, to: STAR, ships: NUMBER}       within a sector; it counts as the departure",
)
_TABLETOP_FORMS = (
    "{depart: NAME, from: STAR, ships: [SHIP, SHIP]}   or `except: [SHIP]`; with neither, all go",
    "{move: STAR, to: STAR, ships: [SHIP, SHIP]}       within a sector; it counts as the departure",
    "{build: NAME, design: DESIGN, count: NUMBER}      {scrap: SHIP}",
)


def forced_arrivals(now: Position) -> list[tuple[Fleet, dict[str, object]]]:
    """An order for each fleet that must arrive, to stand in until its player's is known."""
    arrivals = []
    for fleet in now.fleets:
        warp = fleet.warp
        lost = now.house_rules["overshoot"] == "lost" or now.factions[fleet.faction].eliminated
        if warp and warp.last_chance and not lost:
            order: dict[str, object] = {"arrive": fleet.name, "at": _quietest(now, fleet, warp).name}
            if not warp.exits:
                order |= {"waive": "wrong-distance", "reason": "No sector is far enough away"}
            arrivals.append((fleet, order))
    return arrivals


def _quietest(now: Position, fleet: Fleet, warp: Warp) -> System:
    """The exit least likely to start a battle or capture a home."""
    own = ("", fleet.faction)
    stars = [now.systems[star] for star in warp.exits or [warp.origin]]
    return min(stars, key=lambda star: (star.controller not in own, star.home_of not in own))


def orders(now: Position, ahead: Position) -> Orders:
    """`ahead` is the coming turn, played with no orders but the forced arrivals."""
    lines = {}
    for player in now.players:
        fleets = [fleet for fleet in now.fleets if fleet.faction == player.id]
        said = [*_standing(now, player, ahead.factions[player.id])]
        for fleet in fleets:
            said += _arrival(now, fleet, fleet.warp) if fleet.warp else _at_star(now, fleet)
        lines[player.id] = said if player.eliminated else [*said, *_departure(now, fleets)]
    if now.house_rules["battles"] == "classic":
        return Orders(lines, _CLASSIC_FORMS)
    listed = prices.price_list(now) if is_production_turn(ahead.turn) else []
    return Orders(lines, _TABLETOP_FORMS, ("{adjust: FACTION, points: POINTS, reason: TEXT}",), listed)


def _standing(now: Position, player: Faction, books: Faction) -> Iterator[str]:
    home, turn = now.systems[player.home].name, now.turn + 1
    if player.eliminated:
        yield from remark("Eliminated: its only order is `arrive`")
        return
    if player.home_captured:
        yield from remark(f"{home} is captured: with no ship there after this go, {player.name} is out")
    produces = is_production_turn(turn) and not player.home_captured
    waits = "" if is_production_turn(turn) else f"; the next production is on turn {max(3, turn + 1)}"
    if books.treasury is None:
        gain = counted(books.income or 0, "new ship")
        yield from remark(f"Production: {gain} at {home}" if produces else f"Production: none{waits}")
        return
    sums = f" ({books.opening:,} in hand + {books.income:,} production)" if produces else ""
    yield from remark(f"Stockpile: {books.treasury:,}{sums}{waits}")
    if produces and (design := prices.best_buy(now, player, books.treasury)):
        taken = {fold(ship.name) for ship in now.ships.values() if ship.faction == player.id}
        yield example({"build": unused("New ship", taken), "design": design.name})


def _star(now: Position, star: System) -> str:
    there = [
        f"{now.factions[fleet.faction].name} {fleet.strength}"
        for fleet in now.fleets
        if fleet.system == star.id
    ]
    home = [f"{now.factions[star.home_of].name}'s home"] if star.home_of else []
    facts = [*(home or ([] if star.resources == "none" else [star.resources])), *there]
    return f"{star.name} ({'; '.join(facts)})" if facts else star.name


def _arrival(now: Position, fleet: Fleet, warp: Warp) -> Iterator[str]:
    about = fleet_line(fleet, now)
    exits = ", ".join(_star(now, now.systems[star]) for star in warp.exits)
    forced = next((order for each, order in forced_arrivals(now) if each is fleet), None)
    if warp.retreat:
        yield from remark(f"{about}. In retreat: it arrives by itself {f'at {exits}' if exits else 'later'}")
    elif forced:
        yield from remark(f"{about}. MUST arrive this turn{f', at one of {exits}' if exits else ''}")
        yield f"{entry(forced)}   # a stand-in: put the player's choice here"
    else:
        last = "Is lost unless it arrives" if warp.last_chance else "Can arrive"
        yield from remark(f"{about}. {last} at {exits or 'no star'}")
        if warp.exits:
            yield example({"arrive": fleet.name, "at": _quietest(now, fleet, warp).name})


def _at_star(now: Position, fleet: Fleet) -> Iterator[str]:
    here = now.systems[fleet.system]
    twin = next(star for star in now.systems.values() if star.sector == here.sector and star is not here)
    ships = [now.ships[ship] for ship in fleet.ships]
    names = f": {', '.join(inline(ship.name) for ship in ships)}" if ships else ""
    faction = now.factions[fleet.faction]
    moves = "" if faction.eliminated else f". Can move to {_star(now, twin)}"
    yield from remark(f"{fleet_line(fleet, now)}{names}{moves}")
    for ship in ships:
        if ship.damage:
            yield from remark(f"{ship.name}: {condition_of(ship)}")
            if here.id == faction.home and not faction.eliminated:
                yield example({"repair": ship.name, "pay": 0}) + "   # set `pay` to what you charge"


def _departure(now: Position, fleets: list[Fleet]) -> Iterator[str]:
    warps = [fleet for fleet in fleets if fleet.warp and not fleet.warp.retreat]
    most = now.house_rules["max_warps"]
    assert isinstance(most, int)
    if len(warps) >= most:
        first = f": first bring out {listing((fleet.name for fleet in warps), 'or')}" if warps else ""
        yield from remark(f"No warp is free for a departure{first}")
        return
    yield from remark(f"One departure a go; warps in use: {len(warps)} of {most}")
    for fleet in sorted((fleet for fleet in fleets if not fleet.warp), key=lambda each: -each.strength):
        here = now.systems[fleet.system]
        stuck = [now.ships[ship].name for ship in fleet.ships if not now.ships[ship].ftl]
        if len(stuck) < fleet.strength:
            name = unused(f"Fleet {now.turn + 1}", {fold(each.name) for each in fleets})
            yield example({"depart": name, "from": here.name} | ({"except": stuck} if stuck else {}))
            return
