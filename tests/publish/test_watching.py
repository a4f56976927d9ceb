"""What the preview takes for a save."""

import os
import time
from types import SimpleNamespace

import pytest

from flagbridge.cli import watching
from support import write


@pytest.fixture
def root(tmp_path):
    files = ["turns/001.yaml", "public/.flagbridge-files", "env/pyvenv.cfg", "notes/a.txt", "serve.log"]
    return write(tmp_path, dict.fromkeys(files, "old"))


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        *[
            (file, True)
            for file in ("content/a/b.md", "themes/default/assets/a.css", "002.yaml", "notes/a.png")
        ],
        *[
            (file, False)
            for file in ("turns/.001.yaml.swp", "turns/001.yaml~", "turns/#001.yaml#", "serve.log")
        ],
        *[
            (file, False)
            for file in ("public/photos/a.jpg", "env/a.png", ".flagbridge-cache/a", "notes/a.txt")
        ],
    ],
)
def test_only_what_may_change_the_site_counts_and_only_once(root, file, counts):
    watch = watching.Watch(root)
    write(root, {file: "new"})
    assert [watch.saved(), watch.saved()] == [counts, False]


def test_a_save_is_seen_on_a_disk_whose_clock_has_not_moved(root, monkeypatch):
    file, stat = str(root / "turns/001.yaml"), os.stat
    frozen = stat(file)
    clock = SimpleNamespace(time=lambda: frozen.st_mtime, monotonic=time.monotonic, sleep=time.sleep)
    monkeypatch.setattr(os, "stat", lambda path, **how: frozen if path == file else stat(path, **how))
    monkeypatch.setattr(watching, "time", clock)
    watch = watching.Watch(root)
    write(root, {"turns/001.yaml": "new"})
    assert watch.saved()
    # Growing old is no save.
    clock.time = lambda: frozen.st_mtime + 60
    assert [watch.saved(), watch.saved()] == [False, False]
