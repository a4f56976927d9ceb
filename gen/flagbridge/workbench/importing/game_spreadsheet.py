"""A spreadsheet of one of the games' kinds, from its cells to set-up YAML."""

import difflib
import re
from collections.abc import Iterator
from typing import Any, get_args

from flagbridge import games
from flagbridge.games.base.importing import Conversion, Keys, Row, Surroundings, bad_cell
from flagbridge.names import fold, keyword, listing
from flagbridge.problems import Problem, Span
from flagbridge.source.entry import Entry, read_entry
from flagbridge.source.tree import Scalar
from flagbridge.source.writing import inline
from flagbridge.workbench.importing import Imported, Unreadable
from flagbridge.workbench.importing.csv_rows import OVERFLOWS, TOTALS, CsvRow, csv_rows
from flagbridge.workbench.importing.headings import Reading, choose, heading_word
from flagbridge.workbench.importing.values import as_node, tidy

_NOTHING = ("", "-", "--", "–", "—", "n/a")
_FORMULA_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|N/A|NUM!|NULL!|ERROR!|SPILL!|CALC!|##+)|Err:5\d\d")
# The mark by which a download keeps a spreadsheet from running text as a formula.
_TEXT_MARK = re.compile(r"^'(?=\s*[=+@-])")


def as_set_up(
    text: str, readings: list[Reading], faction: str, rules: str, surroundings: Surroundings
) -> Imported:
    reading, notes = choose(readings, rules, surroundings.rules)
    conversion = Conversion(surroundings, notes=notes)
    faction = tidy(faction)
    conversion.notes += _check_heading(reading, faction)
    rows = list(_rows(text, reading, conversion))
    if faction:
        _fill_in_faction(faction, rows, reading, conversion)
    reading.kind.convert(rows, conversion)
    conversion.notes += _unknown_designs(rows, surroundings)
    problems: list[Problem] = []
    lines = []
    for key, listed in conversion.lists.items():
        [model] = get_args(games.load(reading.game).grammar.setup.model_fields[key].annotation)
        lines.append(f"{key}:")
        for keys in listed:
            if entry := read_entry(model, as_node(keys, Span("", _first_row(keys))), problems):
                lines += _lines(_stated(entry, keys))
    errors = _errors([error.problem for error in conversion.errors], problems)
    if not (lines or errors):
        errors.append(f"this is {reading.kind.noun} with nothing in it; add rows under the column names")
    return Imported("" if errors else "\n".join(lines) + "\n", conversion.notes, errors)


def _check_heading(reading: Reading, faction: str) -> list[str]:
    """Raises `Unreadable` for a faulty heading, and returns a note for the columns that are not read."""
    kind, (_, row, cells, _) = reading.kind, reading.heading
    words = [heading_word(cell) for cell in cells]
    read = [words[index] for index in reading.columns.values()]
    unused = {
        keyword(each): each
        for key in kind.columns
        if key not in reading.columns
        for each in kind.columns[key]
    }
    skipped = []
    for cell, word in zip(cells, words, strict=True):
        if word in read and words.count(word) > 1:
            raise Unreadable(f"row {row}: there are two columns named `{cell}`; remove one")
        if word and word not in read:
            if close := difflib.get_close_matches(word, unused, n=1, cutoff=0.85):
                raise Unreadable(
                    f"row {row}: {kind.noun} has no `{cell}`; did you mean `{unused[close[0]]}`?"
                )
            skipped.append(f"`{cell}`")
    for key in reading.missing:
        headings = listing((f"`{each}`" for each in kind.columns[key][:3]), "or")
        raise Unreadable(f"row {row}: {kind.noun} needs a column {headings}; add or rename one")
    if "faction" in kind.needs and "faction" not in reading.columns and not faction:
        raise Unreadable(f"row {row}: there is no column `faction`; add one, or give `--faction NAME`")
    if len(skipped) > 1:
        return [f"the columns {listing(skipped, most=30)} are left out: {kind.noun} has no use for them"]
    return [f"the column {each} is left out: {kind.noun} has no use for it" for each in skipped]


