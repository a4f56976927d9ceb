"""Files that look like part of the campaign, but whose name or place keeps them from being read."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from flagbridge.problems import Problem, Span
from flagbridge.source import files

_ANY = ("",)
_ADDED = r"(?:\.(?:txt|text|rtf|docx?|odt))"
_YAML = re.compile(rf"(.+?)(?:\.ya?ml(?:{_ADDED}|[. ]+)|\.(?:yam|ymal|yalm)|[, ]ya?ml)", re.IGNORECASE)
_MARKDOWN = re.compile(rf"(.+?)(?:\.md{_ADDED}|\.(?:markdown|mdown|mkd){_ADDED}?)", re.IGNORECASE)
_TURN = re.compile(rf"((?:turn[ _-]?)?\d{{1,4}})(?:\.ya?ml)?{_ADDED}?", re.IGNORECASE)
_FOLDERS = {"turns": "turns", "turn": "turns", "content": "content", "contents": "content"}


def passed_over(root: Path) -> Iterator[Problem]:
    for file, remedy in _misplaced(root):
        hint = f"{remedy}; if it is a draft, put it in a subfolder, or end its first line with `# meant`"
        span = Span(file.encode(errors="replace").decode())
        yield Problem("passed-over", span, f"{span.file} is not read", hint, severity="warning")


def _misplaced(root: Path) -> Iterator[tuple[str, str]]:
    for file in files.find(root, "turns", _ANY, deep=False):
        name = posixpath.basename(file)
        match = _YAML.fullmatch(name) or _TURN.fullmatch(name)
        if match and not name.lower().endswith(files.YAML):
            yield file, f"save it as plain text, named {match[1]}.yaml"
    for file in files.find(root, "content", _ANY, deep=True):
        folder, name = posixpath.split(file)
        if folder == "content" and (match := _YAML.fullmatch(name)):
            yield file, f"save it as plain text, named {match[1]}.yaml"
        elif "draft" not in folder.lower() and (match := _MARKDOWN.fullmatch(name)):
            yield file, f"save it as plain text, named {match[1]}.md"
        elif folder.lower() == "content/turns" and name.lower().endswith(files.YAML):
            yield file, "move it into turns/, beside content/"
    for file in files.find(root, "", _ANY, deep=False):
        if "." in file and (match := _TURN.fullmatch(file)):
            yield file, f"move it to turns/{match[1]}.yaml"
    for folder, proper in _misnamed_folders(root):
        for file in files.find(root, folder, (*files.YAML, ".md"), deep=False):
            yield file, f"its folder must be named {proper}, in small letters"


def _misnamed_folders(root: Path) -> Iterator[tuple[str, str]]:
    with suppress(OSError):
        for path in sorted(root.iterdir()):
            proper = _FOLDERS.get(path.name.lower().strip())
            # On Windows and macOS, `Turns` answers to `turns`.
            if proper and path.is_dir() and not ((root / proper).exists() and path.samefile(root / proper)):
                yield path.name, proper
