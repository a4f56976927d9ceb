"""The kinds of value in the format. The field decides a value's type, never YAML's guess."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import BeforeValidator, PlainValidator, ValidationInfo, WithJsonSchema, WrapValidator
from pydantic.fields import FieldInfo
from pydantic_core import core_schema

from flagbridge.names import LONGEST, fold, keyword, listing, nearest
from flagbridge.problems import Problem, ProblemError, Span
from flagbridge.source.findings import Vocabulary, findings_of, noting
from flagbridge.source.hints import FALSE_SPACE, RETYPE_SPACE, false_dash
from flagbridge.source.tree import Items, Node, Pairs, Scalar, is_empty

BILLION = 1_000_000_000
DIGITS_ALONE = "write digits alone, with no commas, points, fractions or units"
# A spreadsheet may write 12 as `12.00`, but `1.000` is a thousand in much of Europe.
_NUMBER = re.compile(r"([+−-]?)(\d+)(?:\.00?)?")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_YEAR_MONTH_DAY = re.compile(r"([1-9]\d{3})-(\d\d?)-(\d\d?)(?!\d)")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# An editor's YAML parser does guess types, so the schema lets a name look like a number.
_TEXT_SCHEMA = {"type": ["string", "number", "boolean"]}

T = TypeVar("T")


class Word(str):
    """A name as the GM wrote it at one place."""

    __slots__ = ("key", "span")
    key: str
    span: Span

    @classmethod
    def at(cls, text: str, span: Span) -> "Word":
        word = cls(" ".join(text.split()))
        word.key, word.span = fold(text), span
        return word


@dataclass(frozen=True, slots=True)
class Passage:
    """Markdown, and where it starts."""

    text: str
    span: Span


def shown(text: str) -> str:
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"


def mismatch(node: Node, wanted: str, hint: str) -> ProblemError:
    if isinstance(node, Scalar):
        if node.cut_off:
            return cut_off(node)
        if node.bulleted:
            return false_dash(node.span, node.text)
        found = shown(node.text) if node.text else "nothing"
        hint = RETYPE_SPACE if FALSE_SPACE.match(node.text) else hint
    else:
        found = "a list" if isinstance(node, Items) else "`key: value`"
    return ProblemError("bad-value", node.span, f"{wanted} belongs here, not {found}", hint)


def cut_off(node: Scalar) -> ProblemError:
    lost = node.cut_off.strip()[:40].removesuffix(":")
    message = f"`#` starts a comment, so `{lost}` would be lost"
    whole = f"{node.text[-60:]} {lost}".strip()
    hint = f'put the value in quotes, as in "{whole}"; for a comment, put a space after the `#`'
    return ProblemError("syntax", node.span, message, hint)


def _text(node: Node, wanted: str = "text") -> str:
    if isinstance(node, Items):
        raise mismatch(node, wanted, "give one value; put quotes round text that starts with `[`")
    if isinstance(node, Pairs):
        raise mismatch(node, wanted, 'put quotes round text that has a colon in it, as in "Sol: A"')
    if node.cut_off:
        raise cut_off(node)
    if _CONTROL.search(node.text):
        raise ProblemError("bad-value", node.span, "this text has a control character in it", "remove it")
    return node.text


def read_name(node: Node) -> Word:
    if isinstance(node, Items) and all(isinstance(each, Scalar) for each in node.nodes):
        several = "this key takes one name, so write a separate entry for each"
        alone = "remove the brackets or the dash; if brackets are part of the name, put quotes round it"
        raise mismatch(node, "a name", several if len(node.nodes) > 1 else alone)
    if isinstance(node, Scalar) and node.bulleted:
        raise false_dash(node.span, node.text)
    text = _text(node, "a name")
    if len(text) > LONGEST:
        message = f"this name has {len(text):,} characters, and {LONGEST} is the most"
        raise ProblemError("too-large", node.span, message, "shorten it")
    word = Word.at(text, node.span)
    if not word.key:
        raise mismatch(node, "a name", "write one")
    return word


def read_number(node: Node, least: int = 0, most: int = BILLION) -> int:
    match = _NUMBER.fullmatch(node.text.strip()) if isinstance(node, Scalar) else None
    if not match:
        raise mismatch(node, "a whole number", DIGITS_ALONE)
    digits = match[2].lstrip("0") or "0"
    if len(digits) > 10 or int(digits) > BILLION:
        raise ProblemError("too-large", node.span, "this number is over a billion", "use a smaller one")
    number = -int(digits) if match[1] in ("-", "−") else int(digits)
    if not least <= number <= most:
        wanted = f"{least} or more" if most == BILLION else f"from {least} to {most:,}"
        raise ProblemError("bad-value", node.span, f"{number} is out of range", f"it must be {wanted}")
    return number


def number_or_none(node: Node | None) -> int | None:
    """Reads a number ahead of its entry, which will report it if it is illegible."""
    try:
        return read_number(node) if node else None
    except ProblemError:
        return None


def _count(node: Node) -> int:
    number = read_number(node, 1)
    if number > 1000:
        message = f"a count of {number:,} is over the limit of 1,000"
        raise ProblemError("too-large", node.span, message, "use a smaller one")
    return number


def _truth(node: Node) -> bool:
    if isinstance(node, Scalar) and keyword(node.text) in _TRUTH:
        return _TRUTH[keyword(node.text)]
    raise mismatch(node, "true or false", "write `true` or `false`")


def _coordinate(node: Node) -> float:
    if isinstance(node, Scalar) and re.fullmatch(r"[+-]?([0-9]{1,4}(\.[0-9]*)?|\.[0-9]+)", node.text.strip()):
        return float(node.text)
    raise mismatch(node, "a number between -10,000 and 10,000", "write it as in `pos: [2, 0.5]`")


def _colour(node: Node) -> str:
    from PIL import ImageColor

    text = "".join(_text(node, "a colour").split())
    spelt = f"#{text}" if re.fullmatch(r"[0-9A-Fa-f]{6}", text) else text
    try:
        red, green, blue, *_ = ImageColor.getrgb(spelt)
    except ValueError:
        raise mismatch(node, "a colour", 'write a name like `teal`, or "#2f6fb7" with its quotes') from None
    return "#" + "".join(f"{min(max(part, 0), 255):02x}" for part in (red, green, blue))


def _address(node: Node) -> str:
    text = _text(node).strip()
    if not re.fullmatch(r"https?://[^\s/?#<>\"]+(/[^\s?#<>\"]*)?", text, re.IGNORECASE):
        raise mismatch(node, "a web address", "write it in full, as in `https://example.org/cygnus/`")
    return text.removesuffix("index.html").rstrip("/") + "/"


def _real_day(node: Node, read: Callable[[Node], str], info: ValidationInfo) -> str:
    text = read(node)
    if match := _YEAR_MONTH_DAY.match(text):
        try:
            date(*map(int, match.groups()))
        except ValueError:
            message = f"there is no such day as {match[0]}"
            hint = "write the year, the month and then the day"
            findings_of(info).add(Problem("odd-date", node.span, message, hint, severity="warning"))
    return text


class _Read:
    """Marks a field with the function that reads it and the JSON Schema that an editor should see."""

    def __init__(self, read: Callable[[Node], object], schema: dict[str, Any]) -> None:
        self.read, self.schema = read, schema

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return core_schema.with_info_plain_validator_function(noting(self.read))

    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> Any:
        return WithJsonSchema(self.schema).__get_pydantic_json_schema__(core, handler)


def read_by(read: Callable[[Node], object], schema: dict[str, Any]) -> object:
    return _Read(read, schema)


def read_with_vocabulary(read: Callable[[Node, Vocabulary], str], words: str) -> PlainValidator:
    """Reads a keyword that the games supply. In a schema, `words` stands for them until they are known."""

    def validate(node: Node, info: ValidationInfo) -> object:
        return noting(lambda each: read(each, findings_of(info).vocabulary))(node, info)

    return PlainValidator(validate, json_schema_input_type=Annotated[str, WithJsonSchema({"enum": words})])


def within(least: int, most: int = BILLION) -> object:
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return _Read(lambda node: read_number(node, least, most), schema)


def read_choice(node: Node, words: tuple[str, ...]) -> str:
    if isinstance(node, Scalar):
        if node.text in words:
            return node.text
        written = keyword(node.text)
        for word in words:
            if keyword(word) == written:
                return word
    raise not_among(node, words)


def not_among(node: Node, words: Sequence[str]) -> ProblemError:
    close = nearest(node.text, words) if isinstance(node, Scalar) else None
    options = listing((f"`{word}`" for word in words), "or", most=30)
    return mismatch(node, options, f"did you mean `{close}`?" if close else "write one of those")


def one_of(*words: str) -> object:
    return _Read(lambda node: read_choice(node, words), {"enum": list(words)})


def or_off(read: Callable[[Node], object], schema: dict[str, Any]) -> object:
    """For a house rule that is off by default. A blank changes nothing, so it takes a word to end it."""

    def read_or_off(node: Node) -> object:
        is_off = isinstance(node, Scalar) and keyword(node.text) in ("off", "false", "no", "none")
        return None if is_off else read(node)

    return _Read(read_or_off, {"anyOf": [schema, {"enum": ["off", False]}]})


def name_or_one_of(*words: str) -> object:
    """Marks a field whose keywords a campaign may add to, so that only the rules can check it."""
    return _Read(read_name, {"anyOf": [{"enum": list(words)}, _TEXT_SCHEMA]})


def _number_or(word: str, meaning: str) -> object:
    def read(node: Node) -> int | str:
        if isinstance(node, Scalar) and keyword(node.text) == word:
            return word
        if isinstance(node, Scalar) and node.text[:1].isalpha():
            raise mismatch(node, f"a whole number or `{word}`", f"write digits alone, or `{word}` {meaning}")
        return read_number(node)

    return _Read(read, {"anyOf": [{"type": "integer", "minimum": 0}, {"enum": [word]}]})


def is_nothing(node: Node) -> bool:
    """Whether a list or a mapping was left blank, in any of the ways that people and programs write that."""
    if isinstance(node, Scalar):
        return node.plain and node.text in ("", "~", "null", "Null", "NULL")
    return not (node.nodes if isinstance(node, Items) else node.pairs)


def _entries(node: Node) -> list[Node]:
    if isinstance(node, Items):
        return [each for each in node.nodes if not is_empty(each)]
    if is_nothing(node):
        return []
    raise mismatch(node, "a list", "start each entry on a new line with a dash and a space")


def one_or_more(node: Node) -> list[Node]:
    if isinstance(node, Pairs):
        if not node.pairs:
            return []
        raise mismatch(node, "a list", "write it as [one, two], with quotes round a name that has a colon")
    nodes = node.nodes if isinstance(node, Items) else [node]
    return [each for each in nodes if not is_empty(each) or (isinstance(each, Scalar) and each.cut_off)]


def _by_name(node: Node) -> dict[Any, Node]:
    if is_nothing(node):
        return {}
    if not isinstance(node, Pairs):
        raise mismatch(node, "`name: value`", "write each name, a colon and its value, with no dash in front")
    found: dict[str, tuple[Word, Node]] = {}
    for key, value in node.pairs:
        name = read_name(key)
        if name.key in found:
            message = f"`{name}` is given twice, first on line {found[name.key][0].span.line}"
            raise ProblemError("duplicate-key", key.span, message, "join the two into one")
        found[name.key] = (name, value)
    return dict(found.values())


def exactly(count: int, example: str) -> BeforeValidator:
    def check(node: Node) -> list[Node]:
        if not isinstance(node, Items) or len(node.nodes) != count:
            raise ProblemError(
                "bad-value", node.span, f"{count} numbers belong here", f"write it as {example}"
            )
        return node.nodes

    return BeforeValidator(noting(check))


class _OneOrMore:
    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return BeforeValidator(noting(one_or_more)).__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> Any:
        array = handler(core)
        return {"anyOf": [array, array["items"]]}


Name = Annotated[Word, _Read(read_name, _TEXT_SCHEMA)]
_READ_TEXT = _Read(lambda node: _text(node).strip(), _TEXT_SCHEMA)
Text = Annotated[str, _READ_TEXT]
Date = Annotated[Text, WrapValidator(_real_day)]
Markdown = Annotated[Passage, _Read(lambda node: Passage(_text(node), node.span), _TEXT_SCHEMA)]
Whole = Annotated[int, within(0)]
Positive = Annotated[int, within(1)]
Signed = Annotated[int, within(-BILLION)]
Count = Annotated[int, _Read(_count, {"type": "integer", "minimum": 1, "maximum": 1000})]
Payment = Annotated[int | Literal["max"], _number_or("max", "for all that can be paid")]
Delay = Annotated[int | Literal["end"], _number_or("end", "to wait until the campaign ends")]
Truth = Annotated[bool, _Read(_truth, {"type": "boolean"})]
Coordinate = Annotated[float, _Read(_coordinate, {"type": "number"})]
Colour = Annotated[str, _Read(_colour, {"type": "string"})]
Address = Annotated[str, _Read(_address, {"type": "string"})]

Entries = Annotated[list[T], BeforeValidator(noting(_entries))]
Some = Annotated[list[T], _OneOrMore()]
ByName = Annotated[
    dict[Annotated[Word, _Read(lambda word: word, {"type": "string"})], T], BeforeValidator(noting(_by_name))
]


def is_prose(field: FieldInfo) -> bool:
    return _READ_TEXT in field.metadata or Markdown in get_args(field.annotation)
