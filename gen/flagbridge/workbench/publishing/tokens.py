"""Keeps the GM's Cloudflare token outside every campaign: in the keyring, or else in their own settings."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, urlsplit

import keyring
import platformdirs

from flagbridge.workbench.publishing.connection import base_url

_SERVICE = "flagbridge"


def kept() -> str:
    """The token that was last kept, or an empty string."""
    with suppress(OSError, UnicodeError):
        return _file().read_text(encoding="utf-8").strip()
    return _in_keyring()


def keep(token: str) -> str:
    """Returns a note that says where it went."""
    file = _file()
    try:
        file.unlink(missing_ok=True)
        with suppress(Exception):
            keyring.set_password(_SERVICE, _host(), token)
        # A keyring that is turned off takes a password without complaint, and forgets it.
        if _in_keyring() == token:
            return "the token is kept in your system's keyring"
        file.parent.mkdir(parents=True, exist_ok=True)
        with open(file, "x", encoding="utf-8", opener=_for_owner_only) as stream:
            stream.write(token)
    except OSError as error:
        return f"the token could not be kept in {file}, so you will be asked again: {error.strerror}"
    return f"no keyring would take the token, so it is kept in {file}"


def _in_keyring() -> str:
    # Each system's keyring has errors of its own for being locked or absent.
    with suppress(Exception):
        return keyring.get_password(_SERVICE, _host()) or ""
    return ""


def _host() -> str:
    """A token is kept under the host that accepted it, so that it is never offered to another."""
    return urlsplit(base_url()).netloc


def _file() -> Path:
    return platformdirs.user_config_path(_SERVICE, appauthor=False) / f"{quote(_host(), safe='')}.token"


def _for_owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
