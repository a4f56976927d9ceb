"""A stand-in for Cloudflare on loopback. It refuses what the published API refuses, and serves the sites.

The steps, limits and routing are from Cloudflare's docs, and the codes that we act on are those that its own
clients act on. Other codes, and the statuses of expired upload tokens, are not published: they are guesses.
"""

import base64
import email
import json
import math
import os
import re
import secrets
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

import keyring
import keyring.backends.fail
import pytest

from flagbridge.workbench.publishing import connection

TOKEN = "invented-token-0123456789"
ACCOUNT = "ab" * 16
HOUR = 3600
NAME = "[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"


class Refusal(Exception):
    def __init__(self, status, code, message, **headers):
        self.status, self.code, self.message, self.headers = status, code, message, headers


@dataclass
class Worker:
    tags: list = field(default_factory=list)
    # Each has its manifest, by path, and its routing. The last is live.
    versions: list = field(default_factory=list)
    enabled: bool = False
    previews_enabled: bool = True


class Cloudflare:
    def __init__(self):
        self.accounts, self.subdomain, self.taken = {ACCOUNT: "The GM's account"}, "club", {"taken"}
        self.tokens, self.workers, self.stored, self.passes = {TOKEN}, {}, {}, {}
        self.most_files, self.most_bytes, self.bucket_size = 20_000, 25 * 2**20, 40
        # A clock of its own, in seconds, which a client's waits move on.
        self.now, self.waits = 0, []
        self.rate_limit, self.recent, self.shut_until = 1200, [], 0
        # The name of each step that was asked for, and the hash of each file that was sent.
        self.steps, self.received = [], []
        # By step: a function that runs first, and may raise `Refusal`, or `ConnectionError` to hang up.
        self.before = {}

    def wait(self, seconds):
        self.waits.append(seconds)
        self.now += seconds

    def fail(self, step, *errors):
        """Makes the next requests for that step fail so. None lets one through."""
        waiting = list(errors)

        def next_error():
            if waiting and (error := waiting.pop(0)):
                raise error

        self.before[step] = next_error

    def files(self, worker):
        """The live site's bytes, by path."""
        manifest, _ = self.workers[worker].versions[-1]
        return {path[1:]: self.stored[worker, each["hash"]][0] for path, each in manifest.items()}

    def visit(self, url):
        """The status, type and bytes that a browser ends with. A first version is at `v1-NAME`."""
        parts = urlsplit(url)
        found = re.fullmatch(rf"(?:v(\d+)-)?({NAME})\.{self.subdomain}\.workers\.dev", parts.netloc)
        worker = found and self.workers.get(found[2])
        if not (worker and (worker.previews_enabled if found[1] else worker.enabled)):
            return 404, "text/plain", b"There is no such site"
        status, kind, data = self.serve(found[2], parts.path, int(found[1] or 0) - 1)
        return self.visit(f"https://{parts.netloc}{data.decode()}") if status == 307 else (status, kind, data)

    def serve(self, worker, path, version=-1):
        manifest, routing = self.workers[worker].versions[version]

        def file(status, path):
            data, kind = self.stored[worker, manifest[path]["hash"]]
            return status, kind, data

        if routing.get("html_handling", "auto-trailing-slash") == "auto-trailing-slash":
            if path in manifest and path.endswith(".html"):
                return 307, "", re.sub(r"((?<=/)index)?\.html$", "", path).encode()
            page = path + ("index.html" if path.endswith("/") else ".html")
            if path not in manifest and page in manifest:
                return file(200, page)
            if f"{path}/index.html" in manifest:
                return 307, "", f"{path}/".encode()
        if path in manifest:
            return file(200, path)
        while path and routing.get("not_found_handling") == "404-page":
            path = path.rpartition("/")[0]
            if f"{path}/404.html" in manifest:
                return file(404, f"{path}/404.html")
        return 404, "text/plain", b""

    def answer(self, method, target, headers, body):
        """The status and result of a call of the API. Raises `Refusal`."""
        self._count()
        parts = urlsplit(target)
        for step, (verb, pattern) in _ROUTES.items():
            if verb == method and (found := re.fullmatch(f"/client/v4/accounts{pattern}", parts.path)):
                self.steps.append(step)
                self.before.get(step, lambda: None)()
                names = found.groupdict()
                bearer = headers.get("Authorization", "").removeprefix("Bearer ")
                if step != "upload" and bearer not in self.tokens:
                    raise Refusal(403, 9109, "Invalid access token")
                if "account" in names and names.pop("account") not in self.accounts:
                    raise Refusal(403, 10000, "Authentication error")
                request = Request(bearer, parse_qs(parts.query), headers.get("Content-Type", ""), body)
                return getattr(self, f"_{step}")(request, **names)
        raise Refusal(404, 7000, "No route for that URI")

    def _count(self):
        self.recent = [*(each for each in self.recent if each > self.now - 300), self.now]
        if len(self.recent) > self.rate_limit and self.now >= self.shut_until:
            self.shut_until = self.now + 300
        if self.now < self.shut_until:
            raise Refusal(
                429, 971, "Slow down", **{"Retry-After": str(math.ceil(self.shut_until - self.now))}
            )

    def _accounts(self, request):
        page, size = (
            int(request.query.get(key, [usual])[0]) for key, usual in (("page", 1), ("per_page", 20))
        )
        listed = [{"id": key, "name": name} for key, name in self.accounts.items()]
        return 200, listed[(page - 1) * size : page * size]

    def _list(self, request):
        return 200, [{"id": name, "tags": each.tags or None} for name, each in self.workers.items()]

    def _subdomain(self, request):
        if not self.subdomain:
            raise Refusal(404, 10007, "This account has no subdomain")
        return 200, {"subdomain": self.subdomain}

    def _claim(self, request):
        wanted = request.json()["subdomain"]
        if wanted in self.taken or not re.fullmatch(NAME, wanted):
            raise Refusal(409, 10031, "That subdomain is unavailable")
        self.subdomain = wanted
        return self._subdomain(request)

    def _manifest(self, request, worker):
        manifest = request.json()["manifest"]
        if len(manifest) > self.most_files:
            raise Refusal(400, 10304, "Too many files")
        for path, each in manifest.items():
            is_sound = path.startswith("/") and re.fullmatch("[0-9a-f]{32}", each["hash"])
            if not is_sound or each["size"] > self.most_bytes:
                raise Refusal(400, 10304, f"Invalid entry {path}")
        lacking = self._lacking(worker, manifest)
        buckets = [lacking[at : at + self.bucket_size] for at in range(0, len(lacking), self.bucket_size)]
        return 200, {
            "jwt": self._issue("upload" if buckets else "deploy", worker, manifest),
            "buckets": buckets,
        }

    def _upload(self, request):
        worker, manifest = self._honour(request.bearer, "upload")
        if request.query.get("base64") != ["true"]:
            raise Refusal(400, 10304, "The files must be in base64")
        sizes = {each["hash"]: each["size"] for each in manifest.values()}
        for name, (text, kind) in request.form().items():
            data = base64.b64decode(text, validate=True)
            if sizes.get(name) != len(data):
                raise Refusal(400, 10304, "That file is not in the manifest")
            self.stored[worker, name] = data, kind
            self.received.append(name)
        if self._lacking(worker, manifest):
            return 202, {}
        return 201, {"jwt": self._issue("deploy", worker, manifest)}

    def _deploy(self, request, worker):
        metadata = json.loads(request.form()["metadata"][0])
        meant_for, manifest = self._honour(metadata["assets"]["jwt"], "deploy")
        if meant_for != worker or not re.fullmatch(
            r"\d{4}-\d\d-\d\d", metadata.get("compatibility_date", "")
        ):
            raise Refusal(400, 10021, "Invalid metadata")
        found = self.workers.setdefault(worker, Worker())
        found.versions.append((manifest, metadata["assets"].get("config", {})))
        found.tags = metadata.get("tags", found.tags)
        return 200, {"id": worker, "tags": found.tags}

    def _address(self, request, worker):
        if worker not in self.workers:
            raise Refusal(404, 10007, "There is no such Worker")
        if not self.subdomain:
            raise Refusal(403, 10063, "A subdomain is needed")
        found, wanted = self.workers[worker], request.json()
        found.enabled = wanted["enabled"]
        found.previews_enabled = wanted.get("previews_enabled", found.enabled)
        return 200, {"enabled": found.enabled, "previews_enabled": found.previews_enabled}

    def _lacking(self, worker, manifest):
        hashes = dict.fromkeys(each["hash"] for each in manifest.values())
        return [each for each in hashes if (worker, each) not in self.stored]

    def _issue(self, purpose, worker, manifest):
        jwt = secrets.token_urlsafe()
        self.passes[jwt, purpose] = self.now + HOUR, worker, manifest
        return jwt

    def _honour(self, jwt, purpose):
        ends, *rest = self.passes.get((jwt, purpose), [0])
        if self.now >= ends:
            raise Refusal(401, 10000, "That JWT is unknown, or has expired")
        return rest


