"""Photographs: checked, given their addresses, and kept in a cache once resized."""

import base64
import hashlib
import io
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from flagbridge.problems import ProblemError, Span
from flagbridge.publish.media import pixels
from flagbridge.publish.media.attachments import read_attachment

MOST_PIXELS = 80_000_000
# The longest side, in pixels.
IN_PAGE, ENLARGED = 1000, 2000
CACHE = ".flagbridge-cache"
_RECIPE = f"2 {pixels.VERSIONS}"


@dataclass(frozen=True)
class Picture:
    root: Path
    # Its file, or its bytes if it was pasted into the prose.
    source: Path | bytes
    span: Span
    digest: str
    size: tuple[int, int]
    # Drawings stay lossless.
    lossless: bool

    def address(self, side: int) -> str:
        return f"photos/{self.digest[:16]}-{side}.{'png' if self.lossless else 'jpg'}"

    def fitted(self, side: int) -> tuple[int, int]:
        scale = min(1, side / max(self.size))
        return max(1, round(self.size[0] * scale)), max(1, round(self.size[1] * scale))

    @property
    def sides(self) -> tuple[int, int]:
        """The longest side of the copy for the page, and of that for enlarging. A small picture has one."""
        return IN_PAGE, ENLARGED if max(self.size) > IN_PAGE else IN_PAGE

    def published(self, side: int) -> bytes:
        key = hashlib.sha256(f"{self.digest} {side} {_RECIPE}".encode()).hexdigest()
        folder = self.root / CACHE
        usable = not (folder.is_symlink() or (folder / key).is_symlink())
        # An entry carries its own checksum, so a torn or edited one is simply made again.
        with suppress(OSError):
            entry = (folder / key).read_bytes() if usable else b""
            if entry[:32] == hashlib.sha256(key.encode() + entry[32:]).digest():
                return entry[32:]
        data = self._resized(side)
        with suppress(OSError):
            if usable:
                folder.mkdir(exist_ok=True)
                (folder / key).write_bytes(hashlib.sha256(key.encode() + data).digest() + data)
                with (folder / ".gitignore").open("x") as ignore:
                    ignore.write("*\n")
        return data

    def decoded(self, side: int) -> Image.Image:
        """The pixels, fitted to that longest side. Raises `ProblemError` if the file is damaged."""
        try:
            with pixels.opened(_read(self.source, self.span)) as original:
                return pixels.resized(original, self.fitted(side))
        except pixels.FAULTS as error:
            message = f"{_name(self.source)} is damaged: {str(error).strip()}"
            raise ProblemError("bad-value", self.span, message, "copy or export the picture again") from None

    def _resized(self, side: int) -> bytes:
        image = self.decoded(side)
        stream = io.BytesIO()
        if self.lossless:
            image.save(stream, "PNG")
        else:
            image.save(stream, "JPEG", quality=84, progressive=True)
        return stream.getvalue()


def _name(source: Path | bytes) -> str:
    return source.name if isinstance(source, Path) else "this pasted picture"


def _read(source: Path | bytes, span: Span) -> bytes:
    return read_attachment(source, span) if isinstance(source, Path) else source


def pasted_bytes(url: str) -> bytes:
    """The bytes of a picture in a `data:` address, or none if it is garbled."""
    with suppress(ValueError):
        # Editors may leave out the padding, and too much does no harm.
        return base64.b64decode(url.partition(";base64,")[2].rstrip("=") + "==")
    return b""


def open_picture(root: Path, source: Path | bytes, span: Span) -> Picture:
    """Checks a picture, decoding a photograph only if it seems to be cut short. Raises `ProblemError`."""
    data, name = _read(source, span), _name(source)
    try:
        with pixels.opened(data) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            size, whole = pixels.upright_size(image), pixels.looks_whole(image, data)
            lossless = image.format in ("PNG", "GIF") or image.has_transparency_data
    except Image.DecompressionBombError:
        hint = "export a smaller copy of the picture"
        raise ProblemError("too-large", span, f"{name} is over 80 megapixels", hint) from None
    except pixels.FAULTS:
        message = f"{name} is damaged, or is not a JPEG, PNG, HEIC, WebP or GIF picture"
        hint = "export it as a JPEG or PNG, or as a PDF if it is a document"
        raise ProblemError("broken-link", span, message, hint) from None
    picture = Picture(root, source, span, hashlib.sha256(data).hexdigest(), size, lossless)
    if not whole:
        picture.decoded(IN_PAGE)
    return picture
