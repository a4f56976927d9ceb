"""Makes a `designs:` list of a file's designs, in which every name is different and stock stays stock."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flagbridge.engine.designs import stock_designs
from flagbridge.names import arcs_in_words, fold, unused
from flagbridge.problems import Problem, Span
from flagbridge.source.entry import read_entry
from flagbridge.source.ship_entries import Design, Equipment
from flagbridge.source.tree import Pairs, Scalar
from flagbridge.source.writing import inline
from flagbridge.workbench.importing import Imported, Unreadable
from flagbridge.workbench.importing.values import as_node

_KEY_ORDER = ("name", "type", *Design.model_fields)
# The keys of a design that only its record sheet reads.
RECORD_SHEET_KEYS = ("systems", "hull_rows", "notes")


class Candidate(NamedTuple):
    design: Design
    # Where it is in its file, such as `line 4` or `ship 2`.
    place: str
    # False if the name is one that the importer made up.
    named: bool = True


@dataclass
class Found:
    """What a file of designs was found to hold."""

    candidates: list[Candidate] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @contextmanager
    def noting_errors(self) -> Iterator[None]:
        try:
            yield
        except Unreadable as error:
            self.errors.append(str(error))

    def read_design(self, values: Mapping[str, object], place: str) -> Design | None:
        """Makes a design of these values, or else notes their errors."""
        problems: list[Problem] = []
        # The span's file carries the key, so that a problem can name its column.
        pairs = [(Scalar(Span(key), key), as_node(value, Span(key))) for key, value in values.items()]
        design = read_entry(Design, Pairs(Span(""), pairs), problems)
        for problem in problems:
            column = f", {problem.span.file}" if problem.span.file else ""
            hint = "fill it in" if problem.code == "missing-key" else problem.hint
            self.errors.append(f"{place}{column}: {problem.message}; {hint}")
        return design


def as_set_up(found: Found) -> Imported:
    if not (found.candidates or found.errors):
        found.errors.append("there is no finished design in this file")
    if found.errors:
        return Imported("", found.notes, found.errors)
    lines = []
    for keys in _distinct(found):
        systems = keys.pop("systems", [])
        lines += [f"  {' ' if n else '-'} {key}: {inline(keys[key])}" for n, key in enumerate(keys)]
        lines += ["    systems:", *(f"      - {inline(each)}" for each in systems)] if systems else []
    text = "\n".join(["designs:", *lines] if lines else ["designs: []"]) + "\n"
    return Imported(text, found.notes, [])


def _stated(design: Design) -> dict[str, Any]:
    """The design's keys, less those that only repeat a default."""
    keys = {key: getattr(design, key) for key in _KEY_ORDER if key != "places"}
    keys["systems"] = [_system(each) for each in design.systems]
    return {key: value for key, value in keys.items() if value != Design.model_fields[key].default}


def _system(system: Equipment) -> object:
    keys = {"count": system.count} if system.count > 1 else {}
    arcs = {"arcs": arcs_in_words(system.arcs)} if system.arcs else {}
    return {"name": system.name, **keys, **arcs} if keys or arcs else system.name


def _differences(candidate: Candidate) -> list[str] | None:
    """The figures in which it differs from the stock design of its name, or None if there is no such."""
    stock = stock_designs().get(candidate.design.name.key)
    if stock is None or not candidate.named:
        return None
    given = candidate.design.given() | {"name": stock.name, "type": stock.type}
    if "beams" in given:
        given["beams"] = tuple(sorted(given["beams"], reverse=True))
    return [
        key for key, value in given.items() if key not in RECORD_SHEET_KEYS and value != getattr(stock, key)
    ]


def _distinct(found: Found) -> list[dict[str, Any]]:
    stock = stock_designs()
    # A name is kept for the stock design if the file has that too.
    taken = {each.design.name.key for each in found.candidates if _differences(each) == []}
    reserved = {each.design.name.key for each in found.candidates if each.named} | stock.keys()
    seen: dict[str, str] = {}
    kept = []
    for candidate in found.candidates:
        keys, name, place = _stated(candidate.design), candidate.design.name, candidate.place
        differences = _differences(candidate)
        if differences == []:
            found.notes.append(
                f"{place} is left out: it is the stock {stock[name.key].name}, which is built in"
            )
            continue
        first = seen.setdefault(inline(keys | {"name": name.key}), place)
        if first != place:
            found.notes.append(f"{place} is left out: it is the same as {first}")
            continue
        if name.key in taken or not candidate.named:
            keys["name"] = unused(name[:190], reserved)
            why = "shares its name with a different design" if candidate.named else "has no name"
            found.notes.append(f"{place} {why}, so it is called {keys['name']}")
        elif differences:
            found.notes.append(
                f"{place} replaces the stock {stock[name.key].name}, from which it differs in "
                f"{', '.join(differences)}; rename it to keep both"
            )
        taken.add(fold(keys["name"]))
        reserved.add(fold(keys["name"]))
        kept.append(keys)
    return kept
