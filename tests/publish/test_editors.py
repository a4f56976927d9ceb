"""Writeups as Obsidian, Typora and Google Docs save them."""

import base64
import re
import unicodedata

import pytest
from sites import SETUP, TURNS, Page, dead_links, ford_war, mentions, photograph, site_of
from writeups import PAGE, WRITEUP, photos, problems, with_writeup

from flagbridge import pipeline
from flagbridge.chronicle.views import View
from flagbridge.publish.prose.markdown import reaches_files
from support import flagbridge

PNG = photograph((40, 30), kind="PNG")
PASTED = f"data:image/png;base64,{base64.b64encode(PNG).decode()}"
PDF = b"%PDF-1.4\nClub rules\n%%EOF\n"
RULES = "# Club rules\n\n## Late orders\nNo.\n\n## Fees & dues\nYes.\n\n## Late orders\nStill no.\n"
# What is written, where the picture is under content/, and its caption.
PICTURES = [
    ("![The table](WhatsApp Image 1.jpeg)", "battles/WhatsApp Image 1.jpeg", "The table"),
    ('![a](My pics/at 9.41.07 (2).PNG "Dawn")', "battles/My pics/at 9.41.07 (2).PNG", "Dawn"),
    ("![a](Table #1.png)", "battles/Table #1.png", "a"),
    ("![a](my%20table.png)", "battles/my table.png", "a"),
    ("![[Pasted image 1.png]]", "battles/Pasted image 1.png", ""),
    ("![[Pasted image 1.png|350]]", "attachments/2026/Pasted image 1.png", ""),
    ("![[2026/t.png#left|The table|350x200]]", "attachments/2026/t.png", "The table"),
    ("![The table|350](t.png)", "battles/t.png", "The table"),
    ("![The table\\|350x200](t.png)", "battles/t.png", "The table"),
    ("![Red | Blue](t.png)", "battles/t.png", "Red | Blue"),
    ('<img src="n.assets/t.jpg" style="zoom:50%;" />', "battles/n.assets/t.jpg", ""),
    ("<IMG width=9\n alt='R &amp; B' src='.\\n.assets\\a b.jpg'>", "battles/n.assets/a b.jpg", "R &amp; B"),
    (f"![][image1]\n\n[image1]: <{PASTED}>", "", ""),
    (f"![Map]({PASTED.rstrip('=')})", "", "Map"),
    (f'<img src="{PASTED}">', "", ""),
    ("![a](brückenkopf.jpg)", unicodedata.normalize("NFD", "battles/brückenkopf.jpg"), "a"),
    (unicodedata.normalize("NFD", "![a](größe/é.jpg)"), "battles/größe/é.jpg", "a"),
    ("![[Brückenkopf.jpg]]", unicodedata.normalize("NFD", "öl/brückenkopf.JPG"), ""),
]
# What is written, and the heading of the club's rules that it reaches.
LINKS = [
    ("[rules](club rules.md)", None),
    ("[rules](..\\club rules.md)", None),
    ("[rules](club rules.md#club-rules)", None),
    ("[[club rules.md|rules]]", None),
    ("![rules](club rules.md)", None),
    ("[rules](club%20rules.md#late-orders)", "Late orders</h2>\n<p>No"),
    ("[rules](club rules.md#Late orders)", "Late orders</h2>\n<p>No"),
    ("[rules](<club rules.md#late-orders-1>)", "Late orders</h2>\n<p>Still no"),
    ("[rules](club rules.md#fees--dues)", "Fees &amp; dues"),
    ("[[club rules.md#Club rules#Fees & dues|rules]]", "Fees &amp; dues"),
]
PDF_LINKS = [
    "[the rules](Club rules.pdf)",
    "[the rules](Club%20rules.pdf#page=3)",
    "![the rules](Club rules.pdf)",
    "[[Club rules.pdf|the rules]]",
    "![[Club rules.pdf|the rules]]",
]


def prose_of(files, page=PAGE):
    return re.search(r'<article class="prose">.*</article>', files[page].decode(), re.DOTALL)[0]


def documents(files):
    return [data for path, data in files.items() if path.startswith("files/")]


@pytest.mark.parametrize(("text", "file", "caption"), PICTURES, ids=lambda value: value[:30])
def test_a_picture_is_shown(tmp_path, text, file, caption):
    root = with_writeup(tmp_path, text, {f"content/{file}": PNG} if file else {})
    files = site_of(root)
    assert (problems(root), [each.size for each in photos(files)]) == ([], [(40, 30)])
    assert re.findall(r"<figure>.*<img src=\"../photos/.*?</a>(.*)</figure>", prose_of(files)) == [
        caption and f"<figcaption>{caption}</figcaption>"
    ]
    assert "zoom" not in prose_of(files)


def test_pictures_in_a_table_and_in_a_gallery(tmp_path):
    text = (
        "| a | b |\n|-|-|\n| ![[t.png|x|9]] | ![y\\|9](t.png) |\n\n![[t.png]]  \n<img src=t.png>  ![](t.png)"
    )
    html = prose_of(site_of(with_writeup(tmp_path, text, {"content/t.png": PNG})))
    assert re.findall(r'<td>.*?alt="(.*?)"', html) == ["x", "y"]
    assert (html.count("<figure>"), "<br" in html) == (3, False)


