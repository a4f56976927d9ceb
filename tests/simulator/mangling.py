"""Careless edits to a campaign's files."""

import re

_VALUES = (
    *("", "~", "null", "0", "-1", "1", "7", "999999999", "1e9", "3.5", "true", "No", "2184-03-01", "1:30"),
    *(
        "[]",
        "{}",
        "[[]]",
        "[a, b]",
        "{a: b}",
        "[{}]",
        "''",
        '" "',
        '"\\0"',
        '"\\ud800"',
        "*x",
        "&x y",
        "!!set {a}",
    ),
    *(
        "Neutral",
        "draw",
        "rim",
        "inner",
        "admiral",
        "/",
        "../..",
        "Ünï/çödé",
        "<b>&",
        "x" * 300,
        "[[Nobody]]",
    ),
)
_MARKS = ":-,[]{}#&*!|>'\"%@`\t\n \0\xa0\u2028é"
_PAIR = re.compile(r"([ -]*)([^:#]+): (.+)")


def mangle(dice, files):
    """The files, with one edit to one of them."""
    path = dice.choice(sorted(files))
    lines = files[path].split("\n")
    dice.choice(_EDITS)(dice, lines, dice.randrange(len(lines)), files)
    return files | {path: "\n".join(lines)}


def _drop(dice, lines, at, files):
    del lines[at]


def _swap(dice, lines, at, files):
    other = dice.randrange(len(lines))
    lines[at], lines[other] = lines[other], lines[at]


def _cut_short(dice, lines, at, files):
    lines[at:] = [lines[at][: dice.randint(0, len(lines[at]))]]


def _mistype(dice, lines, at, files):
    column = dice.randint(0, len(lines[at]))
    lines[at] = lines[at][:column] + dice.choice(["", *_MARKS]) + lines[at][column + dice.randint(0, 1) :]


def _retype(dice, lines, at, files):
    lines[at] = f"{lines[at].partition(':')[0]}: {dice.choice(_VALUES)}"


def _confuse(dice, lines, at, files):
    """A value that the campaign has elsewhere: most often for the same key, so that it still reads."""
    if pair := _PAIR.fullmatch(lines[at]):
        pairs = [
            found for text in files.values() for found in map(_PAIR.fullmatch, text.split("\n")) if found
        ]
        alike = [each for each in pairs if each[2] == pair[2]]
        lines[at] = f"{pair[1]}{pair[2]}: {dice.choice(alike if dice.random() < 0.7 else pairs)[3]}"


def _entry(lines, at):
    """The lines of the list entry in which this line stands."""
    start = next((number for number in range(at, -1, -1) if lines[number].lstrip().startswith("- ")), at)
    indent = " " * (len(lines[start]) - len(lines[start].lstrip()) + 2)
    end = next((n for n in range(start + 1, len(lines)) if not lines[n].startswith(indent)), len(lines))
    return slice(start, end)


def _drop_entry(dice, lines, at, files):
    del lines[_entry(lines, at)]


def _borrow_entry(dice, lines, at, files):
    other = dice.choice([lines, files[dice.choice(sorted(files))].split("\n")])
    start = _entry(lines, at).start
    lines[start:start] = other[_entry(other, dice.randrange(len(other)))]


_EDITS = (
    _drop,
    _swap,
    _cut_short,
    _mistype,
    _retype,
    _retype,
    _confuse,
    _confuse,
    _drop_entry,
    _borrow_entry,
)
