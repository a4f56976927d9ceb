"""Files as one zip file, such as a site for the GM to send to a player."""

import io
import posixpath
import zipfile
from collections.abc import Mapping


def zipped(files: Mapping[str, bytes], folder: str = "") -> bytes:
    """Zips the files under `folder`. All are dated 1980, so that the same site gives the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(posixpath.join(folder, path))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED)
    return stream.getvalue()
