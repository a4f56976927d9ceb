"""The templates' ways of writing numbers and words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from markupsafe import Markup

from flagbridge.chronicle.entities import Equipment
from flagbridge.names import beam_class, counted, slug
from flagbridge.publish.theme.escaping import as_html

_HEADING = re.compile(r"<h2>(.*?)</h2>")
_LINE_BREAK = re.compile(r"\n[ \n]*")
_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def number(value: int | None) -> str:
    return "–" if value is None else f"{value:,}".replace("-", "−")


def short(value: int) -> str:
    return number(value) if value < 100_000 else f"{value // 1000}k"


def spelled(value: int) -> str:
    return _SMALL_NUMBERS[value] if 0 <= value < len(_SMALL_NUMBERS) else number(value)


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def percent(part: int, whole: int) -> int:
    """The part as a percentage of the whole, and never over 100."""
    return min(100, round(100 * part / whole)) if whole else 100


def signed(value: int) -> str:
    return f"{value:+,}".replace("-", "−") if value else "0"


def tallied(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {plural}" if plural and count != 1 else counted(count, noun)


def stopped(words: str) -> str:
    """The GM's words as the end of a sentence."""
    return words if words.endswith((".", "!", "?", "…")) else f"{words}."


def upper_first(words: str) -> str:
    return words[:1].upper() + words[1:]


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def phrases(candidates: Iterable[Any], separator: str) -> Markup:
    """Joins the phrases that are not empty, false or none."""
    return Markup(str.join(as_html(separator), [as_html(each) for each in candidates if each]))


def unwrapped(html: str) -> Markup:
    """Puts HTML on one line, however its template was laid out."""
    return Markup(_LINE_BREAK.sub(" ", str(html).lstrip(" \n")).removesuffix(" "))


def plain(html: str) -> str:
    """The theme's own HTML as text, for a description."""
    return " ".join(Markup(html).striptags().split())


def anchored(html: str) -> Markup:
    """Gives each section's heading an id, for search to lead to."""
    return Markup(_HEADING.sub(lambda found: f'<h2 id="{slug(plain(found[1]))}">{found[1]}</h2>', html))


def css_string(text: str) -> Markup:
    """Quotes text for CSS, so that nothing in it can end the string, or the `<style>` round it."""
    return Markup('"' + "".join(c if c.isalnum() or c == " " else f"\\{ord(c):x} " for c in text) + '"')


def fittings(names: Iterable[str]) -> str:
    tally = Counter("ECM" if name == "ecm" else name for name in names)
    return ", ".join(name if count == 1 else f"{name}\u00a0×\u00a0{count}" for name, count in tally.items())


def batteries(beams: Sequence[int]) -> str:
    classes = sorted(set(beams), reverse=True)
    return ", ".join(f"{beams.count(each)}\u00a0×\u00a0class\u00a0{each}" for each in classes) or "none"


def besides_beams(systems: Iterable[Equipment]) -> str:
    return fittings(each.name for each in systems if not beam_class(each.name) for _ in range(each.number))


FILTERS: dict[str, Callable[..., Any]] = {
    "n": number,
    "short": short,
    "spelled": spelled,
    "times": times,
    "percent": percent,
    "signed": signed,
    "counted": tallied,
    "stopped": stopped,
    "upper_first": upper_first,
    "with_article": with_article,
    "phrases": phrases,
    "unwrapped": unwrapped,
    "plain": plain,
    "anchored": anchored,
    "css_string": css_string,
    "batteries": batteries,
    "fittings": fittings,
    "besides_beams": besides_beams,
}
