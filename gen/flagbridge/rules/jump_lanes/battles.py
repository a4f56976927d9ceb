"""A recorded battle, and what it does to the forces in it."""

from dataclasses import replace

from flagbridge.chronicle.battles import Battle, Loss, Side
from flagbridge.chronicle.things import NEUTRAL, Ship
from flagbridge.names import fold, listing
from flagbridge.rules import losses
from flagbridge.rules.jump_lanes import lookup, muster, neutrals, officers
from flagbridge.rules.jump_lanes.muster import Engagement
from flagbridge.rules.jump_lanes.state import System, Theatre
from flagbridge.source import jump_lanes as source
from flagbridge.source.fields import Word


def fight(theatre: Theatre, entry: source.Battle) -> None:
    losses.promise_prizes(theatre, entry.losses)
    _suspect_ships_named(theatre, entry)
    system = lookup.system(theatre, entry.battle)
    theatre.audit.touch(system.tag)
    theatre.audit.depend("orders", "alliances")
    theatre.audit.spoil(f"battle:{system.id}")
    engagement = _engagement(theatre, system, entry)
    sides = muster.sides_of(theatre, engagement)
    theatre.audit.touch(*engagement.tags)
    present = {"draw", *(fold(theatre.powers[side.faction].name) for side in sides)}
    if len(sides) < 2 or not present.issuperset(name.key for name in (entry.winner, *entry.losses)):
        theatre.audit.depend(system.approach)
    _check_needed(theatre, engagement, sides, entry)

    result = losses.read_result(theatre, entry, entry.losses, sides)
    winners = [
        side.faction for side in sides if result.winner and not theatre.hostile(side.faction, result.winner)
    ]
    if engagement.kind == "inner" and winners:
        for side in sides:
            if side.faction not in winners:
                _drive_out(theatre, side, result, entry)
    sides = [replace(result.recorded(side), won=side.faction in winners) for side in sides]
    sides = theatre.audit.every(lambda side: officers.read_fates(theatre, side, result), sides)

    battle = replace(
        muster.record(theatre, engagement, sides),
        title=entry.title,
        winner=result.winner,
        writeup=entry.writeup,
    )
    theatre.battles.append(battle)
    theatre.journal.tell(
        "battle", "", also=[side.faction for side in sides], battle=battle.ref, system=system.ref
    )
    system.chases = []
    for side in sides:
        officers.apply_fates(theatre, side)
    prizes = losses.apply_losses(theatre, result, system.id)
    for was, _ in prizes:
        theatre.detach(was.id)
    _fall_back(theatre, engagement, battle, winners)
    for was, prize in prizes:
        _take_prize(
            theatre,
            battle,
            was,
            prize,
            "inner" if engagement.kind == "inner" and prize.faction in winners else "rim",
        )
        if theatre.whereabouts(prize)[1] == "inner":
            theatre.brings(prize.faction, system, entry.battle.span)
    lost = (loss.ship.design for loss in result.losses.get(NEUTRAL, ()) if loss.fate != "damaged")
    neutrals.order_replacements(theatre, system, lost)


def _suspect_ships_named(theatre: Theatre, entry: source.Battle) -> None:
    """If this entry names the wrong system, the battle that seems missing elsewhere is this one."""
    for faction, lost in entry.losses.items():
        for power in theatre.players:
            if fold(power.name) == faction.key:
                names = (*lost.destroyed, *lost.captured, *lost.damaged)
                theatre.audit.spoil(*(f"ship:{power.ships.get(name.key)}" for name in names))
    if entry.battle.key not in theatre.systems:
        theatre.audit.spoil(
            *(f"battle:{each.id}" for each in theatre.systems.values() if muster.is_due(theatre, each))
        )


def _engagement(theatre: Theatre, system: System, entry: source.Battle) -> Engagement:
    if system.chases:
        engagement = muster.intercepted(system)
    else:
        engagement = muster.in_zone(system, entry.zone or ("inner" if theatre.contested(system) else "rim"))

    def join(name: Word) -> None:
        fleet = lookup.any_fleet(theatre, name)
        if fleet.system is not system:
            message = f"{fleet.name} is at {fleet.system.name}, so it cannot join a battle at {system.name}"
            raise theatre.audit.refuse("not-together", name.span, message, "take it out of `joined`")
        if fleet not in engagement.fleets:
            engagement.fleets.append(fleet)

    theatre.audit.every(join, entry.joined)
    return engagement


