"""Decoding a picture into what every browser shows alike: upright, 8 bits a channel, and in sRGB."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import PIL
import pillow_heif
from PIL import ExifTags, Image, ImageCms

pillow_heif.register_heif_opener()

VERSIONS = f"{PIL.__version__} {pillow_heif.__version__}"
# What the decoders raise for a file that they cannot read.
FAULTS = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)
# SVG is left out on purpose: it can carry script, and can pull in other files.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
# By EXIF orientation. Pillow's `exif_transpose` also rewrites the EXIF, and fails on many a camera's.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_MODE_OF_PROFILE = {"GRAY": "L", "CMYK": "CMYK"}


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
        yield image


def _orientation(image: Image.Image) -> int:
    if image.format == "PNG":
        # Its EXIF may follow its pixels, and a fault in those must not pass for one in the EXIF.
        image.load()
    with suppress(SyntaxError, ValueError, TypeError, struct.error):
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def upright_size(image: Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if _orientation(image) in _SIDEWAYS else image.size


def looks_whole(image: Image.Image, data: bytes) -> bool:
    """Whether the file ends as its format should. Pillow can tell only by decoding it, which is slow."""
    match image.format:
        case "JPEG" | "MPO":
            start_of_scan, end_of_image = b"\xff\xda", b"\xff\xd9"
            # A phone may put more after the picture, such as a short film.
            return data.endswith(end_of_image) or data.rfind(end_of_image) > data.rfind(start_of_scan)
        case "HEIF":
            return _end_of_boxes(data) == len(data)
        case "GIF":
            return data.endswith(b"\0;")
    # A PNG or a WebP that is cut short has failed already.
    return True


def _end_of_boxes(data: bytes) -> int:
    """Where a HEIF file should end. Each box starts with its length, or with 1 if a longer number follows."""
    end = 0
    while end < len(data) and (length := int.from_bytes(data[end : end + 4])):
        end += max(8, int.from_bytes(data[end + 8 : end + 16]) if length == 1 else length)
    return end


def resized(original: Image.Image, size: tuple[int, int]) -> Image.Image:
    """The picture, upright, at that size and with no metadata."""
    turn, profile = _TURNS.get(_orientation(original)), original.info.get("icc_profile")
    original.draft(None, (max(size), max(size)))
    image = _in_eight_bits(original)
    if image.mode != "CMYK":
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if turn is not None:
        image = image.transpose(turn)
    image = image.resize(size, Image.Resampling.LANCZOS)
    result = _in_srgb(image, profile)
    if image.mode == "RGBA":
        result.putalpha(image.getchannel("A"))
    result.info = {}
    return result


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Scales 16-bit greys down to 8 bits. Pillow would clip them."""
    if not image.mode.startswith("I"):
        return image
    grey = image.convert("I").point(lambda value: value / 257 + 0.5).convert("L")
    if "transparency" in image.info:
        grey.info["transparency"] = round(image.info["transparency"] / 257)
    return grey


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Converts the colours to sRGB. A profile that cannot be used is ignored, as a browser would."""
    with suppress(ImageCms.PyCMSError, OSError):
        if profile:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            colours = image.convert(_MODE_OF_PROFILE.get(source.profile.xcolor_space.strip(), "RGB"))
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(source, srgb, colours.mode, "RGB").apply(colours)
    return image.convert("RGB")
