"""The parser's complaints, retold as the slip that the GM most likely made."""

import re

import yaml
from yaml.reader import ReaderError

from flagbridge.problems import ProblemError, Span

_CONFLICT = re.compile(r"<{7}( |$)|>{7}( |$)")
_SAVE_AS_UTF8 = "save it again with the encoding UTF-8 (in the editor's Save As window)"
_QUOTE_IT = 'put the value in quotes, as in "Hull #3"'
# Pasted text may have a no-break space where YAML needs a plain one: after a key's colon, or a list's dash.
FALSE_SPACE = re.compile(r"(?: *-|[^:#\xa0]+:)\xa0")
RETYPE_SPACE = "the space after the colon or dash is a no-break space: retype it"
# What word processors make of a list's hyphen. The last is Word's own bullet, from its Symbol font.
BULLETS = tuple("–—−‐‑•◦▪●·\uf0b7")
FALSE_DASH = re.compile(rf"\s*[{''.join(BULLETS)}]\s")
# What a briefing and `status` give the GM to paste.
PASTED_VERBS = ("battle", "garrison", "intercept")
_PASTED_OUTCOME = re.compile(rf" *- +({'|'.join(PASTED_VERBS)}):")
OUTCOMES_LINE = "put the line `outcomes:` above it, at the left margin"
_NUMBERED_KEY = re.compile(r" #\w+:( |$)")
# Markdown and speech often start with a character that YAML takes for its own.
_MARKED_TEXT = re.compile(
    r"""[ -]*[\w -]{1,40}: +(?=[*&!|>?-]|\[\[|\[[^\]]*\]\(|"[^"]*" *[^ #]|'[^']*' *[^ #])"""
)


def unreadable(data: bytes, file: str, error: ReaderError) -> ProblemError:
    # PyYAML says "unicode" when the bytes decoded but hold a control character, and then counts characters.
    if error.encoding == "unicode":
        before = data.decode(errors="replace")[: error.position]
        message = "this file has a control character, or is not UTF-8"
        hint = f"delete the invisible character here, or {_SAVE_AS_UTF8}"
    else:
        before = data[: error.position].decode(error.encoding, errors="replace")
        message, hint = "this file is not UTF-8", _SAVE_AS_UTF8
    lines = re.split(r"\r\n?|\n", before.removeprefix("\ufeff"))
    return ProblemError("syntax", Span(file, len(lines), len(lines[-1]) + 1), message, hint)


def false_dash(span: Span, text: str) -> ProblemError:
    message = f"YAML does not take `{text.lstrip()[0]}` for the dash of a list"
    hint = "retype it as a plain hyphen and a space, `- `; word processors change these as you type"
    return ProblemError("syntax", span._replace(width=1), message, hint)


def merge_conflict(file: str, lines: list[str]) -> ProblemError | None:
    for number, line in enumerate(lines, 1):
        if _CONFLICT.match(line):
            hint = "keep the version that is right, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines"
            return ProblemError("syntax", Span(file, number, 1, 7), "git left a merge conflict here", hint)
    return None


def malformed(error: yaml.MarkedYAMLError, file: str, lines: list[str], bracket: Span | None) -> ProblemError:
    """Guesses the slip behind a YAML error. `bracket` is the innermost one that was open at the time."""

    def at(line: int, column: int, message: str, hint: str) -> ProblemError:
        return ProblemError("syntax", Span(file, line + 1, column + 1), message, hint)

    if conflict := merge_conflict(file, lines):
        return conflict
    problem, context = error.problem or "", error.context or ""
    mark = error.problem_mark
    line, column = (min(mark.line, len(lines) - 1), mark.column) if mark else (0, 0)
    opened = error.context_mark or mark
    first, first_column = (min(opened.line, line), opened.column) if opened else (0, 0)
    text = lines[line]
    indent = text[: len(text) - len(text.lstrip(" \t-\xa0"))]

    for number, each in enumerate(lines):
        # An indented fence may be part of a note, unless the parser stumbled on it.
        if (each.lstrip() if number in (first, line) else each).startswith(("```", "~~~")):
            return at(number, 0, "a code fence was pasted in with the YAML", "delete the ``` lines")
    for number in (first, max(line - 1, 0), line):
        # A bullet on the line above may be the end of a note, unless a key follows it.
        if (dash := FALSE_DASH.match(lines[number])) and (
            number == line or re.match(r"\s*(\{|[a-z_]+:)", lines[number][dash.end() :])
        ):
            return false_dash(Span(file, number + 1, dash.end() - 1), lines[number])
    if "\t" in indent or text[column : column + 1] == "\t":
        return at(line, text.index("\t"), "YAML cannot be indented with a tab", "use spaces instead")
    for number in (first, line):
        if lines[number].lstrip(" ").startswith("\xa0"):
            message = "this line is indented with no-break spaces, as pasted text often is"
            return at(number, lines[number].index("\xa0"), message, "retype the indent with plain spaces")
    for number in (first, line, max(line - 1, 0)):
        if spaced := FALSE_SPACE.match(lines[number]):
            return at(number, spaced.end() - 1, "YAML does not take this for a space", RETYPE_SPACE)
    if "flow" in context:
        if bracket:
            first, first_column = bracket.line - 1, bracket.column - 1
        for number in range(first, line + 1):
            if comment := re.search(r" #\S[^#]*[\]}]", lines[number]):
                message = "this `#` starts a comment, which hides the rest of the line"
                return at(number, comment.start() + 1, message, _QUOTE_IT)
        if text[column : column + 1] != ":" or first != line:
            hint = "close it, put commas between its items, and put quotes round names with `,:[]{}` in them"
            return at(first, first_column, "the bracket that opens here is not closed properly", hint)
    if (marked := _MARKED_TEXT.match(text)) and column >= marked.end():
        message = f"YAML gives the `{text[marked.end()]}` at the start of this text a meaning of its own"
        hint = "put quotes round the whole text, or write `|` here and the text on indented lines below"
        return at(line, marked.end(), message, hint)
    for number in (first, line, max(line - 1, 0)):
        if comment := _NUMBERED_KEY.search(lines[number]):
            return at(
                number, comment.start() + 1, "this `#` starts a comment, which hides the colon", _QUOTE_IT
            )
    if "quoted scalar" in context:
        hint = "close the quote; inside double quotes, write a backslash twice"
        return at(first, first_column, "the quoted text that starts here is broken", hint)
    if _PASTED_OUTCOME.match(text) and not any(each.startswith("outcomes:") for each in lines[:line]):
        return at(line, text.index("-"), "this outcome is in no list", OUTCOMES_LINE)
    if text[column : column + 1] == ":":
        if ": " in text[:column]:
            message = "a colon inside this value reads as the start of another key"
            return at(line, column, message, 'put the value in quotes, as in "Sol: A"')
        hint = "line this key up with its fellows, and check the line above for a colon and a space"
        return at(line, column, "this key does not fit the lines above it", hint)
    if "could not find expected ':'" in problem:
        return at(
            first, first_column, "this line is not `key: value`", "put a colon and a space after the key"
        )
    if "cannot start any token" in problem:
        return at(line, column, "a value cannot start with this character", "put the value in quotes")
    hint = "line it up with its fellows, and put quotes round a whole value that has punctuation in it"
    return at(line, column, f"this does not fit the lines above it ({problem})", hint)
