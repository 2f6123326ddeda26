"""A family's pictures: from the files that people save, to paper and the screen's file."""

import base64
import re
import sys

import numpy as np
import pillow_heif
import pypdfium2
import pytest
from PIL import ExifTags, Image, ImageDraw, PngImagePlugin

from leafring_host import screen_pictures
from leafring_host.drawing import noto
from leafring_host.drawing.pictures import ADDRESS, own_pictures
from leafring_host.errors import UserError
from leafring_host.own_folder import OwnFolder, pictures, words
from leafring_host.own_folder.use import in_use
from leafring_host.screen_pictures.photos import one_bit
from support.own_folders import GAME, RENAMING, SECRET, folder_with, has_magenta, phone_photo, saved
from support.program import leafring

PHOTO = phone_photo()
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="3cm" height="2cm" viewBox="0 0 3 2">{}</svg>'
DISC = '<circle cx="1" cy="1" r="1" fill="#f0f"/>'


def nested(depth):
    return SVG.format("<g>" * depth + DISC + "</g>" * depth)


def noise():
    return Image.fromarray(np.random.default_rng(1).integers(0, 256, (240, 320, 3), np.uint8))


def is_upright(picture):
    top, bottom = picture.crop((60, 20, 200, 100)), picture.crop((0, 170, 256, 256))
    return has_magenta(top) and not has_magenta(bottom)


@pytest.fixture
def taken(tmp_path):
    def take(files):
        own = OwnFolder.at(folder_with(tmp_path, files))
        with in_use(own):
            words.translations(own)
            return dict(own_pictures)

    return take


def test_a_large_photo_that_is_stored_on_its_side_is_upright(taken):
    snail = taken({"pictures/snail.jpg": phone_photo((3024, 4032))})["snail"]

    assert is_upright(snail)
    assert list(snail.info) == [ADDRESS]


def on_its_side(kind, **tags):
    upright = Image.new("RGB", (60, 80))
    upright.paste("magenta", (0, 0, 60, 40))
    exif = Image.Exif()
    exif.update({ExifTags.Base[name]: tags[name] for name in tags} | {ExifTags.Base.Orientation: 6})
    return saved(upright.rotate(90, expand=True), kind, exif=exif.tobytes())


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "AVIF", "TIFF", "HEIF"])
def test_a_photo_of_any_format_is_upright(taken, kind):
    pillow_heif.register_heif_opener()
    assert is_upright(taken({f"pictures/snail.{kind}": on_its_side(kind)})["snail"])


def test_without_its_extra_a_heic_photo_gets_the_command_that_installs_it(taken, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(UserError, match=r"snail.heic is a HEIC.*\n.* pip install .*pillow-heif"):
        taken({"pictures/snail.heic": HEIC})


def test_a_photo_whose_resolution_is_written_as_text_is_upright(taken):
    make_as_text, resolution_as_text = b"\x01\x0f\0\2", b"\x01\x1a\0\2"
    photo = on_its_side("JPEG", Make="72").replace(make_as_text, resolution_as_text)
    assert resolution_as_text in photo
    assert is_upright(taken({"pictures/snail.jpg": photo})["snail"])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_tags_that_are_nonsense_do_no_harm(taken, kind, recwarn):
    for tags in (b"Exif\0\0nonsense", b"Exif\0\0MM\0*\0\0\0\x08\xff\xff\1"):
        photo = saved(Image.new("RGB", (40, 30), "magenta"), kind, exif=tags)
        assert has_magenta(taken({"pictures/snail.jpg": photo})["snail"])
    assert not recwarn.list


@pytest.mark.parametrize(
    ("progressive", "sequel"),
    [(False, b""), (True, b""), (False, b"\0\0\0\x18ftypmp42" + noise().tobytes())],
    ids=["plain", "progressive", "with a video after it"],
)
def test_a_panorama_without_its_end_marker_is_the_same_picture(taken, progressive, sequel):
    photo = saved(noise(), "JPEG", progressive=progressive)
    unmarked = photo.removesuffix(b"\xff\xd9") + sequel
    assert taken({"pictures/snail.jpg": unmarked}) == taken({"pictures/snail.jpg": photo})


def test_a_png_with_an_editors_long_history_is_read(taken):
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<rdf:li>an edit</rdf:li>" * 60_000, zip=True)
    picture = saved(Image.new("RGB", (9, 9), "magenta"), "PNG", pnginfo=notes)
    assert has_magenta(taken({"pictures/snail.png": picture})["snail"])


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("Pictures/SNAIL.JPEG", "snail"),
        ("pictures/Water_Lily.jpg.JPG", "water lily"),
        ("pictures/holiday/frog.png", "frog"),
        ("pictures/raspberry.jpg", "raspberry"),
    ],
)
def test_a_file_is_found_however_it_is_named_and_litter_is_passed_over(taken, file, name):
    litter = [".DS_Store", "._snail.jpg", "Thumbs.db", "snail.AAE", "README.txt"]
    files = {f"{file.partition('/')[0]}/{each}": "litter" for each in litter}
    assert list(taken(files | {file: PHOTO})) == [name]


