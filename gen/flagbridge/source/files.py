"""Finding a campaign's files and reading their bytes, without leaving its folder."""

import os
from pathlib import Path

from flagbridge.problems import ProblemError, Span
from flagbridge.source import tree

MOST_BYTES = 5 * 1024 * 1024
YAML = (".yaml", ".yml")


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$"))


def find(root: Path, folder: str, suffixes: tuple[str, ...], *, deep: bool) -> list[str]:
    """Lists files by path from the root, in name order. Editors' hidden and lock files are passed over.

    A folder that cannot be listed is among them, for `read` to report: it must not pass for an empty one.
    """
    found: list[Path] = []

    def unlisted(error: OSError) -> None:
        if os.path.lexists(error.filename):
            found.append(Path(error.filename))

    for parent, folders, names in os.walk(root / folder, onerror=unlisted):
        folders[:] = [name for name in folders if deep and not _is_hidden(name)]
        found += (Path(parent, n) for n in names if n.lower().endswith(suffixes) and not _is_hidden(n))
    files = (path.relative_to(root).as_posix() for path in found)
    return sorted(files, key=lambda file: (file.casefold(), file))


def read(root: Path, file: str) -> bytes:
    """Reads a file of the campaign. Raises `ProblemError` if it is unreadable, too large or outside."""

    def refusal(message: str, hint: str) -> ProblemError:
        return ProblemError("bad-value", Span(file.encode(errors="replace").decode()), message, hint)

    if file.encode(errors="replace").decode() != file:
        raise refusal("this file's name is not UTF-8", "rename it")
    try:
        path, home = (root / file).resolve(strict=True), root.resolve()
        # Hidden folders count as outside: `.git` can hold the token with which the site is published.
        if not path.is_relative_to(home) or any(map(_is_hidden, path.relative_to(home).parts)):
            raise refusal("a link leads from here out of the campaign", "put a copy of the file here instead")
        if not path.is_file() or not Path(file).suffix:
            raise refusal("this is not a file or folder that can be read", "check it, and its permissions")
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except (OSError, RuntimeError) as error:
        reason = error.strerror if isinstance(error, OSError) else "it is a link to itself"
        raise refusal(f"this file cannot be read: {reason}", "check it, and its permissions") from None
    if len(data) > MOST_BYTES:
        raise ProblemError("too-large", Span(file), "this file is over 5 MB", "split it into smaller files")
    return data


def lines_of(root: Path, file: str) -> list[str]:
    """The file's lines, for quoting in a message; none if it cannot be read."""
    try:
        data = read(root, file)
    except ProblemError:
        return []
    try:
        return tree.split_lines(tree.decode(data, file))
    except ProblemError:
        return tree.split_lines(data.decode("utf-8-sig", errors="replace"))
