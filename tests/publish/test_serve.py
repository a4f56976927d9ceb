"""`flagbridge serve`, run as its own process on a port of its own choosing."""

import os
import socket
import time
from http.client import HTTPConnection

import pytest
from phones import needs_chromium
from playwright.sync_api import expect
from sites import SETUP, TURNS, ford_war, photograph, serving

from support import flagbridge, write


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    status, text = response.status, response.read().decode()
    connection.close()
    return status, text


def wait_for(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("the preview never noticed the save")


def save(port, root, files):
    """Writes the files, and returns once the preview has noticed."""
    before = get(port, "/__edition")
    write(root, files)
    wait_for(lambda: get(port, "/__edition") != before)


def test_a_save_is_shown_and_an_error_keeps_the_last_good_site(tmp_path):
    root = ford_war(tmp_path, turns=())
    with serving(root) as port:
        assert get(port, "/turns/001.html")[0] == 404
        # Neither turns/ nor themes/ existed when the preview began.
        save(port, root, {"turns/001.yaml": f"turn: 1\ntitle: Dawn\n{TURNS[0]}"})
        assert "Dawn" in get(port, "/turns/001.html")[1]
        for file, broken, cause, mended in [
            (
                "turns/001.yaml",
                "turn: 1\norders: {Blue: [{move: <Van>, to: Ford}]}",
                "&lt;Van&gt;",
                "turn: 1\ntitle: Dawn",
            ),
            ("themes/default/templates/turn.html", "{% if %}", "turn.html:1", "Dawn again"),
        ]:
            save(port, root, {file: broken})
            status, page = get(port, "/turns/001.html")
            assert (status, "Dawn" in page, cause in page) == (200, True, True)
            save(port, root, {file: mended})
            assert "flagbridge-error" not in get(port, "/turns/001.html")[1]
    assert not (root / "site").exists()


def test_it_starts_on_a_broken_campaign(tmp_path):
    root = ford_war(tmp_path, turns=["orders: {Blue: [{move: Van, to: Cellar}]}"])
    with serving(root) as port:
        assert "error[no-lane]" in get(port, "/")[1]
        save(port, root, {"turns/001.yaml": "turn: 1"})
        assert "Standings" in get(port, "/")[1]


def test_it_serves_the_view_asked_for_and_nothing_else(tmp_path):
    with serving(ford_war(tmp_path), "--as", "Blue", "--through", "2") as port:
        assert "what Blue knows" in get(port, "/")[1]
        assert "turns/002.html" in get(port, "/latest.html")[1]
        hidden = [
            "/ships/red-sleeper.html",
            "/turns/003.html",
            "/../turns/001.yaml",
            "/content/campaign.yaml",
        ]
        assert [get(port, path)[0] for path in hidden] == [404] * 4
        assert get(port, "/", Host="example.org")[0] == 403


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = flagbridge("serve", ford_war(tmp_path), "--port", port)
    assert (result.exit_code, f"port {port} is already in use" in result.stderr) == (1, True)


def test_saves_are_seen_after_a_folder_is_swapped_for_a_copy(tmp_path):
    root = ford_war(tmp_path, turns=["title: Dawn"])
    write(root, {"copy/001.yaml": "turn: 1\ntitle: Noon"})
    with serving(root) as port:
        (root / "turns").rename(root / "old")
        (root / "copy").rename(root / "turns")
        wait_for(lambda: "Noon" in get(port, "/turns/001.html")[1])
        write(root, {"turns/001.yaml": "turn: 1\ntitle: Dusk"})
        wait_for(lambda: "Dusk" in get(port, "/turns/001.html")[1])


def test_two_saves_in_one_second_are_both_seen(tmp_path):
    root = ford_war(tmp_path, turns=["title: Dawn"])
    with serving(root) as port:
        for title, nanoseconds in (("Noon", 1), ("Dusk", 2)):
            write(root, {"turns/.saving": f"turn: 1\ntitle: {title}"})
            os.utime(root / "turns/.saving", ns=(0, 10**18 + nanoseconds))
            (root / "turns/.saving").replace(root / "turns/001.yaml")
            wait_for(lambda title=title: title in get(port, "/turns/001.html")[1])


def test_a_picture_outside_content_is_seen_to_come_and_to_change(tmp_path):
    root = ford_war(tmp_path, {"content/index.md": "![Table](photos/a.JPG)", "photos/b.txt": ""}, turns=())
    with serving(root) as port:
        for width in (300, 400):
            write(root, {"photos/a.JPG": photograph((width, 200))})
            wait_for(lambda width=width: f'width="{width}" height="200"' in get(port, "/")[1])


def test_a_picture_in_use_is_watched_wherever_it_is(tmp_path):
    files = {"content/index.md": "![Table](.photos/a)", ".photos/a": photograph((300, 200))}
    with serving(ford_war(tmp_path, files, turns=())) as port:
        write(tmp_path, {".photos/a": photograph((400, 200))})
        wait_for(lambda: 'width="400" height="200"' in get(port, "/")[1])


def test_warnings_are_in_the_page_until_they_are_mended(tmp_path):
    root = ford_war(tmp_path, {"content/club.md": "<b> [[Nobody]]"}, turns=())
    with serving(root) as port:
        page = get(port, "/")[1]
        assert all(words in page for words in ("Standings", "warning[broken-link]", "&lt;b&gt; [[Nobody]]"))
        write(root, {"content/club.md": "[[Valour]]"})
        wait_for(lambda: "flagbridge-notes" not in get(port, "/")[1])


@pytest.mark.parametrize(("flags", "said"), [((), True), (("--gm",), False), (("--through", "1"), False)])
def test_it_says_when_a_delay_hides_turns(tmp_path, capfd, flags, said):
    with serving(ford_war(tmp_path, setup=f"{SETUP}publish_delay: 2\n"), *flags) as port:
        page = get(port, "/")[1]
    assert ["and now shows turn 1" in text for text in (page, capfd.readouterr().err)] == [said, said]


def test_a_factions_preview_quotes_no_problem(tmp_path):
    root = ford_war(tmp_path, {"content/plan.md": "---\nfaction: Red\n---\n[[Nutcracker]]"}, turns=())
    with serving(root, "--as", "Blue") as port:
        warned = get(port, "/")[1]
        write(root, {"turns/001.yaml": "turn: 1\norders: {Red: [{move: Nutcracker, to: Ford}]}"})
        wait_for(lambda: "flagbridge-error" in get(port, "/")[1])
        assert ("1 warning" in warned, "Nutcracker" in warned + get(port, "/")[1]) == (True, False)


@needs_chromium
def test_a_reader_whose_page_has_gone_is_taken_to_the_front_page(browser, tmp_path):
    with serving(ford_war(tmp_path)) as port, browser.new_page() as page:
        front = f"http://127.0.0.1:{port}/"
        page.goto(f"{front}turns/003.html")
        (tmp_path / "turns/003.yaml").unlink()
        expect(page).to_have_url(front, timeout=60_000)
        # A mistyped address, or a theme's dead link, is still shown for what it is.
        page.goto(f"{front}turns/009.html")
        expect(page.locator("body")).to_contain_text("no such page")


@needs_chromium
def test_the_previews_own_panels_cover_no_buttons_and_are_not_printed(browser, tmp_path):
    root = ford_war(tmp_path, {"content/a.md": "[[Nowhere]]"}, turns=())
    with serving(root) as port, browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{port}/index.html")
        assert page.locator("#flagbridge-notes").bounding_box()["y"] == 0
        write(root, {"turns/001.yaml": "turn: 1\norders: {Blue: [{move: Van, to: Cellar}]}"})
        expect(page.locator("#flagbridge-error")).to_be_visible()
        page.emulate_media(media="print")
        expect(page.locator("#flagbridge-error:visible, #flagbridge-notes:visible")).to_have_count(0)
