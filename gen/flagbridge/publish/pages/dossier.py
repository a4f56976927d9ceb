"""What is written about one thing, for its page."""

from typing import TYPE_CHECKING

from flagbridge.chronicle.entities import Ref
from flagbridge.publish.figures.history import History
from flagbridge.publish.pages.long_lists import LongList

if TYPE_CHECKING:
    from flagbridge.publish.prose.library import Library

# A record of more entries than the first figure shows the second, and folds the rest.
_MOST_UNFOLDED, _SHOWN_IF_FOLDED = 14, 10


def record_of(ref: Ref, history: History) -> LongList:
    return LongList("record", history.record(ref)[::-1], ref)


class Dossier:
    def __init__(self, ref: Ref, history: History, library: "Library") -> None:
        self.ref, self.writeups, self.backlinks = ref, library.about(ref), library.backlinks(ref)
        self.picture = next((writeup.picture for writeup in self.writeups if writeup.picture), "")
        self.record = record_of(ref, history)
        latest_first = self.record.shown
        shown = len(latest_first) if len(latest_first) <= _MOST_UNFOLDED else _SHOWN_IF_FOLDED
        self.recent, self.earlier = latest_first[:shown], latest_first[shown:]
