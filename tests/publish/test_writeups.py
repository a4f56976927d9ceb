"""Markdown, its links and its photographs."""

import shutil
import struct
import zlib

import pytest
from PIL import ExifTags, Image
from sites import Page, dead_links, differences, ford_war, mentions, photograph, site_of
from writeups import photos, problems, with_writeup

from flagbridge import pipeline
from flagbridge.publish.prose.places import Places
from support import flagbridge


def test_links_find_things_and_link_back(tmp_path):
    text = "[[valour]] led [[Blue/Van]]; [[Swift|the scout]] died.[^1]\n\n"
    text += "| a |\n|---|\n| [[Anvil|it]] |\n\n[^1]: Sad."
    files = site_of(with_writeup(tmp_path, f"---\ntitle: My day\nauthor: Sam\n---\n{text}"))
    html = files["battles/ford-t2.html"].decode()
    assert 'href="../ships/blue-swift.html">the scout</a>' in html
    assert 'href="../ships/red-anvil.html">it</a>' in html
    assert "My day By Sam" in Page(files["battles/ford-t2.html"]).text
    assert "Mentioned in My day" in Page(files["ships/blue-valour.html"]).text
    assert dead_links(files) == []


def test_a_name_used_again_means_its_bearer_at_that_turn(tmp_path):
    again = "notes: '[[Swift|new]]'\norders: {Blue: [{build: Swift, design: Dart, at: Haven}]}"
    files = site_of(with_writeup(tmp_path, "[[Swift|old]]", {"turns/004.yaml": f"turn: 4\n{again}"}))
    assert b'ships/blue-swift.html">old<' in files["battles/ford-t2.html"]
    assert b'ships/blue-swift-t4.html">new<' in files["turns/004.html"]


def test_a_biography_goes_on_its_subjects_page_and_other_prose_in_the_menu(tmp_path):
    prose = {
        "content/ann.md": "---\nabout: Ann Blake\n---\nBorn on a barge.",
        "content/club.md": "# Our club\nThursdays.",
        "content/index.md": "Welcome aboard. See [the club](club.md).",
    }
    files = site_of(ford_war(tmp_path, prose))
    assert "Born on a barge." in Page(files["officers/blue-ann-blake.html"]).text
    assert "Welcome aboard." in Page(files["index.html"]).text
    assert [path for path in files if path.startswith("pages/")] == ["pages/club.html"]
    assert "../pages/club.html" in Page(files["turns/001.html"]).links


def test_html_stays_text_and_script_is_no_link(tmp_path):
    text = '<script>alert(1)</script> [a](javascript:alert(1)) <JAVASCRIPT:x> ![b"onload="](https://example.org/x.png)'
    page = Page(site_of(with_writeup(tmp_path, text))["battles/ford-t2.html"])
    assert "<script>alert(1)</script>" in page.text
    assert not [link for link in page.links if "script:" in link.lower()]
    assert "img" not in [tag for tag, _ in page.tags]


def test_what_is_not_found_is_a_warning_at_its_line(tmp_path):
    root = with_writeup(
        tmp_path, "---\nauthor: Sam\n---\nOne,\ntwo [[Valor]].\n\n![x](gone.jpg)\n[y](gone.md)\n"
    )
    assert problems(root) == [("warning", "broken-link", "content/battles/ford.md", n) for n in (5, 7, 8)]
    assert "did you mean Valour?" in flagbridge("check", root).stderr
    assert [flagbridge(*words, root).exit_code for words in (["build"], ["check", "--strict"])] == [0, 1]
    assert dead_links(site_of(root)) == []


