"""`url` goes into a set-up however the GM has laid it out, and nothing else changes."""

import pytest

from flagbridge.problems import ProblemError
from flagbridge.source.setting_url import with_url
from support import write

URL = "https://war.club.workers.dev/"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Ours\nrules: x # why\n\ntitle: Ærø", "# Ours\nrules: x # why\nurl: URL\n\ntitle: Ærø"),
        ("title: A\r\nrules: x\r\n", "title: A\r\nrules: x\r\nurl: URL\r\n"),
        ("  title: A\n  rules: x", "  title: A\n  url: URL\n  rules: x"),
        ("rules:\n  x\n", "url: URL\nrules:\n  x\n"),
        ("rules: x\n# url: https://example.org/a/  # where\n", "rules: x\nurl: URL  # where\n"),
        ("rules: x\n# url: https://mine.org/\n", "rules: x\nurl: URL\n# url: https://mine.org/\n"),
        ("URL :  'https://old.org/' # old\nrules: x\n", "URL :  URL # old\nrules: x\n"),
        ("url:\nrules: x\n", "url: URL\nrules: x\n"),
        ("url:\n  https://old.org/\nrules: x\n", "url:\n  URL\nrules: x\n"),
        ("{title: Ærø, rules: x}", '{title: Ærø, url: "URL", rules: x}'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_url_changes(tmp_path, before, after, encoding):
    write(tmp_path, {"content/a.yaml": "systems: []", "content/b.yaml": before.encode(encoding)})
    wanted = after[:3] + after[3:].replace("URL", URL)
    assert with_url(tmp_path, URL) == ("content/b.yaml", wanted.encode(encoding))


def test_it_is_changed_in_the_file_that_has_it(tmp_path):
    write(tmp_path, {"content/a.yaml": "rules: x", "content/b.yaml": "url: https://old.org/"})
    assert with_url(tmp_path, URL) == ("content/b.yaml", f"url: {URL}".encode())


def test_the_gm_is_asked_to_change_what_one_line_cannot(tmp_path):
    write(tmp_path, {"content/a.yaml": "rules: x\nurl: >-\n  https://old.org/\n"})
    with pytest.raises(ProblemError) as raised:
        with_url(tmp_path, URL)
    assert f"`url: {URL}`" in raised.value.problem.hint
