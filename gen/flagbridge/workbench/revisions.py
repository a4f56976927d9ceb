"""A campaign's files as git has them at some revision. Only reads the repository."""

import io
import os
import subprocess
from pathlib import Path

from flagbridge.source.files import YAML
from flagbridge.workbench import CannotDo

_LINK = b"120000"


def _git(root: Path, *words: str, feed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(
            ["git", *words], cwd=root, input=feed, capture_output=True, env=os.environ | {"LC_ALL": "C"}
        )
    except OSError as error:
        raise CannotDo(f"`diff` needs git, which cannot be run ({error.strerror}): install it") from None


def _output(done: subprocess.CompletedProcess[bytes]) -> bytes:
    if done.returncode:
        raise CannotDo(f"git says: {' '.join(done.stderr.decode(errors='replace').split())}")
    return done.stdout


def commit_of(root: Path, revision: str) -> str:
    found = _git(root, "rev-parse", "--git-dir")
    if b"not a git repository" in found.stderr:
        raise CannotDo(
            f"{root.resolve()} is not in a git repository, so there is nothing to compare with. "
            "Run `git init` and commit the campaign before you edit it"
        )
    _output(found)
    # In two steps, since a suffix would become part of a search such as `:/turn 3`.
    named = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", revision)
    if not named.returncode:
        named = _git(root, "rev-parse", "--verify", "--quiet", f"{named.stdout.decode().strip()}^{{commit}}")
    if named.returncode and revision == "HEAD":
        raise CannotDo("this repository has no commit yet: commit the campaign before you edit it")
    if named.returncode:
        raise CannotDo(f"git has no commit `{revision}`: `git log --oneline` lists those that it has")
    return named.stdout.decode().strip()


def export(root: Path, commit: str, into: Path) -> None:
    """Copies the YAML and Markdown files that the campaign in `root` had at that commit."""
    wanted: dict[Path, bytes] = {}
    for row in _output(_git(root, "ls-tree", "-r", "-z", commit, "--", "content", "turns")).split(b"\0")[:-1]:
        about, _, name = row.partition(b"\t")
        mode, _, blob = about.split()
        path = Path(os.fsdecode(name))
        if path.suffix.lower() in (*YAML, ".md") and ".." not in path.parts and b"\n" not in name:
            wanted[path] = commit.encode() + b":./" + name if mode == _LINK else blob
    feed = b"".join(request + b"\n" for request in wanted.values())
    answers = io.BytesIO(_output(_git(root, "cat-file", "--batch", "--follow-symlinks", feed=feed)))
    for path in wanted:
        *about_object, size = answers.readline().split()
        if size == b"missing" or about_object[-1] != b"blob":
            raise CannotDo(
                f"at that revision {path} is missing, or a link to something that git does not have"
            )
        (into / path).parent.mkdir(parents=True, exist_ok=True)
        (into / path).write_bytes(answers.read(int(size) + 1)[:-1])
