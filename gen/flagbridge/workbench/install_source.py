"""Where a new campaign installs Flagbridge from. The bare name would ask PyPI, where it is not ours."""

import json
import re
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

from flagbridge.workbench import CannotDo
from flagbridge.workbench.own_wheel import own_wheel

_SCHEMES = re.compile(r"(git\+)?(https?|file)|git\+ssh")
_REPOSITORY = re.compile(r"https://(github\.com/[^/]+/[^/]+/?|.+\.git(@.+)?)")
_PLAIN_PATH = re.compile(r"[\w./+-]+")
_MEND = "put its git URL there, or the path of a wheel that you commit with the campaign"


class InstallSource(NamedTuple):
    """Where to install from. `requirement` is a line for requirements.txt, or empty if none is known."""

    requirement: str
    warnings: tuple[str, ...] = ()
    # A wheel to write at the path in `requirement`.
    wheel: bytes = b""


def of_this_copy() -> InstallSource:
    """Where this copy came from, if GitHub can reach that. Otherwise the copy itself, as a wheel."""
    try:
        installed = metadata.distribution("flagbridge")
    except metadata.PackageNotFoundError:
        warning = f"this copy is not installed, so requirements.txt names no source: {_MEND}"
        return InstallSource("", (warning,))
    origin = _recorded(installed)
    # Each warning is of a reason why GitHub could not install from there.
    if origin and not origin.warnings:
        return origin
    try:
        name, wheel = own_wheel(installed)
    except OSError as error:
        raise CannotDo(f"cannot read {error.filename}, to make a wheel: {error.strerror}") from None
    return InstallSource(f"./vendor/{name}", wheel=wheel)


def _recorded(installed: metadata.Distribution) -> InstallSource | None:
    """Reads the record that installers keep of a direct URL (PEP 610)."""
    record = json.loads(installed.read_text("direct_url.json") or "{}")
    if "url" not in record:
        return None
    # A query may hold a token, and this line will be committed.
    url = urlsplit(record["url"])._replace(query="", fragment="").geturl()
    if vcs := record.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    if folder := record.get("subdirectory"):
        url += f"#subdirectory={folder}"
    return _from_url(url)


def as_given(source: str, campaign: Path) -> InstallSource:
    source = re.sub(r"^flagbridge\s*@\s*", "", source.strip())
    try:
        if _SCHEMES.fullmatch(urlsplit(source).scheme) and "://" in source:
            return _from_url(f"git+{source}" if _REPOSITORY.fullmatch(source) else source)
        path = Path(source).resolve()
        found = bool(source) and (path.is_file() or (path / "pyproject.toml").is_file())
    except (ValueError, OSError):
        found = False
    if not found:
        raise CannotDo(
            "--source takes a URL such as git+https://HOST/OWNER/flagbridge.git, or the path of a wheel or "
            "a checkout. A bare name will not do: Flagbridge is not on PyPI"
        )
    if path.parent.is_relative_to(campaign.resolve()):
        inside = path.relative_to(campaign.resolve()).as_posix()
        if _PLAIN_PATH.fullmatch(inside):
            return InstallSource(f"./{inside}")
    return _from_url(path.as_uri())


def _from_url(url: str) -> InstallSource:
    parts, warnings = urlsplit(url), []
    if parts.scheme == "file":
        # Committed with the campaign, it installs anywhere.
        wheel = Path(url2pathname(parts.path))
        if wheel.suffix == ".whl" and _PLAIN_PATH.fullmatch(wheel.name) and wheel.is_file():
            try:
                return InstallSource(f"./vendor/{wheel.name}", wheel=wheel.read_bytes())
            except OSError as error:
                raise CannotDo(f"cannot read {wheel}: {error.strerror}") from None
    login, _, host = parts.netloc.rpartition("@")
    if login and (login, parts.scheme) != ("git", "git+ssh"):
        url = url.replace(parts.netloc, host, 1)
        warnings.append("the login was left out of the URL in requirements.txt, since that file is committed")
    if parts.scheme.endswith("file"):
        warnings.append(
            "requirements.txt installs Flagbridge from a path on this computer, which GitHub cannot reach. "
            f"`make` works here, but before you publish, {_MEND}"
        )
    elif parts.scheme.endswith("ssh"):
        warnings.append("requirements.txt has an SSH URL, and GitHub's workflow has no key: use an https one")
    # The pip that comes with Python 3.11 refuses a name before a git URL that has no host.
    name = "" if parts.scheme == "git+file" else "flagbridge @ "
    return InstallSource(name + quote(url, safe="/:@#=&?%+~[]!,"), tuple(warnings))
