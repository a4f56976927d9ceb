"""The entries that an open turn still needs. Results are left blank, so none can be recorded by accident."""

from collections.abc import Iterator

from flagbridge.chronicle.battles import Battle, Side
from flagbridge.chronicle.record import Position
from flagbridge.names import fold, listing, slug
from flagbridge.source import common
from flagbridge.source.writing import comment, inline
from flagbridge.workbench.drafting.lines import indented, remark
from flagbridge.workbench.wording import condition_of

_KINDS = {
    "inner": "The battle for the inner system of {}",
    "intercept": "The intercept battle at {}",
    "star": "The battle at {}",
}


def entries_due(now: Position, turn: common.Turn) -> str:
    """YAML to follow the outcomes that the turn's file already has, indented as they are."""
    if not now.due:
        return ""
    lines = [line for battle in now.due for line in _entries(now, battle, turn)]
    # An entry starts two columns after its dash.
    depth = turn.outcomes[0].at().column - 3 if turn.outcomes else 2
    heading = [] if turn.gives("outcomes") else ["outcomes:"]
    return "\n".join([*heading, *indented(lines, depth if 0 <= depth <= 8 else 2)]) + "\n"


def _entries(now: Position, battle: Battle, turn: common.Turn) -> Iterator[str]:
    place = battle.system.name
    for side in battle.sides:
        if side.awaits_garrison and side.budget is not None:
            least = -(-side.budget * 9 // 10)
            yield from remark(
                f"{place}'s home defence: stock designs with no fittings, worth {least:,} to {side.budget:,}"
            )
            yield from (f"- garrison: {inline(place)}", "  ships:", "    - design:", "      count: 1")
            if waiting := _recorded_early(now, battle, turn):
                yield from remark(
                    f"Move this above the `battle` on line {waiting.at().line}, which waits for it"
                )
                return
    yield from remark(_KINDS[battle.kind].format(place))
    names = [inline(now.factions[side.faction].name) for side in battle.sides]
    yield f"- battle: {inline(place)}"
    yield f"  winner:   {comment(listing([*names, 'draw'], 'or', most=len(names) + 1))}"
    writeup = f"battles/{slug(place)}-{now.turn}.md"
    yield from ("  # title:", f"  # writeup: {writeup}   # a Markdown file under content/")
    if battle.kind == "star":
        yield "  # retreat_to:   # only if an enemy holds the sector's other star"
    yield "  losses:"
    for name, side in zip(names, battle.sides, strict=True):
        yield f"    {name}:"
        yield from indented(list(_losses(now, battle, side)), 6)


def _recorded_early(now: Position, battle: Battle, turn: common.Turn) -> common.Battle | None:
    """A result that is in the file already, but cannot be played before its garrison is."""
    here = fold(battle.system.name)
    recorded = [each for each in turn.outcomes if isinstance(each, common.Battle) and each.battle.key == here]
    fought = sum(each.system.id == battle.system.id for each in now.battles)
    return next(iter(recorded[fought:]), None)


def _losses(now: Position, battle: Battle, side: Side) -> Iterator[str]:
    if side.awaits_garrison:
        yield from remark("Its ships are named by design and number, as in Huron 1")
    for force in side.forces:
        ships = (
            f"{inline(ship.name)} ({', '.join(filter(None, [ship.design.name, condition_of(ship)]))})"
            for ship in force.ships
        )
        yield from remark(f"{force.fleet.name if force.fleet else 'Bases'}: {', '.join(ships)}")
    if battle.kind == "inner" and any(not force.fleet and force.ships for force in side.forces):
        yield from remark("If it loses, list each of its bases as destroyed or captured")
    yield from ("destroyed: []", "captured: []", "damaged: {}   # {SHIP: hull boxes lost}")
    if side.officers:
        aboard = (f"{inline(officer.name)} on {now.ships[officer.ship].name}" for officer in side.officers)
        yield from remark(f"Officers, lost with their ships unless rescued: {', '.join(aboard)}")
        yield from ("killed: []", "rescued: {}   # {OFFICER: SHIP}")
