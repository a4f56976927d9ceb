"""A game's part of `import`: the kinds of spreadsheet that it reads, and what each row gives the set-up."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flagbridge.names import fold
from flagbridge.problems import ProblemError, Span
from flagbridge.source.tree import Scalar

# An entry of the set-up. Its values are cells, or lists and mappings of them; None stands for no value.
Keys = dict[str, Any]
# By key, the headings that a column may have. Of two in one spreadsheet, the earlier is read.
Columns = Mapping[str, Sequence[str]]

_TICKS = {
    **dict.fromkeys(("yes", "y", "1", "x", "✓", "✔"), "true"),
    **dict.fromkeys(("no", "n", "0"), "false"),
}


def bad_cell(cell: Scalar, message: str, hint: str) -> ProblemError:
    return ProblemError("bad-value", cell.span, message, hint)


def reworded(cell: Scalar, text: str) -> Scalar:
    return Scalar(cell.span, text.strip(), plain=False)


def with_breaks(cell: Scalar) -> str:
    return "\n".join(cell.lines) or cell.text


def parts(cell: Scalar, separators: str = ",;") -> list[Scalar]:
    """Splits a cell that holds a list. A new line parts its items too."""
    if fold(cell.text) == "none":
        return []
    return [reworded(cell, part) for part in re.split(f"[{separators}\n]", with_breaks(cell)) if part.strip()]


@dataclass
class Row:
    """One row of a spreadsheet. A cell's span has its column's heading for a file, and its row for a line."""

    number: int
    # By key, those that are filled in.
    cells: dict[str, Scalar]
    # By key, for every column that this kind of spreadsheet may have.
    headings: Mapping[str, str]

    @property
    def is_subheading(self) -> bool:
        # What `--faction` stands in for is in no row.
        return sum(bool(cell.span.line) for cell in self.cells.values()) == 1

    def get(self, key: str) -> Scalar | None:
        return self.cells.get(key)

    def folded(self, key: str) -> str:
        return fold(self.cells[key].text) if key in self.cells else ""

    def pick(self, *keys: str) -> Keys:
        return {key: self.get(key) for key in keys}

    def need(self, key: str, hint: str = "fill it in") -> Scalar:
        if key not in self.cells:
            span = Span(self.headings[key], self.number)
            raise ProblemError("missing-key", span, "this needs a value", hint)
        return self.cells[key]

    def several(self, key: str, separators: str = ",;") -> list[Scalar] | None:
        return parts(self.cells[key], separators) if key in self.cells else None

    def truth(self, key: str) -> Scalar | None:
        cell = self.get(key)
        return cell and reworded(cell, _TICKS.get(fold(cell.text), cell.text))

    def ticked(self, key: str) -> Scalar | None:
        """The cell of a key that is false by default, or None if the cell says no."""
        cell = self.truth(key)
        return None if cell and fold(cell.text) == "false" else cell

    def unless_zero(self, key: str) -> Scalar | None:
        return None if re.fullmatch(r"0(\.00?)?", self.folded(key)) else self.get(key)


def agree(shared: Keys, key: str, cell: Scalar | None, whose: str) -> None:
    """Notes a value that any of several rows may give, and refuses a row that gives a different one."""
    first = shared[key] = shared.get(key) or cell
    if cell and first and fold(cell.text) != fold(first.text):
        message = f"{whose} has `{cell.text}` here, and `{first.text}` in row {first.span.line}"
        raise bad_cell(cell, message, "make them the same, or leave one empty")


class Surroundings(NamedTuple):
    """What the set-up in the current folder already has, by folded name."""

    # Whether each design is a base's. The stock designs are always among them.
    designs: Mapping[str, bool]
    systems: frozenset[str] = frozenset()
    rules: str = ""


@dataclass
class Conversion:
    """One spreadsheet, on its way to being part of a set-up."""

    surroundings: Surroundings
    # By the set-up's key, such as `fleets`.
    lists: dict[str, list[Keys]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    errors: list[ProblemError] = field(default_factory=list)
    _claimed: dict[tuple[str, ...], Scalar] = field(default_factory=dict)
    _groups: dict[tuple[str, ...], Keys] = field(default_factory=dict)

    def add(self, key: str, entry: Keys) -> None:
        self.lists.setdefault(key, []).append(entry)

    def group(self, key: str, identity: Iterable[str], start: Keys) -> Keys:
        """The entry that several rows add to. The first of them adds it, as `start`."""
        entry = self._groups.setdefault((key, *identity), start)
        if entry is start:
            self.add(key, entry)
        return entry

    def claim(self, name: Scalar, *among: str) -> None:
        """Refuses a name that another row has taken."""
        first = self._claimed.setdefault((*among, fold(name.text)), name)
        if first is not name:
            raise bad_cell(name, f"{name.text} is also in row {first.span.line}", "rename or remove one")

    def leave_out(self, row: int, why: str) -> None:
        self.notes.append(f"row {row} is left out: {why}")

    @contextmanager
    def noting_errors(self) -> Iterator[None]:
        try:
            yield
        except ProblemError as error:
            self.errors.append(error)


class SpreadsheetKind(NamedTuple):
    # As in "a map".
    noun: str
    columns: Columns
    # The keys of the columns that it must have. `--faction` stands in for `faction`.
    needs: Sequence[str]
    convert: Callable[[Sequence[Row], Conversion], None]
