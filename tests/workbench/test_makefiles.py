"""Both Makefiles, where `python3` is too old. The Pythons are stand-ins that install nothing."""

import os
import shutil
import subprocess
import sys

import pytest

from support import PROJECT, flagbridge, write

pytestmark = pytest.mark.skipif(os.name != "posix" or not shutil.which("make"), reason="needs make and sh")

# As with the real `venv`, an environment keeps the Python that first made it, unless it is cleared.
PYTHON = """\
#!{real}
import pathlib, shutil, sys
sys.version_info, words = {version}, sys.argv[1:]
if words[0] == "-c":
    exec(words[1])
elif words[1] == "venv":
    folder = pathlib.Path(words[-1])
    if "--clear" in words:
        shutil.rmtree(folder, ignore_errors=True)
    (folder / "bin").mkdir(parents=True, exist_ok=True)
    (folder / "pyvenv.cfg").touch()
    if not (folder / "bin/python").exists():
        shutil.copy(__file__, folder / "bin/python")
elif "install" in words:
    if sys.version_info < (3, 11):
        sys.exit("No matching distribution found for pygraphviz")
    command = pathlib.Path(__file__).with_name("flagbridge")
    command.write_text("#!/bin/sh\\necho Ran $1")
    command.chmod(0o755)
"""


@pytest.fixture(params=["the project's", "a campaign's"])
def root(request, tmp_path, monkeypatch):
    for name, version in (("python3", (3, 9, 6)), ("python3.11", (3, 11, 0))):
        write(tmp_path / "bin", {name: PYTHON.format(real=sys.executable, version=version)})
        (tmp_path / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    # These would come from `make test PYTHON=...`.
    for name in ("MAKEFLAGS", "PYTHON"):
        monkeypatch.delenv(name, raising=False)
    folder = tmp_path / "war"
    if request.param == "a campaign's":
        flagbridge("new", folder, "--rules", "4000ad", "--source", "git+https://example.org/flagbridge.git")
        return folder
    return write(folder, {name: (PROJECT / name).read_bytes() for name in ("Makefile", "pyproject.toml")})


def make(root, *words):
    return subprocess.run(["make", "check", *words], cwd=root, capture_output=True, text=True)


@pytest.mark.parametrize("words", [(), ("PYTHON=no-such-python",)])
def test_it_asks_for_a_newer_python_before_making_anything(root, words):
    done = make(root, *words)
    assert (done.returncode, "3.11 or later" in done.stderr, "PYTHON=" in done.stderr) == (2, True, True)
    assert not (root / ".venv").exists()


def test_naming_a_newer_python_replaces_an_environment_made_by_the_old(root):
    subprocess.run(["python3", "-m", "venv", ".venv"], cwd=root, check=True)
    assert "Ran check" in make(root, "PYTHON=python3.11").stdout


def test_it_need_be_named_only_once(root):
    make(root, "PYTHON=python3.11")
    write(root, {".venv/mine": ""})
    os.utime(root / ".venv/.installed", (1, 1))
    done = make(root)
    assert ("pip install" in done.stdout, "Ran check" in done.stdout) == (True, True)
    assert (root / ".venv/mine").exists()
