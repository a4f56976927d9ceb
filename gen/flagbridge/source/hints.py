"""The parser's complaints, retold as the slip that the GM most likely made."""

import re

import yaml

from flagbridge.problems import ProblemError, Span

_CONFLICT = re.compile(r"<{7}( |$)|>{7}( |$)")
SAVE_AS_UTF8 = "save it again with the encoding UTF-8 (in the editor's Save As window)"


def byte_span(data: bytes, file: str, offset: int) -> Span:
    before = data[:offset]
    return Span(file, before.count(b"\n") + 1, offset - before.rfind(b"\n"))


def unreadable(data: bytes, file: str, position: int, encoding: str) -> ProblemError:
    # PyYAML says "unicode" when the bytes decoded but hold a control character, and then counts characters.
    if encoding != "unicode":
        return ProblemError("syntax", byte_span(data, file, position), "this file is not UTF-8", SAVE_AS_UTF8)
    before = data.decode(errors="replace")[:position].encode()
    message = "this file has a control character, or is not UTF-8"
    hint = f"delete the invisible character here, or {SAVE_AS_UTF8}"
    return ProblemError("syntax", byte_span(before, file, len(before)), message, hint)


def merge_conflict(file: str, lines: list[str]) -> ProblemError | None:
    for number, line in enumerate(lines, 1):
        if _CONFLICT.match(line):
            hint = "keep the version that is right, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines"
            return ProblemError("syntax", Span(file, number, 1, 7), "git left a merge conflict here", hint)
    return None


def malformed(error: yaml.MarkedYAMLError, file: str, lines: list[str]) -> ProblemError:
    def at(line: int, column: int, message: str, hint: str) -> ProblemError:
        return ProblemError("syntax", Span(file, line + 1, column + 1), message, hint)

    if conflict := merge_conflict(file, lines):
        return conflict
    for number, text in enumerate(lines):
        if text.startswith("```"):
            return at(number, 0, "a code fence was pasted in with the YAML", "delete the ``` lines")

    problem, context = error.problem or "", error.context or ""
    mark = error.problem_mark
    line, column = (min(mark.line, len(lines) - 1), mark.column) if mark else (0, 0)
    opened = error.context_mark or mark
    first, first_column = (min(opened.line, line), opened.column) if opened else (0, 0)
    text = lines[line]
    indent = text[: len(text) - len(text.lstrip(" \t-\xa0"))]

    if "\t" in indent or text[column : column + 1] == "\t":
        return at(line, text.index("\t"), "YAML cannot be indented with a tab", "use spaces instead")
    for number in (first, line):
        if lines[number].lstrip(" ").startswith("\xa0"):
            message = "this line is indented with no-break spaces, as pasted text often is"
            return at(number, lines[number].index("\xa0"), message, "retype the indent with plain spaces")
    if "flow" in context:
        for number in range(first, line + 1):
            if comment := re.search(r" #\S[^#]*[\]}]", lines[number]):
                message = "this `#` starts a comment, which hides the rest of the line"
                return at(number, comment.start() + 1, message, 'put the value in quotes, as in "Hull #3"')
        if text[column : column + 1] != ":" or first != line:
            hint = "close it, put commas between its items, and put quotes round names with `,:[]{}` in them"
            return at(first, first_column, "the bracket that opens here is not closed properly", hint)
    if "quoted scalar" in context:
        hint = "close the quote; inside double quotes, write a backslash twice"
        return at(first, first_column, "the quoted text that starts here is broken", hint)
    if text[column : column + 1] == ":":
        if text[:column].count(": "):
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
