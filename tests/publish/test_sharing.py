"""The feed's dates, the pictures in links' previews, and telling many factions apart."""

import io
import itertools
import math
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor
from sites import OPEN_TURN, SETUP, TURNS, Page, ford_war, mentions, photograph, site_of

from flagbridge import pipeline
from flagbridge.publish.maps.picture import map_picture
from flagbridge.publish.theme.colours import DEFAULTS, NIGHT, PAPER, SHAPES, Liveries, contrast, legible
from support import replaced

URL = "https://example.org/ford/"
PUBLISHED = f"{SETUP}url: {URL}\n"
ATOM = "{http://www.w3.org/2005/Atom}"


def feed_dates(root, turns):
    """By address. The feed's own is under the empty one."""
    feed = ElementTree.fromstring(site_of(ford_war(root, setup=PUBLISHED, turns=turns))["feed.xml"])
    parts = (feed, *feed.iter(f"{ATOM}entry"))
    return {each.findtext(f"{ATOM}id").removeprefix(URL): each.findtext(f"{ATOM}updated") for each in parts}


@pytest.mark.parametrize("date", ["", "date: 2026-03-05\n", "date: 2026-04-01\n", "date: 2025-01-01\n"])
def test_opening_and_closing_a_turn_are_both_news(tmp_path, date):
    orders, _, _ = TURNS[1].partition("outcomes:")
    before = feed_dates(tmp_path, TURNS[:1])
    opened = feed_dates(tmp_path, (TURNS[0], f"{date}open: true\n{orders}"))
    closed = feed_dates(tmp_path, (TURNS[0], date + TURNS[1]))
    assert before[""] < opened[""] < closed[""]
    assert opened["turns/002.html"] < closed["turns/002.html"]
    assert before["turns/001.html"] == closed["turns/001.html"]


@pytest.mark.parametrize(
    ("date", "day"),
    [
        ("10 December 2026", "2026-12-10"),
        ("Thursday 10th Dec 2026, at the club", "2026-12-10"),
        ("December 10, 2026", "2026-12-10"),
        ("2026/12/10", "2026-12-10"),
        ("25.12.2026", "2026-12-25"),
        ("12/25/2026", "2026-12-25"),
        *(
            (date, "1970-01-01")
            for date in ("10/12/2026", "10 December", "10 Dec 26", "Spring 2184", "9" * 99)
        ),
    ],
)
def test_a_date_is_read_if_it_has_one_meaning(tmp_path, date, day):
    assert feed_dates(tmp_path, [f"date: {date}"])["turns/001.html"][:10] == day


def previews(files):
    return {
        path: [tag["content"] for _, tag in Page(data).tags if tag.get("property") == "og:image"]
        for path, data in files.items()
        if path.endswith(".html") and path != "404.html"
    }


def test_every_public_page_has_a_picture_for_its_preview(tmp_path):
    prose = {
        "content/index.md": "![a](a.jpg)",
        "content/valour.md": "---\nabout: Valour\n---\n![a](a.jpg)",
        "content/a.jpg": photograph(),
    }
    root = ford_war(tmp_path, prose, setup=PUBLISHED, turns=(*TURNS, OPEN_TURN))
    files = site_of(root)
    found = {path: address.removeprefix(URL) for path, (address,) in previews(files).items()}
    assert found["index.html"].startswith("maps/latest.png?")
    assert found["turns/004.html"].startswith("maps/latest.png?v=")
    assert found["ships/blue-valour.html"].startswith("photos/")
    addresses = {each.partition("?")[0] for each in found.values()}
    assert {Image.open(io.BytesIO(files[each])).format for each in addresses} == {"PNG", "JPEG"}
    for private in (site_of(root, faction="Red"), site_of(root, gm=True), site_of(ford_war(root))):
        assert mentions(private, "og:image") == mentions(private, "latest.png") == []


def test_the_maps_picture_has_the_factions_colours(tmp_path):
    picture = Image.open(io.BytesIO(site_of(ford_war(tmp_path, setup=PUBLISHED))["maps/latest.png"]))
    common = {colour for count, colour in picture.convert("RGB").getcolors(10**6) if count > 500}
    assert {ImageColor.getrgb(legible(colour, NIGHT, 5.5)) for colour in DEFAULTS[:2]} <= common
    assert max(picture.size) == 1200


@pytest.mark.parametrize(("name", "drawn"), [("Ford", True), ("Брод", True), ("浅瀬", False)])
def test_a_name_is_drawn_unless_it_would_be_boxes(tmp_path, name, drawn):
    liveries = Liveries(pipeline.play(ford_war(tmp_path)).chronicle.now)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20"><text y="15">{name}</text></svg>'
    assert bool(Image.open(io.BytesIO(map_picture(svg, liveries))).getbbox()) == drawn


def test_many_factions_are_told_apart_and_the_first_nine_keep_their_looks(tmp_path):
    more = "".join(f"  - {{name: House {number}, treasury: 1}}\n" for number in range(3, 17))
    root = ford_war(tmp_path, setup=replaced(SETUP, {"designs:": f"{more}designs:"}), turns=())
    _, *liveries = Liveries(pipeline.play(root).chronicle.now).values()
    assert [(each.on_paper, each.shape) for each in liveries[:9]] == [
        (legible(colour, PAPER), shape) for colour, shape in zip(DEFAULTS, SHAPES[:9], strict=True)
    ]
    assert len({tuple(each.shape) for each in liveries[:12]}) == 12
    for new, other in itertools.product(liveries[9:], liveries):
        apart = math.dist(ImageColor.getrgb(new.on_night), ImageColor.getrgb(other.on_night))
        assert new is other or apart > 40
        assert min(contrast(new.on_paper, PAPER), contrast(new.on_night, NIGHT)) >= 4.5
