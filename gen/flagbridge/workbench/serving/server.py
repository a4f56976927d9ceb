"""The preview's web server. It reads no file: every answer is a page of the site in memory."""

import errno
import mimetypes
import re
import sys
import threading
import uuid
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from flagbridge.problems import BuildError, ProblemError
from flagbridge.publish.site import Site

_EDITION = "__edition"
_RELOAD = """<script>setInterval(async () => {
  const answer = document.hidden ? null : await fetch("/%s").catch(() => null);
  if (answer && answer.ok && await answer.text() !== "%s") location.reload();
}, 400)</script>"""
_FAULT = """<aside id="flagbridge-error" role="alert" style="position:fixed;z-index:9;inset:auto 0 0;
max-height:70vh;overflow:auto;padding:1em;background:#2b0d0a;color:#fff;border-top:4px solid #ff6a5a">
<b>%s</b><pre style="background:none;padding:0">%s</pre></aside>"""
# At the top, since the order form and a briefing keep their buttons at the foot of the screen.
_NOTES = """<aside id="flagbridge-notes" aria-label="Preview" style="position:sticky;z-index:8;top:0;
max-height:60vh;overflow:auto;padding:.4em 1em;background:#2b230a;color:#fff;border-bottom:4px solid #ffc53d">
%s</aside>"""
# A player's sheets may be printed from the preview, and a problem quotes the GM's files.
_NOT_ON_PAPER = "<style>@media print { [id^=flagbridge-] { display: none } }</style>"
_BODY = re.compile(rb"<body\b[^>]*>|$")
_DETAILS = '<details><summary>%s</summary><pre style="background:none;padding:0">%s</pre></details>'
# A page that is reloaded, or gone back to, was there before. A wrong address or dead link stays in sight.
_MISSING = """<p>The site has no such page. <a href="/">Go to the front page.</a></p><script>
if (performance.getEntriesByType("navigation")[0].type !== "navigate") location.replace("/")</script>"""
_BARE = '<!doctype html><meta charset="utf-8"><title>Flagbridge preview</title><body>%s</body>'


class Note(NamedTuple):
    headline: str
    details: str = ""

    def html(self) -> str:
        headline = escape(self.headline)
        return _DETAILS % (headline, escape(self.details)) if self.details else f"<div>{headline}</div>"


class Server(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int) -> None:
        self.lock = threading.Lock()
        self.site: Site | None = None
        self.notes: Sequence[Note] = ()
        self.fault = self.edition = ""
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            cause = (
                "is already in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
            )
            raise BuildError(
                f"port {port} {cause}; choose another with --port, or --port 0 for any"
            ) from None
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def show(self, site: Site, notes: Sequence[Note]) -> None:
        self.site, self.notes, self.fault, self.edition = site, notes, "", uuid.uuid4().hex

    def complain(self, fault: str) -> None:
        self.fault, self.edition = fault, uuid.uuid4().hex

    def answer(self, path: str) -> tuple[HTTPStatus, str, bytes]:
        if path == _EDITION:
            return HTTPStatus.OK, "text/plain", self.edition.encode()
        with self.lock:
            if self.site is None:
                return self._page(HTTPStatus.OK, (_BARE % "").encode(), self.fault)
            if path not in self.site.plan:
                return self._page(HTTPStatus.NOT_FOUND, (_BARE % _MISSING).encode(), self.fault)
            try:
                data = self.site.make(path)
            except (BuildError, ProblemError) as error:
                fault = error.problem.message if isinstance(error, ProblemError) else str(error)
                return self._page(HTTPStatus.INTERNAL_SERVER_ERROR, (_BARE % "").encode(), fault)
            if path.endswith(".html"):
                return self._page(HTTPStatus.OK, data, self.fault)
        return HTTPStatus.OK, mimetypes.guess_type(path)[0] or "application/octet-stream", data

    def _page(self, status: HTTPStatus, html: bytes, fault: str) -> tuple[HTTPStatus, str, bytes]:
        extra = _RELOAD % (_EDITION, self.edition) + _NOT_ON_PAPER
        if fault:
            behind = " Behind this is the last good site." if self.site else ""
            extra += _FAULT % (f"Mend this and save.{behind}", escape(fault))
        elif self.notes:
            notes = (_NOTES % "".join(note.html() for note in self.notes)).encode(errors="replace")
            html = _BODY.sub(lambda body: body[0] + notes, html, count=1)
        return status, "text/html; charset=utf-8", html + extra.encode(errors="replace")


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        # A web page elsewhere could point its own name at this port, and read the GM's view.
        if self.headers.get("Host", "localhost").partition(":")[0].lower() not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, "The preview answers only at 127.0.0.1 and localhost")
            return
        path = unquote(urlsplit(self.path).path).lstrip("/") or "index.html"
        status, kind, data = self.server.answer(path)
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(data if self.command == "GET" else b"")

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for the campaign's problems."""
