"""What a 4000 A.D. player can do next turn."""

from collections.abc import Iterator

from flagbridge.games.ad4000.numbers import is_production_turn, next_production
from flagbridge.games.ad4000.records import Battle, Faction, Fleet, Position, System, Warp
from flagbridge.games.ad4000.reports import REPORTS
from flagbridge.games.base import drafts, prices
from flagbridge.games.base.lines import entry, example, remark
from flagbridge.games.base.reports import condition_of
from flagbridge.names import counted, fold, listing, unused
from flagbridge.source.writing import comment, inline

_CLASSIC_FORMS = (
    "{depart: NAME, from: STAR, ships: NUMBER}   or `except: NUMBER`; with neither, all go",
    "{move: STAR, to: STAR, ships: NUMBER}       within a sector; it counts as the departure",
)
_TABLETOP_FORMS = (
    "{depart: NAME, from: STAR, ships: [SHIP, SHIP]}   or `except: [SHIP]`; with neither, all go",
    "{move: STAR, to: STAR, ships: [SHIP, SHIP]}       within a sector; it counts as the departure",
    "{build: NAME, design: DESIGN, count: NUMBER}      {scrap: SHIP}",
    "{spend: POINTS, reason: TEXT}",
)


class Drafts(drafts.Drafts[Position]):
    def stand_ins(self, now: Position) -> list[drafts.StandIn]:
        return [
            drafts.StandIn(
                fleet.faction,
                order,
                f"{now.factions[fleet.faction].name}'s {fleet.name} must arrive this turn. "
                f"{order['at']} is only a stand-in: put the player's choice in its place",
            )
            for fleet in now.fleets
            if (order := _forced_arrival(now, fleet))
        ]

    def advice(self, now: Position, ahead: Position) -> drafts.Advice:
        lines = {player.id: list(_go(now, ahead, now.factions[player.id])) for player in now.players}
        if now.house_rules["battles"] == "classic":
            return drafts.Advice(lines=lines, order_forms=_CLASSIC_FORMS, records_battles=False)
        return drafts.Advice(
            lines=lines,
            order_forms=_TABLETOP_FORMS,
            outcome_forms=[
                "{adjust: FACTION, points: POINTS, reason: TEXT}",
                "{damage: SHIP, hull_lost: BOXES, reason: TEXT}",
            ],
            prices=prices.price_list(now) if is_production_turn(ahead.turn) else [],
        )

    def battle_keys(self, now: Position, battle: Battle) -> list[str]:
        choices = [
            f"for {now.factions[each.faction].name}, {listing((s.name for s in each.stars), 'or', 24)}"
            for each in battle.retreats
            if len(each.stars) > 1
        ]
        if choices:
            return [f"retreat_to:   {comment('; '.join(choices))}"]
        return ["# retreat_to:   # only if an enemy holds the sector's other star"]


def _go(now: Position, ahead: Position, player: Faction) -> Iterator[str]:
    fleets = [fleet for fleet in now.fleets if fleet.faction == player.id]
    books = ahead.factions[player.id]
    mending, spent = _repairs(now, player, fleets, books.treasury or 0)
    yield from _standing(now, player, books, spent)
    yield from mending
    for fleet in fleets:
        yield from _arrival(now, fleet, fleet.warp) if fleet.warp else _at_star(now, fleet)
    if not player.eliminated:
        yield from _departure(now, fleets)


def _forced_arrival(now: Position, fleet: Fleet) -> dict[str, object] | None:
    """An order for a fleet that must arrive."""
    warp = fleet.warp
    lost = now.house_rules["overshoot"] == "lost" or now.factions[fleet.faction].eliminated
    if lost or not (warp and warp.last_chance):
        return None
    order: dict[str, object] = {"arrive": fleet.name, "at": _quietest(now, fleet, warp).name}
    if not warp.exits:
        order |= {"waive": "wrong-distance", "reason": "No sector is far enough away"}
    return order


def _quietest(now: Position, fleet: Fleet, warp: Warp) -> System:
    """The exit least likely to start a battle or capture a home."""
    own = ("", fleet.faction)
    stars = [now.systems[star] for star in warp.exits or [warp.origin]]
    return min(stars, key=lambda star: (star.controller not in own, star.home_of not in own))


def _standing(now: Position, player: Faction, books: Faction, on_repairs: int) -> Iterator[str]:
    home, turn = now.systems[player.home].name, now.turn + 1
    if player.eliminated:
        yield from remark("Eliminated: its only order is `arrive`")
        return
    if player.home_captured:
        yield from remark(f"{home} is captured: with no ship there after this go, {player.name} is out")
    produces = is_production_turn(turn) and not player.home_captured
    waits = "" if is_production_turn(turn) else f"; the next production is on turn {next_production(turn)}"
    if books.treasury is None:
        gain = counted(books.income or 0, "new ship")
        yield from remark(f"Production: {gain} at {home}" if produces else f"Production: none{waits}")
        return
    sums = f" ({books.opening:,} in hand + {books.income:,} production)" if produces else ""
    yield from remark(f"Stockpile: {books.treasury:,}{sums}{waits}")
    if produces and (design := prices.best_buy(now, player, books.treasury - on_repairs)):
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
    about = REPORTS.fleet_line(now, fleet)
    exits = ", ".join(_star(now, now.systems[star]) for star in warp.exits)
    forced = _forced_arrival(now, fleet)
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
    yield from remark(f"{REPORTS.fleet_line(now, fleet)}{names}{moves}")
    for ship in ships:
        if ship.damage and not _can_repair(faction, fleet):
            yield from remark(f"{ship.name}: {condition_of(ship)}")


def _can_repair(player: Faction, fleet: Fleet) -> bool:
    return fleet.system == player.home and not player.eliminated


def _repairs(now: Position, player: Faction, fleets: list[Fleet], funds: int) -> tuple[list[str], int]:
    """The lines for its damaged ships at home, and what their examples spend."""
    lines: list[str] = []
    spent = 0
    for ship in (now.ships[each] for fleet in fleets if _can_repair(player, fleet) for each in fleet.ships):
        if ship.damage:
            more, price = drafts.repair_lines(now, ship, funds - spent)
            lines, spent = lines + more, spent + price
    return lines, spent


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
