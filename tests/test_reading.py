"""Reading that the cases in `cases/reading/` cannot show: bytes, columns, links and the reader's memory."""

import json
import os

import pytest

from flagbridge import pipeline
from support import flagbridge, replaced, write

FILES = {
    "content/campaign.yaml": """\
format: 1
title: The Narrows
rules: jump-lanes
factions: [{name: NAC}]
systems:
  - {name: Albion, owner: NAC, production: 120, lanes: [Réunion]}
  - {name: Réunion, defended: false}
fleets: [{name: Home Fleet, faction: NAC, at: Albion, ships: [{name: Alert, design: Harrison}]}]
""",
    "turns/001.yaml": "turn: 1\norders:\n  NAC:\n    - {move: Home Fleet, to: Réunion}\n",
    "content/tale.md": "---\ntitle: Réunion\nfaction: NAC\n---\nA secret.\n",
}
SAVED_AS = {
    "Windows line ends": lambda text: replaced(text, {"\n": "\r\n"}).encode(),
    "old Mac line ends": lambda text: replaced(text, {"\n": "\r"}).encode(),
    "a byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "trailing spaces": lambda text: replaced(text, {"\n": "  \n"}).rstrip("\n").encode(),
}


def problems_in(root):
    problems = json.loads(flagbridge("check", root, "--json").stdout)["problems"]
    return [(each["code"], each["file"], each["line"], each["column"], each["message"]) for each in problems]


@pytest.mark.parametrize("saved", SAVED_AS)
def test_how_a_file_is_saved_makes_no_difference(saved, tmp_path):
    write(tmp_path, {file: SAVED_AS[saved](text) for file, text in FILES.items()})
    assert json.loads(flagbridge("state", tmp_path, "--json").stdout)["fleets"][0]["system"] == "Réunion"
    tale = pipeline.new_reader().read(tmp_path).writeups["content/tale.md"]
    assert (tale.front.title, tale.front.faction, tale.body.text.strip()) == ("Réunion", "NAC", "A secret.")
    assert tale.body.span.line == 5


@pytest.mark.parametrize("saved", SAVED_AS)
def test_a_column_counts_characters_however_the_file_is_saved(saved, tmp_path):
    turn = "{title: é🚀, open: x,\n turn: 1, date: é #3\n}\n"
    write(tmp_path, FILES | {"turns/001.yaml": SAVED_AS[saved](turn)})
    assert [each[:4] for each in problems_in(tmp_path)] == [
        ("bad-value", "turns/001.yaml", 1, 19),
        ("syntax", "turns/001.yaml", 2, 17),
    ]


@pytest.mark.parametrize(
    ("file", "line", "column"),
    [("content/campaign.yaml", 6, 58), ("turns/001.yaml", 4, 31), ("content/tale.md", 2, 9)],
)
def test_a_file_that_is_not_utf8_is_reported_at_the_letter(file, line, column, tmp_path):
    write(tmp_path, FILES | {file: FILES[file].encode("cp1252")})
    assert problems_in(tmp_path) == [("syntax", file, line, column, "this file is not UTF-8")]
    assert "UTF-8" in flagbridge("check", tmp_path).stderr


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("data", [b"PK\3\4\24\0", "turn: 1".encode("utf-16-le"), b"\xff\xfea\0b", b"\xc3"])
def test_other_bytes_are_a_syntax_problem(file, data, tmp_path):
    [(code, where, *_, message)] = problems_in(write(tmp_path, FILES | {file: data}))
    assert (code, where) == ("syntax", file)
    assert "not UTF-8" in message


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("---\nfaction: NAC\nA secret.\n", "never ends"),
        ("—\nfaction: NAC\n—\nA secret.\n", "not marked"),
        ("----\nfaction: NAC\n----\nA secret.\n", "not marked"),
        ("+++\nfaction = 'NAC'\n+++\nA secret.\n", "not marked"),
        ("```markdown\n---\nfaction: NAC\n---\nA secret.\n```\n", "code fence"),
    ],
)
def test_front_matter_that_would_go_unnoticed_is_an_error(text, says, tmp_path):
    [(*place, message)] = problems_in(write(tmp_path, FILES | {"content/tale.md": text}))
    assert place == ["syntax", "content/tale.md", 1, 1]
    assert says in message


