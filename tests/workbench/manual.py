"""Reads the docs' code blocks, and does what they tell the reader to do."""

import os
import re
import shlex
import subprocess
from pathlib import Path
from typing import NamedTuple

from desk import git_environment

from support import PROJECT, flagbridge, write


class Block(NamedTuple):
    language: str
    text: str
    # The paragraph above it, on one line.
    lead: str

    @property
    def file(self):
        """The last path that its paragraph names."""
        return Path(re.findall(r"`(\w+/[\w/.-]+)`", self.lead)[-1])


def page(name):
    return (PROJECT / "docs" / name).read_text(encoding="utf-8")


def blocks(text):
    return [
        Block(found[1], found[2], " ".join(text[: found.start()].rstrip().rpartition("\n\n")[2].split()))
        for found in re.finditer(r"^```(\w*)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    ]


def follow(block):
    """In the current folder, which a `cd` changes."""
    # A block of YAML quotes a file, unless the reader is told to save it.
    is_saved = block.language in ("markdown", "text", "csv") or (
        block.language == "yaml" and "Save this" in block.lead
    )
    (_write if is_saved else {"console": _type, "diff": _edit, "yaml": _read}[block.language])(block)


def _type(block):
    for exchange in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
        command, _, promised = exchange.partition("\n")
        status, answer = _run(*shlex.split(command))
        pattern = ".*".join(map(re.escape, re.split(r"^\.\.\.\n|\.\.\.", promised, flags=re.MULTILINE)))
        assert re.fullmatch(pattern, answer, re.DOTALL), f"$ {command}\n{answer}"
        assert status == int(promised.startswith("error[") or "not accepted" in promised), (
            f"$ {command}\n{answer}"
        )


def _run(program, *words):
    if program == "cd":
        os.chdir(*words)
        return 0, ""
    if program == "flagbridge":
        result = flagbridge(*words)
        return result.exit_code, result.output
    assert program == "git"
    # Only local repositories, whatever address the page gives.
    env = git_environment() | {
        "GIT_ALLOW_PROTOCOL": "file",
        "GIT_CONFIG_GLOBAL": os.environ["GIT_CONFIG_GLOBAL"],
    }
    done = subprocess.run(["git", *words], env=env, capture_output=True, text=True)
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
