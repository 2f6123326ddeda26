"""The words on the sheets and the card, measured by the outlines of their letters."""

import itertools
import re
from typing import NamedTuple
from xml.etree import ElementTree

import pypdfium2
import pytest
from fontTools.misc.transform import Transform
from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

from leafring_host import games, languages
from leafring_host.languages.translation import Translation
from leafring_host.printing import MARGIN, PAPERS, card
from leafring_host.printing.lettering import Type
from leafring_host.printing.sheets import sheets
from support.program import leafring

GERMAN = languages.load("de")
WORDY = Translation(
    "de",
    {
        kind: {
            english: f"{words} {words[: len(words) // 2].partition('{')[0]}"
            for english, words in texts.items()
        }
        for kind, texts in GERMAN.texts.items()
    },
)


class Box(NamedTuple):
    words: str
    left: float
    top: float
    right: float
    bottom: float


def boxes(element, transform=Transform()):  # noqa: B008
    """Of each line of words and each picture, from the middle of the page."""
    for step, numbers in re.findall(r"(translate|scale)\((.*?)\)", element.get("transform", "")):
        transform = getattr(transform, step)(*map(float, numbers.split()))
    if words := element.get("aria-label"):
        pen = ControlBoundsPen(None)
        parse_path(element.get("d"), TransformPen(pen, transform))
        yield Box(words, *pen.bounds)
    elif element.tag.endswith("image"):
        corner = float(element.get("width")), float(element.get("height"))
        yield Box("", *transform.transformPoint((0, 0)), *transform.transformPoint(corner))
    for child in element:
        yield from boxes(child, transform)


def lines_that_fit(page, paper):
    found = list(boxes(ElementTree.fromstring(page)))
    for box in found:
        assert max(-box.left, box.right) <= paper.width / 2 - MARGIN, box
        assert max(-box.top, box.bottom) <= paper.height / 2 - MARGIN, box
    for one, other in itertools.combinations(found, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.bottom, other.bottom) - max(one.top, other.top)
        assert min(across, down) <= 0, (one, other)
    return " ".join(box.words for box in found if box.words)


def english_in(text):
    pairs = [pair for kind in ("text", "name") for pair in GERMAN.texts[kind].items()]
    phrases = [part.strip() for english, _ in pairs for part in re.split(r"\{.*?\}", english)]
    return [phrase for phrase in phrases if " " in phrase and phrase in text]


@pytest.fixture
def blank_pictures(monkeypatch):
    """They take their room, but no time to draw."""

    def blank(width, height):
        return f'<image width="{width}" height="{height}"/>'

    monkeypatch.setattr(card, "_board", lambda _game, size: blank(size, size))
    monkeypatch.setattr(card, "_illustration", lambda _game, _step, *size: blank(*size))


@pytest.mark.usefixtures("blank_pictures")
@pytest.mark.parametrize(("game_id", "paper"), list(zip(games.GAME_IDS, itertools.cycle(PAPERS))))
def test_the_german_card_is_all_german_and_nothing_is_cut_off_or_overlaps(game_id, paper):
    text = lines_that_fit(card.card(game_id, PAPERS[paper], GERMAN), PAPERS[paper])
    assert "Eine Karte für die Großen" in text
    assert english_in(text) == []


@pytest.mark.usefixtures("blank_pictures")
def test_a_language_half_as_long_again_fits_the_card():
    assert "Großen" in lines_that_fit(card.card("eggs", PAPERS["letter"], WORDY), PAPERS["letter"])


@pytest.mark.parametrize("translation", [GERMAN, WORDY], ids=["German", "wordy"])
@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS.keys())
@pytest.mark.parametrize("radius", [95, 120], ids=["one sheet", "tiled"])
def test_the_words_round_a_faceplate_fit(translation, paper, radius):
    language = translation.language
    subtitle = language.text("Faceplate for the ring build ({0} mm)", 110)
    page = sheets("", radius, paper, language, language.name("Egg Hunt"), subtitle)[-1]
    text = lines_that_fit(page, paper)
    assert "Dieser Balken muss 100 mm lang sein" in text
    assert english_in(text) == []


def test_the_command_prints_in_the_language_that_it_is_given(tmp_path, monkeypatch):
    monkeypatch.setattr(card, "_as_pixels", lambda *_: "")  # The pictures are slow, and wordless.
    for name in ("a.svg", "a.pdf"):
        arguments = ["eggs", "--build=ring", "--language=de", "-o", str(tmp_path / name)]
        result = leafring("faceplate", *arguments)
        assert (result.exit_code, result.stderr) == (0, "")
    assert "Ringmodell (58,4 mm)" in (tmp_path / "a.svg").read_text(encoding="utf-8")
    pdf = pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())
    assert pdf.get_metadata_value("Title") == "leafring: Eiersuche"


def test_the_command_warns_of_letters_that_it_cannot_print(tmp_path):
    path = tmp_path / "ja.po"
    path.write_text('msgctxt "name"\nmsgid "Egg Hunt"\nmsgstr "卵"', encoding="utf-8")
    arguments = ["eggs", "--language", str(path), "-o", str(tmp_path / "a.svg")]
    assert "lacks 卵" in leafring("faceplate", *arguments).stderr


def test_each_letter_of_central_europe_has_an_outline_of_its_own():
    letters = "卵ąćčďęěğłńňőřśşșťțůűźżžĄČĐĘŁŐŘŠŮŻ"
    outlines = {re.search(r' d="(.*?)"', Type(4, "#000").line(each, 0, 0))[1] for each in letters}
    assert len(outlines) == len(letters)
