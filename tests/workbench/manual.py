"""Reads the docs' code blocks, and does what they tell the reader to do."""

import os
import re
import shlex
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest
from desk import git_environment
from typer.testing import CliRunner

import sealing
from flagbridge.cli.app import app
from flagbridge.source import invitations
from support import PROJECT, write


class Block(NamedTuple):
    language: str
    text: str
    # The paragraph above it, on one line.
    lead: str

    @property
    def file(self):
        """The last path that its paragraph names."""
        return Path(re.findall(r"`([\w.]+/[\w/.-]+)`", self.lead)[-1])


def page(name):
    [path] = (PROJECT / "docs").rglob(name)
    return path.read_text(encoding="utf-8")


def blocks(text):
    return [
        Block(found[1], found[2], " ".join(text[: found.start()].rstrip().rpartition("\n\n")[2].split()))
        for found in re.finditer(r"^```(\w*)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    ]


def in_process(*words, typed=""):
    result = CliRunner().invoke(app, words, input=typed, catch_exceptions=False)
    return result.exit_code, result.output


def copied():
    """What Copy gives after each of the tutorial's sets of taps."""
    root = Path.cwd()
    build = "{build: Resolute, design: Huron, at: Altair, pay: 115}"
    yield sealing.orders(root, "NAC", 1, build, "{move: Home Fleet, to: Algieba, zone: inner}")
    yield sealing.orders(root, "ESU", 1, "{build: Grom, design: Ticonderoga, at: Nunki, pay: 100}")
    yield sealing.orders(
        root, "NAC", 2, "{fund: Resolute, pay: 52}", "{move: Home Fleet, to: Nihal, zone: inner}"
    )
    [briefing] = (each.stem for each in root.glob(f"site/{invitations.read(root)['esu'].secret}/briefings/*"))
    neutrals = "winner: NAC, garrison: [{design: Huron, count: 2}], losses: {destroyed: [Huron 1, Huron 2]},"
    yield sealing.result(root, "ESU", 2, "Nihal", neutrals, side="Neutral", briefing=briefing)
    losses = "losses: {destroyed: [Lancer 2], damaged: {Steadfast: 9}},"
    yield sealing.result(root, "NAC", 2, "Nihal", f"winner: NAC, title: First Nihal, {losses}")


def follow_tutorial(folder, command=in_process):
    """`command` runs Flagbridge. Blocks of `sh` need a network, and are left out."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.delenv("GITHUB_ACTIONS", raising=False)
        messages = copied()
        for block in blocks(page("tutorial.md")):
            if "FB1x…" in block.text:
                with block.file.open("a", encoding="utf-8") as chat:
                    chat.write(re.sub(r"Cygnus: .*\nFB1x…\n", lambda _: next(messages), block.text))
            elif block.language != "sh":
                follow(block, command)


def follow(block, command=in_process):
    """In the current folder, which a `cd` changes."""
    # A block of YAML quotes a file, unless the reader is told to save it.
    is_saved = block.language in ("markdown", "text", "csv") or (
        block.language == "yaml" and "Save this" in block.lead
    )
    if block.language == "console":
        _type(block, command)
    else:
        (_write if is_saved else {"diff": _edit, "yaml": _read}[block.language])(block)


def _type(block, command):
    for exchange in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
        line, _, promised = exchange.partition("\n")
        status, answer = _run(command, *shlex.split(line))
        pattern = ".*".join(map(re.escape, re.split(r"^\.\.\.\n|\.\.\.", promised, flags=re.MULTILINE)))
        # Windows parts a path with backslashes.
        assert re.fullmatch(pattern, answer.replace("\\", "/"), re.DOTALL), f"$ {line}\n{answer}"
        is_refusal = promised.startswith("error[") or "not accepted" in promised
        assert status == int(is_refusal), f"$ {line}\n{answer}"


def _run(command, program, *words):
    if program == "cd":
        os.chdir(*words)
        return 0, ""
    if program == "flagbridge":
        return command(*words)
    assert program == "git"
    done = subprocess.run(["git", *words], env=git_environment(), capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def _edit(block):
    text = "\n" + block.file.read_text(encoding="utf-8")
    for hunk in block.text.split("@@\n"):
        old, new = (
            "\n" + "".join(line[1:] for line in hunk.splitlines(keepends=True) if line[0] in marks)
            for marks in (" -", " +")
        )
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    block.file.write_text(text[1:], encoding="utf-8")


def _read(block):
    assert block.text in block.file.read_text(encoding="utf-8")


def _write(block):
    write(Path(), {block.file: block.text})
