"""Settings in a maker's words: what is wrong with one, changing some, and writing them all out."""

import difflib
import re
from collections.abc import Iterable, Mapping

from leafring.settings import FILE, Settings
from leafring.settings.declared import DECLARED, Setting, declared
from leafring.settings.kinds import Choice, Number, OrNone, Pairs, Pin, Several, Some
from leafring.storage import settings_file
from leafring.storage.settings_file import Problem
from leafring_host.builds import BOARDS, BUILDS
from leafring_host.errors import UserError
from leafring_host.terminal.programs import LEAFRING, MPREMOTE
from leafring_host.terminal.quoting import printable
from leafring_host.user_files.input_file import wrong_format
from leafring_host.user_files.settings_help import ABOUT

BUILD = Setting("board", Choice(*BUILDS))  # Only a maker's folder has this key.
# The plug build as 0.2.0 had it.
TWO_STRANDS: dict[str, object] = {"button_lights_pin": 15, "path_lights_pin": None, "voice_pin": 22}

_LONGEST_QUOTE = 40
_MOST_EXPLAINED = 10
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212, 0xFF0D], "-")
_LEAST_LIKENESS = 0.65  # Of 1. "vol" is so like "volume". A guess from less would mislead.


def about(setting: Setting) -> str:
    return ABOUT[setting.key]


def allowed(kind: object) -> str:
    """What a setting of this kind takes."""
    match kind:
        case Number():
            return f"{kind.write(kind.lowest)} to {kind.write(kind.highest)}"
        case OrNone():
            return f"{allowed(kind.kind)}, or none"
        case Pairs():
            return f"{kind.count} numbers, with each of {allowed(kind.each)} twice"
        case Some():
            return f"up to {kind.count} numbers, each {allowed(kind.each)}, or none"
        case Several():
            noun = "pins" if isinstance(kind.each, Pin) else "numbers"
            return f"{kind.count} {noun}, each {allowed(kind.each)}"
        case Choice():
            return ", ".join(kind.choices)
        case _:
            return "a language's code, such as en, de or pt-br"


def assignments(words: Iterable[str]) -> dict[Setting, str | None]:
    """Each key in a command line, with the words up to the next key. `=` counts as a space."""
    first, *rest = [part for word in words for part in word.split("=") if part or not word] or [""]
    setting = _find(first)
    texts: dict[Setting, list[str]] = {setting: []}
    for word in rest:
        if texts[setting] and (another := _declared(word)):
            setting = another
            texts[setting] = []
        else:
            texts[setting].append(word)
    return {setting: " ".join(text) if text else None for setting, text in texts.items()}


def value_of(setting: Setting, text: str) -> object:
    try:
        return settings_file.read_value(setting, text.encode(errors="replace"))
    except ValueError:
        raise UserError(_unfit(setting, text)) from None


def with_values(data: bytes, values: Mapping[Setting, object], machine: str) -> bytes:
    """The settings file with these changes, which are refused if they would cost any setting."""
    changed = data
    for setting, value in values.items():
        changed = settings_file.changed(changed, setting, value)
    if len(changed) > settings_file.LIMIT_BYTES:
        raise UserError("The settings file is too long for the board. Shorten its comments.")
    known = {(problem.key, problem.fault) for problem in settings_file.read(data, machine)[1]}
    for problem in settings_file.read(changed, machine)[1]:
        is_new = declared(problem.key) in values or (problem.key, problem.fault) not in known
        if problem.rival and is_new:
            advice = (
                f"\nTo change both at once: {LEAFRING} config {problem.key} PIN {problem.rival} PIN"
            )
            can_move = problem.rival not in (problem.key, settings_file.BOARD)
            raise UserError(f"{_fault(problem)} Nothing was changed.{advice * can_move}")
    return changed


def build_of(settings: Settings) -> str:
    """The build whose pins these are. With any others, a board counts as a ring build."""
    for build, values in (*BOARDS.items(), ("plug", TWO_STRANDS)):
        if has_pins(settings, values):
            return build
    return "ring"


def has_pins(settings: Settings, values: Mapping[str, object]) -> bool:
    return all(getattr(settings, key) == values[key] for key in values if key.endswith("_pin"))


def with_build(
    data: bytes, build: str, machine: str, over: Mapping[Setting, object] | None = None
) -> bytes:
    """The settings file with the keys that `--board` stands for, and no other build's.

    The values in `over` are set with them, and count for more.
    """
    settings = settings_file.read(data, machine)[0]
    before, wanted = build_of(settings), BOARDS.get(build, {})
    # Batches of LEDs differ, so its maker may have corrected the colours.
    if before == build and has_pins(settings, wanted):
        wanted = {key: wanted[key] for key in wanted if not key.endswith("colour_order")}
    else:
        wanted = {key: getattr(Settings, key) for key in BOARDS.get(before, ())} | wanted
    values = {_find(key): value for key, value in wanted.items()}
    try:
        for key in ("button_lights_pin", "path_lights_pin"):  # Such a build has a chain for each.
            if "ring_pin" not in wanted and wanted.get(key) == settings.ring_pin:
                raise UserError(
                    f"{key} and ring_pin would share a pin. Nothing was changed. "
                    f"First run: {LEAFRING} config ring_pin {Settings.ring_pin}"
                )
        return with_values(data, {**values, **(over or {})}, machine)
    except UserError as error:
        needs = ", ".join(f"{each.key} = {each.kind.write(values[each])}" for each in values)
        raise UserError(f"--board {build} sets {needs}.\n{error.message}") from None