_WORKERS = "/(?P<account>[0-9a-f]+)/workers"
_SCRIPT = f"{_WORKERS}/scripts/(?P<worker>{NAME})"
_ROUTES = {
    "accounts": ("GET", ""),
    "list": ("GET", f"{_WORKERS}/scripts"),
    "subdomain": ("GET", f"{_WORKERS}/subdomain"),
    "claim": ("PUT", f"{_WORKERS}/subdomain"),
    "manifest": ("POST", f"{_SCRIPT}/assets-upload-session"),
    "upload": ("POST", f"{_WORKERS}/assets/upload"),
    "deploy": ("PUT", _SCRIPT),
    "address": ("POST", f"{_SCRIPT}/subdomain"),
}


@dataclass
class Request:
    bearer: str
    query: dict
    kind: str
    body: bytes

    def json(self):
        if self.kind != "application/json":
            raise Refusal(415, 10001, "JSON is needed")
        return json.loads(self.body)

    def form(self):
        """Each part's bytes and type, by its name."""
        if not self.kind.startswith("multipart/form-data"):
            raise Refusal(415, 10001, "A form is needed")
        whole = email.message_from_bytes(f"Content-Type: {self.kind}\r\n\r\n".encode() + self.body)
        return {
            part.get_param("name", header="content-disposition"): (
                part.get_payload(decode=True),
                part["Content-Type"],
            )
            for part in whole.get_payload()
        }


