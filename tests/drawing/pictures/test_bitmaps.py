import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps

from punchboard.core.findings import Fault
from punchboard.core.geometry import Box
from support.colours import BLUE, RED, WHITE
from support.pictures import INCH_SQUARE, ROW, album_of, halves, printed, saved

FLAG = halves("RGB", RED, BLUE)


def palette():
    image = halves("P", 0, 1)
    image.putpalette([*RED, *BLUE])
    return image


def red_and_blue_swapped():
    """sRGB's profile with its primaries exchanged, so that ignoring it is plain to see."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    return profile.replace("sRGB".encode("utf-16-be"), "swap".encode("utf-16-be"))


def png_claiming(width, height):
    data = saved(FLAG, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def refusal(tmp_path, data):
    with pytest.raises(Fault) as caught:
        album_of(tmp_path, a_png=data)[0].picture("a.png", ROW, INCH_SQUARE)
    return caught.value.finding


@pytest.mark.parametrize(
    ("make", "left", "right"),
    [
        *(
            (lambda kind=kind: saved(FLAG, kind), RED, BLUE)
            for kind in ("JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
        ),
        (lambda: saved(FLAG, "JPEG", progressive=True) + b"a phone's trailer", RED, BLUE),
        (lambda: saved(FLAG, "JPEG", keep_rgb=True), RED, BLUE),
        (lambda: saved(halves("CMYK", (0, 255, 255, 0), (255, 255, 0, 0)), "JPEG"), RED, BLUE),
        (lambda: saved(FLAG, "JPEG", icc_profile=red_and_blue_swapped()), BLUE, RED),
        (lambda: saved(FLAG, "PNG", icc_profile=b"damaged"), RED, BLUE),
        (lambda: saved(halves("RGBA", (*RED, 128), (*BLUE, 0)), "PNG"), (255, 127, 127), WHITE),
        (lambda: saved(halves("RGBA", (*RED, 255), (*BLUE, 0)), "WEBP"), RED, WHITE),
        (lambda: saved(FLAG, "PNG", transparency=BLUE), RED, WHITE),
        (lambda: saved(palette(), "PNG", transparency=1), RED, WHITE),
        (lambda: saved(palette(), "GIF", transparency=1), RED, WHITE),
        (lambda: saved(halves("LA", (0, 255), (0, 0)), "PNG"), (0, 0, 0), WHITE),
        (lambda: saved(halves("1", 0, 1), "PNG"), (0, 0, 0), WHITE),
        (lambda: saved(halves("I;16", 16448, 32896), "PNG"), (64,) * 3, (128,) * 3),
        (lambda: saved(halves("I;16", 16448, 0), "PNG", transparency=0), (64,) * 3, WHITE),
    ],
)
def test_each_kind_of_bitmap_prints_in_its_own_colours(tmp_path, make, left, right):
    album, findings = album_of(tmp_path, a_png=make())
    page = printed(album.picture("a.png", ROW, INCH_SQUARE))
    assert page.getpixel((25, 50)) + page.getpixel((75, 50)) == pytest.approx(left + right, abs=6)
    assert not findings


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_phone_photo_is_turned_upright(tmp_path, orientation, kind):
    photo = halves("RGB", RED, BLUE, (80, 40))
    photo.paste(WHITE, (0, 0, 40, 20))
    photo.getexif()[0x0112] = orientation
    album, _ = album_of(tmp_path, a_jpg=saved(photo, kind, exif=photo.getexif()))
    bitmap = album.picture("a.jpg", ROW, INCH_SQUARE).bitmap
    upright = ImageOps.exif_transpose(photo)
    assert bitmap.pixels == bitmap.image().size == upright.size
    for corner in ((5, 5), (upright.width - 5, 5)):
        assert bitmap.image().getpixel(corner) == pytest.approx(upright.getpixel(corner), abs=12)


def test_a_suitable_jpeg_is_passed_through_and_stored_once(tmp_path):
    data = saved(FLAG, "JPEG")
    album, _ = album_of(tmp_path, a_jpg=data, copy_jpg=data)
    bitmap = album.picture("a.jpg", ROW, INCH_SQUARE).bitmap
    assert bitmap.encoded().data == data
    assert album.picture("copy.jpg", ROW, INCH_SQUARE).bitmap is bitmap


def test_a_large_photo_keeps_300_dpi_at_its_largest_printed_size(tmp_path):
    album, _ = album_of(tmp_path, a_jpg=saved(FLAG.resize((3000, 1500)), "JPEG"))
    bitmap = album.picture("a.jpg", ROW, INCH_SQUARE).bitmap
    assert bitmap.encoded()[:4] == ("jpeg", "RGB", 300, 150)
    album.picture("a.jpg", ROW, INCH_SQUARE, "cover")
    album.picture("a.jpg", ROW, Box(0, 0, 5, 5))
    assert bitmap.image().size == (600, 300)
    album.dpi = 600
    album.picture("a.jpg", ROW, INCH_SQUARE, "cover")
    assert (bitmap.image().size, bitmap.pixels) == ((1200, 600), (3000, 1500))


@pytest.mark.parametrize(
    ("fit", "top", "beside"),
    [("contain", WHITE, WHITE), ("cover", RED, WHITE), ("stretch", RED, WHITE)],
)
def test_a_picture_stays_inside_its_box(tmp_path, fit, top, beside):
    album, _ = album_of(tmp_path, a_png=saved(halves("RGB", RED, BLUE, (400, 200)), "PNG"))
    page = printed(album.picture("a.png", ROW, Box(0, 0, 12.7, 12.7), fit))
    assert [page.getpixel(at) for at in ((10, 4), (40, 25), (55, 25))] == [top, BLUE, beside]


def test_a_coarse_picture_is_one_warning_that_names_the_item(tmp_path):
    album, findings = album_of(tmp_path, a_png=saved(FLAG, "PNG"))
    for subject, side in (("Imp", 25.4), ("Orc", 50.8), ("Elf", 60)):
        album.picture("a.png", ROW, Box(0, 0, side, side), subject=subject)
    [warning] = findings
    assert (warning.code, warning.place) == ("low-resolution", ROW)
    assert "100 dpi on Orc" in warning.message
    assert "600×600" in warning.hint


@pytest.mark.parametrize(
    ("make", "words"),
    [
        *(
            (lambda kind=kind: saved(FLAG, kind)[:-40], "cut short")
            for kind in ("JPEG", "PNG", "GIF", "BMP")
        ),
        (lambda: b"", "empty"),
        (lambda: b"<!DOCTYPE html><html><svg ></html>", "a web page"),
        (lambda: saved(FLAG, "EPS"), "EPS"),
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"),
    ],
)
def test_a_file_that_is_no_whole_picture_is_refused_when_it_is_placed(tmp_path, make, words):
    finding = refusal(tmp_path, make())
    assert (finding.code, finding.place) == ("bad-picture", ROW)
    assert words in finding.message


@pytest.mark.parametrize("side", [11_000, 100_000])
def test_a_pixel_bomb_is_refused(tmp_path, side):
    assert refusal(tmp_path, png_claiming(side, side)).code == "limit"


def test_a_picture_damaged_anywhere_prints_or_is_refused(tmp_path):
    chance = random.Random(3)
    files = [saved(Image.new("RGB", (9, 9)), kind) for kind in ("JPEG", "PNG", "GIF", "WEBP")]
    outcomes = set()
    for _ in range(200):
        data = bytearray(chance.choice(files))
        data[chance.randrange(len(data))] = chance.choice([0, 1, 7])
        try:
            album, _ = album_of(tmp_path, a_png=bytes(data))
            outcomes.add(album.picture("a.png", ROW, INCH_SQUARE).bitmap.encoded().format)
        except Fault as fault:
            outcomes.add(fault.finding.code)
    assert outcomes == {"jpeg", "raw", "bad-picture"}


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
@pytest.mark.parametrize("patch", [b"", bytes(2000), b"\xff\x02" * 1000])
def test_a_jpeg_that_is_damaged_in_the_middle_is_refused(tmp_path, mode, patch):
    noise = Image.frombytes("RGB", (200, 200), random.Random(1).randbytes(120_000))
    whole = saved(noise.convert(mode), "JPEG")
    album, _ = album_of(tmp_path, a_jpg=whole, b_jpg=whole[:5000] + patch + whole[12000:])
    album.picture("a.jpg", ROW, INCH_SQUARE)
    with pytest.raises(Fault, match="damaged"):
        album.picture("b.jpg", ROW, INCH_SQUARE)


def test_a_jpeg_that_is_truly_mid_grey_is_not_taken_for_a_damaged_one(tmp_path):
    album, _ = album_of(tmp_path, a_jpg=saved(Image.new("RGB", (200, 200), "#808080"), "JPEG"))
    assert printed(album.picture("a.jpg", ROW, INCH_SQUARE)).getpixel((50, 50)) == (128, 128, 128)
