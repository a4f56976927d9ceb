"""The file of private links: for each invited faction, the secret name of its folder in the site."""

import os
import re
import secrets
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from flagbridge.names import fold, listing
from flagbridge.problems import Problem, ProblemError
from flagbridge.source import files, tree
from flagbridge.source.fields import is_nothing, mismatch, read_name
from flagbridge.source.tree import Pairs, Scalar
from flagbridge.source.writing import inline

FILE = "private-links.yaml"
_SECRET = re.compile("[0-9a-f]{32}")
_HEADING = """\
# Each invited faction, and the secret in its player's link. `flagbridge invite` rewrites this file.
# Commit it, but only to a private repository: whoever reads it can open every player's view.
"""


class Invitation(NamedTuple):
    faction: str
    secret: str


def new_secret() -> str:
    """Makes a secret of 128 bits. It is in one letter case, since some hosts and disks ignore case."""
    return secrets.token_hex(16)


def exist(root: Path) -> bool:
    """Whether anyone has been invited, even if the link has since been revoked."""
    return os.path.lexists(root / FILE)


def read(root: Path) -> dict[str, Invitation]:
    """Reads the invitations, by each faction's folded name. Raises `ProblemError`."""
    return {fold(each.faction): each for each, _ in _lines(root)}


def problems(root: Path, factions: Collection[str]) -> list[Problem]:
    try:
        lines = _lines(root)
    except ProblemError as error:
        return [error.problem]
    known = set(map(fold, factions))
    return [
        Problem(
            "unknown-name",
            key.span,
            f"there is no faction {each.faction}, so its private link leads nowhere",
            f"change the name to {listing(factions, 'or')} to keep the link, or delete the line",
            severity="warning",
        )
        for each, key in lines
        if fold(each.faction) not in known
    ]


def text(invitations: Iterable[Invitation]) -> str:
    return _HEADING + "".join(f"{inline(faction)}: {inline(secret)}\n" for faction, secret in invitations)


def _lines(root: Path) -> list[tuple[Invitation, Scalar]]:
    if not exist(root):
        return []
    node = tree.parse(files.read(root, FILE), FILE)
    if is_nothing(node):
        return []
    if not isinstance(node, Pairs):
        raise mismatch(node, "`faction: secret`", "restore the file from git, or delete it and invite afresh")
    again = "delete this line; `flagbridge invite` gives a faction a new link"
    lines: list[tuple[Invitation, Scalar]] = []
    for key, value in node.pairs:
        faction = read_name(key)
        if not (isinstance(value, Scalar) and _SECRET.fullmatch(value.text)):
            message = f"{faction}'s secret is not 32 of the characters 0 to 9 and a to f"
            raise ProblemError("bad-value", value.span, message, f"restore it from git, or {again}")
        for earlier, _ in lines:
            if fold(earlier.faction) == faction.key:
                raise ProblemError("duplicate-key", key.span, f"{faction} has two links", "delete one line")
            if earlier.secret == value.text:
                message = f"{faction} has the same secret as {earlier.faction}"
                raise ProblemError("bad-value", value.span, message, again)
        lines.append((Invitation(faction, value.text), key))
    return lines
