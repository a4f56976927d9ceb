"""Packs the running copy of Flagbridge as a wheel. It needs no checkout, no pip and no network."""

import base64
import csv
import hashlib
import io
from importlib.metadata import Distribution
from pathlib import Path

import flagbridge
from flagbridge.publish.output.zip_file import zipped
from flagbridge.publish.theme.built_in import THEME

_ABOUT = "Wheel-Version: 1.0\nGenerator: flagbridge\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel(installed: Distribution) -> tuple[str, bytes]:
    """Its file name and its bytes. Raises `OSError`."""
    stem = f"flagbridge-{installed.version}"
    files = _files(Path(flagbridge.__file__).parent, "flagbridge") | _files(
        THEME, "flagbridge/themes/default"
    )
    for name in ("METADATA", "entry_points.txt"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = _ABOUT.encode()
    record = io.StringIO()
    rows = [(path, f"sha256={_digest(data)}", len(data)) for path, data in sorted(files.items())]
    csv.writer(record, lineterminator="\n").writerows([*rows, (f"{stem}.dist-info/RECORD", "", "")])
    files[f"{stem}.dist-info/RECORD"] = record.getvalue().encode()
    return f"{stem}-py3-none-any.whl", zipped(files)


def _files(folder: Path, prefix: str) -> dict[str, bytes]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    wanted = (path for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts))
    return {f"{prefix}/{path.as_posix()}": (folder / path).read_bytes() for path in wanted}


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
