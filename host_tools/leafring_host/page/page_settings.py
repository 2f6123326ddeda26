"""The settings that the page's panel offers, on the firmware's own file and parser."""

from leafring.board import LED_COUNT, TILE_COUNT
from leafring.compat import TYPE_CHECKING
from leafring.settings import BRIGHTEST, FILE, Settings
from leafring.settings.declared import DECLARED
from leafring.storage import settings_file
from leafring.words.language import Language
from leafring_host.builds import BOARDS

if TYPE_CHECKING:
    from leafring.storage.disk import Disk

# The console reads the others as it starts.
LIVE = {"brightness", "volume", "voice", "pace", "leaf_order"}

USUAL_FILE = "usual-settings.txt"  # It comes with the site.
TABLET = "tablet"  # In place of a build.
RULES = "rules-"  # Before a game's place in the lobby, as the key of its house rules.

_TWIN_FILE = "twin.txt"  # Names the build that the page shows.
# A screen needs no limit on its current, and has a brightness and a sleep of its own.
_ON_A_TABLET = {"brightness": BRIGHTEST, "current_limit_ma": 5000, "sleep_minutes": 0}

_SETTINGS = {setting.key: setting for setting in DECLARED}
# On the page, builds differ in their lights alone. Any of them may be given a voice.
_LIGHTS = ("path_lights_pin", "button_lights_pin")
BUILDS = {
    name: {key: BOARDS.get(name, {}).get(key, getattr(Settings, key)) for key in _LIGHTS}
    for name in BOARDS | {"ring": {}}
}


def usual_file(given: Settings) -> bytes:
    """Those of a maker's settings that are no matter of wiring."""
    values = {key: getattr(given, key) for key in sorted(LIVE | {"sleep_minutes"})}
    return "".join(f"{key} = {_SETTINGS[key].kind.write(values[key])}\n" for key in values).encode()


def load(disk: "Disk") -> Settings:
    """The usual ones, wherever the visitor's own file does not say otherwise."""
    with open(USUAL_FILE, "rb") as usual:
        settings = settings_file.read(usual.read() + disk.read(FILE, settings_file.LIMIT_BYTES))[0]
    for key, value in BUILDS.get(twin(disk), BUILDS["table"] | _ON_A_TABLET).items():
        setattr(settings, key, value)
    return settings


def twin(disk: "Disk") -> str:
    """The build that the page shows, or `TABLET`."""
    name = disk.read(_TWIN_FILE, 16)
    return next((build for build in BUILDS if build.encode() == name), TABLET)


def show(build: str, disk: "Disk", language: Language) -> None:
    """Stores the choice, for the next `load`. A ValueError says what to mend."""
    if build != TABLET and build not in BUILDS:
        choices = sorted(BUILDS) + [TABLET]  # noqa: RUF005
        # Translators: {0} lists what may be typed in the page's address.
        raise ValueError(language.text("There is no such build. Choose {0:or}.", choices))
    disk.write(_TWIN_FILE, build.encode())


def written(settings: Settings) -> dict[str, str]:
    return {each.key: each.kind.write(getattr(settings, each.key)) for each in DECLARED}


def read(key: str, text: str, language: Language) -> dict[str, object]:
    """The values that a field stands for. A ValueError says what to mend."""
    setting = _SETTINGS[key]
    try:
        return {key: settings_file.read_value(setting, text.encode())}
    except ValueError:
        pass
    if key == "leaf_order":
        raise ValueError(_leaf_order_fault(text, language))
    limits = (getattr(setting.kind, limit) for limit in ("lowest", "highest"))
    raise ValueError(language.text("Type a whole number from {0} to {1}.", *limits))


def put(settings: Settings, values: dict[str, object], disk: "Disk") -> set[str]:
    """Sets the values and stores them. Returns the keys of those that are new."""
    new = {key for key in values if values[key] != getattr(settings, key)}
    data = disk.read(FILE, settings_file.LIMIT_BYTES)
    for key, value in values.items():
        setattr(settings, key, value)
        data = settings_file.changed(data, _SETTINGS[key], value)
    disk.write(FILE, data)
    return new


def _leaf_order_fault(text: str, language: Language) -> str:
    words = text.replace(",", " ").replace(";", " ").strip("[]() ").split()
    pictures = [str(picture) for picture in range(TILE_COUNT)]
    for word in words:
        if word not in pictures:
            typed = f'"{word[:12]}"'  # In its quotes, it is not taken for a name and translated.
            # Translators: {0} is what was typed, in quotes.
            return language.text(
                "{0} is no picture. Use the numbers 0 to {1}.", typed, pictures[-1]
            )
    if len(words) != LED_COUNT:
        return language.text(
            "There are {0} leaves, and you gave {1}. Give each number twice.", LED_COUNT, len(words)
        )
    often = ", ".join(picture for picture in pictures if words.count(picture) > 2)
    seldom = ", ".join(picture for picture in pictures if words.count(picture) < 2)
    # Translators: {0} and {1} are lists of numbers.
    return language.text("Give each number twice. Too often: {0}. Too seldom: {1}.", often, seldom)
