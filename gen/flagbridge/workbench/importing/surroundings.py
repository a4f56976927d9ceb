"""What a folder's set-up says so far. While a campaign is moving in, it is seldom whole enough to read."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from flagbridge import games
from flagbridge.engine.designs import stock_designs
from flagbridge.games.base.importing import Surroundings
from flagbridge.names import fold
from flagbridge.problems import ProblemError
from flagbridge.source import files, tree
from flagbridge.source.fields import read_choice
from flagbridge.source.tree import Items, Pairs, Scalar, is_empty


def surroundings_of(folder: Path) -> Surroundings:
    around = Surroundings(dict.fromkeys(stock_designs(), False), frozenset(), "")
    for file in files.find(folder, "content", files.YAML, deep=False):
        # A file's faults are for `check` to report.
        with suppress(ProblemError):
            around = with_part(around, tree.parse(files.read(folder, file), file))
    return around


def with_part(around: Surroundings, part: tree.Node | None) -> Surroundings:
    """With what one more file of the set-up says, or what `import` has just made of another sheet."""
    if not isinstance(part, Pairs):
        return around
    designs = {
        name: (base := design.get("base")) is not None and not is_empty(base)
        for name, design in _named(part, "designs")
    }
    systems = {name for name, _ in _named(part, "systems")}
    rules = read_choice(game, tuple(games.PACKAGES)) if (game := part.get("rules")) else around.rules
    return Surroundings({**around.designs, **designs}, around.systems | systems, rules)


def _named(part: Pairs, key: str) -> Iterator[tuple[str, Pairs]]:
    listed = part.get(key)
    for entry in listed.nodes if isinstance(listed, Items) else ():
        if isinstance(entry, Pairs) and isinstance(name := entry.get("name"), Scalar):
            yield fold(name.text), entry