class _Handler(BaseHTTPRequestHandler):
    def _respond(self):
        host, body = self.server.host, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if not self.path.startswith("/client/"):
            # A browser cannot be sent to workers.dev, so the only site is served here too.
            (worker,) = host.workers
            status, kind, data = host.serve(worker, unquote(urlsplit(self.path).path))
            return self._send(
                status, data, {"Location": data.decode()} if status == 307 else {"Content-Type": kind}
            )
        headers = {"Content-Type": "application/json"}
        try:
            status, result = host.answer(self.command, self.path, self.headers, body)
            answer = {"success": True, "errors": None, "result": result}
        except ConnectionError:
            return None
        except Refusal as refusal:
            status, headers = refusal.status, headers | refusal.headers
            if not refusal.code:
                return self._send(status, b"<h1>A gateway's own page</h1>", {"Content-Type": "text/html"})
            answer = {"success": False, "errors": [{"code": refusal.code, "message": refusal.message}]}
        return self._send(status, json.dumps(answer).encode(), headers)

    do_GET = do_HEAD = do_POST = do_PUT = _respond

    def _send(self, status, data, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": str(len(data))}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def standing_in(home):
    """Points `publish` at a new stand-in, with a token and an account. The user's settings are in `home`."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    host = server.host = Cloudflare()
    host.origin = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    with pytest.MonkeyPatch.context() as patch, server:
        variables = {
            "CLOUDFLARE_BASE_URL": f"{host.origin}/client/v4",
            "CLOUDFLARE_API_TOKEN": TOKEN,
            "CLOUDFLARE_ACCOUNT_ID": ACCOUNT,
            "HOME": home,
            "XDG_CONFIG_HOME": home / ".config",
            "WIN_PD_OVERRIDE_LOCAL_APPDATA": home,
            "no_proxy": "127.0.0.1",
        }
        for name, value in variables.items():
            patch.setenv(name, os.fspath(value))
        patch.setattr(connection, "sleep", host.wait)
        keyring.set_keyring(keyring.backends.fail.Keyring())
        try:
            yield host
        finally:
            server.shutdown()