def _rows(text: str, reading: Reading, conversion: Conversion) -> Iterator[Row]:
    heading = reading.heading
    headings = {key: names[0] for key, names in reading.kind.columns.items()}
    headings |= {key: heading.cells[index] for key, index in reading.columns.items()}
    words = [heading_word(cell) for cell in heading.cells]
    for csv_row in csv_rows(text, reading.delimiter):
        if csv_row.row < heading.row:
            conversion.leave_out(csv_row.row, "it is above the column names")
        elif [heading_word(cell) for cell in csv_row.cells[: len(words)]] == words:
            continue
        elif any(csv_row.cells[len(words) :]):
            raise Unreadable(f"row {csv_row.row} {OVERFLOWS}")
        elif _is_totals(csv_row):
            conversion.leave_out(csv_row.row, "it is a row of totals")
        elif cells := dict(_cells(csv_row, reading, conversion)):
            yield Row(csv_row.row, cells, headings)
        else:
            conversion.leave_out(csv_row.row, f"it has nothing in the columns of {reading.kind.noun}")


def _is_totals(csv_row: CsvRow) -> bool:
    """Whether a row has a label such as `Total` or `NAC total`, and nothing else but figures."""
    labels = [heading_word(cell) for cell in csv_row.cells if re.match(r"[^\W\d]", cell)]
    return len(labels) == 1 and (labels[0] in TOTALS or labels[0].rpartition("_")[2] in TOTALS)


def _cells(csv_row: CsvRow, reading: Reading, conversion: Conversion) -> Iterator[tuple[str, Scalar]]:
    for key, index in reading.columns.items():
        written = csv_row.cells[index] if index < len(csv_row.cells) else ""
        cell = Scalar(
            Span(reading.heading.cells[index], csv_row.row), _TEXT_MARK.sub("", written), plain=False
        )
        if written and len(lines := csv_row.written[index].strip().splitlines()) > 1:
            cell.lines = list(map(tidy, lines))
        if _FORMULA_ERROR.fullmatch(written):
            message = f"`{written}` is a spreadsheet's error"
            conversion.errors.append(bad_cell(cell, message, "mend the cell, and save it again"))
        if fold(written) not in _NOTHING:
            yield key, cell


def _fill_in_faction(faction: str, rows: list[Row], reading: Reading, conversion: Conversion) -> None:
    wanting = [row for row in rows if "faction" in reading.kind.needs and not row.get("faction")]
    for row in wanting:
        row.cells["faction"] = Scalar(Span("--faction", 0), faction, plain=False)
    if not wanting and any(row.folded("faction") != fold(faction) for row in rows):
        conversion.notes.append("`--faction` is not used: it only fills in a roster's empty `faction` cells")


def _unknown_designs(rows: list[Row], surroundings: Surroundings) -> list[str]:
    named = {row.folded("design"): row.cells["design"].text for row in rows if row.get("design")}
    unknown = [name for key, name in named.items() if key not in surroundings.designs]
    return [f"the set-up will need a design for {listing(unknown)}"] if unknown else []


def _first_row(keys: Keys) -> int:
    return max((cell.span.line for cell in keys.values() if isinstance(cell, Scalar)), default=0)


def _errors(of_rows: list[Problem], of_entries: list[Problem]) -> list[str]:
    """Words one error for each faulty cell, and none for the keys that a row given up halfway lacks."""
    first: dict[Span, Problem] = {}
    for problem in of_rows + [each for each in of_entries if each.code != "missing-key" or not of_rows]:
        first.setdefault(problem.span, problem)
    return [_in_words(first[span]) for span in sorted(first, key=lambda span: span.line)]


def _in_words(problem: Problem) -> str:
    column, row = problem.span.file, problem.span.line
    place = f"row {row}, column `{column}`" if row and column else f"row {row}" if row else f"`{column}`"
    return f"{place}: {problem.message}; {problem.hint}"


def _stated(value: Any, keys: Any) -> Any:
    """What the reader made of these cells, under the same keys and in the same order."""
    if isinstance(value, Entry):
        fields = {field.alias or name: name for name, field in type(value).model_fields.items()}
        return {
            key: _stated(getattr(value, fields[key]), each) for key, each in keys.items() if each is not None
        }
    if isinstance(value, list):
        return [_stated(*pair) for pair in zip(value, keys, strict=True)]
    return value


def _lines(entry: Keys) -> list[str]:
    """Writes an entry on one line, unless it lists entries of its own."""
    nested = [key for key, value in entry.items() if isinstance(value, list) and dict in map(type, value)]
    if not nested:
        return [f"  - {inline(entry)}"]
    lines = [f"{key}: {inline(value)}" for key, value in entry.items() if key not in nested]
    for key in nested:
        lines += [f"{key}:", *(f"  - {inline(each)}" for each in entry[key])]
    return [f"  {' ' if number else '-'} {line}" for number, line in enumerate(lines)]
