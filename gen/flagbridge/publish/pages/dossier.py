"""What is written about one thing, for its page."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import Event
from flagbridge.publish.archive import Archive
from flagbridge.publish.figures.history import Action

if TYPE_CHECKING:
    from flagbridge.publish.prose.library import Piece

# A record of more entries than the first figure shows the second, and folds the rest.
_MOST_UNFOLDED, _SHOWN_IF_FOLDED = 14, 10


class Dossier(NamedTuple):
    ref: Ref
    writeups: Sequence["Piece"]
    # Its record, latest first.
    recent: list[Event | Action]
    earlier: list[Event | Action]
    # The titles of the pages that mention it, by address.
    backlinks: Mapping[str, str]

    @property
    def picture(self) -> str:
        return next((piece.picture for piece in self.writeups if piece.picture), "")


def dossier(archive: Archive, ref: Ref) -> Dossier:
    record = archive.history.record(ref)[::-1]
    shown = len(record) if len(record) <= _MOST_UNFOLDED else _SHOWN_IF_FOLDED
    library = archive.library
    return Dossier(ref, library.about(ref), record[:shown], record[shown:], library.backlinks(ref))
