"""The time machine's data: each distinct piece of map once, and for each turn what comes and goes."""

import json
from collections.abc import Callable

from flagbridge.chronicle.position import Position
from flagbridge.chronicle.record import Chronicle
from flagbridge.publish.maps.pieces import Map, Piece


def script(name: str, data: object) -> bytes:
    """Wraps a page's data as a script, because `fetch` does not work from file://."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"window.{name}={text};\n".encode()


def frames(chronicle: Chronicle, star_map: Map, caption: Callable[[Position], str]) -> dict[str, object]:
    numbers: dict[Piece, int] = {}
    shown: set[int] = set()
    turns = []
    for position in chronicle.positions:
        now = {numbers.setdefault(piece, len(numbers)) for piece in star_map.drawing(position).pieces}
        turns.append(
            {
                "add": sorted(now - shown),
                "drop": sorted(shown - now),
                "caption": caption(position),
            }
        )
        shown = now
    # Pieces differ, but their tags recur: a system keeps its name as fleets come and go.
    tags: dict[str, int] = {}
    pieces = [
        [int(piece.layer), *[tags.setdefault(tag, len(tags)) for tag in piece.markup(root="").split("><")]]
        for piece in numbers
    ]
    return {"tags": list(tags), "pieces": pieces, "turns": turns}