def _check_needed(theatre: Theatre, engagement: Engagement, sides: list[Side], entry: source.Battle) -> None:
    system = engagement.system
    if not any(side.enemies for side in sides):
        there = [f"{theatre.powers[f.faction].name}'s {f.name} ({f.zone})" for f in system.fleets]
        note = f"the fleets there: {listing(there)}" if there else "there are no fleets there"
        hint = "check the moves: a fleet abroad stays at the rim unless it has `zone: inner`"
        present = theatre.factions_in(system)
        if len(present) > 1 and not any(theatre.hostile(one, other) for one in present for other in present):
            names = listing(theatre.powers[faction].name for faction in present)
            hint = f"{names} are allies, and allies do not fight: end that under `alliances`"
        elif system.escapes:
            last = system.escapes[-1]
            hint = f"{last.by.name} failed to catch {last.target.name}, {last.chase} against {last.flight}"
            hint += ": check the dice, or remove this battle"
        elif entry.zone == "rim" and theatre.contested(system):
            hint = "they meet in the inner system: remove `zone`"
        message = f"no hostile forces meet at {system.name}"
        raise theatre.audit.refuse("battle-needless", entry.battle.span, message, hint, note)
    if engagement.needs_garrison:
        hint = f"put `garrison: {system.name}` before it, worth up to {neutrals.budget(theatre, system):,}"
        message = f"{system.name}'s home defence has not been recorded"
        raise theatre.audit.refuse("garrison-missing", entry.battle.span, message, hint)


def _drive_out(theatre: Theatre, loser: Side, result: losses.Result, entry: source.Battle) -> None:
    """The loser of an inner battle keeps no bases there, and beaten neutrals disperse."""
    survivors = [ship for ship in loser.ships if not result.fate_of(ship)]
    if loser.faction == NEUTRAL:
        listed = result.losses.get(NEUTRAL, [])
        damage = {loss.ship.id: loss.damage for loss in listed}
        gone = [loss for loss in listed if loss.fate != "damaged"]
        result.losses[NEUTRAL] = gone + [Loss(ship, "dispersed", damage.get(ship.id)) for ship in survivors]
    elif bases := [ship.name for ship in survivors if ship.design.base]:
        name = theatre.powers[loser.faction].name
        message = f"{name} lost the inner system, and nothing says what became of {listing(bases)}"
        hint = f"list each base under {name}'s `destroyed` or `captured`"
        raise theatre.audit.refuse("bases-remain", entry.winner.span, message, hint)


def _fall_back(theatre: Theatre, engagement: Engagement, battle: Battle, winners: list[str]) -> None:
    system = engagement.system
    targets = [chase.target for chase in engagement.chases]
    for fleet in engagement.fleets:
        if not fleet.ships or fleet.faction in (NEUTRAL, *winners):
            continue
        holds = not theatre.hostile(fleet.faction, system.controller)
        beaten = bool(winners) or fleet in targets or (engagement.kind == "inner" and not holds)
        back = fleet.entered_from if fleet in targets else None
        if back:
            fleet.jump_back = (back, theatre.turn + 1)
        if back or (beaten and fleet.zone == "inner"):
            fleet.zone = "rim"
            theatre.journal.tell(
                "fall_back",
                fleet.faction,
                fleet=fleet.ref,
                system=system.ref,
                battle=battle.ref,
                to=back and back.ref,
            )


def _take_prize(theatre: Theatre, battle: Battle, was: Ship, prize: Ship, zone: str) -> None:
    if not prize.design.base:
        theatre.new_fleet(prize.faction, prize.name, theatre.system_by_id[battle.system.id], zone, [prize.id])
    loser = theatre.powers[was.faction].ref
    theatre.journal.tell("prize", prize.faction, ship=prize.ref, was=was.name, loser=loser, battle=battle.ref)
