"""Where a link or a picture stands in the GM's file."""

from collections.abc import Iterator, Sequence

from flagbridge.problems import Span

_MOST_LINES = 200


class Places:
    """Finds words in the file. Markdown knows only their block's line, and YAML may have folded that."""

    def __init__(self, prose: Span, lines: Sequence[str]) -> None:
        self._file, self._first, self._lines = prose.file, prose.line, lines
        self._block = prose.line
        self._last: Span | None = None
        # By what is written and its line: the column of the last one that was found there.
        self._taken: dict[tuple[str, int], int] = {}

    def of(self, written: str, lines_down: int) -> Span:
        """Finds the words in the block that is `lines_down`. Asked again, it gives their next place."""
        if self._first + lines_down != self._block:
            self._block, self._last = self._first + lines_down, None
        for number, skipped in self._starts():
            skipped = max(skipped, self._taken.get((written, number), 0))
            if column := self._lines[number - 1].find(written, skipped) + 1:
                self._taken[written, number] = column
                self._last = Span(self._file, number, column, len(written))
                return self._last
        return Span(self._file, max(1, min(self._block, len(self._lines))))

    def _starts(self) -> Iterator[tuple[int, int]]:
        """Lines to try, each with the letters to skip. Links come in order, so the next is after the last."""
        if self._last:
            yield self._last.line, self._last.column
            yield from ((number, 0) for number in self._ahead(self._last.line + 1))
        yield from ((number, 0) for number in self._ahead(self._block))
        above = min(self._block, len(self._lines) + 1)
        yield from ((number, 0) for number in range(max(self._first, above - _MOST_LINES), above))

    def _ahead(self, start: int) -> range:
        return range(start, min(len(self._lines), start + _MOST_LINES) + 1)
