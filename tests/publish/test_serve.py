"""`flagbridge serve`, run as its own process on a port of its own choosing."""

import socket
import time
from http.client import HTTPConnection

from sites import TURNS, ford_war, serving

from support import flagbridge, write


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    status, text = response.status, response.read().decode()
    connection.close()
    return status, text


def save(port, root, files):
    """Writes the files, and returns once the preview has noticed."""
    before = get(port, "/__edition")
    write(root, files)
    for _ in range(1200):
        if get(port, "/__edition") != before:
            return
        time.sleep(0.05)
    raise AssertionError("the preview never noticed the save")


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
        assert "what Blue knows, through turn 2" in get(port, "/")[1]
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
