"""The time machine's data: each distinct piece of map once, and for each turn what comes and goes."""

import json
from collections.abc import Callable

from flagbridge.chronicle.record import Chronicle, Position
from flagbridge.publish.links import ROOT
from flagbridge.publish.maps.drawing import Map, Piece


def script(name: str, data: object) -> bytes:
    """Data for a page at the root. It is a script because `fetch` does not work from file://."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"window.{name}={text};\n".encode()


def frames(chronicle: Chronicle, chart: Map, caption: Callable[[Position], str]) -> dict[str, object]:
    numbers: dict[Piece, int] = {}
    shown: set[int] = set()
    turns = []
    for position in chronicle.positions:
        now = {numbers.setdefault(piece, len(numbers)) for piece in chart.pieces(position)}
        turns.append(
            {
                "add": sorted(now - shown),
                "drop": sorted(shown - now),
                "caption": caption(position).replace(ROOT, ""),
            }
        )
        shown = now
    return {"pieces": [[int(layer), svg.replace(ROOT, "")] for layer, svg in numbers], "turns": turns}
