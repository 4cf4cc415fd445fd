import io
import json
import struct
import zlib

import pytest
from PIL import Image, PngImagePlugin

from refrega.formats.importing import pictures
from refrega.formats.importing.pictures import read_picture
from refrega.formats.importing.reader import read_file
from refrega.model.errors import MalformedError, TooMuchError
from tests.support.files import picture, said, uvtt


def opened(bitmap):
    return Image.open(io.BytesIO(bitmap.data))


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "P"), ("PNG", "RGBA"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P"), ("AVIF", "RGB")]
)
def test_colours_survive(kind, mode):
    red, _, blue = opened(read_picture(picture(kind=kind, mode=mode))).getpixel((10, 10))[:3]
    assert red > 200 > 50 > blue


def test_sixteen_bit_greys_are_scaled():
    saved = io.BytesIO()
    Image.new("I;16", (20, 20), 32_768).save(saved, "PNG")
    assert opened(read_picture(saved.getvalue())).getpixel((5, 5))[0] == pytest.approx(128, abs=3)


def test_exif_rotation_is_applied_and_metadata_dropped():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "where I live"})
    bitmap = read_picture(picture(kind="JPEG", exif=exif) + b"<script>")
    assert bitmap.size == bitmap.original_size == (80, 100)
    assert opened(bitmap).getpixel((70, 10))[0] > 200
    assert b"where I live" not in bitmap.data
    assert b"<script>" not in bitmap.data


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("exif", [b"Exif\0\0no tags at all", b"Exif\0\0II*\0\xff\xff\xff\x7f"])
def test_unreadable_exif_does_not_spoil_a_sound_picture(kind, exif):
    assert read_picture(picture(kind=kind, exif=exif)).size == (100, 80)


def test_a_picture_is_turned_although_another_tag_has_the_wrong_type():
    tags = struct.pack("<HHHIIHHI4sI", 2, 0x0112, 3, 1, 6, 0x011A, 2, 4, b"abc", 0)
    assert read_picture(picture(kind="JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0" + tags)).size == (80, 100)


def test_megabytes_of_xmp_do_not_spoil_a_sound_picture():
    info = PngImagePlugin.PngInfo()
    info.add_itxt("XML:com.adobe.xmp", "<history/>" * 300_000, zip=True)
    assert read_picture(picture(pnginfo=info)).size == (100, 80)


def test_a_large_picture_is_scaled_down_and_still_covers_its_squares(monkeypatch):
    monkeypatch.setattr(pictures, "MAP_PIXELS", 1_000)
    imported = read_file(uvtt())
    (data,) = imported.pictures.values()
    assert Image.open(io.BytesIO(data)).size == (35, 28)
    assert (imported.encounter.map.picture.width, imported.encounter.map.picture.height) == (10, 8)
    assert "scaled_down" in said(imported.warnings)


def test_a_portrait_is_a_small_square():
    assert opened(read_picture(picture((900, 600)), portrait=True)).size == (256, 256)


def test_too_many_pixels_are_refused_from_the_header_alone():
    header = b"IHDR" + struct.pack(">II", 20_000, 10_001) + picture()[24:29]
    with pytest.raises(TooMuchError, match="20000 × 10001"):
        read_picture(picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:])


@pytest.mark.parametrize(("data", "cause"), [(picture()[:70], "damaged"), (picture(kind="BMP"), "GIF or AVIF")])
def test_a_bad_picture_is_refused_with_the_cause(data, cause):
    with pytest.raises(MalformedError, match=cause):
        read_file(data, "map.png")


@pytest.mark.parametrize("name", ["crypt_30x20.jpg", "Crypt [30 X 20].png", "crypt-20x30.jpg", "crypt 20ppi.png"])
def test_the_size_in_squares_comes_from_the_name(name):
    imported = read_file(picture((600, 400)), name)
    assert (imported.encounter.map.width, imported.encounter.map.height, imported.needs) == (30, 20, None)


@pytest.mark.parametrize("name", ["crypt.png", "crypt_600x400.png", "crypt_10x10.png", "0x0.png"])
def test_without_a_believable_size_the_scale_is_asked_for(name):
    imported = read_file(picture((600, 400)), name)
    assert (imported.needs, list(said(imported.warnings))) == ("scale", ["guessed_scale"])


def test_an_export_from_another_machine_asks_for_its_picture():
    ground = {"width": 30, "height": 20, "picture": {"hash": "a" * 64, "x": 1, "width": 29, "height": 20}}
    file = {"map": ground, "models": [{"id": "ana", "at": [1, 1], "portrait": "b" * 64}]}
    imported = read_file(json.dumps(file).encode())
    assert imported.lacking(lambda _: True) is imported
    bare = imported.lacking(lambda _: False)
    assert (bare.needs, bare.encounter.map.picture, bare.encounter.map.missing_picture.x) == ("picture", None, 1)
    assert (bare.encounter.models["ana"].portrait, list(said(bare.warnings))) == (None, ["no_picture"])