@pytest.mark.parametrize(
    "content",
    [
        saved(Image.new("CMYK", (40, 30), (0, 255, 0, 0)), "JPEG"),
        saved(Image.new("RGB", (3, 900), "magenta").convert("P"), "PNG"),
        SVG.format(DISC).encode("utf-16"),
        b"\n" + SVG.format(DISC).encode(),
        saved(Image.new("RGB", (40, 30), "magenta"), "GIF", comment="<svg"),
        saved(Image.new("RGB", (40, 30), "magenta"), "BMP"),
        nested(600),
        SVG.format(DISC.replace("#f0f", "rgba(100%, 0%, 100%, 1.0)")),
        SVG.format(f"<style>a {{font: var(--f); background-color: var(--b)}}</style>{DISC}"),
    ],
    ids=["CMYK", "palette", "UTF-16", "blank line", "GIF", "BMP", "deep", "rgba", "other CSS"],
)
def test_odd_but_sound_files_show_their_colours(taken, content):
    assert has_magenta(taken({"pictures/snail.png": content})["snail"])


@pytest.mark.parametrize("colour", ["var(--c)", "oklch(.6 .25 29)", "rgb(255 0 0 / 50%)"])
@pytest.mark.parametrize(
    "shape",
    [
        '<circle r="1" fill="COLOUR"/>',
        '<circle r="1" style="--c: red; stroke: COLOUR"/>',
        '<style>circle {fill:COLOUR}</style><circle r="1"/>',
    ],
)
def test_a_colour_that_would_come_out_black_is_named(taken, shape, colour):
    with pytest.raises(UserError, match=re.escape(f"snail.svg has the colour {colour}, which")):
        taken({"pictures/snail.svg": SVG.format(shape.replace("COLOUR", colour))})


@pytest.mark.parametrize("shadow", [0, 30])
@pytest.mark.parametrize("crayon", [(255, 222, 222), (255, 255, 215)], ids=["pink", "yellow"])
def test_a_drawing_in_pale_crayon_is_whole_and_fills_its_picture(taken, crayon, shadow):
    sheet = Image.new("RGB", (900, 1000), "white")
    pen = ImageDraw.Draw(sheet)
    pen.ellipse((100, 500, 500, 900), outline=crayon, width=14)
    pen.ellipse((290, 690, 310, 710), "black")
    grain = np.random.default_rng(1).uniform(0, shadow / 3, (1000, 900, 3))
    photo = np.asarray(sheet) - np.linspace(0, shadow, 900)[:, None] - grain
    photo = saved(Image.fromarray(photo.clip(0).astype(np.uint8)), "PNG")

    row = np.asarray(taken({"pictures/snail.png": photo})["snail"], int)[128]

    coloured = np.flatnonzero(row[:, 0] - row[:, 2] > 20)
    assert (coloured[0], coloured[-1]) == pytest.approx((30, 226), abs=4)


@pytest.mark.parametrize(("mode", "kind"), [("I;16", "PNG"), ("I;16B", "TIFF")])
def test_sixteen_bits_of_grey_stay_grey(taken, mode, kind):
    scan = saved(Image.new(mode, (40, 40), 100 * 257), kind)
    assert taken({"pictures/snail.png": scan})["snail"].getpixel((128, 128)) == (100, 100, 100, 255)