def test_a_folder_with_no_set_up_says_so(tmp_path):
    [(code, *_, message)] = problems_in(tmp_path)
    assert code == "missing-key"
    assert "no set-up" in message


@pytest.mark.parametrize("link", [*FILES, "content", "turns"])
@pytest.mark.parametrize("place", ["outside", "campaign/.git"])
def test_a_link_brings_in_nothing_from_outside(link, place, tmp_path):
    outside = write(tmp_path / place, {file: f"{text}classified: [" for file, text in FILES.items()})
    root = write(tmp_path / "campaign", {file: text for file, text in FILES.items() if link not in file})
    (root / link).parent.mkdir(exist_ok=True)
    (root / link).symlink_to(outside / link)
    assert {(code, file) for code, file, *_ in problems_in(root)} == {
        ("bad-value", file) for file in FILES if link in file
    }
    said = flagbridge("check", root).stderr
    assert "out of the campaign" in said
    assert not any(text.split("\n")[0] + "\n" in said for text in FILES.values())


def test_a_linked_folder_under_content_is_not_followed(tmp_path):
    root = write(tmp_path / "campaign", FILES)
    (root / "content/more").symlink_to(write(tmp_path / "outside", {"diary.md": "Private."}))
    (root / "content/loop").symlink_to(root / "content")
    assert list(pipeline.new_reader().read(root).writeups) == ["content/tale.md"]


def test_links_within_the_campaign_and_to_it_work(tmp_path):
    root = write(tmp_path / ".hidden/campaign", FILES)
    (root / "turns/001.yaml").rename(root / "first.yaml")
    (root / "turns/001.yaml").symlink_to("../first.yaml")
    (tmp_path / "shortcut").symlink_to(root)
    assert json.loads(flagbridge("state", tmp_path / "shortcut", "--json").stdout)["turn"] == 1


@pytest.mark.parametrize(
    "make",
    [lambda path: path.symlink_to("gone"), lambda path: path.symlink_to(path.name), os.mkfifo],
    ids=["a dangling link", "a link to itself", "a pipe"],
)
@pytest.mark.parametrize("file", ["turns", "content/more.yaml"])
def test_what_cannot_be_read_does_not_pass_for_nothing(make, file, tmp_path):
    write(tmp_path, {"content/campaign.yaml": FILES["content/campaign.yaml"]})
    make(tmp_path / file)
    assert [each[:2] for each in problems_in(tmp_path)] == [("bad-value", file)]


def test_a_file_name_that_is_not_utf8_is_reported(tmp_path):
    write(tmp_path, FILES | {os.fsdecode(b"content/caf\xe9.md"): "Text."})
    assert [each[:2] for each in problems_in(tmp_path)] == [("bad-value", "content/caf?.md")]


def test_a_reader_used_again_sees_what_a_new_one_does(tmp_path):
    reader = pipeline.new_reader()
    edits = [
        FILES,
        {"turns/001.yaml": "turn: 1\norders: {NAC: [{depart: First, from: Albion}]}"},
        {"content/more.yaml": "systems: [{name: Tarn}]"},
        {"content/tale.md": "---\nturn: soon\n---\n"},
        {"content/campaign.yaml": "rules: ["},
        {"content/campaign.yaml": replaced(FILES["content/campaign.yaml"], {"jump-lanes": "4000ad"})},
        FILES,
    ]
    for edit in edits:
        write(tmp_path, edit)
        assert reader.read(tmp_path) == pipeline.new_reader().read(tmp_path)
