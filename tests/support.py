"""What many tests need: campaigns on disk, and the command as a user runs it."""

from functools import cache
from pathlib import Path

import typer.main
import typer.testing
from typer.testing import CliRunner

from flagbridge import games
from flagbridge.cli.app import app
from flagbridge.source.grammar import vocabulary_of

PROJECT = Path(__file__).parent.parent
CODES = vocabulary_of(games.grammars()).codes()
# Typer would work out every command's flags again for each of some thousands of runs.
typer.testing._get_command = cache(typer.main.get_command)


def write(root, files):
    """Writes text or bytes by path under the root, and returns the root."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def campaign_files(setup, turns=()):
    """Each turn gains its `turn:` line unless it has one."""
    files = {"content/campaign.yaml": setup}
    for number, text in enumerate(turns, 1):
        numbered = any(line.startswith("turn:") for line in text.splitlines())
        files[f"turns/{number:03}.yaml"] = text if numbered else f"turn: {number}\n{text}"
    return files


def replaced(text, changes):
    """The text with each change made in turn. One that matches nothing fails, since it would test nothing."""
    for old, new in changes.items():
        assert old in text, f"{old!r} is not in the text"
        text = text.replace(old, new)
    return text


def flagbridge(*words):
    """Runs the command in this process. A traceback fails the test."""
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


def contents(folder):
    """Every file's bytes, by path."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
