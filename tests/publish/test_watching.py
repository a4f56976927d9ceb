"""What the preview takes for a save."""

import pytest

from flagbridge.workbench.serving import watching
from support import write


@pytest.fixture
def root(tmp_path):
    files = [
        "turns/001.yaml",
        "public/.flagbridge-files",
        "env/pyvenv.cfg",
        "notes/a.txt",
        "serve.log",
        "private-links.yaml",
    ]
    return write(tmp_path, dict.fromkeys(files, "old"))


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        *[
            (file, True)
            for file in (
                "content/a/b.md",
                "themes/default/assets/a.css",
                "002.yaml",
                "notes/a.png",
                "notes/a.HEIC",
                "notes/a.pdf",
                "private-links.yaml",
            )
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
    write(root, {file: "newer"})
    assert [watch.saved(), watch.saved()] == [counts, False]


def test_work_that_fills_the_wait_hides_no_save_though_it_never_ends(root):
    def save_again():
        write(root, {"turns/001.yaml": "newer"})
        return True

    assert watching.Watch(root).saved(meanwhile=save_again)