@pytest.mark.parametrize(
    "text", ["[sic](or so he said)", "<img> <imgs src=t.png> <b>x</b>", "[Sam]: look at my t.png"]
)
def test_other_text_stays_text(tmp_path, text):
    root = with_writeup(tmp_path, f"{text}\n\nHurrah![[Valour]] `![[t.png]]`", {"content/t.png": PNG})
    assert f"{text} Hurrah!Valour ![[t.png]]" in Page(site_of(root)[PAGE]).text


@pytest.mark.parametrize(("text", "heading"), LINKS)
def test_a_link_reaches_its_page_and_heading(tmp_path, text, heading):
    files = site_of(root := with_writeup(tmp_path, text, {"content/club rules.md": RULES}))
    (link,) = re.findall(r'<a href="../(.*?)">rules</a>', prose_of(files))
    page, _, anchor = link.partition("#")
    assert (problems(root), page, bool(anchor)) == ([], "pages/club-rules.html", bool(heading))
    assert not heading or f'id="{anchor}">{heading}' in files[page].decode()


def test_obsidians_links_between_notes_need_no_ending(tmp_path):
    more = {"content/club/rules.md": RULES, "content/valour.md": "A page."}
    root = with_writeup(tmp_path, "[[rules#Late orders]] [[#End]] [[Valour]]\n\n## End", more)
    files = site_of(root)
    links = [re.sub(r"h\w{6}-", "", link) for link in Page(prose_of(files).encode()).links]
    assert links == ["../pages/club-rules.html#late-orders", "#end", "../ships/blue-valour.html"]
    assert dead_links(files) == []


def test_google_docs_headings_lose_their_marks_and_keep_their_links_and_pictures(tmp_path):
    text = "# \n\n# **My day** ![][image1] {#my-day}\n\n[On](#1.-dice,-tea) [Last](#end)\n\n## \n\n"
    text += f"## **1\\. Dice, tea** {{#1.-dice,-tea}}\n\n## Home {{#end}}\n\n[image1]: <{PASTED}>"
    files = site_of(root := with_writeup(tmp_path, text))
    page = Page(prose_of(files).encode())
    assert (problems(root), len(photos(files))) == ([], 1)
    assert "My day On Last 1. Dice, tea Home" in Page(files[PAGE]).text
    assert [f"#{each['id']}" for tag, each in page.tags if tag == "h3"] == page.links[-2:]


def test_a_heading_that_is_not_there_is_a_warning_and_the_page_is_still_reached(tmp_path):
    root = with_writeup(tmp_path, "See\n[x](rules.md#late-order)", {"content/rules.md": RULES})
    assert problems(root) == [("warning", "broken-link", WRITEUP, 2)]
    assert "did you mean Late orders?" in flagbridge("check", root).stderr
    assert Page(prose_of(site_of(root)).encode()).links == ["../pages/rules.html"]


@pytest.mark.parametrize("text", PDF_LINKS)
def test_a_pdf_is_published_and_linked(tmp_path, text):
    root = with_writeup(tmp_path, text, {"content/Club rules.pdf": PDF, "content/unused.pdf": PDF + b"\n"})
    files = site_of(root)
    ((address, page),) = re.findall(r'<p><a href="../(.*?)(#.*)?">the rules</a>', prose_of(files))
    assert (problems(root), files[address], documents(files)) == ([], PDF, [PDF])
    assert page == ("#page=3" if "#" in text else "")


@pytest.mark.parametrize(
    "text",
    [
        "![a](gone away.jpg)",
        "![[gone.png]]",
        "![[twin.png]]",
        "![a](only.png)",
        "[[gone.pdf]]",
        "[a](my fleet.xlsx)",
        "![a](file:///C:/Users/sam/a.png)",
        '<img src="javascript:alert(1)">',
        "![a](data:image/png;base64,A)",
        "![a](data:image/svg+xml;base64,PHN2Zy8+)",
        "![[old.png]]",
        "![[outside.png]]",
        "[a](../../../outside.pdf)",
        "[a](../../turns/001.yaml)",
        "[a](turn.pdf)",
        "[a](fake.pdf)",
    ],
)
def test_what_cannot_be_published_is_a_warning_at_its_line(tmp_path, text):
    more = {f"content/{name}.png": PNG for name in ("a/twin", "b/twin", "b/only", ".trash/old")}
    more |= {"content/fake.pdf": "Fudge", "content/my fleet.xlsx": "PK"}
    root = with_writeup(tmp_path / "campaign", f"Look:\n{text}", more)
    (tmp_path / "outside.pdf").write_bytes(PDF)
    (tmp_path / "outside.png").write_bytes(PNG)
    (root / "content/b/outside.png").symlink_to(tmp_path / "outside.png")
    (root / "content/turn.pdf").symlink_to(root / "turns/002.yaml")
    files = site_of(root)
    assert problems(root) == [("warning", "broken-link", WRITEUP, 2)]
    assert (photos(files), documents(files), Page(prose_of(files).encode()).links) == ([], [], [])


