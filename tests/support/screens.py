"""What the screen shows in played games, and how MicroPython draws it."""

from functools import cache

from PIL import Image

from leafring.api.lines import Line, Saying
from leafring.display import HEIGHT, WIDTH
from leafring.display.picture_file import LARGE
from leafring_host.screen_pictures import picture_file
from support import micropython
from support.scripts import result_of

HEADING, UNDER_THE_RULE = (0, 0, WIDTH, 16), (0, 17, WIDTH, HEIGHT)
# All that these languages write beyond ASCII, from their own alphabets and not from the font.
ALPHABETS = {
    "Latin-1": "".join(filter(str.isalpha, map(chr, range(0xC0, 0x100)))),
    "Polish": "ąćęłńóśźż",
    "Czech": "áčďéěíňóřšťúůýž",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Hungarian": "áéíóöőúüű",
    "Romanian": "ăâîșțşţ",
    "Croatian and Slovene": "čćđšž",
    "French": "àâæçéèêëîïôœùûüÿ",
    "Turkish": "çğıİöşü",
    "Marks": "„“”‚‘’«»‹›¡¿–…",  # noqa: RUF001
}
_SMALL = "".join(ALPHABETS.values())
LETTERS = "".join(sorted(letter for letter in {*_SMALL, *_SMALL.upper()} if letter > "~"))

_DRAW = """
import json
from leafring.display.canvas import Canvas
from leafring.display.picture_file import PictureFile
from leafring.storage.disk import Flash
from leafring.words import table
from leafring.words.language import Language
from leafring.api.lines import Line, Saying

def revived(data):
    if isinstance(data, dict):
        return Line(*data["line"])(*revived(data["values"]))
    return [revived(each) for each in data] if isinstance(data, list) else data

files, screens = json.load(open("given.json"))
for path, content in files.items():
    with open(path, "wb") as file:
        file.write(bytes.fromhex(content))
open("/" + table.SCREEN_FILE, "w").close()  # This build has another number for "no such file".
words = table.of_language("xx", Flash())
language = Language("xx", words.entry if words else lambda *_: None)
canvas = Canvas(PictureFile("/pictures.bin"), language)
for screen in screens:
    list(canvas.draw(revived(screen)))
    print(canvas.pixels.hex())
"""


def drawn_from(pictures, *screens, words=None):
    """The OLED's memory for each screen, which is a saying, or a heading and its pictures.

    `pictures` and `words` are the picture file and the language file, or None.
    """
    files = {"/pictures.bin": pictures, "/words/xx.po": words}
    sayings = [screen if isinstance(screen, Saying) else Line("", *screen)() for screen in screens]
    given = [
        {path: content.hex() for path, content in files.items() if content is not None},
        [_as_json(saying, saying.pictures) for saying in sayings],
    ]
    lines = micropython.run(f"import os; os.mkdir('/words')\n{_DRAW}", given)
    return [bytes.fromhex(line) for line in lines]


def drawn(*screens):
    return drawn_from(picture_file(), *screens)


def _as_json(value, pictures=()):
    if isinstance(value, Saying):
        line = [value.line._caption, value.line._heading, *pictures]
        return {"line": line, "values": _as_json(list(value.values))}
    if isinstance(value, list):
        return [_as_json(each) for each in value]
    return value if isinstance(value, int) else str(value)


def lit(image):
    return image.width * image.height - image.histogram()[0]


def has_every_dot(image, text):
    """Whether as many dots are lit as its letters have alone, on one line or on two."""
    return any(lit(image) == sum(dots[letter] for letter in text) for dots in _dots())


@cache
def _dots():
    letters = LETTERS + "".join(sorted(set(map(chr, range(32, 127))) - set("{}")))
    two_lines = "WWWWWWWWW WWWWWWWWW"
    screens = [(start + letter,) for start in ("", two_lines) for letter in letters]
    counts = [lit(as_image(memory)) for memory in drawn_from(None, *screens)]
    alone = dict(zip(letters, counts, strict=False))
    rest = 18 * alone["W"]
    return alone, {c: n - rest for c, n in zip(letters, counts[len(letters) :], strict=True)}


def as_image(memory):
    pages = [memory[start : start + WIDTH] for start in range(0, len(memory), WIDTH)]
    columns = bytes(byte for column in zip(*pages, strict=True) for byte in column)
    image = Image.frombytes("1", (HEIGHT, WIDTH), columns, "raw", "1;R")
    return image.transpose(Image.Transpose.TRANSPOSE)


def read(pictures, name, size=LARGE):
    """A bitmap as the board reads it from a `PictureFile`, or None."""
    return result_of(pictures.read(name, size, memoryview(bytearray(size * size))))
