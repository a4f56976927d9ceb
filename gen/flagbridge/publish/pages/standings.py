"""The order in which the players stand."""

from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle


def standings(chronicle: Chronicle, position: Position) -> list[Faction]:
    def rank(faction: Faction) -> tuple[bool, bool, int, int, int]:
        # A faction's view does not know the others' scores or fleets well enough to rank by them.
        vp, fleet = (0, 0) if chronicle.viewer else (faction.vp or 0, faction.value or faction.strength or 0)
        return faction.id not in position.winners, faction.eliminated, -vp, -faction.systems, -fleet

    return sorted(position.players, key=rank)