USES_FILES = f"![[t.png]] [[plan.pdf]] ![a]({PASTED})"
FILES = {"content/t.png": photograph(kind="PNG", size=(9, 9)), "content/plan.pdf": PDF}


@pytest.mark.parametrize(
    ("top", "readers"),
    [
        ("---\nfaction: Red\n---", ["Red"]),
        ("---\ndraft: true\n---", []),
        ("---\nPublish: no\n---", []),
        ("---\npublished: false\n---", []),
        ("Oops\n\n---\ndraft: true\n---", []),
        ("---\ntags: [war]\n---\nfaction: Red", []),
        ("---\ndraft: false\npublish: true\npublished: 2026-03-05\n---", [None, "Red", "Blue"]),
    ],
)
def test_a_files_words_and_attachments_reach_only_its_readers(tmp_path, top, readers):
    root = ford_war(tmp_path, {"content/plan.md": f"{top}\n\nAmbush. {USES_FILES}", **FILES})
    for view in ({"faction": None}, {"faction": "Red"}, {"faction": "Blue"}, {"gm": True}):
        files, reads = site_of(root, **view), "gm" in view or view["faction"] in readers
        found = (bool(mentions(files, "Ambush")), len(photos(files)), len(documents(files)))
        assert found == ((True, 2, 1) if reads else (False, 0, 0)), view


def test_a_comment_publishes_no_attachment(tmp_path):
    files = site_of(
        with_writeup(tmp_path, f"Hi. %% {USES_FILES} %% <!-- <img src=t.png> -->", FILES), gm=True
    )
    assert (photos(files), documents(files)) == ([], [])


def test_the_preview_follows_every_attachment(tmp_path):
    root = with_writeup(tmp_path, USES_FILES, FILES)
    library = pipeline.site_of(root, pipeline.check(root).chronicle, View()).library
    assert [path.name for path in library.attachments()] == ["t.png", "plan.pdf"]


EDITORS_KEYS = """\
date: 2026-03-05
tags:
  - war
aliases: ["[[Ford]]"]
cssclasses:
date modified: Thursday, March 5th 2026, 9:41:07 pm
typora-root-url: ..
"""


def test_editors_keys_are_ignored_and_a_draft_is_no_problem(tmp_path):
    draft = {"content/later.md": "---\ndraft: true\n---\nSoon."}
    root = with_writeup(tmp_path, f"---\n{EDITORS_KEYS}title: My day\n---\nWe won.", draft)
    assert problems(root) == []
    assert "My day We won." in Page(site_of(root)[PAGE]).text


@pytest.mark.parametrize("line", ["facton: Red", "drafts: true", "private: true", "draft: perhaps"])
def test_what_may_be_meant_to_keep_a_secret_is_an_error(tmp_path, line):
    root = with_writeup(tmp_path, f"---\n{line}\n{EDITORS_KEYS}---\nWe won.")
    assert [(severity, number) for severity, _, _, number in problems(root)] == [("error", 2)]


@pytest.mark.parametrize(("more", "shown"), [("", False), ("publish: true\n", True)])
def test_editors_keys_do_not_release_a_stray_writeup_from_the_delay(tmp_path, more, shown):
    stray = {"content/battles/next.md": f"---\n{EDITORS_KEYS}{more}---\nAmbush."}
    root = ford_war(tmp_path, stray, setup=SETUP + "publish_delay: 1\n", turns=TURNS)
    assert bool(mentions(site_of(root), "Ambush")) == shown


@pytest.mark.parametrize("depth", [10, 70])
@pytest.mark.parametrize("line", [lambda n: f"{'  ' * n}- item{n}.", lambda n: f"{'>>' * n} item{n}."])
def test_deep_nesting_loses_nothing(tmp_path, line, depth):
    text = "\n".join(map(line, range(1, depth + 1))) + "\n\nThe end."
    page = Page(site_of(with_writeup(tmp_path, text))[PAGE])
    assert [n for n in range(1, depth + 1) if f"item{n}." not in page.text] == []
    assert "The end." in page.text


def test_code_after_a_deep_list_is_still_code(tmp_path):
    text = "".join(f"{'  ' * n}- item\n" for n in range(12)) + "\n```\n%% shown %%\n```"
    assert "%% shown %%" in Page(site_of(with_writeup(tmp_path, text))[PAGE]).text


def test_a_players_note_may_use_none_of_these_forms(tmp_path):
    forms = [*(each[0] for each in (*PICTURES, *LINKS)), *PDF_LINKS, "[[t.png]]"]
    assert [text for text in forms if not reaches_files(text)] == []
    # This one cannot be told from a ship's name, so only a Markdown file may use it.
    root = ford_war(tmp_path, {"content/rules.md": RULES}, turns=["notes: '[[rules]]'"])
    assert [code for _, code, _, _ in problems(root)] == ["broken-link"]
