"""The file that says where `publish` sends a campaign's site."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from flagbridge.problems import ProblemError
from flagbridge.source import files, tree
from flagbridge.source.tree import Pairs, Scalar
from flagbridge.source.writing import inline

FILE = "publish.yaml"
ACCOUNT = re.compile("[0-9a-f]{32}")
# A Worker's name and an account's subdomain are each one part of a host name.
NAME = re.compile("[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")
_FORMS = {"account": ACCOUNT, "worker": NAME, "tag": re.compile("flagbridge-[0-9a-f]+")}
_HEADING = """\
# Where `flagbridge publish` sends the site, at Cloudflare. It holds no password: commit it.
# If you copy this folder to start another campaign, leave this file out, or the two will share one site.
"""


class Destination(NamedTuple):
    account: str
    worker: str
    # It is put on the Worker too, and so tells the one that this campaign made from any other.
    tag: str


def read(root: Path) -> Destination | None:
    """None if the campaign has not been published. Raises `ProblemError`."""
    if not os.path.lexists(root / FILE):
        return None
    node = tree.parse(files.read(root, FILE), FILE)
    hint = "restore the file from git, or delete it and publish again"
    values = {}
    for key, form in _FORMS.items():
        value = node.get(key) if isinstance(node, Pairs) else None
        if value is None:
            raise ProblemError("missing-key", node.span, f"`{key}` is missing", hint)
        if not (isinstance(value, Scalar) and form.fullmatch(value.text)):
            raise ProblemError("bad-value", value.span, f"`{key}` is not as `publish` writes it", hint)
        values[key] = value.text
    return Destination(**values)


def text(destination: Destination) -> str:
    return _HEADING + "".join(f"{key}: {inline(value)}\n" for key, value in destination._asdict().items())
