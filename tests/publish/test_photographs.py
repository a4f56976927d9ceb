"""Photographs as phones, scanners and bad connections leave them."""

import io
import random
import struct
import urllib.request

import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile
from sites import mentions, photograph, serving, site_of
from writeups import PAGE, WRITEUP, photos, problems, with_writeup

from flagbridge.problems import Span
from flagbridge.publish.media.pictures import IN_PAGE, open_picture
from support import flagbridge

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def published(tmp_path, data):
    return Image.open(io.BytesIO(open_picture(tmp_path, data, Span("")).published(IN_PAGE)))


def near(colour):
    return pytest.approx(colour, abs=4)


def red_beside_blue():
    image = Image.new("RGB", (128, 64), BLUE)
    image.paste(RED, (0, 0, 64, 64))
    return image


def is_red_above_blue(image):
    return (image.size, image.getpixel((32, 20)), image.getpixel((32, 100))) == (
        (64, 128),
        near(RED),
        near(BLUE),
    )


def display_p3():
    """sRGB's profile, with the primaries of Display P3 as adapted to D50."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(part * 65536) for part in xyz))
    return bytes(profile)


def test_an_iphones_heic_is_published_upright_and_without_metadata(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "12 Acacia Avenue"
    heic = saved(red_beside_blue(), "HEIF", exif=exif.tobytes(), quality=95)
    files = site_of(with_writeup(tmp_path, "![a](IMG_1.HEIC)", {"content/IMG_1.HEIC": heic}))
    (photo,) = photos(files)
    assert (photo.format, is_red_above_blue(photo), mentions(files, "Acacia")) == ("JPEG", True, [])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_colours_are_converted_to_srgb(tmp_path, kind):
    data = photograph((64, 64), (210, 51, 45), kind, icc_profile=display_p3(), quality=100)
    photo = published(tmp_path, data)
    assert photo.getpixel((9, 9)) == near((230, 20, 30))
    assert "icc_profile" not in photo.info


def test_converting_colours_keeps_transparency(tmp_path):
    data = saved(Image.new("RGBA", (9, 9), (210, 51, 45, 128)), "PNG", icc_profile=display_p3())
    assert published(tmp_path, data).getpixel((4, 4)) == near((230, 20, 30, 128))


@pytest.mark.parametrize(
    ("mode", "profile"), [("RGB", b"nonsense"), ("CMYK", None), ("L", display_p3())], ids=[1, 2, 3]
)
def test_a_grey_stays_grey_whatever_its_profile(tmp_path, mode, profile):
    data = saved(Image.new("RGB", (9, 9), (64, 64, 64)).convert(mode), "JPEG", icc_profile=profile)
    assert published(tmp_path, data).getpixel((4, 4)) == near((64, 64, 64))


@pytest.mark.parametrize(
    ("value", "options", "shown"),
    [
        (16448, {}, (64, 64, 64)),
        (65535, {}, (255, 255, 255)),
        (16448, {"transparency": 16448}, (64, 64, 64, 0)),
    ],
)
def test_sixteen_bit_grey_is_scaled(tmp_path, value, options, shown):
    data = saved(Image.new("I;16", (9, 9), value), "PNG", **options)
    assert published(tmp_path, data).getpixel((4, 4)) == shown


def exif_of(second_entry, rest=b""):
    """Orientation 6 and one more entry. `rest` starts at offset 38."""
    orientation = struct.pack("<HHII", 0x112, 3, 1, 6)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + second_entry + bytes(4) + rest


ODD_EXIF = {
    "resolution as text": exif_of(struct.pack("<HHI4s", 0x11A, 2, 3, b"72")),
    "GPS of 0/0": exif_of(
        struct.pack("<HHII", 0x8825, 4, 1, 38), struct.pack("<HHHIII", 1, 2, 5, 3, 56, 0) + bytes(24)
    ),
    "GPS beyond the end": exif_of(struct.pack("<HHII", 0x8825, 4, 1, 9999)),
}


@pytest.mark.parametrize("oddity", ODD_EXIF)
def test_odd_exif_still_gives_an_upright_picture(tmp_path, oddity):
    assert is_red_above_blue(published(tmp_path, saved(red_beside_blue(), "JPEG", exif=ODD_EXIF[oddity])))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_exif_that_cannot_be_read_is_ignored(tmp_path, kind):
    assert published(tmp_path, saved(red_beside_blue(), kind, exif=b"Exif\0\0nonsense")).size == (128, 64)


def noise(kind, **options):
    return saved(Image.frombytes("RGB", (128, 128), random.Random(1).randbytes(3 * 128**2)), kind, **options)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("JPEG", {}),
        ("JPEG", {"progressive": True}),
        # A camera keeps a whole small JPEG inside the large one's header.
        ("JPEG", {"comment": photograph((8, 8))}),
        *((kind, {}) for kind in ("PNG", "GIF", "WEBP", "HEIF")),
    ],
)
def test_check_and_build_agree_on_a_picture_cut_short(tmp_path, kind, options):
    whole = noise(kind, **options)
    root = with_writeup(tmp_path, "Look:\n![a](a.jpg)", {"content/a.jpg": whole[: len(whole) // 2]})
    check, build = flagbridge("check", root), flagbridge("build", root)
    assert (check.exit_code, check.stderr) == (build.exit_code, build.stderr)
    assert "a.jpg is damaged" in check.stderr
    assert f"{WRITEUP}:2:6" in check.stderr


def test_the_preview_names_the_line_of_a_jpeg_cut_short(tmp_path):
    root = with_writeup(tmp_path, "Look:\n![a](a.jpg)", {"content/a.jpg": photograph()[:2000]})
    assert problems(root) == [("error", "bad-value", WRITEUP, 2)]
    with serving(root) as port, urllib.request.urlopen(f"http://127.0.0.1:{port}/{PAGE}") as answer:
        assert f"{WRITEUP}:2:6" in answer.read().decode()


def test_check_decodes_no_whole_photograph(tmp_path, monkeypatch):
    # A phone may put a short film after the picture.
    pictures = {"content/a.jpg": noise("JPEG") + b"film", "content/b.heic": noise("HEIF")}
    root = with_writeup(tmp_path, "![a](a.jpg) ![b](b.heic)", pictures)
    monkeypatch.delattr(ImageFile.ImageFile, "load_prepare")
    assert problems(root) == []
