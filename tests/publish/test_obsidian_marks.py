"""What Obsidian shows in a writeup, beyond links and pictures."""

import pytest
from sites import SETUP, Page, ford_war, site_of
from writeups import PAGE, WRITEUP, WRITTEN_UP, problems, with_writeup

from support import flagbridge


def shown(root, text):
    return site_of(with_writeup(root, text))[PAGE].decode()


@pytest.mark.parametrize(("key", "between"), [("", "\n"), ("line_breaks: true\n", "<br />\n")])
def test_a_new_line_stays_one_if_the_set_up_says_so(tmp_path, key, between):
    root = ford_war(
        tmp_path, {WRITEUP: "**Date:** Thursday\n**Place:** the club"}, setup=SETUP + key, turns=WRITTEN_UP
    )
    assert f"Thursday{between}<strong>Place" in site_of(root)[PAGE].decode()


@pytest.mark.parametrize("game", ["jump-lanes", "4000ad"])
def test_a_new_campaign_keeps_new_lines(tmp_path, game):
    flagbridge("new", tmp_path / "war", "--rules", game)
    assert "\nline_breaks: true" in (tmp_path / "war/content/campaign.yaml").read_text("utf-8")


def test_callouts_highlights_and_tick_boxes_are_drawn(tmp_path):
    callout = "> [!warning]- Late <orders>\n> Hold [[Ford]]."
    page = shown(tmp_path, f"{callout}\n\nA ==*bold* stroke==, as a == b.\n\n- [x] Paint\n- [ ] Base")
    assert "Late &lt;orders&gt;</p>" in page and 'class="callout alarm"' in page
    assert "<mark><em>bold</em> stroke</mark>, as a == b." in page
    boxes = [each for tag, each in Page(page.encode()).tags if each.get("type") == "checkbox"]
    assert ["checked" in each for each in boxes] == [True, False]
    assert "[!" not in page and "[x]" not in page


def test_what_is_typed_in_a_tick_boxs_line_stays_text(tmp_path):
    page = shown(tmp_path, "- [ ] <script>alert(1)</script> [[Ford]]")
    assert "<script>alert" not in page and "&lt;script&gt;alert" in page


@pytest.mark.parametrize("embed", ["![[clip.mp4]]", "![The rout](clip.MP4)"])
def test_video_is_said_not_to_be_published(tmp_path, embed):
    root = with_writeup(tmp_path, embed, {"content/battles/clip.mp4": b"\0\0\0\x18ftypmp42"})
    assert problems(root) == [("warning", "broken-link", WRITEUP, 1)]
    assert "video and sound are not published" in flagbridge("check", root).output
    files = site_of(root)
    assert not [path for path in files if "clip" in path or path.startswith("photos/")]
