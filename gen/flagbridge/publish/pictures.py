"""Photographs: found inside the campaign, resized, turned upright and stripped of metadata."""

import hashlib
import io
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import PIL
from PIL import ExifTags, Image, ImageOps

from flagbridge.problems import ProblemError, Span

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_PIXELS = 80_000_000
MOST_BYTES = 100 * 1024 * 1024
# The longest side, in pixels.
IN_PAGE, ENLARGED = 1000, 2000
CACHE = ".flagbridge-cache"
_RECIPE = f"1 {PIL.__version__}"


@dataclass(frozen=True)
class Picture:
    root: Path
    path: Path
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
        """For the page and for enlarging: one file serves both if the picture is small."""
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

    def _resized(self, side: int) -> bytes:
        try:
            with Image.open(self.path, formats=FORMATS) as original:
                original.draft(None, (side, side))
                mode = "RGBA" if self.lossless and original.has_transparency_data else "RGB"
                image = (
                    ImageOps.exif_transpose(original)
                    .convert(mode)
                    .resize(self.fitted(side), Image.Resampling.LANCZOS)
                )
        except (OSError, ValueError, SyntaxError) as error:
            message = f"{self.path.name} is damaged: {error}"
            raise ProblemError("bad-value", self.span, message, "copy or export the picture again") from None
        image.info = {}
        stream = io.BytesIO()
        if self.lossless:
            image.save(stream, "PNG")
        else:
            image.save(stream, "JPEG", quality=84, progressive=True)
        return stream.getvalue()


def open_picture(root: Path, path: Path, span: Span) -> Picture:
    """Reads only the header. Raises `ProblemError`."""
    too_large = ProblemError(
        "too-large",
        span,
        f"{path.name} is over 80 megapixels or 100 MB",
        "export a smaller copy of the picture",
    )
    try:
        if path.stat().st_size > MOST_BYTES:
            raise too_large
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            width, height = image.size
            if width * height > MOST_PIXELS:
                raise too_large
            if image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
                width, height = height, width
            lossless = image.format in ("PNG", "GIF") or image.has_transparency_data
        with path.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
    except Image.DecompressionBombError:
        raise too_large from None
    except ProblemError:
        raise
    except (OSError, ValueError, SyntaxError):
        # SVG is left out on purpose: it can carry script, and can pull in other files.
        message = f"{path.name} cannot be read as a JPEG, PNG, WebP or GIF picture"
        raise ProblemError("broken-link", span, message, "export it as a JPEG or PNG") from None
    return Picture(root, path, span, digest, (width, height), lossless)
