"""Finds the row that names a spreadsheet's columns, and tells from it the kind and the game."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from flagbridge import games
from flagbridge.games.base.importing import SpreadsheetKind
from flagbridge.names import keyword, listing
from flagbridge.workbench.importing import Unreadable, design_spreadsheet
from flagbridge.workbench.importing.csv_rows import DELIMITERS, CsvRow, csv_rows


class Reading(NamedTuple):
    """One way to take a spreadsheet."""

    game: str
    kind: SpreadsheetKind
    delimiter: str
    heading: CsvRow
    # By key, the index of each column that is read.
    columns: dict[str, int]

    @property
    def missing(self) -> list[str]:
        return [key for key in self.kind.needs if key not in self.columns and key != "faction"]


def heading_word(cell: str) -> str:
    return keyword(cell.rstrip(":?*. "))


def readings(text: str) -> list[Reading]:
    """The ways to take the row that names most columns. There are none for a spreadsheet of designs."""
    kinds = [(game, kind) for game in games.PACKAGES for kind in games.load(game).spreadsheets]
    best: list[Reading] = []
    most = 1
    for delimiter, csv_row in _every_way(text):
        of_designs = {keyword(cell) for cell in csv_row.cells}.intersection(design_spreadsheet.COLUMNS)
        words = [heading_word(cell) for cell in csv_row.cells]
        here = [Reading(game, kind, delimiter, csv_row, _columns(kind, words)) for game, kind in kinds]
        if of_designs.issuperset(design_spreadsheet.NEEDED):
            return [each for each in here if _is_roster(each.columns, words)]
        named = max((len(each.columns) for each in here), default=0)
        if max(named, len(of_designs)) > most:
            most = max(named, len(of_designs))
            best = [each for each in here if len(each.columns) > 1] if named > len(of_designs) else []
    return best


def _is_roster(columns: Container[str], words: list[str]) -> bool:
    """A roster may repeat its designs' figures. A list of designs may have a `class` and a `fleet`."""
    return "design" in columns and ("at" in columns or ("fleet" in columns and "design" in words))


def _every_way(text: str) -> Iterator[tuple[str, CsvRow]]:
    for delimiter in DELIMITERS:
        try:
            yield from ((delimiter, csv_row) for csv_row in csv_rows(text, delimiter, strict=False))
        except Unreadable:
            # It is reported if the spreadsheet is then read with this delimiter.
            continue


def _columns(kind: SpreadsheetKind, words: list[str]) -> dict[str, int]:
    found = {
        key: [words.index(word) for word in map(keyword, headings) if word in words]
        for key, headings in kind.columns.items()
    }
    return {key: indexes[0] for key, indexes in found.items() if indexes}


def choose(possible: list[Reading], asked: str, here: str) -> tuple[Reading, list[str]]:
    """Picks a reading, with a note if it is a guess. `asked` is `--rules`, and `here` the campaign's game."""
    ranked = sorted(possible, key=lambda each: (-len(each.columns), len(each.missing)))
    closest = ranked[0]
    # Each game's own kind of the same spreadsheet.
    alike = [each for each in ranked if each.kind.noun == closest.kind.noun]
    whole = [each for each in alike if not each.missing]
    if asked:
        if own := next((each for each in alike if each.game == asked), None):
            return own, []
        raise Unreadable(f"this is {closest.kind.noun} for {closest.game}, not {asked}; check `--rules`")
    if own := next((each for each in whole or alike if each.game == here), None):
        return own, []
    chosen = (whole or alike)[0]
    read_as = f"this is read as {chosen.kind.noun} for {chosen.game}"
    if here:
        return chosen, [f"{read_as}, though the campaign in this folder is of {here}"]
    others = [f"`--rules {each.game}`" for each in whole if each.game != chosen.game]
    if others and len(whole[1].columns) == len(chosen.columns):
        return chosen, [f"{read_as}; for another game, add {listing(others, 'or')}"]
    return chosen, []
