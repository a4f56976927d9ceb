"""Finding a campaign's files and reading their bytes, without leaving its folder."""

from pathlib import Path

from yaml.reader import ReaderError

from flagbridge.problems import ProblemError, Span
from flagbridge.source import tree

MOST_BYTES = 5 * 1024 * 1024
YAML = (".yaml", ".yml")


def find(root: Path, folder: str, suffixes: tuple[str, ...], *, deep: bool) -> list[str]:
    """Paths from the root, in name order. Editors' hidden and lock files are passed over."""
    paths = (root / folder).glob("**/*" if deep else "*")
    found = (
        path.relative_to(root) for path in paths if path.suffix.lower() in suffixes and not path.is_dir()
    )
    files = [
        path.as_posix() for path in found if not any(part.startswith((".", "~$")) for part in path.parts)
    ]
    return sorted(files, key=lambda file: (file.casefold(), file))


def read(root: Path, file: str) -> bytes:
    path = root / file
    try:
        if not path.resolve().is_relative_to(root.resolve()) or not path.is_file():
            message = "this is a link to something that is not a file in the campaign's folder"
            raise ProblemError("bad-value", Span(file), message, "put a copy of the file here instead")
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except (OSError, RuntimeError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        hint = "check the file and its permissions"
        raise ProblemError("bad-value", Span(file), f"this file cannot be read: {reason}", hint) from None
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
        return tree.split_lines(tree.decode(data))
    except ReaderError:
        return tree.split_lines(data.decode("utf-8-sig", errors="replace"))