def with_flags(data: bytes, build: str | None, language: str | None, machine: str) -> bytes:
    """The settings file with what `--board` and `--language` ask for."""
    data = with_build(data, build, machine) if build else data
    return with_values(data, {_find("language"): language}, machine) if language else data


def faults(data: bytes, machine: str, neighbours: Iterable[str] = ()) -> list[str]:
    """What keeps these settings from being in force. `neighbours` are the board's other files."""
    if fault := wrong_format(data):
        return [f"The file {fault}"]
    problems = settings_file.read(data, machine)[1]
    found = [f"Line {problem.line}: {_fault(problem)}" for problem in problems[:_MOST_EXPLAINED]]
    if len(problems) > _MOST_EXPLAINED:
        found.append(f"And {len(problems) - _MOST_EXPLAINED} more.")
    return found + [
        f"{printable(name)} is not read: the board looks for {FILE}, spelled just so. To use it:\n"
        f'  {MPREMOTE} cp ":{printable(name)}" :{FILE} + rm ":{printable(name)}" + reset'
        for name in neighbours
        if _is_misnamed(name, beside_the_real_one=bool(data))
    ]


def _is_misnamed(name: str, beside_the_real_one: bool) -> bool:
    """Beside a real settings file, a name such as settings.old is a backup and no slip."""
    slips = r"(settings?\.(txt|rtf|docx?|odt))(\.(txt|rtf|docx?|odt))*"
    if not beside_the_real_one:
        slips += r"|settings( ?\(\d+\)| \d+|( -)? copy)?(\.(txt|text|ini|cfg|conf))?"
    return name != FILE and bool(re.fullmatch(slips, name.strip().lower()))


def written_out(settings: Settings) -> bytes:
    """A settings file with every setting, under its help."""
    blocks = [
        f"# {about(setting)}\n# Allowed: {allowed(setting.kind)}.\n"
        f"{setting.key} = {setting.kind.write(getattr(settings, setting.key))}\n"
        for setting in DECLARED
    ]
    return "\n".join(
        ["# leafring's settings. A line that is left out has its default.\n", *blocks]
    ).encode()


def _declared(key: str) -> Setting | None:
    return declared(re.sub(r"[\s-]+", "_", key.strip().lower()))


def _find(key: str) -> Setting:
    setting = _declared(key)
    if setting is None:
        raise UserError(_unknown(key))
    return setting


def _fault(problem: Problem) -> str:
    setting = declared(problem.key)
    if setting is None:
        return _unknown(problem.key)
    if problem.fault == settings_file.BAD_VALUE:
        return _unfit(setting, problem.value.decode(errors="replace"))
    if problem.fault == settings_file.GIVEN_TWICE:
        return f"{problem.key} is given again further down, and that one counts. Keep one."
    if problem.fault == settings_file.NO_I2C_PAIR:
        return (
            f"{problem.key} and {problem.rival} are not on one I2C bus. Take an even pin for SDA "
            "and the next for SCL, such as GP20 and GP21."
        )
    if problem.fault == settings_file.ONE_PWM:
        return (
            f"{problem.key} and {problem.rival} would share one of the chip's PWM slices, which "
            "makes one sound at a time. An even pin shares with the next, and both with the pins "
            "16 away. Move one of them: the piezo on GP17 and the voice on GP22 go together."
        )
    if problem.rival == settings_file.BOARD:
        return (
            f"{problem.key} names a pin that a Pico uses itself. Take GP0 to GP22 or GP26 to GP28, "
            "or give another RP2040 board its own MicroPython."
        )
    if problem.rival == problem.key:
        return f"{problem.key} names one pin twice. Give each tile its own."
    return f"{problem.key} and {problem.rival} would share a pin. Give one of them a free pin."


def _unknown(key: str) -> str:
    if key.strip().lower() in (BUILD.key, "build"):
        return (
            f"There is no setting {_quoted(key)}. Choose the build as in `{LEAFRING} flash --board "
            f"plug`, or with the line `{BUILD.key} = plug` in a folder's {FILE}."
        )
    nearest = _nearest(key, [setting.key for setting in DECLARED])
    remedy = f"Did you mean {nearest}?" if nearest else f"`{LEAFRING} config` lists them all."
    return f"There is no setting {_quoted(key)}. {remedy}"


def _unfit(setting: Setting, text: str) -> str:
    fault = f"{setting.key} cannot be {_quoted(text)}: it takes {allowed(setting.kind)}."
    if grouped := re.fullmatch(r"\W*([1-9])[,.'\s](\d{3})\D*", text):
        return f"{fault} Write a number in digits alone, as {grouped[1]}{grouped[2]}."
    nearest = _nearest_value(setting, text.translate(_DASHES))
    return f"{fault} The nearest is {nearest}." if nearest else fault


def _nearest_value(setting: Setting, text: str) -> str | None:
    kind = setting.kind
    if isinstance(kind, Choice):
        return _nearest(text, list(kind.choices))
    digits = re.search(r"((?<![a-z])-)?\d{1,9}(\.\d{1,9})?", text.lower().replace(",", "."))
    if digits and isinstance(kind, Number):
        return kind.write(min(max(round(float(digits[0])), kind.lowest), kind.highest))
    return None


def _nearest(text: str, candidates: list[str]) -> str | None:
    by_spelling = {candidate.lower(): candidate for candidate in candidates}
    wanted = text.strip().lower()[:_LONGEST_QUOTE]
    close = difflib.get_close_matches(wanted, by_spelling, n=1, cutoff=_LEAST_LIKENESS)
    return by_spelling[close[0]] if close else None


def _quoted(text: str) -> str:
    return f'"{printable(text[:_LONGEST_QUOTE])}{"..." * (len(text) > _LONGEST_QUOTE)}"'
