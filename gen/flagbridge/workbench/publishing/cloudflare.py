"""The calls of Cloudflare's API that publishing needs."""

import base64
import json
from collections.abc import Iterable
from itertools import count

from pydantic import BaseModel

from flagbridge.workbench.publishing.connection import Connection, HostError
from flagbridge.workbench.publishing.parcel import File

_NO_SUBDOMAIN = 10007
_SUBDOMAIN_TAKEN = 10031
_ACCOUNTS_A_PAGE = 50
# Cloudflare keeps a Worker behaving as it did on this day.
_COMPATIBILITY_DATE = "2025-09-01"


class Account(BaseModel):
    id: str
    name: str


class Upload(BaseModel):
    # With no buckets, it is already the proof that every file is there.
    jwt: str
    # The hashes of the files that the host lacks, in the groups in which it wants them.
    buckets: list[list[str]] | None = None


class _Worker(BaseModel):
    id: str
    tags: list[str] | None = None


class _Subdomain(BaseModel):
    subdomain: str


class _Received(BaseModel):
    jwt: str | None = None


class _Addresses(BaseModel):
    enabled: bool
    previews_enabled: bool


def accounts(connection: Connection) -> list[Account]:
    found: list[Account] = []
    for page in count(1):
        query = {"page": page, "per_page": _ACCOUNTS_A_PAGE}
        more = connection.call("GET", "/accounts", list[Account], params=query)
        found += more
        if len(more) < _ACCOUNTS_A_PAGE:
            break
    return found


class Workers:
    """The Workers of one account."""

    def __init__(self, connection: Connection, account: str) -> None:
        self.account = account
        self._call, self._path = connection.call, f"/accounts/{account}/workers"

    def tags(self) -> dict[str, list[str]]:
        """Each Worker's tags, by its name."""
        return {
            each.id: each.tags or [] for each in self._call("GET", f"{self._path}/scripts", list[_Worker])
        }

    def subdomain(self) -> str | None:
        """The account's part of workers.dev. A new account has none."""
        try:
            return self._call("GET", f"{self._path}/subdomain", _Subdomain).subdomain
        except HostError as error:
            if _NO_SUBDOMAIN not in error.codes:
                raise
        return None

    def claim_subdomain(self, name: str) -> bool:
        """False if another account has it."""
        try:
            self._call("PUT", f"{self._path}/subdomain", _Subdomain, json={"subdomain": name})
        except HostError as error:
            if _SUBDOMAIN_TAKEN not in error.codes:
                raise
            return False
        return True

    def start_upload(self, worker: str, files: Iterable[File]) -> Upload:
        """Lists the whole site. This changes nothing that a reader sees."""
        manifest = {f"/{file.path}": {"hash": file.hash, "size": file.size} for file in files}
        path = f"{self._path}/scripts/{worker}/assets-upload-session"
        return self._call("POST", path, Upload, json={"manifest": manifest})

    def send(self, upload: Upload, files: Iterable[File]) -> str | None:
        """Sends one bucket. After the last, it returns the proof that every file is there."""
        parts = {file.hash: (file.hash, base64.b64encode(file.read()), file.media_type) for file in files}
        path = f"{self._path}/assets/upload?base64=true"
        return self._call("POST", path, _Received, token=upload.jwt, files=parts).jwt

    def deploy(self, worker: str, proof: str, tags: list[str]) -> None:
        """Puts the uploaded files in place of the old, all at once. With no script, no visit is charged."""
        routing = {"html_handling": "auto-trailing-slash", "not_found_handling": "404-page"}
        assets = {"jwt": proof, "config": routing}
        metadata = {"assets": assets, "compatibility_date": _COMPATIBILITY_DATE, "tags": tags}
        parts = {"metadata": (None, json.dumps(metadata), "application/json")}
        self._call("PUT", f"{self._path}/scripts/{worker}", object, files=parts)

    def give_one_address(self, worker: str) -> None:
        """By default each old version has an address too, at which a revoked link would go on working."""
        wanted = _Addresses(enabled=True, previews_enabled=False)
        path = f"{self._path}/scripts/{worker}/subdomain"
        if self._call("POST", path, _Addresses, json=wanted.model_dump()) != wanted:
            raise HostError("Cloudflare did not turn the site's address on and its old versions' off", 200)
