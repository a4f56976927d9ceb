"""The base of every entry: keys matched as people spell them, and each value's place kept."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeVar, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic.json_schema import SkipJsonSchema

from flagbridge.names import keyword, listing, nearest
from flagbridge.problems import Problem, ProblemError, Span, has_errors
from flagbridge.source.fields import DIGITS_ALONE, is_nothing, is_prose, mismatch, shown
from flagbridge.source.findings import AbortReading, Findings, Vocabulary, findings_of
from flagbridge.source.hints import FALSE_SPACE, RETYPE_SPACE
from flagbridge.source.passages import publishable
from flagbridge.source.tree import Node, Pairs, Scalar, is_empty, parse
from flagbridge.source.writing import inline


class _Keys(NamedTuple):
    known: dict[str, None]
    required: tuple[str, ...]
    collections: frozenset[str]
    prose: frozenset[str]


@cache
def _keys(model: type["Entry"]) -> _Keys:
    fields = {field.alias or name: field for name, field in model.model_fields.items() if name != "places"}
    return _Keys(
        dict.fromkeys(fields),
        tuple(key for key, field in fields.items() if field.is_required()),
        frozenset(key for key, field in fields.items() if get_origin(field.annotation) in (list, dict)),
        frozenset(key for key, field in fields.items() if is_prose(field)),
    )


class Entry(BaseModel):
    model_config = ConfigDict(
        frozen=True, defer_build=True, json_schema_extra={"additionalProperties": False}
    )
    noun: ClassVar[str] = "this entry"

    # Where each key's value is; under "" is the entry itself, and under "key:" a key that is left blank.
    places: Annotated[Any, SkipJsonSchema()] = None

    @classmethod
    def collections(cls) -> frozenset[str]:
        """The keys that hold lists or mappings."""
        return _keys(cls).collections

    @classmethod
    def gms_keys(cls) -> tuple[str, ...]:
        """The keys that no player may write."""
        return ()

    def at(self, *keys: str) -> Span:
        """The place of the first of these keys that is given, or else of the entry."""
        places: dict[str, Span] = self.places
        for key in keys:
            if key in places:
                return places[key]
        return places[""]

    def gives(self, key: str) -> bool:
        return key in self.places

    def blank(self, key: str) -> Span | None:
        """The place of that key, if it is written with no value."""
        places: dict[str, Span] = self.places
        return places.get(f"{key}:")

    def given(self) -> dict[str, Any]:
        """The values that the GM wrote, with lists frozen."""
        values = ((key, value) for key, value in self if key in self.model_fields_set and key != "places")
        return {key: tuple(value) if isinstance(value, list) else value for key, value in values}

    def creates(self) -> Sequence[str]:
        """Names that would exist if this entry were carried out."""
        return ()

    @classmethod
    def spelt_out(cls, node: Node) -> Node:
        """The entry that a shorthand stands for."""
        return node

    def check(self) -> None:
        """Raises `ProblemError` if keys that are each fine do not go together."""

    @model_validator(mode="wrap")
    @classmethod
    def _from_node(cls, node: Node, convert: Callable[[Any], Self], info: ValidationInfo) -> Self:
        findings = findings_of(info)
        try:
            values, guessed = _sort_keys(cls, cls.spelt_out(node), findings)
        except ProblemError as error:
            raise findings.refuse(error) from None
        entry = convert(values)
        if "count" in values:
            findings.count(vars(entry)["count"], entry.at("count"))
        try:
            entry.check()
        except ProblemError as error:
            # The key that seems to be missing is most likely the misspelt one.
            if not (guessed and error.problem.code == "missing-key"):
                raise findings.refuse(error) from None
        return entry


def _sort_keys(model: type[Entry], node: Node, findings: Findings) -> tuple[dict[str, Any], set[str]]:
    """The nodes by the model's keys, and the keys that unknown ones were probably meant to be."""
    if not isinstance(node, Pairs):
        if not is_nothing(node):
            raise mismatch(node, f"{model.noun}, as `key: value`,", _how_to_write(model, node))
        node = Pairs(node.span, [])
    known, required, collections, prose = _keys(model)
    places = {"": node.span}
    values: dict[str, Any] = {"places": places}
    seen: dict[str, Span] = {}
    guessed: set[str] = set()
    for written, value in node.pairs:
        key = written.text if written.text in known else keyword(written.text)
        if key in seen:
            findings.add(_repeated(written, seen[key]))
        elif key not in known:
            guess = nearest(key.partition(":")[0], known)
            guessed.update([guess] if guess else [])
            findings.add(_unknown(model, node, written, value, guess))
        else:
            seen[key] = written.span
            if key in collections or not is_empty(value) or (isinstance(value, Scalar) and value.cut_off):
                values[key], places[key] = value, value.span
            else:
                places[f"{key}:"] = written.span
    for key in seen:
        if key in prose and isinstance(given := values.get(key), Scalar) and given.text:
            values[key] = publishable(key, given, known.keys() - seen.keys(), findings)
            if not (values[key].text.strip() or given.cut_off or given.text.isspace()):
                # A title or a reason that was given still counts as given.
                if key in required or key == "reason":
                    values[key] = replace(given, text="…")
                else:
                    del values[key]
    for key in required:
        if key not in values and key not in guessed:
            hint = f"give `{key}` a value" if key in seen else f"add `{key}:` to it"
            findings.add(
                Problem("missing-key", seen.get(key, node.span), f"{model.noun} needs `{key}`", hint)
            )
    return values, guessed


