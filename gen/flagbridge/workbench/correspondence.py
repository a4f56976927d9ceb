"""What has been said to and by the players, as `receive` keeps it up to date."""

from collections.abc import Sequence
from pathlib import Path

from flagbridge.chronicle.record import Chronicle
from flagbridge.names import fold
from flagbridge.source import replies
from flagbridge.source.replies import Exchange
from flagbridge.workbench import saving

_MOST_REASONS = 10


class Correspondence:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._saved, _ = replies.read(root)
        self._latest = {each.topic: each for each in self._saved}

    def latest(self, faction: str, turn: int, stage: str) -> Exchange:
        """If nothing has been sent about that, its times are 0."""
        return self._latest.get((fold(faction), turn, stage), Exchange(faction, turn, stage, 0, 0, ""))

    def note(self, exchange: Exchange) -> None:
        self._latest[exchange.topic] = exchange

    def save(self, chronicle: Chronicle) -> None:
        kept = [each for each in self._latest.values() if each.turn >= oldest_live_turn(chronicle)]
        if list(self._latest.values()) != self._saved:
            saving.save(self._root, {replies.FILE: replies.text(kept).encode()})


def oldest_live_turn(chronicle: Chronicle) -> int:
    """No message about an earlier turn can matter. A battle that was put off is still of its first turn."""
    return min([chronicle.now.turn, *(battle.turn for battle in chronicle.now.due)])


def reasons_in_words(reasons: Sequence[str]) -> str:
    more = ["There are more faults after these."] if len(reasons) > _MOST_REASONS else []
    return "\n\n".join([*reasons[:_MOST_REASONS], *more])
