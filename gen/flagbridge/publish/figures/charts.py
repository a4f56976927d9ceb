"""Figures by faction over time, and the geometry of their line charts."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from flagbridge.chronicle.faction import Faction
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle

LEFT, RIGHT, TOP, BOTTOM = 44, 346, 12, 172
MOST_MARKERS = 14
# A longer campaign is charted at every second or third turn, as need be.
MOST_TURNS = 101


class Plot(NamedTuple):
    """One faction's line."""

    faction: str
    points: list[tuple[float, float]]

    @property
    def path(self) -> str:
        return " ".join(f"{x},{y}" for x, y in self.points)

    @property
    def markers(self) -> list[tuple[float, float]]:
        """The points that get the faction's emblem: evenly spaced, counting back from the last."""
        return self.points[:: -(len(self.points) // MOST_MARKERS + 1)]


@dataclass(frozen=True)
class Chart:
    kind: str
    turns: list[int]
    # By faction, and then by turn.
    series: dict[str, dict[int, int]]

    def only(self, faction: str) -> "Chart":
        return Chart(
            self.kind, self.turns, {key: line for key, line in self.series.items() if key == faction}
        )

    @property
    def levels(self) -> range:
        """Round figures for the grid lines, from zero to at least the highest value."""
        highest = max((value for line in self.series.values() for value in line.values()), default=0)
        step = _round_step(highest / 4)
        return range(0, max(1, math.ceil(highest / step)) * step + 1, step)

    @property
    def ticks(self) -> list[int]:
        step = _round_step((self.turns[-1] - self.turns[0]) / 8)
        return [turn for turn in range(self.turns[0], self.turns[-1] + 1) if turn % step == 0]

    def x(self, turn: int) -> float:
        return round(
            LEFT + (RIGHT - LEFT) * (turn - self.turns[0]) / max(1, self.turns[-1] - self.turns[0]), 1
        )

    def y(self, value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / self.levels[-1], 1)

    @property
    def lines(self) -> list[Plot]:
        scale = (BOTTOM - TOP) / self.levels[-1]
        return [
            Plot(
                faction, [(self.x(turn), round(BOTTOM - scale * value, 1)) for turn, value in values.items()]
            )
            for faction, values in self.series.items()
        ]


def _round_step(least: float) -> int:
    power = 10 ** max(0, math.floor(math.log10(max(least, 1))))
    return int(next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least))


def charts(chronicle: Chronicle) -> list[Chart]:
    positions = [position for position in chronicle.positions if not position.open]
    named = chronicle.game.named_ships
    lost: Counter[str] = Counter()
    losses = {}
    for position in positions:
        for side in (side for battle in position.battles for side in battle.sides):
            lost[side.faction] += side.value_lost if named else side.lost
        losses[position.turn] = lost.copy()

    def chart(kind: str, shown: list[Position], figure: Callable[[Position, Faction], int | None]) -> Chart:
        series: dict[str, dict[int, int]] = {}
        shown = shown[:: -(math.ceil(len(shown) / MOST_TURNS) or 1)][::-1]
        for position in shown:
            for faction in position.players:
                if (value := figure(position, faction)) is not None:
                    series.setdefault(faction.id, {})[position.turn] = value
        return Chart(kind, [position.turn for position in shown], series)

    # Turns on which nobody earns would only make a saw of the line.
    earning = [position for position in positions if any(faction.income for faction in position.players)]
    found = [
        chart("vp", positions, lambda _, faction: faction.vp),
        chart("systems", positions, lambda _, faction: faction.systems),
        chart("income", earning, lambda _, faction: faction.income),
        chart("fleet", positions, lambda _, faction: faction.value if named else faction.strength),
        chart("losses", positions, lambda position, faction: losses[position.turn][faction.id]),
    ]
    return [each for each in found if each.series]