@pytest.mark.parametrize("paper", [(220, 216, 205, 255), (0, 0, 0, 0)])
def test_a_black_drawing_in_a_corner_of_its_sheet_fills_the_screens_picture(taken, paper):
    sheet = Image.new("RGBA", (900, 1200), paper)
    ImageDraw.Draw(sheet).rectangle((80, 850, 380, 1150), outline="black", width=8)

    dots = one_bit(taken({"pictures/snail.png": saved(sheet, "PNG")})["snail"], 48)

    across = "".join(".#"[bool(dots.getpixel((x, 24)))] for x in range(48))
    assert re.fullmatch(r"#{3,}\.{1,3}#{30,}\.{1,3}#{3,}", across)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"pictures/snail.HEIC": HEIC}, "snail.HEIC is damaged"),
        ({"pictures/snail.jpg": HEIC}, "snail.jpg is damaged"),
        ({"pictures/snail.mov": b"\0\0\0\x14ftypqt  "}, "snail.mov is no picture"),
        ({"pictures/snail.jpg": PHOTO[:100]}, "snail.jpg is damaged"),
        ({"pictures/snail.jpg": PHOTO[:-999] + noise().tobytes()}, "snail.jpg is damaged"),
        ({"pictures/snail.webp": saved(noise(), "WEBP")[:999]}, "snail.webp is damaged"),
        ({"pictures/snail.avif": saved(noise(), "AVIF")[:999]}, "snail.avif is damaged"),
        ({"pictures/snail.svg": nested(1200)}, "snail.svg has too many groups"),
        ({"pictures/snail.jpg": PHOTO[: len(PHOTO) // 2]}, "snail.jpg is damaged"),
        ({"pictures/snail.jpg": b""}, "snail.jpg is empty"),
        ({"pictures/snail.pdf": b"%PDF-1.4"}, "snail.pdf is no picture"),
        ({"pictures/snail.svg": SVG[:-8]}, "snail.svg is a damaged SVG"),
        ({"pictures/snail.svg": SVG.format("")}, "snail.svg shows nothing"),
        ({"pictures/snail.svg": SVG.format('<image href="a.png"/>')}, "snail.svg links to"),
        ({"pictures/snale.jpg": PHOTO}, "snale.jpg: no game shows .* Did you mean .*'snail'"),
        ({"pictures/trombone.jpg": PHOTO}, "trombone.jpg: no game shows"),
        ({"pictures/snail.jpg": PHOTO, "pictures/Snail.png": PHOTO}, "the same picture"),
        ({"picture/snail.jpg": PHOTO}, "picture is not read. Name it pictures"),
        ({"snail.jpg": PHOTO}, "has none of"),
        ({"games/a.py": GAME.replace("polar bear", "polar beer")}, "a.py, line 8: .*'polar-bear'"),
        ({"games/a.py": GAME.replace("trombone", "trombon")}, "a.py, line 4: .*'trombone'"),
        ({"games/a.py.txt": GAME}, "a.py.txt is not read"),
        ({"words/en.po": RENAMING.replace("snail", "snale")}, "en.po, line 3: .*'snail'"),
        ({"words/en.po": RENAMING + '\nmsgid "frog"\nmsgstr "cat"'}, "en.po, line 6: .*msgctxt"),
        (
            {"words/en.po": RENAMING.replace("teddy", "teddy" * 8), "pictures/snail.jpg": PHOTO},
            "en.po, line 3: .*too wide",
        ),
    ],
)
def test_what_cannot_be_used_is_named_with_the_reason(taken, files, words):
    with pytest.raises(UserError, match=words):
        taken(files)
    assert own_pictures == {}


def test_a_heic_beside_its_jpeg_is_told_of_and_does_no_harm(taken, capsys):
    pillow_heif.register_heif_opener()
    photos = {"pictures/snail.heic": on_its_side("HEIF"), "pictures/snail.jpg": PHOTO}
    assert list(taken(photos)) == ["snail"]
    assert re.search(r"Took .*snail.jpg, and not .*snail.heic", capsys.readouterr().err)


def test_a_game_may_name_a_picture_that_only_the_folder_has(taken):
    game = GAME.replace("polar bear", "gro\xdfm\xfctterchen")
    as_a_mac_names_it = "pictures/Gro\xdfmu\u0308tterchen.jpg"
    assert list(taken({"games/a.py": game, as_a_mac_names_it: PHOTO})) == ["gro\xdfm\xfctterchen"]


def album(names):
    """A folder whose game knows all these pictures."""
    dot = saved(Image.new("RGB", (1, 1), "magenta"), "PNG")
    game = GAME.replace("trombone", "snail").replace("polar bear", "frog")
    return {"games/a.py": f"{game}\nNAMES = {names}\n"} | {f"pictures/{n}.png": dot for n in names}


def test_more_pictures_than_a_board_takes_are_refused_with_the_limit(taken):
    emoji = [name for name in noto.names() if name.isalpha()][:400]
    with pytest.raises(UserError, match=r"has 3\d\d pictures.* up to 300 pictures"):
        taken({"games/a.py": f"{GAME}\nNAMES = {emoji}\n"})


def test_names_that_are_too_long_for_a_board_are_refused_with_the_limit(taken):
    with pytest.raises(UserError, match=r"20 pictures, whose names take 4,060 bytes.* 3,000 bytes"):
        taken(album([f"{'ö' * 100}{number:02}" for number in range(20)]))


def test_a_folder_at_the_limits_leaves_room_for_leafrings_pictures_in_the_pages_file():
    names = screen_pictures.names()
    assert len(names) + pictures.MOST_PICTURES <= 400
    assert len("\n".join(names).encode()) + pictures.MOST_NAME_BYTES <= 4096


def draw(tmp_path, files, game, name, *flags):
    folder, output = folder_with(tmp_path / "mine", files), tmp_path / name
    result = leafring("faceplate", game, "--from", folder, "-o", output, *flags)
    assert result.exit_code == 0, result.output
    return output.read_bytes()


def test_only_the_pixels_of_a_picture_reach_a_drawing(tmp_path):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", SECRET.decode())
    files = {
        "pictures/snail.jpg": PHOTO,
        "pictures/frog.png": saved(Image.new("RGB", (9, 9), "red"), "PNG", pnginfo=notes),
        "pictures/fish.svg": SVG.format(f'<script>alert(1)</script><a href="away">{DISC}</a>'),
    }

    drawing = draw(tmp_path, files, "hedgehogs", "plate.svg")

    embedded = set(map(base64.b64decode, re.findall(rb"base64,([^\"]+)", drawing)))
    assert len(embedded) == 3
    assert not re.search(rb"script|away|Grandma|eXIf|iCCP", drawing + b"".join(embedded))


def test_a_photo_is_on_the_faceplate_and_the_card_of_a_makers_game(tmp_path):
    files = {"games/Wow.py": GAME, "pictures/trombone.jpg": PHOTO, "settings.txt": "language = de"}

    pdf = draw(tmp_path, files, "wow", "plate.pdf")

    pages = [page.render(scale=1.5).to_pil() for page in pypdfium2.PdfDocument(pdf)]
    assert [has_magenta(page) for page in pages] == [True, True]
    assert SECRET not in pdf


def test_the_faceplate_follows_the_folders_settings_and_languages(tmp_path):
    order = " ".join(map(str, 2 * list(range(12))))
    french = 'msgctxt "name"\nmsgid "Hedgehog Race"\nmsgstr "La course"\n'
    files = {"words/fr.po": french, "settings.txt": f"language = fr\nleaf_order = {order}"}

    by_settings = draw(tmp_path, files, "hedgehogs", "a.svg")
    in_english = draw(tmp_path, files, "hedgehogs", "a.svg", "--language", "en")
    flags = "--language", "fr", "--leaf-order", order
    by_flags = draw(tmp_path, {"settings.txt": "# Nothing"}, "hedgehogs", "a.svg", *flags)

    assert by_settings == by_flags != in_english


def test_a_plug_owner_gets_the_plugs_faceplate_by_either_flag_or_by_the_folder(tmp_path):
    def plate(settings, *flags):
        return draw(tmp_path, {"settings.txt": settings}, "lap", "a.svg", *flags)

    assert plate("", "--board", "plug") == plate("", "--build", "plug") == plate("board = plug")
    assert plate("board = plug") != plate("") == plate("board = plug", "--board", "table")
    assert plate("board = plug", "--ring-diameter=70") == plate("", "--ring-diameter=70")
