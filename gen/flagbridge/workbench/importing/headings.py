"""Finds the row that names a sheet's columns, and tells from it the sheet's kind and game."""

from collections.abc import Iterator
from typing import NamedTuple

from flagbridge import games
from flagbridge.games.base.importing import SheetKind
from flagbridge.names import keyword, listing
from flagbridge.workbench.importing import table
from flagbridge.workbench.importing.records import DELIMITERS, Record, Unreadable, records


class Reading(NamedTuple):
    """One way to take a sheet."""

    game: str
    kind: SheetKind
    delimiter: str
    heading: Record
    # By key, the index of each column that is read.
    columns: dict[str, int]

    @property
    def missing(self) -> list[str]:
        return [key for key in self.kind.needs if key not in self.columns and key != "faction"]


def heading_word(cell: str) -> str:
    return keyword(cell.rstrip(":?*. "))


def readings(text: str) -> list[Reading]:
    """Of the row that names most columns of any kind. There are none for a sheet of designs."""
    kinds = [(game, kind) for game in games.PACKAGES for kind in games.load(game).sheets]
    best: list[Reading] = []
    most = 1
    for delimiter, record in _every_way(text):
        of_designs = {keyword(cell) for cell in record.cells}.intersection(table.COLUMNS)
        if of_designs.issuperset(table.NEEDED):
            return []
        words = [heading_word(cell) for cell in record.cells]
        here = [Reading(game, kind, delimiter, record, _columns(kind, words)) for game, kind in kinds]
        named = max((len(each.columns) for each in here), default=0)
        if max(named, len(of_designs)) > most:
            most = max(named, len(of_designs))
            best = [each for each in here if len(each.columns) > 1] if named > len(of_designs) else []
    return best


def _every_way(text: str) -> Iterator[tuple[str, Record]]:
    for delimiter in DELIMITERS:
        try:
            yield from ((delimiter, record) for record in records(text, delimiter, strict=False))
        except Unreadable:
            # It is reported if the sheet is then read with this delimiter.
            continue


def _columns(kind: SheetKind, words: list[str]) -> dict[str, int]:
    found = {
        key: [words.index(word) for word in map(keyword, headings) if word in words]
        for key, headings in kind.columns.items()
    }
    return {key: indexes[0] for key, indexes in found.items() if indexes}


def choose(possible: list[Reading], asked: str, here: str) -> tuple[Reading, list[str]]:
    """`asked` is the game that `--rules` names, and `here` the campaign's. The notes own up to a guess."""
    ranked = sorted(possible, key=lambda each: (-len(each.columns), len(each.missing)))
    closest = ranked[0]
    # Each game's own kind of the same sheet.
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
