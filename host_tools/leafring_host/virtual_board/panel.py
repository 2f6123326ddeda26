"""The settings panel's choices, from the firmware's own declarations."""

from html import escape

from leafring.settings import BRIGHTEST, LOUDEST, PACES
from leafring.settings.declared import DECLARED
from leafring.words.language import TEXT
from leafring_host import games
from leafring_host.drawing.svg import tag
from leafring_host.languages.marking import marked
from leafring_host.page.labels import capitalised
from leafring_host.page.page_settings import RULES, TABLET
from leafring_host.virtual_board.downloads import BUILDS
from leafring_host.virtual_board.parts import for_game
from leafring_host.virtual_board.wording import Wording

# Translators: What the page shows: the game for a tablet, or the twin of a build.
_VIEWS = {TABLET: marked("Tablet game"), **BUILDS}
# Translators: How much the voice says.
_VOICES = {"full": marked("A lot"), "brief": marked("Just enough")}


def choices(wording: Wording) -> str:
    own_names = {
        each.code: tag("span", escape(each.own_name), lang=each.code)
        for each in wording.translations
    }
    volumes = {"0": _text(marked("Off"), wording)} | _steps(LOUDEST)
    voices = {key: _text(called, wording) for key, called in _VOICES.items()}
    paces = {pace: _name(pace, wording) for pace in PACES}
    return "".join(
        [
            _choice("volume", _name("volume", wording), volumes),
            _choice("voice", _text(marked("How much the voice says"), wording), voices),
            _choice("pace", _text(marked("How fast the game goes"), wording), paces),
            _choice("language", _text(marked("Language"), wording), own_names),
        ]
    )


def makers_choices(wording: Wording) -> str:
    views = {view: _text(called, wording) for view, called in _VIEWS.items()}
    brightness = _choice("brightness", _name("brightness", wording), _steps(BRIGHTEST))
    shown = _choice("build", _text(marked("What this page shows"), wording), views)
    return shown + tag("div", brightness, data_for="twins")


def house_rules(wording: Wording) -> str:
    """A choice for each game that has some. Its name has the game's place, and its values too."""
    parts = []
    for place, game in enumerate(map(games.load, games.ids())):
        names = {str(n): _name(option, wording) for n, option in enumerate(game.game._options)}
        if names:
            legend = _text(marked("House rules, from the next new game on"), wording)
            parts.append(for_game(game.id, _choice(f"{RULES}{place}", legend, names)))
    return "".join(parts)


def _text(english: str, wording: Wording) -> str:
    return wording.element("span", lambda each: each.look_up(TEXT, english))


def _name(english: str, wording: Wording) -> str:
    return wording.element("span", lambda each: capitalised(each.language.name(english)))


def usual(key: str) -> str:
    [setting] = [setting for setting in DECLARED if setting.key == key]
    return setting.kind.write(setting.default)


def _steps(highest: int) -> dict[str, str]:
    return {str(step): str(step) for step in range(1, highest + 1)}


def _choice(key: str, legend: str, words_by_value: dict[str, str]) -> str:
    options = [
        tag("label", f'<input type="radio" name="{key}" value="{value}">', words)
        for value, words in words_by_value.items()
    ]
    return tag("fieldset", tag("legend", legend), tag("div", *options))
