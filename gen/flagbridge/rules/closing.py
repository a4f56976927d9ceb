"""Outcomes that both games share, the end of a campaign, and the GM's own tally."""

from collections import Counter

from flagbridge.chronicle.record import Position
from flagbridge.names import listing
from flagbridge.rules.power import SPENDING
from flagbridge.rules.world import World
from flagbridge.source.common import Adjust, End, Expect
from flagbridge.source.fields import Word


def adjust(world: World, entry: Adjust) -> None:
    world.audit.spoil(*(power.purse for power in world.players))
    power = world.find_power(entry.adjust)
    if not world.game.treasury:
        hint = "use `reinforce` to give ships"
        raise world.audit.refuse("bad-value", entry.adjust.span, "this game has no points to adjust", hint)
    power.book("adjustment", entry.points, remark=entry.reason)
    world.journal.tell("adjust", power.id, points=entry.points, reason=entry.reason)


def note_end(world: World, entry: End) -> None:
    if world.ending:
        message = f"this turn already has an `end`, on line {world.ending.at().line}"
        raise world.audit.refuse("bad-value", entry.at("end"), message, "keep one of the two")
    for name in entry.winner:
        if (power := world.find_power(name)).eliminated:
            message = f"{power.name} has been eliminated, and cannot win"
            raise world.audit.refuse("bad-value", name.span, message, "name a player still in the game")
    world.ending = entry


def end_campaign(world: World, position: Position, entry: End) -> None:
    if entry.winner:
        winners = [world.find_power(name).id for name in entry.winner]
    else:
        players = [faction for faction in position.players if not faction.eliminated]
        standing = {f.id: (f.systems, f.strength if f.value is None else f.value) for f in players}
        winners = [faction for faction, score in standing.items() if score == max(standing.values())]
    declare_winners(world, winners, entry.end)


def declare_winners(world: World, winners: list[str], how: str) -> None:
    world.over, world.winners = True, tuple(dict.fromkeys(winners))
    world.journal.announce("end", how=how, winners=tuple(world.powers[each].ref for each in world.winners))


def check_tally(world: World, position: Position, name: Word, tally: Expect) -> None:
    power = world.find_power(name)
    faction = position.factions[power.id]
    # Figures that an error already reported may have thrown out.
    echoes = {"systems"} if world.audit.in_doubt(["anything"]) else set()
    if world.audit.in_doubt([power.purse, "orders"]):
        echoes |= {"treasury", "spent"}
    if world.audit.in_doubt(["changes"]):
        echoes |= {"treasury", "spent", "income", "upkeep"}
    wrong = {key: value for key, value in tally.given().items() if value != getattr(faction, key)}
    off = Counter({key: value - (getattr(faction, key) or 0) for key, value in wrong.items()})
    if off["treasury"] == off["income"] - off["upkeep"] - off["spent"]:
        echoes.add("treasury")
    for key, expected in wrong.items():
        found = getattr(faction, key)
        if found is None:
            world.audit.error(
                "bad-value", tally.at(key), f"this game has no {key}", "remove it from the tally"
            )
        elif key not in echoes:
            message = (
                f"you expected {faction.name}'s {key} to be {expected:,}, and the replay makes it {found:,}"
            )
            hint = "correct whichever is wrong, the tally or an entry of the turn"
            world.audit.error(
                "expect-failed", tally.at(key), message, hint, *_working(position, power.id, key)
            )


def _working(position: Position, faction_id: str, key: str) -> list[str]:
    faction = position.factions[faction_id]
    if key == "systems":
        held = [system.name for system in position.systems.values() if system.controller == faction_id]
        return [f"it holds {', '.join(held) or 'none'}"]
    if key == "treasury":
        kinds = dict.fromkeys(line.kind for line in faction.ledger)
        sums = (
            f"{kind} {sum(line.points for line in faction.ledger if line.kind == kind):+,}" for kind in kinds
        )
        return [", ".join([f"it began the turn with {faction.opening:,}", *sums])]
    kinds = dict.fromkeys(SPENDING if key == "spent" else (key,))
    lines = [line for line in faction.ledger if line.kind in kinds]
    items = [f"{line.about.name if line.about else line.remark} {abs(line.points):,}" for line in lines]
    return [listing(items, most=40)] if items else []
