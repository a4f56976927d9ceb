"""What ships cost."""

from collections import Counter
from collections.abc import Callable

from flagbridge.chronicle.entities import Design
from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.position import Position
from flagbridge.engine.designs import FITTINGS, value_of
from flagbridge.games.base.lines import remark


def usual_navy(now: Position, faction: Faction) -> str:
    """The one whose designs it mostly has. The campaign's own designs have no navy."""
    navies = Counter(ship.design.navy for ship in now.ships.values() if ship.faction == faction.id)
    return navies.most_common(1)[0][0] if navies else faction.name


def best_buy(now: Position, faction: Faction, budget: int) -> Design | None:
    """The dearest ship that it can afford, of its usual navy if possible."""
    navy = usual_navy(now, faction)
    designs = [each for each in now.designs.values() if not each.base and 0 < value_of(each, ()) <= budget]
    return max(designs, key=lambda each: (each.navy == navy, value_of(each, ())), default=None)


def price_list(now: Position, discount: Callable[[Design], int] = lambda design: 0) -> list[str]:
    """Of the players' usual navies and the campaign's own designs, fighters included."""
    lines = []
    for navy in dict.fromkeys([*(usual_navy(now, player) for player in now.players), ""]):
        designs = [each for each in now.designs.values() if each.navy == navy]
        prices = sorted((max(0, value_of(each, ()) - discount(each)), each.name) for each in designs)
        if prices:
            listed = ", ".join(f"{name} {price}" for price, name in prices)
            lines += remark(f"Prices of {navy or 'your own'} designs: {listed}")
    if own := [f"{each.name} {each.points}" for each in now.fittings if each not in FITTINGS]:
        lines += remark(f"Prices of your own fittings: {', '.join(own)}")
    return lines
