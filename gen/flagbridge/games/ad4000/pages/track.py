"""The hyperspace track, under the board: a row of spaces for each player."""

from collections import Counter
from collections.abc import Iterator
from html import escape

from flagbridge.chronicle.faction import Faction
from flagbridge.games.ad4000.pages.voyages import Voyage
from flagbridge.games.ad4000.records import Position
from flagbridge.names import counted
from flagbridge.publish.maps.drawing import label, mark, text_width
from flagbridge.publish.theme.colours import Liveries

# A player's name has a line to itself, so that it is never cut short.
_NAME, _SPACE = 26, 38
ROW = _NAME + _SPACE + 4
# A longer track is drawn only so far as a fleet has gone, or its spaces would be slivers.
_MOST_SPACES = 20


def badge(voyage: Voyage, liveries: Liveries, x: float, y: float) -> str:
    css_class = liveries.css_class(voyage.fleet.faction)
    inside = f'<circle r="8"/><text y="4">{voyage.number}</text>'
    return f'<g class="badge {css_class}" transform="translate({x:.0f} {y:.0f})">{inside}</g>'


class Track:
    def __init__(
        self, position: Position, under_way: list[Voyage], liveries: Liveries, top: int, width: int
    ) -> None:
        self._position, self._under_way, self._liveries = position, under_way, liveries
        self._top, self._width = top, width
        self._spaces = max([min(position.track, _MOST_SPACES), *(each.warp.space for each in under_way)])
        self._step = width / self._spaces

    def parts(self) -> Iterator[str]:
        middles = (round(self._step * (space + 0.5)) for space in range(self._spaces))
        yield "".join(label(str(n), x, self._top - 5, 11, 20, "small") for n, x in enumerate(middles, 1))
        for row, player in enumerate(self._position.players):
            top = self._top + row * ROW
            yield self._row(player, top)
            if fleets := "".join(self._fleets(player, top + _NAME)):
                yield fleets

    def _row(self, player: Faction, top: int) -> str:
        css_class, look = self._liveries.css_class(player.id), "name start" + " out" * player.eliminated
        spaces = (
            f'<rect class="space" x="{self._step * space:.0f}" y="{top + _NAME}" '
            f'width="{self._step - 4:.0f}" height="{_SPACE}" rx="4"/>'
            for space in range(self._spaces)
        )
        return (
            mark(f"shape-{css_class}", (10, top + 13), f"held {css_class}", 0.55)
            + label(player.name, 24, top + 19, 16, self._width - 30, look)
            + "".join(spaces)
        )

    def _fleets(self, player: Faction, top: int) -> Iterator[str]:
        own = [voyage for voyage in self._under_way if voyage.fleet.faction == player.id]
        sharing, seen = Counter(voyage.warp.space for voyage in own), Counter[int]()
        room = round(self._step - 31)
        for voyage in own:
            fleet, warp = voyage.fleet, voyage.warp
            x = self._step * (warp.space - 1)
            y = top + _SPACE * (seen[warp.space] + 0.5) / sharing[warp.space]
            seen[warp.space] += 1
            ships = counted(fleet.strength, "ship")
            tip = f"{fleet.name or player.name}: {ships} from {self._position.systems[warp.origin].name}"
            # A label can be squeezed by about a third before it is hard to read.
            fits = [each for each in (ships, str(fleet.strength)) if text_width(each, 13) * 0.66 <= room]
            words = label(fits[0], round(x + 24), round(y + 4.5), 13, room, "load") if fits else ""
            yield f"<g><title>{escape(tip)}</title>{badge(voyage, self._liveries, x + 13, y)}{words}</g>"