def _how_to_write(model: type[Entry], node: Node) -> str:
    if isinstance(node, Scalar) and ":" in node.text:
        return "put a space after the colon"
    keys = _keys(model)
    return "write it as {" + ", ".join(f"{key}: ..." for key in keys.required or list(keys.known)[:2]) + "}"


def _repeated(key: Scalar, first: Span) -> Problem:
    where = f"on line {first.line}" if first.file == key.span.file else f"in {first.file}"
    hint = "remove one; if a new entry starts here, put a dash in front of it"
    return Problem("duplicate-key", key.span, f"{shown(key.text)} is given twice, first {where}", hint)


def _unknown(model: type[Entry], node: Pairs, key: Scalar, value: Node, guess: str | None) -> Problem:
    players_keys = [each for each in _keys(model).known if each not in model.gms_keys()]
    players_hint = ""
    if FALSE_SPACE.match(key.text):
        hint = RETYPE_SPACE
    elif is_empty(value) and ":" in key.text:
        hint = "put a space after the colon"
    elif is_empty(value) and node.flow and key.text.isdigit():
        hint = f"a comma ends a value: in a number, {DIGITS_ALONE}"
    elif is_empty(value) and node.flow:
        hint = 'a comma ends a value, so put quotes round one that has a comma in it, as in "Tan, Mei"'
    elif key.text.startswith("\xa0"):
        hint = "this line is indented with no-break spaces: retype the indent with plain ones"
    else:
        hint = f"did you mean `{guess}`?" if guess else f"its keys are {listing(_keys(model).known, most=30)}"
        players_hint = "" if guess in players_keys else f"its keys are {listing(players_keys, most=30)}"
    message = f"{model.noun} has no key {shown(key.text)}"
    return Problem("unknown-key", key.span, message, hint, players_hint=players_hint)


E = TypeVar("E", bound=Entry)


def read_entry(
    model: type[E], node: Node, problems: list[Problem], vocabulary: Vocabulary | None = None
) -> E | None:
    """The entry, or None if it has errors. Those and its warnings are added to `problems`."""
    findings, entry = Findings(vocabulary or Vocabulary()), None
    try:
        entry = model.model_validate(node, context=findings)
    except (ValidationError, AbortReading):
        if not has_errors(findings.problems):
            raise
    problems += findings.problems
    return None if has_errors(findings.problems) else entry


def entry_from(model: type[E], keys: Mapping[str, object]) -> E | None:
    """The entry that these keys would be if the GM wrote them, or None if it would have errors."""
    return read_entry(model, parse(inline(keys).encode(), ""), [])
