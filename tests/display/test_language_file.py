"""The board's own reader of PO files, on MicroPython and against the computer's library."""

import json
import random
from pathlib import Path

import polib
import pytest

from leafring.api.lines import Line
from leafring.words.po_reader import KINDS
from leafring_host import languages
from leafring_host.packing import language_files
from support import micropython
from support.screens import drawn_from

GERMAN = (languages.FOLDER / "de.po").read_text(encoding="utf-8")
RELEASED = (Path(__file__).parents[1] / "languages/samples/de-0.2.0.po").read_text(encoding="utf-8")
# With all that Poedit and Weblate put into a file.
SAMPLE = r"""# A translator's comment
#, fuzzy
msgid ""
msgstr ""
"Language: xx\n"
"Content-Type: text/plain; charset=UTF-8\n"

#. Not fuzzy, whatever a comment says.
#: a/place.py:12
#, python-brace-format
msgctxt "heading"
msgid ""
"Say \"{0}\""
" twice"
msgstr ""
"Sag „{0}“ "
"\"zwei\\nmal\"\\"

#, python-brace-format, fuzzy
#| msgctxt "name"
#| msgid "toad"
msgctxt "name"
msgid "frog"
msgstr "Kröte"

msgctxt "name"
msgid "owl"
msgstr ""

msgctxt "text"
msgid "snail"
msgstr "Auf der Seite"

#, fuzzy
#~ msgctxt "name"
#~ msgid "dodo"
#~ msgstr "Dronte"

msgctxt "heading"
msgid "snail"
msgstr "Eine Schnecke"
msgctxt "name"
msgid "snail"
msgstr "Schnecke | acc: die Schnecke"

#~ msgctxt "name"
#~ msgid "bee"
#~ msgstr "Biene"

msgctxt "name"
msgid "cow"
msgstr "Kuh"
"""
_READ = """
import json, os
from leafring.storage.disk import Flash
from leafring.words import po_reader, table  # Or each file would compile the reader again.
os.mkdir("/words")
open("/" + table.SCREEN_FILE, "w").close()  # This build has another number for "no such file".
for content, keys in json.load(open("given.json")):
    with open("/words/xx.po", "wb") as file:
        file.write(bytes.fromhex(content))
    words = table.of_language("xx", Flash())
    print(json.dumps([words.entry(*key) for key in keys]))
"""


def in_the_library(text):
    """Each entry that the screen can show, with None for one that is to stay in English."""
    return {
        (entry.msgctxt, entry.msgid): entry.msgstr if entry.translated() else None
        for entry in polib.pofile(text)
        if entry.msgctxt in KINDS and (entry.msgctxt != "caption" or len(entry.msgid) <= 40)
    }


def on_the_board(contents, keys):
    lines = micropython.run(_READ, [[content.hex(), list(keys)] for content in contents])
    return [dict(zip(keys, json.loads(line), strict=True)) for line in lines]


def ways_to_save(text):
    indented = text.replace('\n"', '\n        "').replace('msgid "', 'msgid   "')
    return {
        "as it is": text,
        "on Windows": "\ufeff" + text.replace("\n", "\r\n"),
        "with no last line end": text.rstrip(),
        "with spaces at the ends": text.replace("\n", " \t\n"),
        "indented": indented,
        "wrapped narrowly": str(polib.pofile(text, wrapwidth=20)),
        "not wrapped": str(polib.pofile(text, wrapwidth=0)),
        "with no header": "\ufeff" + text[text.index("\nmsgctxt") + 1 :],
        "with a long comment": text.replace("\nmsgctxt", f"\n# {'#, fuzzy ' * 30}\nmsgctxt"),
    }


@pytest.mark.parametrize("text", [SAMPLE, GERMAN, RELEASED], ids=["sample", "German", "0.2.0"])
def test_however_a_file_was_saved_the_board_reads_what_the_library_does(text):
    expected, ways = in_the_library(text), ways_to_save(text)

    read = on_the_board([saved.encode() for saved in ways.values()], expected)

    assert dict(zip(ways, read, strict=True)) == dict.fromkeys(ways, expected)
    assert sum(map(bool, expected.values())) >= 4


def test_a_damaged_file_costs_some_entries_and_leaves_the_others_right():
    whole, rng = SAMPLE.encode(), random.Random(1)
    expected = in_the_library(SAMPLE)
    contents = [whole[:length] for length in range(len(whole))]
    contents += [whole[:at] + b"\xff" * 40 + whole[at + 40 :] for at in range(0, len(whole), 7)]
    contents += [SAMPLE.encode("utf-16"), rng.randbytes(20_000), b'msgctxt "name"\n' * 2000]
    contents += [b'msgctxt "name"\nmsgid "cow"\nmsgstr ""\n' + b'"Muh"\n' * 9000]

    read = on_the_board(contents, [("name", "snail"), ("name", "cow"), ("heading", "snail")])

    assert all(words in (None, expected[key]) for each in read for key, words in each.items())
    assert {sum(map(bool, each.values())) for each in read} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    "words",
    [b"Such {7}", b"Such {name}", b"Such {", b"Such {0:a|b} {}", "Hör {0}".encode("cp1252"), b" "],
)
def test_a_heading_that_cannot_be_filled_in_stays_in_english(words):
    screen = Line("", "Find {0}")("it")
    file = b'msgctxt "heading"\nmsgid "Find {0}"\nmsgstr "%b"\n' % words

    assert drawn_from(None, screen, words=file) == drawn_from(None, ("Find it",))


def test_the_reduced_file_draws_headings_scores_and_names_as_the_computer_words_them():
    german = languages.load("de")
    flips = Line("{0} {0:flip|flips}")(30)
    screens = [
        Line("", "{0}, find", "raspberry", "ladybird")("Raspberry"),
        Line("", "{0}")(flips),
    ]
    worded = [
        (german.language.heading(screen), *map(german.language.name, screen.pictures))
        for screen in screens
    ]

    seen = drawn_from(None, *screens, words=language_files.reduced(german))

    assert seen == drawn_from(None, *worded)
    assert set(seen).isdisjoint(drawn_from(None, *screens))