def test_a_photograph_is_resized_upright_and_without_metadata(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "12 Acacia Avenue"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    pictures = {
        "content/battles/My table.JPG": photograph((3000, 1500), exif=exif, comment="12 Acacia Avenue"),
        "content/battles/unused.jpg": photograph(colour="red"),
    }
    files = site_of(with_writeup(tmp_path, "![The table](<My table.JPG>)", pictures))
    assert [(each.size, dict(each.getexif())) for each in photos(files)] == [
        ((500, 1000), {}),
        ((1000, 2000), {}),
    ]
    assert mentions(files, "Acacia") == []
    assert b"<figcaption>The table</figcaption>" in files["battles/ford-t2.html"]


def test_no_state_of_the_cache_changes_the_site(tmp_path, monkeypatch):
    root = with_writeup(tmp_path, "![a](a.jpg)", {"content/battles/a.jpg": photograph()})
    cold = site_of(root)
    with monkeypatch.context() as patch:
        patch.delattr(Image.Image, "resize")
        assert differences(cold, site_of(root)) == []
    one, other = (root / ".flagbridge-cache").glob("[0-9a-f]*")
    shutil.copy(one, other)
    one.write_bytes(one.read_bytes()[:-9])
    assert differences(cold, site_of(root)) == []
    (root / "content/battles/a.jpg").write_bytes(photograph(colour="red"))
    warm = site_of(root)
    shutil.rmtree(root / ".flagbridge-cache")
    assert differences(warm, site_of(root)) == []
    assert photos(warm)[0].getpixel((0, 0))[0] > 200


@pytest.mark.parametrize("written", ["../../../private.jpg", "{outside}", "link.jpg", "folder/private.jpg"])
def test_no_picture_comes_from_outside_the_campaign(tmp_path, written):
    outside = tmp_path / "private.jpg"
    outside.write_bytes(photograph())
    written = written.format(outside=outside)
    root = with_writeup(tmp_path / "campaign", f"![a]({written})\n\n[b]({written})")
    (root / "content/battles/link.jpg").symlink_to(outside)
    (root / "content/battles/folder").symlink_to(tmp_path)
    assert {code for _, code, _, _ in problems(root)} == {"broken-link"}
    assert photos(site_of(root)) == []


@pytest.mark.parametrize(
    "link", ["content/a.md", "themes/default/assets/a.css", "themes/default/templates/a.html"]
)
def test_no_text_comes_from_outside_the_campaign(tmp_path, link):
    (tmp_path / "private.txt").write_text("my password")
    root = ford_war(tmp_path / "campaign")
    (root / link).parent.mkdir(parents=True, exist_ok=True)
    (root / link).symlink_to(tmp_path / "private.txt")
    result = flagbridge("build", root)
    assert (result.exit_code, link in result.stderr, (root / "site").exists()) == (1, True, False)


@pytest.mark.parametrize("name", ["a.svg", "a.png"])
def test_an_svg_is_not_published(tmp_path, name):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg"><script>steal()</script></svg>'
    root = with_writeup(tmp_path, f"![a]({name})\n\n[b]({name})", {f"content/battles/{name}": drawing})
    assert "export it as a JPEG or PNG" in flagbridge("check", root).stderr
    assert mentions(site_of(root), "steal") == []


@pytest.mark.parametrize("side", [10_000, 60_000])
def test_a_decompression_bomb_is_too_large(tmp_path, side):
    png = photograph((1, 1), kind="PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    bomb = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    root = with_writeup(tmp_path, "Look:\n![a](a.png)", {"content/battles/a.png": bomb})
    assert problems(root) == [("error", "too-large", "content/battles/ford.md", 2)]


def places_of_problems(root):
    return [(each.span.line, each.span.column) for each in pipeline.check(root).problems]


def test_each_broken_link_has_its_own_place(tmp_path):
    text = "[[Nobody 10]] [[Nobody 1]] [[Nobody 1]]\n" + "and\n" * 150 + "[[Nobody]]\n" + "and\n" * 150
    root = with_writeup(tmp_path, text + "so [[Nobody]]")
    assert places_of_problems(root) == [(1, 1), (1, 15), (1, 28), (152, 1), (303, 4)]


@pytest.mark.parametrize("link", ["[[Nobody]]", "[a](gone{}.md)"])
def test_broken_links_on_one_line_cost_no_more_each_as_they_grow(tmp_path, monkeypatch, link):
    """The cost is counted in letters searched, since a clock would also count the machine's other work."""
    searched = []

    class Line(str):
        def find(self, words, start):
            found = super().find(words, start)
            searched.append((len(self) if found < 0 else found + len(words)) - start)
            return found

    monkeypatch.setattr(
        "flagbridge.publish.prose.text.Places", lambda prose, lines: Places(prose, list(map(Line, lines)))
    )

    def letters_each(count):
        searched.clear()
        root = with_writeup(tmp_path, " ".join(map(link.format, range(count))))
        assert len(set(places_of_problems(root))) == count
        return sum(searched) / count

    assert 0 < letters_each(400) < 3 * letters_each(40)
